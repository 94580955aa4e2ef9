:- module(pyfocl_concept_similarity,
          [ analysis_word_similarity/3, analysis_concept_similarity/3,
            analysis_sentence_similarity/3,
            generation_word_similarity/3, generation_concept_similarity/4,
            generation_graph_similarity/4, generation_sentence_similarity/3,
            analysis_case_pairs/4, borrowed_case_pairs/4, frame_graph/2
          ]).
:- use_module(hierarchy).
:- use_module(tallies).
:- use_module(dependency_tree).
:- use_module(example_base).

/** <module> The seven similarity functions

The paper (3.2b, 3.4) names them and leaves their formulas to other reports.
Each one here runs from 0 to 1, as the thresholds of corpus upkeep assume.
Words are lexeme/3 terms, sentences are frames, and graphs are concept/3 terms.
*/

% An open argument would match the other one, and so seem to be wholly similar.
must_compare(Kind, First, Second) :-
    (   comparable(Kind, First), comparable(Kind, Second)
    ->  true
    ;   ( comparable(Kind, First) -> Wrong = Second ; Wrong = First ),
        must_be(ground, Wrong),
        type_error(Kind, Wrong)
    ).

comparable(concept, Concept) :- atom(Concept).
comparable(lexeme, Word) :- ground(Word), Word = lexeme(_, _, _).
comparable(frame, Frame) :- subsumes_term(frame(case(_, _, _, _), _), Frame).
comparable(graph, Graph) :- subsumes_term(concept(_, _, _), Graph).

%!  analysis_concept_similarity(+Concept1, +Concept2, -Score) is det.
%
%   Dice overlap of the two concepts with all of their ancestors.

analysis_concept_similarity(Concept1, Concept2, Score) :-
    must_compare(concept, Concept1, Concept2),
    concept_overlap(Concept1, Concept2, Score).

concept_overlap(Concept, Concept, Score) :-
    !,
    Score = 1.0.
concept_overlap(Concept1, Concept2, Score) :-
    concept_closure(Concept1, Closure1),
    concept_closure(Concept2, Closure2),
    dice_overlap(Closure1, Closure2, Score).

:- dynamic(cached_closure/2).

concept_closure(Concept, Closure) :-
    (   cached_closure(Concept, Found)
    ->  true
    ;   senses_closure([Concept], Found),
        assertz(cached_closure(Concept, Found))
    ),
    Closure = Found.

senses_closure(Senses, Size-Set) :-
    findall(Ancestor,
            ( member(Sense, Senses), Sense \== '', ancestors(Sense, All), member(Ancestor, All) ),
            Ancestors),
    sort(Ancestors, Set),
    length(Set, Size).

% Sorting the two sets together finds their union faster than a walk through both.
dice_overlap(Size1-Set1, Size2-Set2, Score) :-
    append(Set1, Set2, Both),
    sort(Both, Union),
    length(Union, Size),
    Score is 2.0 * (Size1 + Size2 - Size) / max(1, Size1 + Size2).

%!  analysis_word_similarity(+Lexeme1, +Lexeme2, -Score) is det.
%
%   Dice overlap of the words with all of their senses and those senses' ancestors.

analysis_word_similarity(Lexeme1, Lexeme2, Score) :-
    must_compare(lexeme, Lexeme1, Lexeme2),
    word_overlap(Lexeme1, Lexeme2, Score).

word_overlap(Lexeme, Lexeme, Score) :-
    !,
    Score = 1.0.
word_overlap(Lexeme1, Lexeme2, Score) :-
    memoised(lexeme_closure(Lexeme1), Closure1),
    memoised(lexeme_closure(Lexeme2), Closure2),
    dice_overlap(Closure1, Closure2, Score).

lexeme_closure(Lexeme, Size-Set) :-
    lexeme_senses(Lexeme, Senses),
    senses_closure(Senses, Count-Concepts),
    Lexeme = lexeme(Lemma, Pos, _),
    Set = [lemma(Lemma), pos(Pos)|Concepts],
    Size is Count + 2.

