:- module(pyfocl_analysis, [ analyse_tree/3, analyse_tree/4, nearest_frames/2 ]).
:- use_module(tallies).
:- use_module(dependency_tree).
:- use_module(example_index).
:- use_module(example_base).
:- use_module(concept_similarity).
:- use_module(weighing).
:- use_module(sense_candidates).
:- use_module(sense_cues).
:- use_module(role_cues).

/** <module> Semantic analysis: a concept for each word, a role for each dependent

Frames are analysed from the root down, so a long sentence is analysed clause
by clause. Each choice is recorded as

    choice(Position, Kind, Ranked, Basis, Examples)

Kind is `concept` or `role`, Ranked lists Probability-Answer with the answer
first, Basis says what decided, and Examples lists Similarity-(Language-Id).
*/

%!  analyse_tree(+Language, +Tree, -Tagged) is det.
%!  analyse_tree(+Language, +Tree, -Tagged, -Choices:list) is det.
%
%   Tagged is Tree with concepts and roles. Tags that Tree has are kept.

analyse_tree(Language, Tree, Tagged) :-
    analyse_tree(Language, Tree, Tagged, _).

analyse_tree(Language, Tree, Tagged, Choices) :-
    must_have_corpus(Language),
    once(phrase(analysed_word(Language, none-none, Tree, _), Choices)),
    with_choices(Choices, Tree, Tagged).

analysed_word(Language, Governor-Model, Word, Head) -->
    { guessed_frame(Language, Word, Frame),
      Frame = frame(case(Slot, Lexeme, _, Role), _),
      nearest_frames(Frame, Nearest),
      concept_choice(Word, Governor-Model, Frame, Nearest, Choice),
      chosen_answer(Choice, Concept),
      arg(3, Choice, Senses),
      Head = case(Slot, Lexeme, Concept, Role),
      content_dependents(Word, Dependents)
    },
    [Choice],
    analysed_dependents(Dependents, 1, Language, Head, Nearest, Cases),
    role_choices(Dependents, [], Cases, Head-Senses, Nearest).

analysed_dependents([], _, _, _, _, []) --> [].
analysed_dependents([Word|Words], Index, Language, Head, Nearest, [Case|Cases]) -->
    { ( counterpart(Nearest, Index, Found) -> Model = Found ; Model = none ),
      Next is Index + 1
    },
    analysed_word(Language, Head-Model, Word, Case),
    analysed_dependents(Words, Next, Language, Head, Nearest, Cases).

role_choices([], _, _, _, _) --> [].
role_choices([Word|Words], Done, [Case|Cases], Head-Senses, Nearest) -->
    { append(Done, [Case|Cases], All),
      length([Case|Done], Index),
      role_choice(Word, frame(Head, All), Senses, Index, Nearest, Choice),
      chosen_answer(Choice, Role),
      Case = case(Slot, Lexeme, Concept, _),
      append(Done, [case(Slot, Lexeme, Concept, Role)], Chosen)
    },
    [Choice],
    role_choices(Words, Chosen, Cases, Head-Senses, Nearest).

chosen_answer(choice(_, _, Ranked, _, _), Answer) :-
    ( Ranked = [_-First|_] -> Answer = First ; Answer = '' ).

with_choices(Choices, word(Position, Form, Lemma, Pos, Features, Relation, Old, OldRole, Words),
             word(Position, Form, Lemma, Pos, Features, Relation, Concept, Role, Tagged)) :-
    chosen_tag(Choices, Position, concept, Old, Concept),
    chosen_tag(Choices, Position, role, OldRole, Role),
    maplist(with_choices(Choices), Words, Tagged).

chosen_tag(Choices, Position, Kind, Old, Tag) :-
    ( memberchk(choice(Position, Kind, [_-Answer|_], _, _), Choices) -> Tag = Answer ; Tag = Old ).

% The frame that Word heads, where untagged cases have their likeliest sense.
guessed_frame(Language, Word, frame(Head, Guessed)) :-
    tree_frame(Language, Word, frame(Head, Cases)),
    maplist(guessed_case, Cases, Guessed).

guessed_case(case(Slot, Lexeme, Given, Role), case(Slot, Lexeme, Concept, Role)) :-
    ( Given == '' -> likeliest_sense(Lexeme, Concept) ; Concept = Given ).

%!  nearest_frames(+Frame, -Nearest:list) is det.
%
%   The examples with the same head word, nearest first, each as
%   near(Similarity, Language-Id, Example, Pairs). Pairs has Index-(Score-Case)
%   for each case of Frame that has a counterpart in the example.

nearest_frames(frame(case(_, lexeme(_, Pos, _), _, _), []), []) :-
    Pos \== 'VERB',
    !.
nearest_frames(Frame, Nearest) :-
    frames_like(Frame, Examples),
    maplist(near_example(Frame), Examples, Scored),
    sort(1, @>=, Scored, Nearest).

