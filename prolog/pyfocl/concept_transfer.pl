:- module(pyfocl_concept_transfer,
          [ concept_transfer/3, transferred_concept/3, expressible_concept/4, phrase_transfer/3,
            dictionary_word/4
          ]).
:- use_module(hierarchy).
:- use_module(dependency_tree).
:- use_module(example_base).
:- use_module(concept_graph).

/** <module> Where two languages cut their concepts differently (paper, 3.3 and 3.4)
*/

%!  concept_transfer(?Concept, ?Language, ?Equivalent) is nondet.
%
%   The concept transfer table: Language says Equivalent where Concept is meant.

:- dynamic(concept_transfer/3).

%!  transferred_concept(+Concept, +Language, -Equivalent) is det.

transferred_concept(Concept, Language, Equivalent) :-
    (   ( concept_transfer(Concept, Language, Found) ; concept_transfer(Concept, any, Found) )
    ->  Equivalent = Found
    ;   Equivalent = Concept
    ).

%!  expressible_concept(+Concept, +Language, +Steps, -Near) is nondet.
%
%   Near is one of the first few ancestors of Concept, and has a word in Language.

expressible_concept(Concept, Language, Steps, Near) :-
    ancestors(Concept, [_|Ancestors]),
    limit(Steps, member(Near, Ancestors)),
    concept_lexemes(Near, Language, [_|_]).

%!  dictionary_word(+Word, +From, +To, -Translation) is nondet.

dictionary_word(Word, From, To, Translation) :-
    ( dictionary(Word, From, Translation, To) ; dictionary(Translation, To, Word, From) ).

%!  phrase_transfer(+Language, +Graph, -Transferred) is det.
%
%   Where the dictionary translates a word and a dependent as a whole, they
%   become one node with the attribute `phrase`, which keeps their other dependents.

phrase_transfer(Language, concept(Concept, Attributes, Roles), concept(Concept, Marked, Kept)) :-
    (   once(dictionary(_, _, _, _)),
        memberchk(origin-origin(Head, lexeme(_, _, From), _, _), Attributes),
        select(_-Filler, Roles, Others),
        graph_attribute(Filler, origin, origin(Dependent, _, _, _)),
        phrase_spelling(Head, Dependent, Phrase),
        dictionary_word(Phrase, From, Language, Translation)
    ->  Marked = [phrase-Translation|Attributes],
        Filler = concept(_, _, Inner),
        append(Others, Inner, Left)
    ;   Marked = Attributes,
        Left = Roles
    ),
    maplist(role_transfer(Language), Left, Kept).

role_transfer(Language, Role-Graph, Role-Transferred) :-
    phrase_transfer(Language, Graph, Transferred).

% Dictionaries cite a phrase in either order, with or without its function words and spaces.
phrase_spelling(Head, Dependent, Phrase) :-
    tree_lemma(Head, Lemma),
    function_dependents(Dependent, Helpers),
    (   msort([Dependent|Helpers], Words),
        maplist(tree_form, Words, Cited)
    ;   tree_lemma(Dependent, Own),
        Cited = [Own]
    ),
    ( Parts = [Lemma|Cited] ; append(Cited, [Lemma], Parts) ),
    member(Gap, [' ', '']),
    atomic_list_concat(Parts, Gap, Written),
    ( Phrase = Written ; downcase_atom(Written, Phrase), Phrase \== Written ).
