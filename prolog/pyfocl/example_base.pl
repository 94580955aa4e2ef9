:- module(pyfocl_example_base,
          [ tagged_sentence/3, interlingua_setting/2, single_example_method/0,
            example_frame/3, example_case/4, example_word/2, frames_under/3, frames_like/2,
            tagged_concepts/2, lexicon_senses/2, lexeme_senses/2, concept_lexemes/3,
            concepts_of_pos/3
          ]).
:- use_module(hierarchy).
:- use_module(tallies).
:- use_module(dependency_tree).

/** <module> The concept-tagged corpora, indexed by head

A search looks at a bounded number of examples, however large the corpus is.
*/

%!  tagged_sentence(?Language, ?Id, ?Tree) is nondet.
%!  interlingua_setting(?Name, ?Value) is nondet.
%
%   The stored examples, and the settings that they were learned with.

:- dynamic(tagged_sentence/3).
:- dynamic(interlingua_setting/2).
:- dynamic(numbered_frame/3).

%!  single_example_method is semidet.
%
%   The paper's method is in force: the nearest example decides alone.

single_example_method :-
    once(interlingua_setting(method, Method)),
    Method == 'eb-mmt'.

%!  example_frame(?Language, ?Id, -Frame) is nondet.
%!  example_case(?Language, -Head, -Case, -Cases) is nondet.
%!  example_word(?Language, -Word) is nondet.
%
%   Each simple sentence or phrase, each of its cases, and each content word.

example_frame(Language, Id, Frame) :-
    frames_numbered,
    numbered_frame(_, Language-Id, Frame).

example_case(Language, Head, Case, Cases) :-
    example_frame(Language, _, frame(Head, Cases)),
    member(Case, Cases).

example_word(Language, Word) :-
    tagged_sentence(Language, _, Tree),
    content_word(Tree, Word).

frames_numbered :-
    with_mutex(pyfocl_tally, memoised(number_frames, _)).

number_frames(done) :-
    retractall(numbered_frame(_, _, _)),
    forall(call_nth(stored_frame(Id, Frame), Number), assertz(numbered_frame(Number, Id, Frame))).

stored_frame(Language-Id, Frame) :-
    tagged_sentence(Language, Id, Tree),
    frame_head(Tree, Word),
    tree_frame(Language, Word, Frame).

%!  frames_under(+Key, +Most, -Examples:list(pair)) is det.
%
%   Up to Most examples, as (Language-Id)-Frame. Key is head(Lexeme),
%   pair(Lexeme, DependentLemma) or concept(Concept, Language).

frames_under(Key, Most, Examples) :-
    frame_numbers(Key, Most, Numbers),
    maplist(numbered_example, Numbers, Examples).

frame_numbers(Key, Most, Numbers) :-
    tally(frame_key, Key, Counts),
    at_most(Most, Counts, Kept),
    pairs_values(Kept, Numbers).

numbered_example(Number, Id-Frame) :-
    once(numbered_frame(Number, Id, Frame)).

frame_key(Key, Number) :-
    frames_numbered,
    numbered_frame(Number, Language-_, frame(case(_, Lexeme, Concept, _), Cases)),
    (   Key = head(Lexeme)
    ;   Concept \== '',
        ( Key = concept(Concept, Language) ; Key = concept(Concept, any) )
    ;   member(case(_, lexeme(Lemma, _, _), _, _), Cases),
        Key = pair(Lexeme, Lemma)
    ).

%!  frames_like(+Frame, -Examples:list(pair)) is det.
%
%   Examples with the same head word: the first ones, and the first ones that
%   also share each dependent.

frames_like(frame(case(_, Lexeme, _, _), Cases), Examples) :-
    frame_numbers(head(Lexeme), 32, First),
    findall(Number,
            ( member(case(_, lexeme(Lemma, _, _), _, _), Cases),
              frame_numbers(pair(Lexeme, Lemma), 8, Numbers),
              member(Number, Numbers)
            ),
            All, First),
    sort(All, Unique),
    maplist(numbered_example, Unique, Examples).

%!  tagged_concepts(+Lexeme, -Counts:list(pair)) is det.
%!  concepts_of_pos(+Pos, +Language, -Counts:list(pair)) is det.
%
%   Count-Concept for a word, or for a part of speech, in the corpus.

tagged_concepts(Lexeme, Counts) :-
    tally(lexeme_concept, Lexeme, Counts).

lexeme_concept(lexeme(Lemma, Pos, Language), Concept) :-
    example_word(Language, word(_, _, Lemma, Pos, _, _, Concept, _, _)).

concepts_of_pos(Pos, Language, Counts) :-
    tally(pos_concept, Pos-Language, Counts).

pos_concept(Pos-Scope, Concept) :-
    lexeme_concept(lexeme(_, Pos, Language), Concept),
    member(Scope, [Language, any]).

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
    tally(concept_lexeme, Concept-Language, Tagged),
    findall(0-Lexeme,
            ( sense(Lemma, Concept, Pos, SenseLanguage),
              open_or_equal(SenseLanguage, Language),
              Lexeme = lexeme(Lemma, Pos, Language),
              \+ ( member(_-lexeme(Lemma, TaggedPos, _), Tagged), open_or_equal(Pos, TaggedPos) )
            ),
            Listed),
    list_to_set(Listed, Unique),
    append(Tagged, Unique, Counts).

concept_lexeme(Concept-Language, lexeme(Lemma, Pos, Language)) :-
    lexeme_concept(lexeme(Lemma, Pos, Language), Concept).
