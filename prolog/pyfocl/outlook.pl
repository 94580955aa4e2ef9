:- module(pyfocl_outlook, [ promising_matches/4 ]).
:- set_prolog_flag(optimise, true).
:- use_module(library(lists)).

/** <module> Dropping matches that are not worth a search

Filling span slots is most of the chart's work. A quick pass first finds what
each prefix of the sentence costs with phrases alone, and a stretch is taken to
cost the difference between two prefixes.
*/

%!  promising_matches(+Length, +Slack, +Matches:list, -Kept:list) is det.
%
%   Without the matches that have span slots and seem to cost over Slack more than phrases.

promising_matches(Length, Slack, Matches, Kept) :-
    phrase_steps(Matches, Steps),
    keysort(Steps, ByEnd),
    Size is Length + 1,
    functor(Costs, costs, Size),
    arg(1, Costs, 0),
    prefix_costs(1, Length, ByEnd, Costs),
    kept_matches(Matches, Costs, Slack, Kept).

phrase_steps([], []).
phrase_steps([Rules-match(Start, End, Slots)|Matches], Steps) :-
    (   Rules = [Cost-_|_], \+ memberchk(span(_, _), Slots)
    ->  Steps = [End-(Start-Cost)|More]
    ;   Steps = More
    ),
    phrase_steps(Matches, More).

% A word that no phrase covers costs much, but not so much as to hide all other differences.
prefix_costs(End, Length, Steps, Costs) :-
    (   End > Length
    ->  true
    ;   arg(End, Costs, Before),
        Skipping is Before + 1000,
        cheapest_step(Steps, End, Costs, Skipping, Cost, Later),
        Next is End + 1,
        arg(Next, Costs, Cost),
        prefix_costs(Next, Length, Later, Costs)
    ).

cheapest_step(Steps, End, Costs, Best0, Best, Later) :-
    (   Steps = [End-(Start-Own)|More]
    ->  stretch_cost(Costs, 0, Start, Before),
        Best1 is min(Best0, Before + Own),
        cheapest_step(More, End, Costs, Best1, Best, Later)
    ;   Best = Best0, Later = Steps
    ).

stretch_cost(Costs, Start, End, Cost) :-
    First is Start + 1, arg(First, Costs, Before),
    Last is End + 1, arg(Last, Costs, After),
    Cost is After - Before.

kept_matches([], _, _, []).
kept_matches([Use|Matches], Costs, Slack, Kept) :-
    Use = Rules-match(Start, End, Slots),
    (   memberchk(span(_, _), Slots),
        Rules = [Own-_|_],
        filled_cost(Slots, Costs, Own, Filled),
        stretch_cost(Costs, Start, End, Plain),
        Filled > Plain + Slack
    ->  Kept = More
    ;   Kept = [Use|More]
    ),
    kept_matches(Matches, Costs, Slack, More).

filled_cost([], _, Cost, Cost).
filled_cost([Slot|Slots], Costs, Cost0, Cost) :-
    ( Slot = span(Start, End) -> stretch_cost(Costs, Start, End, Own) ; Own = 0 ),
    Cost1 is Cost0 + Own,
    filled_cost(Slots, Costs, Cost1, Cost).
