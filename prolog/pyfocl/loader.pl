:- module(pyfocl_loader,
          [ load_clauses/4, check_clauses/1, check_exportable/1,
            unload_clauses/1, forget_caches/1,
            clause_origin/5, stored_predicate/2, user_predicate/2
          ]).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(library(occurs)).
:- use_module(watch).

/** <module> Reading rule files without running them

A rule file is read as terms. It may state the library's stored predicates
(those that are dynamic and exported) and helpers of its own, and its bodies
may call only those, the library and pure built-ins. Faults are thrown as
rule_error(File, Line, Cause).
*/

%!  clause_origin(?Ref, ?File, ?Line, ?Comment, ?Text) is nondet.
%
%   Where a clause of a traced file stands, the comment above it, and its text.

%!  user_predicate(?Module, ?Head) is nondet.
%
%   Head is a helper that the rule files define or call.

:- dynamic clause_origin/5, user_predicate/2, awaited/4, accepted_head/2.

%!  stored_predicate(+Module, ?Head) is nondet.
%
%   Rule files may give clauses for the library's predicate Head.

stored_predicate(Module, Head) :-
    library_predicate(Module, Head),
    predicate_property(Module:Head, dynamic).

library_predicate(Module, Head) :-
    module_property(Module, exports(Exports)),
    (   nonvar(Head)
    ->  functor(Head, Name, Arity),
        memberchk(Name/Arity, Exports)
    ;   member(Name/Arity, Exports),
        functor(Head, Name, Arity)
    ).

%!  load_clauses(+Module, +In:stream, +File, +Traced:boolean) is det.
%
%   Add the clauses that In holds to Module. With Traced, keep their origins.

load_clauses(Module, In, File, Traced) :-
    forget_caches(Module),
    % Every atom that is read stays in use, so collecting atoms meanwhile frees nothing.
    current_prolog_flag(agc_margin, Margin),
    setup_call_cleanup(
        set_prolog_flag(agc_margin, 0),
        catch(read_clauses(Traced, Module, In, File),
              error(syntax_error(What), Context),
              refuse_syntax(File, What, Context)),
        set_prolog_flag(agc_margin, Margin)).

read_clauses(false, Module, In, File) :-
    read_clauses(false, Module, In, "", File).
read_clauses(true, Module, In, File) :-
    read_string(In, _, Text),
    setup_call_cleanup(open_string(Text, Copy),
                       read_clauses(true, Module, Copy, Text, File),
                       close(Copy)).

refuse_syntax(File, What, Context) :-
    ( ( Context = stream(_, Line, _, _) ; Context = file(_, Line, _, _) ) -> true ; Line = 1 ),
    ( atom(What) -> split_string(What, "_", "", Words) ; term_string(What, S), Words = [S] ),
    atomic_list_concat(Words, ' ', Cause),
    refuse(File:Line, "syntax error: ~w", [Cause]).

read_clauses(Traced, Module, In, Text, File) :-
    repeat,
    read_clause_term(Traced, In, Term, Start, Comments),
    (   Term == end_of_file
    ->  !,
        refuse_early_end(Traced, In, File, Start)
    ;   Traced == false, nonvar(Term), accepted_head(Term, Module)
    ->  assertz(Module:Term),
        fail
    ;   stream_position_data(line_count, Start, Line),
        add_clause(Term, Module, File:Line, Ref),
        Traced == true,
        trace_clause(Ref, File:Line, In, Text, Start, Comments),
        fail
    ).

% An untraced file is exported as it stands, where this atom would end the whole program.
refuse_early_end(Traced, In, File, Start) :-
    (   ( Traced == true ; \+ stream_property(In, end_of_stream(not)) )
    ->  true
    ;   stream_position_data(line_count, Start, Line),
        refuse(File:Line, "end_of_file cannot stand in a generated file", [])
    ).

% A quasi-quotation would call its parser while it is read; asking for them prevents that.
read_clause_term(true, In, Term, Start, Comments) :-
    read_term(In, Term, [ double_quotes(atom), quasi_quotations(Quoted), module(pyfocl_loader),
                          term_position(Start), comments(Comments) ]),
    refuse_quotations(Quoted, Start).
