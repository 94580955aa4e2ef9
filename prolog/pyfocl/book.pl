:- module(pyfocl_book, [load_rulebook/1]).
:- use_module(library(apply)).
:- use_module(library(filesex)).
:- use_module(library(lists)).
:- use_module(loader).

/** <module> A rulebook folder in plain SWI-Prolog

Rule files may state the stored predicates of any of the library's modules,
so this module gathers them all, and the files are loaded into it.
*/

:- prolog_load_context(directory, Folder),
   forall(( directory_member(Folder, File, [extensions([pl])]),
            file_base_name(File, Name),
            \+ memberchk(Name, ['book.pl', 'bridge.pl', 'loader.pl'])
          ),
          reexport(File)).

%!  load_rulebook(+Folder) is det.
%
%   Replace the loaded rules with those in Folder, running none of their code.
%   After an error, no rules are loaded.
%
%   @throws rule_error(File, Line, Cause)

load_rulebook(Folder) :-
    absolute_file_name(Folder, _, [file_type(directory), access(read)]),
    unload_clauses(pyfocl_book),
    catch(load_folder(Folder), Error, ( unload_clauses(pyfocl_book), throw(Error) )).

load_folder(Folder) :-
    directory_file_path(Folder, '.pyfocl/committed', Unfinished),
    exists_directory(Unfinished),
    throw(rule_error(Unfinished, 1, "a save was interrupted; any pyfocl command on it finishes that")).
load_folder(Folder) :-
    forall(needs_python(Folder, File),
           throw(rule_error(File, 1, "this needs Python; load the file from `pyfocl export`"))),
    forall(( member(Part, ['.', knowledge, learned]), rulebook_file(Folder, Part, pl, File) ),
           load_rule_file(Part, File)),
    check_clauses(pyfocl_book),
    findall(Id, rejected_rule(Id), Rejected),
    erase_rejected(Rejected).

needs_python(Folder, File) :-
    rulebook_file(Folder, '.', ale, File).
needs_python(Folder, File) :-
    directory_file_path(Folder, 'corrections.tsv', File),
    exists_file(File).

rulebook_file(Folder, Part, Extension, File) :-
    directory_file_path(Folder, Part, Place),
    exists_directory(Place),
    findall(Found, directory_member(Place, Found, [extensions([Extension]), hidden(false)]), Files),
    msort(Files, Sorted),
    member(File, Sorted).

load_rule_file(Part, File) :-
    ( ( Part == '.' ; file_base_name(File, 'selection.pl') ) -> Traced = true ; Traced = false ),
    setup_call_cleanup(open(File, read, In, [encoding(utf8), bom(true)]),
                       load_clauses(pyfocl_book, In, File, Traced),
                       close(In)).
