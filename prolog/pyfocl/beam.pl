:- module(pyfocl_beam, [ chosen_items/4, first_items/3 ]).
:- set_prolog_flag(optimise, true).
:- use_module(library(lists)).
:- use_module(fillers).
:- use_module(fluency).

/** <module> Choosing the items of one span

Candidates are ranked by the sum of their parts. Only the best few are joined
and scored by the fluency model.
*/

%!  chosen_items(+Candidates:list, +Empty, +Search, -Items:list) is det.
%
%   Score the most promising of Candidates, and keep the best that differ in their words.
%   A candidate is Estimate-use(How, Fillers), with a list of items for each slot. How is
%   apply(Rule, Match), glue(Cost) or ready(Item).

chosen_items([], _, _, []) :- !.
chosen_items(Candidates, Empty, search(Beam, Tries, Margin, _), Items) :-
    keysort(Candidates, Sorted),
    Sorted = [Lowest-_|_],
    Limit is Lowest + Margin,
    first_variants(Sorted, Tries, Limit, Bound, Variants, []),
    keysort(Variants, Promising),
    scored_items(Promising, Tries, Bound, Empty, Scored),
    keysort(Scored, Ranked),
    Ranked = [Best-_|_],
    Worst is Best + Margin,
    distinct_items(Ranked, Beam, Worst, [], Items).

% Bound is the estimate beyond which nothing can be among the first Tries.
first_variants(Sorted, Tries, Limit, Bound, Variants, Rest) :-
    ( nth1(Tries, Sorted, Last-_) -> Bound is min(Limit, Last) ; Bound = Limit ),
    candidate_variants(Sorted, Tries, Bound, Variants, Rest).

candidate_variants([Estimate-use(How, Fillers)|Sorted], Tries, Bound, Variants, Rest) :-
    Tries > 0,
    Estimate =< Bound,
    !,
    combinations(Fillers, Estimate, Bound, Tries, Combined),
    tagged_variants(Combined, How, Variants, More),
    Fewer is Tries - 1,
    candidate_variants(Sorted, Fewer, Bound, More, Rest).
candidate_variants(_, _, _, Rest, Rest).

% The cheapest ways to take one item from each list, as Estimate-Items.
combinations([], Estimate, _, _, [Estimate-[]]).
combinations([Items|Lists], Estimate, Bound, Tries, Combined) :-
    combinations(Lists, Estimate, Bound, Tries, Tails),
    Items = [Lowest-_|_],
    prepend_items(Items, Lowest, Tails, Bound, All),
    (   Lists = [_, _|_]
    ->  keysort(All, Sorted), first_items(Sorted, Tries, Combined)
    ;   Combined = All
    ).

prepend_items([], _, _, _, []).
prepend_items([Item|Items], Lowest, Tails, Bound, Combined) :-
    Item = Cost-_,
    Extra is Cost - Lowest,
    prepend_item(Tails, Item, Extra, Bound, Combined, Rest),
    ( Combined == Rest -> Rest = [] ; prepend_items(Items, Lowest, Tails, Bound, Rest) ).

prepend_item([], _, _, _, Rest, Rest).
prepend_item([Estimate0-Tail|Tails], Item, Extra, Bound, Combined, Rest) :-
    Estimate is Estimate0 + Extra,
    ( Estimate =< Bound -> Combined = [Estimate-[Item|Tail]|More] ; Combined = More ),
    prepend_item(Tails, Item, Extra, Bound, More, Rest).

%!  first_items(+Items:list, +Count, -First:list) is det.

first_items([Item|Items], Count, [Item|First]) :-
    Count > 0,
    !,
    Fewer is Count - 1,
    first_items(Items, Fewer, First).
first_items(_, _, []).

tagged_variants([], _, Rest, Rest).
tagged_variants([Estimate-Children|Combined], How, [Estimate-(How-Children)|Variants], Rest) :-
    tagged_variants(Combined, How, Variants, Rest).

scored_items([Estimate-(How-Children)|Variants], Tries, Bound, Empty, [Item|Items]) :-
    Tries > 0,
    Estimate =< Bound,
    !,
    scored_item(How, Children, Empty, Item),
    Fewer is Tries - 1,
    scored_items(Variants, Fewer, Bound, Empty, Items).
scored_items(_, _, _, _, []).

scored_item(ready(Item), _, _, Item).
scored_item(glue(Glue), [Left, Right], Empty, Cost-item(Words, Context, glue(Left, Right))) :-
    join_items([Left, Right], Empty, Empty, Context, Glue, Cost, Words).
scored_item(apply(Rule, match(Start, End, _)), Children, Empty,
            Cost-item(Words, Context, node(Rule, Start, End, Children))) :-
    Rule = rule(_, Own, _, Target, _, _, _),
    rule_parts(Target, Children, Parts),
    join_items(Parts, Empty, Empty, Context, Own, Cost, Words).

distinct_items([Item|Ranked], Beam, Worst, Seen, Items) :-
    Item = Cost-item(Words, _, _),
    Beam > 0,
    Cost =< Worst,
    !,
    (   memberchk(Words, Seen)
    ->  distinct_items(Ranked, Beam, Worst, Seen, Items)
    ;   Items = [Item|More],
        Fewer is Beam - 1,
        distinct_items(Ranked, Fewer, Worst, [Words|Seen], More)
    ).
distinct_items(_, _, _, _, []).
