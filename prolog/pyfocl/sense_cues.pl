:- module(pyfocl_sense_cues,
          [ sense_question/4, broad_classes/2 ]).
:- use_module(hierarchy).
:- use_module(tallies).
:- use_module(example_index).
:- use_module(example_base).
:- use_module(concept_similarity).
:- use_module(sense_candidates).

/** <module> The evidence for each sense of a word

Evidence comes from the word's own examples, from every language's examples
of the sense, and from the sense's place in the lexicons.
*/

%!  broad_classes(+Concept, -Classes:list) is det.
%
%   The ancestors that are general enough to recur in a small corpus.

broad_classes(Concept, Classes) :-
    memoised(upper_ancestors(Concept), Classes).

upper_ancestors('', []) :- !.
upper_ancestors(Concept, Classes) :-
    ancestors(Concept, Rising),
    reverse(Rising, Falling),
    length(Falling, Depth),
    ( Depth > 4 -> Falling = [_, _|Below] ; Below = Falling ),
    at_most(6, Below, Classes).

%!  sense_question(+Governor, +Frame, +Nearest, -Question) is det.
%
%   Which concept does the head of Frame have? Governor is the case that it
%   depends on, or `none`. Nearest lists the examples with the same head word,
%   as near(Similarity, Id, Frame, Pairs).

sense_question(Governor, Frame, Nearest, question(Context, Candidates)) :-
    Frame = frame(case(_, Lexeme, _, _), _),
    memoised(prior_cues(Lexeme), Priors),
    (   Priors = [_, _|_]
    ->  findall(Cue, sense_context(Governor, Frame, Cue), Context),
        slot_fillers(Governor, Frame, Fillers),
        maplist(sense_candidate(Governor, Frame, Nearest, Fillers), Priors, Candidates)
    ;   Context = [],
        Candidates = Priors
    ).

sense_context(_, frame(case(_, lexeme(Lemma, Pos, Language), _, _), _), [sense|Cue]) :-
    (   Cue = [of, Lemma, Language]
    ;   Cue = [as, Pos]
    ;   Pos == 'PROPN',
        between(1, 3, Length),
        sub_atom(Lemma, _, Length, 0, Ending),
        Cue = [ending, Ending]
    ).
sense_context(case(_, lexeme(Head, _, _), Concept, _), frame(case(Relation-Marker, _, _, _), _),
              [sense|Cue]) :-
    member(Cue, [[in, Relation, Marker], [under, Head, Relation], [under, Concept]]).
sense_context(_, frame(_, Cases), [sense|Cue]) :-
    member(case(Relation-Marker, lexeme(Lemma, _, _), Concept, _), Cases),
    (   Cue = [with, Relation, Marker]
    ;   Cue = [with, Lemma]
    ;   broad_classes(Concept, Classes),
        member(Class, Classes),
        Cue = [with, Relation, Class]
    ).
sense_context(none, frame(_, Cases), [sense, frame|Relations]) :-
    findall(Relation, member(case(Relation-_, _, _, _), Cases), All),
    sort(All, Relations).

sense_candidate(Governor, Frame, Nearest, Fillers, Concept-Prior, Concept-Cues) :-
    findall([sense|Cue]-Strength,
            ( example_cue(Frame, Nearest, Concept, Cue, Strength)
            ; filler_cue(Governor, Frame, Fillers, Concept, Cue, Strength)
            ),
            Cues, Prior).

example_cue(frame(case(_, lexeme(_, Pos, _), _, _), _), Nearest, Concept, Cue, Strength) :-
    Nearest = [near(Best, _, _, _)|_],
    findall(Score, member(near(Score, _, frame(case(_, _, Concept, _), _), _), Nearest), Scores),
    Scores = [Own|_],
    (   Cue = [nearest, Pos], Strength is 4 * (Own - 0.6)
    ;   Cue = [behind, nearest, Pos], Strength is 4 * (Best - Own)
    ;   Cue = [votes, Pos], foldl(add_vote, Scores, 0, Votes), Strength is log(1 + Votes)
    ).
example_cue(Frame, _, Concept, Cue, Strength) :-
    Frame = frame(case(_, lexeme(_, 'VERB', _), _, _), Cases),
    (   frames_under(concept(Concept, any), 12, Examples),
        aggregate_all(max(Score),
                      ( member(_-Example, Examples),
                        borrowed_case_pairs(Frame, Example, Score, _) ),
                      Best),
        Cue = [borrowed], Strength is 4 * (Best - 0.6)
    ;   broad_classes(Concept, Classes),
        at_most(2, Classes, Tops),
        member(Class, Tops),
        member(case(Relation-Marker, _, Filler, _), Cases),
        (   Cue = [Class, with, Relation, Marker], Strength = 0.5
        ;   broad_classes(Filler, FillerClasses),
            member(Level, [1, 3, 4]),
            nth1(Level, FillerClasses, FillerClass),
            Cue = [Class, with, Relation, FillerClass], Strength = 0.3
        )
    ).

add_vote(Score, Sum0, Sum) :-
    Sum is Sum0 + 4 * Score ** 6.