near_example(Frame, Id-Example, near(Score, Id, Example, Pairs)) :-
    analysis_case_pairs(Frame, Example, Score, Pairs).

% The matching case of the nearest example that has one. A case in the same slot is preferred.
counterpart(Nearest, Index, model(Score, Id, Case)) :-
    member(Least, [0.4, 0.0]),
    member(near(Score, Id, _, Pairs), Nearest),
    memberchk(Index-(Own-Case), Pairs),
    Own >= Least,
    !.

concept_choice(Word, Governor-Model, Frame, Nearest,
               choice(Position, concept, Ranked, Basis, Examples)) :-
    tree_position(Word, Position),
    tree_concept(Word, Given),
    (   Given \== ''
    ->  Ranked = [1.0-Given], Basis = given, Examples = []
    ;   single_example_method
    ->  copied_concept(Governor-Model, Frame, Nearest, Ranked, Basis, Examples)
    ;   weighed_concept(Governor-Model, Frame, Nearest, Ranked, Basis, Examples)
    ).

weighed_concept(Governor-Model, Frame, Nearest, Ranked, Basis, Examples) :-
    Frame = frame(case(_, Lexeme, _, _), _),
    sense_question(Governor, Frame, Nearest, Question),
    weighed_answers(Question, Weighed),
    (   same_words(Model, Frame, Nearest, Remembered)
    ->  Basis = memory,
        remembered_first(Remembered, Weighed, Ranked)
    ;   candidate_senses(Lexeme, Source, _),
        source_trust(Source, Basis, Trust),
        maplist(trusted(Trust), Weighed, Ranked)
    ),
    (   Ranked = [_-Concept|_]
    ->  concept_witnesses(Concept, Model, Frame, Nearest, Examples)
    ;   Examples = []
    ).

% An example with the very same words outranks the weights.
same_words(model(Score, _, case(_, _, Concept, _)), _, _, Concept) :-
    Score >= 1.0,
    !.
same_words(none, frame(case(root-_, _, _, _), [_|_]),
           [near(Score, _, frame(case(_, _, Concept, _), _), _)|_], Concept) :-
    Score >= 1.0.

remembered_first(Answer, Weighed, [Probability-Answer|Others]) :-
    ( selectchk(Share-Answer, Weighed, Rest) -> true ; Share = 0, Rest = Weighed ),
    Probability is 0.9 + 0.1 * Share,
    maplist(trusted(0.1), Rest, Others).

source_trust(own, votes, 1.0).
source_trust(class, class, 1.0).
source_trust(spelling, spelling, 0.7).
source_trust(foreign, foreign, 0.7).
source_trust(stem, stem, 0.5).
source_trust(part, part, 0.3).
source_trust(none, unknown, 0.0).

trusted(Trust, Share-Answer, Probability-Answer) :-
    Probability is Trust * Share.

concept_witnesses(Concept, Model, Frame, Nearest, Examples) :-
    findall(Score-Id,
            limit(3, ( member(near(Score, Id, frame(case(_, _, Concept, _), _), _), Nearest)
                     ; Model = model(Score, Id, case(_, _, Concept, _))
                     )),
            Own),
    (   Own == [], Frame = frame(case(_, lexeme(_, 'VERB', _), _, _), _)
    ->  borrowed_witnesses(Concept, Frame, _, _, Examples)
    ;   Examples = Own
    ).

% The nearest examples of the concept in any language; with an Index, those that give it Role.
borrowed_witnesses(Concept, Frame, Index, Role, Examples) :-
    frames_under(concept(Concept, any), 6, Borrowed),
    findall(Score-Id,
            ( member(Id-Example, Borrowed),
              borrowed_case_pairs(Frame, Example, Score, Pairs),
              ( var(Index) -> true ; memberchk(Index-(_-case(_, _, _, Role)), Pairs) )
            ),
            Scored),
    by_falling_score(Scored, Sorted),
    at_most(2, Sorted, Examples).

% The paper's method (3.4): the head's concept is the example's, and a dependent takes
% the sense that is nearest to its counterpart's concept.
copied_concept(Governor-_, frame(case(_, lexeme(_, Pos, _), _, _), _),
               [near(Score, Id, frame(case(_, _, Concept, _), _), _)|_],
               [Score-Concept], nearest, [Score-Id]) :-
    ( Governor == none ; Pos == 'VERB' ),
    !.
copied_concept(_-model(Score, Id, case(_, _, Held, _)), frame(case(_, Lexeme, _, _), _), _,
               [Confidence-Concept], nearest, [Score-Id]) :-
    candidate_senses(Lexeme, _, Senses),
    findall(Similarity-Sense,
            ( member(Sense, Senses), analysis_concept_similarity(Sense, Held, Similarity) ),
            Scored),
    highest_scoring(Scored, Best-Concept),
    !,
    ( Senses = [_] -> Confidence = 1.0 ; Confidence is (Score + Best) / 2 ).
