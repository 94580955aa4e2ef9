:- module(pyfocl_example_base,
          [ interlingua_setting/2, single_example_method/0, tagged_concepts/2, concept_uses/3,
            concepts_of_pos/2, lexicon_senses/2, lexeme_senses/2, concept_lexemes/3
          ]).
:- use_module(hierarchy).
:- use_module(tallies).
:- use_module(example_index).

/** <module> The senses of words and the words for concepts, from the corpora and the lexicon
*/

%!  interlingua_setting(?Name, ?Value) is nondet.
%
%   The settings that the examples were learned with.

:- dynamic(interlingua_setting/2).

%!  single_example_method is semidet.
%
%   The paper's method is in force: the nearest example decides alone.

single_example_method :-
    once(interlingua_setting(method, Method)),
    Method == 'eb-mmt'.

%!  tagged_concepts(+Lexeme, -Counts:list(pair)) is det.
%!  concepts_of_pos(+Pos, -Counts:list(pair)) is det.
%
%   Count-Concept for a word, or for a part of speech, in the corpora. The word's
%   language may be `any`.

tagged_concepts(lexeme(Lemma, Pos, Language), Counts) :-
    tally(lemma_concept(Lemma), Pos-Language, Counts).

lemma_concept(Lemma, Pos-Scope, Concept) :-
    tagged_word(lexeme(Lemma, Pos, Language), Concept),
    ( Scope = Language ; Scope = any ).

concepts_of_pos(Pos, Counts) :-
    tally(pos_concept, Pos, Counts).

pos_concept(Pos, Concept) :-
    sampled_word(_, word(_, _, _, Pos, _, _, Concept, _, _)).

%!  concept_uses(+Concept, +Pos, -Count) is det.
%
%   How many words of that part of speech have the concept, in all the corpora.

concept_uses(Concept, Pos, Count) :-
    tally_count(concept_pos(Concept), all, Pos, Count).

concept_pos(Concept, all, Pos) :-
    tagged_word(lexeme(_, Pos, _), Concept).

%!  lexicon_senses(+Lexeme, -Concepts:list) is det.
%
%   The word's senses in the lexicon, in its order. An unbound part of speech
%   or language matches every one.

lexicon_senses(lexeme(Lemma, Pos, Language), Concepts) :-
    findall(Concept,
            ( sense(Lemma, Concept, SensePos, SenseLanguage),
              open_or_equal(SensePos, Pos),
              open_or_equal(SenseLanguage, Language)
            ),
            Found),
    list_to_set(Found, Concepts).

open_or_equal(any, _) :- !.
open_or_equal(Value, Value).

%!  lexeme_senses(+Lexeme, -Concepts:list) is det.
%
%   The word's senses in the corpus, commonest first, then the lexicon's.

lexeme_senses(Lexeme, Concepts) :-
    tagged_concepts(Lexeme, Counts),
    pairs_values(Counts, Tagged),
    lexicon_senses(Lexeme, Listed),
    append(Tagged, Listed, All),
    list_to_set(All, Concepts).

%!  concept_lexemes(+Concept, +Language, -Counts:list(pair)) is det.
%
%   Count-Lexeme for the words that express Concept: those of the corpus,
%   commonest first, then those of the lexicon with a count of 0.

concept_lexemes(Concept, Language, Counts) :-
    tally(concept_lexeme(Concept), Language, Tagged),
    findall(0-Lexeme,
            ( sense(Lemma, Concept, Pos, SenseLanguage),
              open_or_equal(SenseLanguage, Language),
              Lexeme = lexeme(Lemma, Pos, Language),
              \+ ( member(_-lexeme(Lemma, TaggedPos, _), Tagged), open_or_equal(Pos, TaggedPos) )
            ),
            Listed),
    list_to_set(Listed, Unique),
    append(Tagged, Unique, Counts).

concept_lexeme(Concept, Language, lexeme(Lemma, Pos, Language)) :-
    tagged_word(lexeme(Lemma, Pos, Language), Concept).
