:- module(pyfocl_sense_candidates,
          [ candidate_senses/3, likeliest_sense/2, concept_names/2, names_concept/2, sense_rank/3,
            respelt/2
          ]).
:- use_module(hierarchy).
:- use_module(tallies).
:- use_module(dependency_tree).
:- use_module(example_index).
:- use_module(example_base).

/** <module> The senses that a word may have, listed or guessed
*/

%!  candidate_senses(+Lexeme, -Source, -Concepts:list) is det.
%
%   The senses that a word may have. Source is `own`, or says how they were
%   guessed for a word that neither the corpus nor the lexicon holds.

candidate_senses(Lexeme, Source, Concepts) :-
    memoised(found_senses(Lexeme), Source-Concepts).

found_senses(Lexeme, Source-Concepts) :-
    sense_source(Source, Lexeme, All),
    All \== [],
    !,
    at_most(24, All, Concepts).
found_senses(_, none-[]).

sense_source(own, Lexeme, Concepts) :-
    lexeme_senses(Lexeme, Concepts).
sense_source(class, lexeme(Lemma, Pos, _), Concepts) :-
    memberchk(Pos, ['PROPN', 'PRON']),
    tagged_concepts(lexeme(Lemma, Pos, any), Own),
    concepts_of_pos(Pos, Counts),
    at_most(8, Counts, Common),
    append(Own, Common, Both),
    pairs_values(Both, All),
    list_to_set(All, Concepts).
sense_source(class, lexeme(_, Pos, _), ['']) :-
    concepts_of_pos(Pos, [_-'']).
sense_source(spelling, lexeme(Lemma, Pos, Language), Concepts) :-
    respelt(Lemma, Other),
    lexeme_senses(lexeme(Other, Pos, Language), Concepts).
% A particle may be written before its verb, as in "aufmachen".
sense_source(spelling, lexeme(Lemma, 'VERB', Language), Concepts) :-
    atomic_list_concat([Verb, Particle], ' ', Lemma),
    atom_concat(Particle, Verb, Joined),
    lexeme_senses(lexeme(Joined, 'VERB', Language), Concepts).
sense_source(foreign, lexeme(Lemma, Pos, _), Concepts) :-
    ( Other = Lemma ; respelt(Lemma, Other) ),
    lexicon_senses(lexeme(Other, Pos, _), Concepts).
sense_source(stem, lexeme(Form, Pos, Language), Concepts) :-
    tally(lemma_ending, Language-Pos, Endings),
    between(0, 3, Cut),
    sub_atom(Form, 0, Length, Cut, Stem),
    Length >= 4,
    limit(4, member(_-Ending, Endings)),
    atom_concat(Stem, Ending, Lemma),
    lexeme_senses(lexeme(Lemma, Pos, Language), Concepts).
sense_source(stem, lexeme(Lemma, Pos, Language), Concepts) :-
    between(1, 2, Cut),
    sub_atom(Lemma, 0, Length, Cut, Stem),
    Length >= 4,
    ( Other = Stem ; respelt(Stem, Other) ),
    ( Scope = Language ; Length >= 5 ),
    lexicon_senses(lexeme(Other, Pos, Scope), Concepts).
sense_source(part, lexeme(Lemma, Pos, Language), Concepts) :-
    lemma_part(Lemma, Part),
    ( Other = Part ; respelt(Part, Other) ),
    lexeme_senses(lexeme(Other, Pos, Language), Concepts).
sense_source(spelling, lexeme(Lemma, _, Language), Concepts) :-
    lexicon_senses(lexeme(Lemma, _, Language), Concepts).

% A parser leaves a form that it does not know as the lemma; a usual ending may mend it.
lemma_ending(Language-Pos, Ending) :-
    sampled_word(Language, word(_, _, Lemma, Pos, _, _, _, _, _)),
    member(Length, [2, 3]),
    sub_atom(Lemma, _, Length, 0, Ending).

%!  respelt(+Lemma, -Other) is nondet.
%
%   In small letters, or with one capital.

respelt(Lemma, Other) :-
    downcase_atom(Lemma, Lower),
    ( Other = Lower ; capitalised_atom(Lower, Other) ),
    Other \== Lemma.

% The words of a phrase, or the endings of a compound, longest first.
lemma_part(Lemma, Part) :-
    atomic_list_concat(Words, ' ', Lemma),
    (   Words = [_, _|_]
    ->  member(Part, Words)
    ;   between(2, 24, Before),
        sub_atom(Lemma, Before, Length, 0, Part),
        Length >= 4
    ).

%!  likeliest_sense(+Lexeme, -Concept) is det.
%
%   The word's sense out of context, or '' if it has none.

likeliest_sense(Lexeme, Concept) :-
    candidate_senses(Lexeme, _, Concepts),
    ( Concepts = [First|_] -> Concept = First ; Concept = '' ).

%!  concept_names(+Concept, -Words:list) is det.
%
%   A few words for the concept, in any language.

concept_names(Concept, Words) :-
    memoised(first_words(Concept), Words).

first_words(Concept, Words) :-
    findall(Word, limit(16, sense(Word, Concept, _, _)), All),
    partition(word_names(Concept), All, Naming, Others),
    append(Naming, Others, Ordered),
    list_to_set(Ordered, Unique),
    at_most(6, Unique, Words).

word_names(Concept, Word) :-
    names_concept(Word, Concept).

%!  names_concept(+Lemma, +Concept) is semidet.
%
%   The concept's name starts with the word, as in `take_off.v.02`.

names_concept(Lemma, Concept) :-
    atom_length(Lemma, Length),
    sub_atom(Concept, 0, Length, After, Start),
    (   After =:= 0
    ->  true
    ;   sub_atom(Concept, Length, 1, _, Next),
        \+ char_type(Next, alpha)
    ),
    downcase_atom(Lemma, Lower),
    atomic_list_concat(Words, ' ', Lower),
    atomic_list_concat(Words, '_', Start).

%!  sense_rank(+Lexeme, +Concept, -Rank) is semidet.
%
%   The place of Concept among the word's senses in the lexicon, from 1.

sense_rank(Lexeme, Concept, Rank) :-
    lexicon_senses(Lexeme, Senses),
    once(nth1(Rank, Senses, Concept)).