%!  analysis_sentence_similarity(+Input, +Example, -Score) is det.
%!  analysis_case_pairs(+Input, +Example, -Score, -Pairs:list(pair)) is det.
%
%   The word similarities of the heads and of the cases, matched one to one and
%   weighted by how well their relations and markers agree. A case that the
%   input omits costs a tenth of one that the example lacks.

analysis_sentence_similarity(Input, Example, Score) :-
    must_compare(frame, Input, Example),
    analysis_case_pairs(Input, Example, Score, _).

analysis_case_pairs(frame(Head1, Cases1), frame(Head2, Cases2), Score, Pairs) :-
    arg(2, Head1, Lexeme1),
    arg(2, Head2, Lexeme2),
    word_overlap(Lexeme1, Lexeme2, Heads),
    matched_cases(marked_words, Cases1, Cases2, Cases, Pairs),
    Score is Heads * Cases.

marked_words(case(Slot1, Lexeme1, _, _), case(Slot2, Lexeme2, _, _), Score) :-
    slot_agreement(Slot1, Slot2, Weight),
    word_overlap(Lexeme1, Lexeme2, Words),
    Score is Weight * (0.4 + 0.6 * Words).

slot_agreement(Slot, Slot, 1.0) :- !.
slot_agreement(Relation-_, Relation-_, 0.25) :- !.
slot_agreement(_-Marker, _-Marker, 0.5) :- Marker \== ''.

%!  borrowed_case_pairs(+Input, +Example, -Score, -Pairs:list(pair)) is det.
%
%   As analysis_case_pairs/4 for an example with another head word, perhaps in
%   another language: the cases' concepts are compared, and not their words.

borrowed_case_pairs(frame(_, Cases1), frame(_, Cases2), Score, Pairs) :-
    matched_cases(marked_concepts, Cases1, Cases2, Score, Pairs).

marked_concepts(case(Slot1, Lexeme1, Concept1, _), case(Slot2, Lexeme2, Concept2, _), Score) :-
    (   Slot1 = Relation-Marker1, Slot2 = Relation-Marker2
    ->  (   Marker1 == Marker2 -> Weight = 1.0
        ;   arg(3, Lexeme1, Language), arg(3, Lexeme2, Language) -> Weight = 0.4
        ;   Weight = 0.8
        )
    ;   arg(1, Slot1, Relation1), arg(1, Slot2, Relation2),
        once(( passive_of(Relation1, Relation2) ; passive_of(Relation2, Relation1) )),
        Weight = 0.8
    ),
    concept_overlap(Concept1, Concept2, Concepts),
    Score is Weight * (0.25 + 0.75 * Concepts).

passive_of('nsubj:pass', obj).
passive_of('obl:agent', nsubj).

% The best pair is matched first. The head counts as one more pair, which agrees.
matched_cases(Measure, Cases1, Cases2, Score, Pairs) :-
    scored_pairs(Cases1, 1, Cases2, Measure, Scored),
    by_falling_score(Scored, Sorted),
    disjoint_pairs(Sorted, [], [], 1.0, Sum, Pairs),
    length(Cases1, Given),
    length(Cases2, Held),
    length(Pairs, Matched),
    Score is Sum / (1 + Given + 0.1 * (Held - Matched)).

scored_pairs([], _, _, _, []).
scored_pairs([Case|Cases], I, Others, Measure, Scored) :-
    scored_row(Others, 1, Case, I, Measure, Scored, Rest),
    Next is I + 1,
    scored_pairs(Cases, Next, Others, Measure, Rest).

scored_row([], _, _, _, _, Rest, Rest).
scored_row([Other|Others], J, Case, I, Measure, Scored, Rest) :-
    (   call(Measure, Case, Other, Score)
    ->  Scored = [Score-pair(I, J, Other)|More]
    ;   Scored = More
    ),
    Next is J + 1,
    scored_row(Others, Next, Case, I, Measure, More, Rest).

disjoint_pairs([], _, _, Sum, Sum, []).
disjoint_pairs([Score-pair(I, J, Other)|Scored], Is, Js, Sum0, Sum, Pairs) :-
    (   ( memberchk(I, Is) ; memberchk(J, Js) )
    ->  disjoint_pairs(Scored, Is, Js, Sum0, Sum, Pairs)
    ;   Sum1 is Sum0 + Score,
        Pairs = [I-(Score-Other)|Rest],
        disjoint_pairs(Scored, [I|Is], [J|Js], Sum1, Sum, Rest)
    ).