read_clause_term(false, In, Term, Start, []) :-
    read_term(In, Term, [ double_quotes(atom), quasi_quotations(Quoted), module(pyfocl_loader),
                          term_position(Start) ]),
    refuse_quotations(Quoted, Start).

refuse_quotations([], _) :- !.
refuse_quotations(_, Start) :-
    stream_position_data(line_count, Start, Line),
    throw(error(syntax_error(quasi_quotations_are_not_allowed), stream(_, Line, _, _))).

trace_clause(Ref, File:Line, In, Text, Start, Comments) :-
    stream_position_data(char_count, Start, From),
    character_count(In, To),
    Length is To - From,
    sub_string(Text, From, Length, _, Source),
    comment_above(Comments, Line, Comment),
    assertz(clause_origin(Ref, File, Line, Comment, Source)).

comment_above(Comments, Line, Comment) :-
    member(Position-Comment, Comments),
    stream_position_data(line_count, Position, First),
    split_string(Comment, "\n", "", Lines),
    length(Lines, Count),
    Line =:= First + Count,
    !.
comment_above(_, _, "").

add_clause(Term, _, Place, _) :-
    \+ callable(Term),
    !,
    refuse(Place, "this is not a fact or a rule", []).
add_clause(Term, _, Place, _) :-
    deeper_than(1000, Term),
    !,
    refuse(Place, "goals or operators nest deeper than the limit of 1000", []).
add_clause((:- Directive), _, Place, _) :-
    !,
    forall(( sub_term(Part, Directive), dict_syntax(Part) ), check_part(Part, Directive, Place)),
    ( nonvar(Directive), needless_directive(Directive) -> fail ; true ),
    refuse(Place, "directives are not run, so a rulebook may hold none: :- ~q", [Directive]).
add_clause(sense(Word, Category), Module, Place, Ref) :-
    !,
    add_clause(sense(Word, Category, any, any), Module, Place, Ref).
add_clause(Term, Module, Place, Ref) :-
    ( Term = (Head :- Body) -> true ; Head = Term, Body = true ),
    check_head(Head, Module, Place),
    check_words(Head, Place),
    forall(sub_term(Part, Term), check_part(Part, Term, Place)),
    check_goal(Module, Place, Body),
    watched_body(Body, Watched),
    bounded_clause(Head, Watched, Module, Place, Clause),
    assertz(Module:Clause, Ref).

% Only selection rules run under a limit on inferences; facts are also listed without one.
bounded_clause(Head, true, _, _, Head) :- !.
bounded_clause(Head, Body, _, _, (Head :- Body)) :-
    Head = selects(_, _, _),
    !.
bounded_clause(Head, Body, Module, _, (Head :- Timely, Body)) :-
    user_predicate(Module, Head),
    !,
    time_check(Timely).
bounded_clause(Head, _, _, Place, _) :-
    functor(Head, Name, Arity),
    refuse(Place, "~q takes only facts, with no conditions", [Name/Arity]).

watched_body(findall(Template, Goal, List), findall(Template, Watched, List)) :-
    !,
    watched_body(Goal, Watched).
watched_body(Body, Watched) :-
    control(Body, Goals),
    !,
    maplist(watched_body, Goals, Parts),
    functor(Body, Name, _),
    Watched =.. [Name|Parts].
watched_body(Goal, Watched) :-
    watched_goal(Goal, Watched).

% Compiling far deeper terms overflows the C stack. A list may have any length.
deeper_than(Limit, Term) :-
    compound(Term),
    (   Limit =:= 0
    ->  true
    ;   Less is Limit - 1,
        ( is_list(Term) -> member(Part, Term) ; arg(_, Term, Part) ),
        deeper_than(Less, Part)
    ).

check_part(Part, Clause, Place) :-
    (   nonvar(Part),
        slip(Part, Clause, Cause)
    ->  refuse(Place, Cause, [])
    ;   true
    ).

slip(Part, _, "dicts are not allowed, because consulting would turn them into calls") :-
    dict_syntax(Part).
slip(one_isa(_, Categories), _, "one_isa/2 takes a list of categories, as in [drink]") :-
    nonvar(Categories),
    Categories \== [],
    Categories \= [_|_].
