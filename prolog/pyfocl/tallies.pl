:- module(pyfocl_tallies,
          [ memoised/2, once_only/1, tally/3, tally_count/4, commonest/3, total_count/2,
            highest_scoring/2, by_falling_score/2, at_most/3, evenly_spread/3, summed_scores/2,
            score_shares/2
          ]).

/** <module> Indexes that are built on first use

Nothing here is stored in a rulebook: the indexes are caches, so they always
agree with the examples that are loaded.
*/

:- meta_predicate memoised(1, -), once_only(0), tally(2, +, -), tally_count(2, +, +, -),
                  commonest(2, +, -).

:- dynamic(memoised_value/3).
:- dynamic(tallied/4).
:- dynamic(goal_done/2).

%!  memoised(:Goal, -Value) is semidet.
%
%   As call(Goal, Value) for a ground Goal, computed only once.

memoised(Goal, Value) :-
    term_hash(Goal, Hash),
    (   memoised_value(Hash, Goal, Known)
    ->  true
    ;   call(Goal, Known)
    ->  assertz(memoised_value(Hash, Goal, Known))
    ),
    Value = Known.

%!  once_only(:Goal) is det.
%
%   Run a ground Goal that fills a cache, unless it has been run.

once_only(Goal) :-
    term_hash(Goal, Hash),
    (   goal_done(Hash, Goal)
    ->  true
    ;   with_mutex(pyfocl_tally,
                   ( goal_done(Hash, Goal) -> true ; Goal, assertz(goal_done(Hash, Goal)) ))
    ).

%!  tally(:Observation, +Key, -Counts:list(pair)) is det.
%
%   Count-Value for each Value of call(Observation, Key, Value), commonest
%   first. The first call counts all of the observation's keys, so one that
%   covers a single word takes the word as an argument of its own.

tally(Observation, Key, Counts) :-
    term_hash(Observation-Key, Hash),
    (   tallied(Hash, Observation, Key, Found)
    ->  true
    ;   once_only(build_tally(Observation)),
        tallied(Hash, Observation, Key, Found)
    ->  true
    ;   Found = []
    ),
    Counts = Found.

build_tally(Observation) :-
    findall(Key-Value, call(Observation, Key, Value), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    forall(member(Key-Values, Groups),
           ( counted_values(Values, Counts),
             term_hash(Observation-Key, Hash),
             assertz(tallied(Hash, Observation, Key, Counts)) )).

%!  tally_count(:Observation, +Key, +Value, -Count) is det.
%!  commonest(:Observation, +Key, -Value) is semidet.

tally_count(Observation, Key, Value, Count) :-
    tally(Observation, Key, Counts),
    ( memberchk(Found-Value, Counts) -> Count = Found ; Count = 0 ).

commonest(Observation, Key, Value) :-
    tally(Observation, Key, [_-Found|_]),
    Value = Found.

counted_values(Values, Counts) :-
    msort(Values, Sorted),
    clumped(Sorted, Clumps),
    transpose_pairs(Clumps, Rising),
    by_falling_score(Rising, Counts).

%!  total_count(+Counts:list(pair), -Total) is det.

total_count(Counts, Total) :-
    pairs_keys(Counts, All),
    sum_list(All, Total).

%!  by_falling_score(+Scored:list(pair), -Sorted:list(pair)) is det.
%!  highest_scoring(+Scored:list(pair), -Best:pair) is semidet.
%
%   Items with equal scores keep their order.

by_falling_score(Scored, Sorted) :-
    sort(1, @>=, Scored, Sorted).

highest_scoring(Scored, Best) :-
    by_falling_score(Scored, [First|_]),
    Best = First.

%!  summed_scores(+Parts:list(pair), -Scored:list(pair)) is det.
%
%   From Item-Part pairs to one Sum-Item for each item, highest first.

summed_scores(Parts, Scored) :-
    keysort(Parts, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall(Sum-Item, ( member(Item-Own, Groups), sum_list(Own, Sum) ), Sums),
    by_falling_score(Sums, Scored).

%!  score_shares(+Scored:list(pair), -Shares:list(pair)) is det.
%
%   Scale positive scores so that they sum to 1.

score_shares(Scored, Shares) :-
    total_count(Scored, Total),
    findall(Share-Item, ( member(Score-Item, Scored), Share is Score / float(Total) ), Shares).

%!  at_most(+Count, +List, -Prefix) is det.

at_most(Count, [Item|Items], Prefix) :-
    Count > 0,
    !,
    Prefix = [Item|Rest],
    Left is Count - 1,
    at_most(Left, Items, Rest).
at_most(_, _, []).

%!  evenly_spread(+Most, +List, -Sample) is det.
%
%   Up to Most items at equal distances, in order and with the last one.

evenly_spread(Most, List, Sample) :-
    length(List, Size),
    (   Size =< Most
    ->  Sample = List
    ;   Items =.. [items|List],
        findall(Item, ( between(1, Most, N), Place is N * Size // Most, arg(Place, Items, Item) ),
                Sample)
    ).