%!  generation_concept_similarity(+Language, +Concept1, +Concept2, -Score) is det.
%
%   Half for the place in the hierarchy, a quarter for being sisters, and a
%   quarter for the overlap of the parts of speech that Language has for them.

generation_concept_similarity(_, Concept1, Concept2, Score) :-
    must_compare(concept, Concept1, Concept2),
    Concept1 == Concept2,
    !,
    Score = 1.0.
generation_concept_similarity(Language, Concept1, Concept2, Score) :-
    must_be(atom, Language),
    concept_overlap(Concept1, Concept2, Place),
    ( is_a(Concept1, Parent), is_a(Concept2, Parent) -> Sisters = 1 ; Sisters = 0 ),
    memoised(concept_parts_of_speech(Concept1, Language), Parts1),
    memoised(concept_parts_of_speech(Concept2, Language), Parts2),
    dice_overlap(Parts1, Parts2, Parts),
    Score is Place / 2 + Sisters / 4 + Parts / 4.

concept_parts_of_speech(Concept, Language, Size-Parts) :-
    concept_lexemes(Concept, Language, Counts),
    findall(Pos, member(_-lexeme(_, Pos, _), Counts), All),
    sort(All, Parts),
    length(Parts, Size).

%!  generation_graph_similarity(+Language, +Graph, +Example, -Score) is det.
%
%   The concept similarities of the heads and of their children, matched one
%   to one. Children in different roles count a fifth.

generation_graph_similarity(Language, Graph, Example, Score) :-
    must_compare(graph, Graph, Example),
    Graph = concept(Head1, _, Roles1),
    Example = concept(Head2, _, Roles2),
    generation_concept_similarity(Language, Head1, Head2, Heads),
    matched_cases(related_concepts(Language), Roles1, Roles2, Children, _),
    Score is Heads * Children.

related_concepts(Language, Role1-concept(Concept1, _, _), Role2-concept(Concept2, _, _), Score) :-
    ( Role1 == Role2 -> Weight = 1.0 ; Weight = 0.2 ),
    generation_concept_similarity(Language, Concept1, Concept2, Concepts),
    Score is Weight * (0.4 + 0.6 * Concepts).

%!  frame_graph(+Frame, -Graph) is det.
%
%   A frame in the conceptual language. A case without a role keeps its relation.

frame_graph(frame(case(_, _, Concept, _), Cases), concept(Concept, [], Roles)) :-
    maplist(case_graph, Cases, Roles).

case_graph(Case, Label-concept(Concept, [], [])) :-
    arg(3, Case, Concept),
    case_label(Case, Label).

%!  generation_word_similarity(+Lexeme1, +Lexeme2, -Score) is det.
%
%   The word similarity of analysis, halved between different parts of speech.

generation_word_similarity(Lexeme1, Lexeme2, Score) :-
    analysis_word_similarity(Lexeme1, Lexeme2, Words),
    ( arg(2, Lexeme1, Pos), arg(2, Lexeme2, Pos) -> Score = Words ; Score is Words / 2 ).

%!  generation_sentence_similarity(+Planned, +Example, -Score) is det.
%
%   The word similarities of the heads and of the cases that have the same role.
%   The planned sentence has words and roles, and as yet no relations.

generation_sentence_similarity(Planned, Example, Score) :-
    must_compare(frame, Planned, Example),
    Planned = frame(Head1, Cases1),
    Example = frame(Head2, Cases2),
    arg(2, Head1, Lexeme1),
    arg(2, Head2, Lexeme2),
    generation_word_similarity(Lexeme1, Lexeme2, Heads),
    matched_cases(words_in_role, Cases1, Cases2, Cases, _),
    Score is Heads * Cases.

words_in_role(Case1, Case2, Score) :-
    case_label(Case1, Role),
    case_label(Case2, Role),
    arg(2, Case1, Lexeme1),
    arg(2, Case2, Lexeme2),
    generation_word_similarity(Lexeme1, Lexeme2, Words),
    Score is 0.4 + 0.6 * Words.
