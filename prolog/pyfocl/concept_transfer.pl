:- module(pyfocl_concept_transfer,
          [ concept_transfer/3, transferred_concept/3, expressible_concept/4, phrase_transfer/3,
            source_lexeme/2, dictionary_lexemes/3
          ]).
:- use_module(hierarchy).
:- use_module(tallies).
:- use_module(dependency_tree).
:- use_module(example_index).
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

%!  source_lexeme(+Graph, -Lexeme) is semidet.
%!  dictionary_lexemes(+Language, +Graph, -Lexemes:list) is det.
%
%   The word that the head came from, and its translations.

source_lexeme(Graph, Lexeme) :-
    graph_attribute(Graph, origin, origin(_, Lexeme, _, _)),
    !.
source_lexeme(Graph, lexeme(Lemma, Pos, Language)) :-
    graph_attribute(Graph, word, Lemma),
    ( graph_attribute(Graph, pos, Pos) -> true ; Pos = 'NOUN' ),
    ( graph_attribute(Graph, language, Language) -> true ; Language = any ).

dictionary_lexemes(Language, Graph, Lexemes) :-
    findall(lexeme(Translation, Pos, Language),
            ( once(dictionary(_, _, _, _)),
              cited_word(Language, Graph, lexeme(Lemma, Pos, From)),
              dictionary_word(Lemma, From, Language, Translation)
            ),
            Lexemes).

% The conceptual language keeps no source word, so any word for the concept stands in.
cited_word(_, Graph, Lexeme) :-
    source_lexeme(Graph, Source),
    !,
    Lexeme = Source.
cited_word(Language, concept(Concept, _, _), Lexeme) :-
    concept_lexemes(Concept, Language, []),
    source_languages(Language, Others),
    member(From, Others),
    concept_lexemes(Concept, From, Counts),
    member(_-Lexeme, Counts).

% The languages that the dictionary translates into To.
source_languages(To, Languages) :-
    memoised(paired_languages(To), Languages).

paired_languages(To, Languages) :-
    findall(From, dictionary_word(_, From, To, _), All),
    sort(All, Languages).

%!  phrase_transfer(+Language, +Graph, -Transferred) is det.
%
%   Where the dictionary translates a word and a dependent as a whole, they become
%   one node, which keeps their other dependents and has phrase-(Confidence-Lexeme).

phrase_transfer(Language, Graph, concept(Concept, Marked, Kept)) :-
    Graph = concept(Concept, Attributes, Roles),
    (   source_languages(Language, [_|_]),
        select(Role-Filler, Roles, Others),
        phrase_entry(Language, Graph, Role, Filler, Phrase)
    ->  Marked = [phrase-Phrase|Attributes],
        Filler = concept(_, _, Inner),
        append(Others, Inner, Left)
    ;   Marked = Attributes,
        Left = Roles
    ),
    maplist(role_transfer(Language), Left, Kept).

role_transfer(Language, Role-Graph, Role-Transferred) :-
    phrase_transfer(Language, Graph, Transferred).

% The source's own words, if they are known. Otherwise any language's words for the two
% concepts stand in, and the entry is less sure: the idiom may not have been meant.
phrase_entry(To, Graph, _, Filler, 1.0-Lexeme) :-
    graph_attribute(Graph, origin, origin(_, Head, _, _)),
    !,
    graph_attribute(Filler, origin, origin(Word, lexeme(Lemma, _, _), _, _)),
    (   helper_forms(Word, Helpers), tree_form(Word, Cited)
    ;   \+ has_telling_helper(Filler), Helpers = []-[], Cited = Lemma
    ),
    listed_phrase(To, Head, Cited, Helpers, Lexeme).
phrase_entry(To, concept(Concept, _, _), Role, Filler, 0.5-Lexeme) :-
    \+ has_telling_helper(Filler),
    \+ ( member(Name, [name, pronoun]), graph_attribute(Filler, Name, _) ),
    arg(1, Filler, Inner),
    memoised(concept_phrases(To, Concept, Role, Inner), [Lexeme|_]).

% "No walk" and "this walk" say more than an entry for "walk" does.
has_telling_helper(Graph) :-
    (   graph_attribute(Graph, definite, Kind), memberchk(Kind, [neg, dem])
    ;   member(Name, [quantifier, polarity]), graph_attribute(Graph, Name, _)
    ),
    !.

concept_phrases(To, Concept, Role, Inner, Lexemes) :-
    source_languages(To, Languages),
    findall(Lexeme,
            once(( member(From, Languages),
                   usual_lexeme(Concept, From, Head),
                   usual_lexeme(Inner, From, lexeme(Lemma, _, _)),
                   tally(role_helpers(From), Role, Counts),
                   ( limit(16, member(_-Helpers, Counts)) ; Helpers = []-[] ),
                   listed_phrase(To, Head, Lemma, Helpers, Lexeme) )),
            Lexemes).

usual_lexeme(Concept, Language, Lexeme) :-
    concept_lexemes(Concept, Language, Counts),
    limit(3, member(_-Lexeme, Counts)).

role_helpers(Language, Role, Helpers) :-
    sampled_word(Language, Word),
    tree_label(Word, Role),
    helper_forms(Word, Helpers).

% The function words that stand before and after a word.
helper_forms(Word, Before-After) :-
    function_dependents(Word, Helpers),
    partition(@>(Word), Helpers, Earlier, Later),
    maplist(tree_form, Earlier, Before),
    maplist(tree_form, Later, After).

% Dictionaries cite a phrase in either order, with or without spaces and capitals.
listed_phrase(To, lexeme(Lemma, Pos, From), Cited, Before-After, lexeme(Translation, Pos, To)) :-
    append(Before, [Cited|After], Words),
    ( Parts = [Lemma|Words] ; append(Words, [Lemma], Parts) ),
    member(Gap, [' ', '']),
    atomic_list_concat(Parts, Gap, Written),
    ( Phrase = Written ; downcase_atom(Written, Phrase), Phrase \== Written ),
    dictionary_word(Phrase, From, To, Translation).
