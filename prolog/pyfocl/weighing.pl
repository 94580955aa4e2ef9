:- module(pyfocl_weighing,
          [ cue_weight/2, context_weights/2, weighed_answers/2, cue_name/2 ]).
:- use_module(tallies).

/** <module> Choosing among candidates by learned weights

A question is question(Context, Candidates). Context lists the cues that hold
whatever the answer, and each candidate is Answer-Cues, with its own cues as
Cue-Strength. A cue is a list of words, and is stored as one atom.
*/

%!  cue_weight(?Cue, ?Weight) is nondet.
%!  context_weights(?Cue, ?Weights:list(pair)) is nondet.
%
%   What a candidate's own cue is worth, and what a cue of the context is
%   worth to each answer, as Answer-Weight. A cue that bears on many answers has
%   `by_answer` there, and a cue_weight/2 of 'Cue -> Answer' for each.

:- dynamic(cue_weight/2).
:- dynamic(context_weights/2).

cue_name(Cue, Name) :-
    atomic_list_concat(Cue, ' ', Name).

%!  weighed_answers(+Question, -Ranked:list(pair)) is det.
%
%   Probability-Answer for each candidate, likeliest first: the softmax of the
%   sums of their weights. Equal candidates keep their order.

weighed_answers(question(_, []), []) :- !.
weighed_answers(question(_, [Answer-_]), [1.0-Answer]) :- !.
weighed_answers(question(Context, Candidates), Ranked) :-
    foldl(context_pairs(Candidates), Context, Pairs, []),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Weights),
    maplist(candidate_score(Weights), Candidates, Scored),
    by_falling_score(Scored, Ordered),
    Ordered = [Best-_|_],
    foldl(add_odds(Best), Ordered, 0.0, Total),
    maplist(odds_share(Best, Total), Ordered, Ranked).

context_pairs(Candidates, Cue, Pairs, Rest) :-
    cue_name(Cue, Name),
    (   context_weights(Name, Weights)
    ->  (   Weights == by_answer
        ->  foldl(answer_pair(Name), Candidates, Pairs, Rest)
        ;   append(Weights, Rest, Pairs)
        )
    ;   Pairs = Rest
    ).

answer_pair(Context, Answer-_, Pairs, Rest) :-
    atomic_list_concat([Context, ' -> ', Answer], Name),
    ( cue_weight(Name, Weight) -> Pairs = [Answer-Weight|Rest] ; Pairs = Rest ).

candidate_score(Weights, Answer-Cues, Score-Answer) :-
    ( memberchk(Answer-Own, Weights) -> sum_list(Own, Start) ; Start = 0 ),
    Sum is float(Start),
    add_cues(Cues, Sum, Score).

add_cues([], Sum, Sum).
add_cues([Cue-Strength|Cues], Sum0, Sum) :-
    atomic_list_concat(Cue, ' ', Name),
    ( cue_weight(Name, Weight) -> Sum1 is Sum0 + Weight * Strength ; Sum1 = Sum0 ),
    add_cues(Cues, Sum1, Sum).

add_odds(Best, Score-_, Sum0, Sum) :-
    Sum is Sum0 + exp(max(-50, Score - Best)).

odds_share(Best, Total, Score-Answer, Probability-Answer) :-
    Probability is exp(max(-50, Score - Best)) / Total.