copied_concept(_, frame(case(_, Lexeme, _, _), _), _, [Confidence-Concept], frequency, []) :-
    \+ interlingua_setting(unseen, abstain),
    candidate_senses(Lexeme, _, Senses),
    Senses = [Concept|_],
    !,
    length(Senses, Count),
    Confidence is 1.0 / Count.
copied_concept(_, _, _, [], unknown, []).

role_choice(Word, Frame, Senses, Index, Nearest,
            choice(Position, role, Ranked, Basis, Examples)) :-
    tree_position(Word, Position),
    tree_role(Word, Given),
    (   Given \== ''
    ->  Ranked = [1.0-Given], Basis = given, Examples = []
    ;   single_example_method
    ->  copied_role(Frame, Index, Nearest, Ranked, Basis, Examples)
    ;   weighed_role(Frame, Senses, Index, Nearest, Ranked, Basis, Examples)
    ).

weighed_role(Frame, Senses, Index, Nearest, Ranked, Basis, Examples) :-
    pooled_roles(Frame, Senses, Index, Nearest, Weighed),
    (   counterpart(Nearest, Index, model(Score, _, case(_, _, _, Remembered))),
        Score >= 1.0
    ->  Basis = memory,
        remembered_first(Remembered, Weighed, Ranked)
    ;   Basis = votes,
        Ranked = Weighed
    ),
    (   Ranked = [_-Role|_], Role \== ''
    ->  role_witnesses(Role, Frame, Index, Nearest, Examples)
    ;   Examples = []
    ).

% The head's sense may be wrong, so each of its likely senses has a say.
pooled_roles(frame(case(Slot, Lexeme, Chosen, Own), Cases), Senses, Index, Nearest, Ranked) :-
    (   Senses = [Best-_, Second-_|_], Second > Best / 5
    ->  findall(Role-Part,
                ( limit(3, member(Likelihood-Sense, Senses)),
                  Likelihood > Best / 5,
                  sense_roles(frame(case(Slot, Lexeme, Sense, Own), Cases), Index, Nearest, Roles),
                  member(Share-Role, Roles),
                  Part is Likelihood * Share
                ),
                Parts),
        summed_scores(Parts, Scored),
        score_shares(Scored, Ranked)
    ;   sense_roles(frame(case(Slot, Lexeme, Chosen, Own), Cases), Index, Nearest, Ranked)
    ).

sense_roles(Frame, Index, Nearest, Ranked) :-
    role_question(Frame, Index, Nearest, Question),
    weighed_answers(Question, Ranked).

role_witnesses(Role, Frame, Index, Nearest, Examples) :-
    findall(Score-Id,
            limit(3, ( member(near(Score, Id, _, Pairs), Nearest),
                       memberchk(Index-(_-case(_, _, _, Role)), Pairs) )),
            Own),
    (   Own == []
    ->  Frame = frame(case(_, _, Concept, _), _),
        borrowed_witnesses(Concept, Frame, Index, Role, Examples)
    ;   Examples = Own
    ).

copied_role(frame(_, Cases), Index, Nearest, [Score-Role], nearest, [Score-Id]) :-
    nth1(Index, Cases, case(Slot, _, _, _)),
    counterpart(Nearest, Index, model(Score, Id, case(Slot, _, _, Role))),
    !.
copied_role(Frame, Index, [], [Score-Role], similar, [Score-Id]) :-
    interlingua_setting(unseen, similar),
    Frame = frame(case(_, _, Concept, _), _),
    frames_under(concept(Concept, any), 16, Examples),
    findall(Own-(Name-Held),
            ( member(Name-Example, Examples),
              borrowed_case_pairs(Frame, Example, Own, Pairs),
              memberchk(Index-(_-case(_, _, _, Held)), Pairs)
            ),
            Scored),
    highest_scoring(Scored, Score-(Id-Role)),
    !.
copied_role(frame(Head, Cases), Index, _, [Share-Role], frequency, []) :-
    \+ interlingua_setting(unseen, abstain),
    nth1(Index, Cases, Case),
    Case = case(Slot, lexeme(_, _, Language), _, _),
    deep_relation(Cases, Case, Deep),
    ( tally(slot_role, Language-Slot-Deep, Counts) ; candidate_roles(Head, Case, Counts) ),
    Counts = [Count-Role|_],
    !,
    total_count(Counts, Total),
    Share is Count / (Total + 1.0).
copied_role(_, _, _, [], unknown, []).

slot_role(Language-Slot-Deep, Role) :-
    case_under(sample(Language), _, Case, Cases),
    Case = case(Slot, _, _, Role),
    deep_relation(Cases, Case, Deep).