slip(one_isa(_, Categories), Clause, "a word that starts with a capital or _ needs quotes") :-
    is_list(Categories),
    member(Category, Categories),
    var(Category),
    occurrences_of_var(Category, Clause, 1).
slip(selects(_, Frame, _), _, "test a frame with role/3; a list would match no other roles") :-
    nonvar(Frame).
slip(Goal, Clause, "a role is written in lower case, as in role(Frame, object, Object)") :-
    ( Goal = role(_, Role, _) ; Goal = first_sense(_, Role, _) ),
    var(Role),
    Clause = (selects(_, _, _) :- _),
    \+ ( sub_term(Other, Clause), compound(Other), arg(1, Other, Binder), Binder == Role,
         \+ functor(Other, one_isa, 2) ).
slip(Goal, _, "a rule must give the same answer every time") :-
    compound(Goal),
    compound_name_arity(Goal, Name, 2),
    memberchk(Name, [is, <, >, =<, >=, =:=, =\=]),
    sub_term(Function, Goal),
    nonvar(Function),
    memberchk(Function, [random(_), random_float, cputime, realtime]).

dict_syntax(Part) :-
    ( is_dict(Part) -> true ; compound(Part), compound_name_arity(Part, '.', 2) ).

%!  check_exportable(+Module) is det.
%
%   No stored fact would become a call when consulted. Generated files are
%   loaded without this check, which would double the time.

check_exportable(Module) :-
    forall(( ( stored_predicate(Module, Head) ; user_predicate(Module, Head) ),
             clause(Module:Head, true),
             sub_term(Part, Head), dict_syntax(Part), functor(Head, Name, Arity) ),
           refuse(@(null): @(null), "a fact of ~q holds a dict", [Name/Arity])).

% People write these out of habit, and the loader gives their effect anyway.
needless_directive(encoding(_)).
needless_directive(discontiguous(_)).
needless_directive(dynamic(_)).

check_head(Head, _, Place) :-
    \+ callable(Head),
    !,
    refuse(Place, "a rule's head must be a predicate", []).
check_head(Head, Module, _) :-
    accepted_head(Head, Module),
    !.
check_head(Head, Module, Place) :-
    general_head(Head, General, Indicator),
    (   (   stored_predicate(Module, General)
        ;   user_predicate(Module, General)
        ;   new_helper(Module, General)
        )
    ->  assertz(accepted_head(General, Module))
    ;   refuse(Place, "~q belongs to Prolog or pyfocl and cannot be defined here", [Indicator])
    ).

general_head(Head, General, Name/Arity) :-
    ( compound(Head) -> compound_name_arity(Head, Name, Arity) ; Name = Head, Arity = 0 ),
    functor(General, Name, Arity).

new_helper(Module, Head) :-
    functor(Head, Name, Arity),
    \+ memberchk(Name, [:, :-, ?-, -->, =>, '|', '[|]', term_expansion, goal_expansion]),
    (   retired_helper(Module, Head)
    ->  true
    ;   \+ predicate_property(Module:Head, visible),
        dynamic(Module:Name/Arity),
        assertz(retired_helper(Module, Head))
    ),
    assertz(user_predicate(Module, Head)).

% A helper's name stays declared after its rulebook is unloaded, and is free for the next.
:- dynamic retired_helper/2.

%   Words are atoms, so an unquoted 3 or Paris would silently match nothing or everything.

check_words(Head, Place) :-
    forall(word_argument(Head, Word), check_word(Word, Place)).

word_argument(is_a(Category, Parent), Word) :- member(Word, [Category, Parent]).
word_argument(sense(A, B, C, D), Word) :- member(Word, [A, B, C, D]).
word_argument(dictionary(A, B, C, D), Word) :- member(Word, [A, B, C, D]).
word_argument(word_form(A, B, C, Features, D), Word) :-
    ( member(Word, [A, B, C, D]) ; is_list(Features), member(Word, Features) ).
word_argument(word_form(_, _, _, Features, _), Features) :- var(Features).
word_argument(selects(Head, _, Target), Word) :- member(Word, [Head, Target]), nonvar(Word).
word_argument(one_isa(_, Categories), Word) :- is_list(Categories), member(Word, Categories).

check_word(Word, _) :-
    atom(Word),
    !.
