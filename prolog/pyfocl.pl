:- module(pyfocl, []).
:- reexport(pyfocl/book, [load_rulebook/1]).
:- reexport(pyfocl/hierarchy).
:- reexport(pyfocl/selection, except([default_body/1])).
:- reexport(pyfocl/translate, [translate/4, translations/5, translates/2]).
:- reexport(pyfocl/concept_similarity, except([analysis_case_pairs/4, borrowed_case_pairs/4])).
:- reexport(pyfocl/example_index, [example_frame/3]).
:- reexport(pyfocl/analysis, [analyse_tree/3]).
:- reexport(pyfocl/concept_graph, [tree_meaning/3]).
:- reexport(pyfocl/generation, [generate_sentence/3, translate_tree/4]).

/** <module> Translation rules that pyfocl has learned

    ?- load_rulebook(book).
    ?- select_target(tsukau, [subject-president, object-yen], Target).
    Target = spend.

One rulebook is loaded at a time. For several, load their Prolog exports,
each of which is a module of its own.
*/
