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
    estimate_bound(Sorted, Tries, Limit, Bound),
    candidate_variants(Sorted, Tries, Bound, Variants),
    keysort(Variants, Promising),
    scored_items(Promising, Tries, Empty, Scored),
    keysort(Scored, Ranked),
    Ranked = [Best-_|_],
    Worst is Best + Margin,
    distinct_items(Ranked, Beam, Worst, [], Items).

% The estimate beyond which nothing can be among the first Tries.
estimate_bound(Sorted, Tries, Limit, Bound) :-
    (   Sorted = [Estimate-_|Later], Estimate < Limit
    ->  (   Tries == 1
        ->  Bound = Estimate
        ;   Fewer is Tries - 1, estimate_bound(Later, Fewer, Limit, Bound)
        )
    ;   Bound = Limit
    ).

% Each better candidate takes up a try, so a later one needs fewer variants.
candidate_variants(Sorted, Tries, Bound, Variants) :-
    (   Sorted = [Estimate-use(How, Fillers)|Later], Tries > 0, Estimate =< Bound
    ->  filled_variants(Fillers, Estimate, Bound, Tries, How, [], Variants, More),
        Fewer is Tries - 1,
        candidate_variants(Later, Fewer, Bound, More)
    ;   Variants = []
    ).

% The ways to take one item from each list, as Estimate-(How-Children), the children last
% first. A way with the Nth item ranks below N - 1 like it, which divides the Room for it.
filled_variants([], Estimate, _, _, How, Children, [Estimate-(How-Children)|Rest], Rest).
filled_variants([Items|Lists], Estimate, Bound, Room, How, Children, Variants, Rest) :-
    Items = [Lowest-_|_],
    Base is Estimate - Lowest,
    item_variants(Items, 1, Lists, Base, Bound, Room, How, Children, Variants, Rest).

item_variants(Items, Rank, Lists, Base, Bound, Room, How, Children, Variants, Rest) :-
    (   Items = [Item|Later], Rank =< Room,
        Item = Cost-_, Estimate is Base + Cost, Estimate =< Bound
    ->  (   Lists == []
        ->  Variants = [Estimate-(How-[Item|Children])|More]
        ;   Share is Room // Rank,
            filled_variants(Lists, Estimate, Bound, Share, How, [Item|Children], Variants, More)
        ),
        Next is Rank + 1,
        item_variants(Later, Next, Lists, Base, Bound, Room, How, Children, More, Rest)
    ;   Variants = Rest
    ).

%!  first_items(+Items:list, +Count, -First:list) is det.

first_items([Item|Items], Count, [Item|First]) :-
    Count > 0,
    !,
    Fewer is Count - 1,
    first_items(Items, Fewer, First).
first_items(_, _, []).

scored_items(Variants, Tries, Empty, Items) :-
    (   Variants = [_-(How-Children)|Later], Tries > 0
    ->  Items = [Item|More],
        scored_item(How, Children, Empty, Item),
        Fewer is Tries - 1,
        scored_items(Later, Fewer, Empty, More)
    ;   Items = []
    ).

scored_item(ready(Item), _, _, Item).
scored_item(glue(Glue), [Right, Left], Empty, Cost-item(Words, Context, glue(Left, Right))) :-
    join_items([Left, Right], Empty, Empty, Context, Glue, Cost, Words).
scored_item(apply(Rule, match(Start, End, _)), Reversed, Empty,
            Cost-item(Words, Context, node(Rule, Start, End, Children))) :-
    Rule = rule(_, Own, _, Target, _, _, _),
    ( Reversed = [_, _|_] -> reverse(Reversed, Children) ; Children = Reversed ),
    rule_parts(Target, Children, Parts),
    join_items(Parts, Empty, Empty, Context, Own, Cost, Words).

distinct_items(Ranked, Beam, Worst, Seen, Items) :-
    (   Ranked = [Item|Later], Item = Cost-item(Words, _, _), Beam > 0, Cost =< Worst
    ->  (   has_words(Seen, Words)
        ->  distinct_items(Later, Beam, Worst, Seen, Items)
        ;   Items = [Item|More],
            Fewer is Beam - 1,
            distinct_items(Later, Fewer, Worst, [Words|Seen], More)
        )
    ;   Items = []
    ).

has_words([Seen|Others], Words) :-
    ( Seen == Words -> true ; has_words(Others, Words) ).