check_word(Word, Place) :-
    var(Word),
    !,
    refuse(Place, "a word that starts with a capital or _ needs quotes, as in 'Paris'", []).
check_word(Word, Place) :-
    refuse(Place, "~q is not a word; put it in quotes: '~w'", [Word, Word]).

check_goal(_, Place, Goal) :-
    \+ callable(Goal),
    !,
    refuse(Place, "each goal of a rule must be written out, not held in a variable", []).
check_goal(Module, Place, Goal) :-
    control(Goal, Goals),
    !,
    maplist(check_goal(Module, Place), Goals).
check_goal(Module, Place, Goal) :-
    general_head(Goal, General, Indicator),
    (   pure(Pure), memberchk(Indicator, Pure)
    ->  true
    ;   ( offered(Offered), memberchk(Indicator, Offered) ; stored_predicate(Module, General) )
    ->  forall(( word_argument(Goal, Word), nonvar(Word) ), check_word(Word, Place))
    ;   ( user_predicate(Module, General) ; new_helper(Module, General) )
    ->  assertz(awaited(Module, General, Indicator, Place))
    ;   refuse(Place, "a rule may call only pure predicates, and ~q is not one", [Indicator])
    ).

control((A, B), [A, B]).
control((A ; B), [A, B]).
control((A -> B), [A, B]).
control(\+ A, [A]).
control(once(A), [A]).
control(forall(A, B), [A, B]).
control(findall(_, A, _), [A]).

% Listed one by one, because other predicates of the library call their arguments.
offered([role/3, first_sense/3, one_isa/2, by_default/0, select_target/3, translate/4]).
offered([kind_of/2, ancestors/2, word_senses/2, isa_path/3]).

pure([true/0, fail/0, false/0, !/0, (=)/2, (\=)/2, (==)/2, (\==)/2, var/1, nonvar/1, atom/1]).
pure([(is)/2, (<)/2, (>)/2, (=<)/2, (>=)/2, (=:=)/2, (=\=)/2, (@<)/2, (@>)/2, number/1]).
pure([member/2, memberchk/2, append/3, length/2, last/2, nth1/3, sort/2, msort/2]).
pure([atom_concat/3, sub_atom/5, atom_length/2, atom_number/2, atom_chars/2]).
pure([atomic_list_concat/2, atomic_list_concat/3, downcase_atom/2, upcase_atom/2]).

refuse(File:Line, Format, Arguments) :-
    format(string(Cause), Format, Arguments),
    throw(rule_error(File, Line, Cause)).

%!  check_clauses(+Module) is det.
%
%   Every helper that the loaded rules call is defined.

check_clauses(Module) :-
    forall(( retract(awaited(Module, Head, Indicator, Place)), \+ clause(Module:Head, _) ),
           refuse(Place, "unknown predicate ~q", [Indicator])).

%!  forget_caches(+Module) is det.
%
%   Empty the library's private dynamic predicates, which hold what it derived.

forget_caches(Module) :-
    forall(( program_module(Module, Part),
             current_predicate(_, Part:Head),
             \+ predicate_property(Part:Head, imported_from(_)),
             predicate_property(Part:Head, dynamic),
             \+ library_predicate(Module, Head),
             \+ user_predicate(Module, Head)
           ),
           retractall(Part:Head)).

% The module itself when the library is linked into one; else each of the library's modules.
program_module(Module, Part) :-
    setof(Owner,
          Head^( library_predicate(Module, Head),
                 predicate_property(Module:Head, implementation_module(Owner)) ),
          Parts),
    member(Part, Parts).

%!  unload_clauses(+Module) is det.
%
%   Remove everything that was loaded into Module.

unload_clauses(Module) :-
    forall(( stored_predicate(Module, Head) ; user_predicate(Module, Head) ),
           unload_predicate(Module:Head)),
    retractall(user_predicate(Module, _)),
    retractall(accepted_head(_, Module)),
    retractall(awaited(Module, _, _, _)),
    forget_caches(Module).

unload_predicate(Head) :-
    forall(clause(Head, _, Ref), retractall(clause_origin(Ref, _, _, _, _))),
    retractall(Head).

:- multifile prolog:message//1.

prolog:message(rule_error(File, Line, Cause)) -->
    [ '~w:~w: ~w'-[File, Line, Cause] ].