% The concepts that the corpus has in the same place: under the same word, and the same concept.
slot_fillers(none, _, []).
slot_fillers(case(_, Head, Concept, _), frame(case(Relation-Marker, _, _, _), _),
             [word-ByWord, concept-ByConcept]) :-
    common_fillers(head(Head), Relation-Marker, ByWord),
    common_fillers(concept(Concept, any), Relation, ByConcept).

common_fillers(Scope, Key, Fillers) :-
    tally(held_filler(Scope), Key, Counts),
    at_most(12, Counts, Common),
    pairs_values(Common, Fillers).

held_filler(Scope, Key, Filler) :-
    case_under(Scope, _, case(Relation-Marker, _, Filler, _), _),
    Filler \== '',
    ( Scope = head(_) -> Key = Relation-Marker ; Key = Relation ).

filler_cue(_, _, Fillers, Concept, Cue, Strength) :-
    member(Kind-Known, Fillers),
    (   memberchk(Concept, Known)
    ->  ( Cue = [fills, Kind], Strength = 1 ; Cue = [fits, Kind], Strength = 2 )
    ;   aggregate_all(max(Score),
                      ( member(Filler, Known),
                        analysis_concept_similarity(Concept, Filler, Score) ),
                      Best),
        Cue = [fits, Kind], Strength is 2 * Best
    ).
filler_cue(case(_, _, _, _), frame(case(Relation-Marker, _, _, _), _), _, Concept,
           [Class, in, Relation, Marker], 0.4) :-
    broad_classes(Concept, Classes),
    member(Class, Classes).

% What speaks for each sense out of context.
prior_cues(Lexeme, Priors) :-
    candidate_senses(Lexeme, Source, Concepts),
    tagged_concepts(Lexeme, Counts),
    lexicon_senses(Lexeme, Listed),
    ( Source == own -> Order = Listed ; Order = Concepts ),
    findall(Concept-Cues,
            ( member(Concept, Concepts),
              findall([sense|Cue]-Strength,
                      ( Concepts = [_, _|_],
                        prior_cue(Lexeme, Source-Counts-Order, Concept, Cue, Strength) ),
                      Cues)
            ),
            Priors).

prior_cue(lexeme(_, Pos, _), _-Counts-_, Concept, Cue, Strength) :-
    memberchk(Count-Concept, Counts),
    total_count(Counts, Total),
    (   Cue = [tagged, Pos], Strength = 1
    ;   Cue = [count, Pos], Strength is log(Count)
    ;   Cue = [share, Pos], Strength is 2 * Count / (Total + 1)
    ).
prior_cue(lexeme(_, Pos, Language), Source-Counts-Order, Concept, Cue, Strength) :-
    once(nth1(Rank, Order, Concept)),
    (   member(Scope, [[], [Pos, Language]]),
        (   Rank =:= 1, Cue = [first|Scope], Strength = 1
        ;   Rank > 1, Cue = [rank|Scope], Strength is log(Rank)
        )
    ;   Source == own, last(Order, Concept), \+ memberchk(_-Concept, Counts),
        Cue = [appended, Language], Strength = 1
    ).
prior_cue(lexeme(Lemma, Pos, Language), Source-_-_, Concept, Cue, Strength) :-
    (   concept_uses(Concept, Pos, Count),
        Count > 0,
        ( Cue = [known, Pos], Strength = 1 ; Cue = [uses, Pos], Strength is log(Count) )
    ;   Source == class,
        tagged_concepts(lexeme(Lemma, Pos, any), Counts),
        memberchk(Count-Concept, Counts),
        Cue = [namesake], Strength is 2 * log(1 + Count)
    ;   names_concept(Lemma, Concept),
        Cue = [named, Pos], Strength = 1
    ;   memoised(concept_standing(Concept), Standing),
        member(Name-Strength, Standing),
        member(Cue, [[Name], [Name, Pos, Language]])
    ;   broad_classes(Concept, Classes),
        member(Class, Classes),
        Cue = [Class], Strength = 0.5
    ).

% A common concept has words in many languages, and stands early among their senses.
concept_standing(Concept, Standing) :-
    findall(Language-(Rank-Lemma),
            ( limit(40, sense(Lemma, Concept, Pos, Language)),
              sense_rank(lexeme(Lemma, Pos, Language), Concept, Rank)
            ),
            Words),
    keysort(Words, Sorted),
    group_pairs_by_key(Sorted, Languages),
    findall(Name-Strength, standing_cue(Concept, Languages, Name, Strength), Standing).

standing_cue(Concept, Languages, Name, Strength) :-
    member(Language-Words, Languages),
    (   Kind = listed, Strength = 1
    ;   Kind = words, length(Words, Count), Count > 1, Strength is log(Count)
    ;   Kind = early, aggregate_all(min(Rank), member(Rank-_, Words), Best), Strength is 1 / Best
    ;   Kind = namer,
        once(( member(Rank-Lemma, Words), names_concept(Lemma, Concept) )),
        Rank > 1,
        Strength is log(Rank)
    ),
    atomic_list_concat([Kind, Language], ' ', Name).
standing_cue(Concept, _, kinds, Strength) :-
    aggregate_all(count, limit(50, is_a(_, Concept)), Count),
    Count > 0,
    Strength is log(1 + Count).
