:- module(pyfocl_tallies,
          [ memoised/2, tally/3, tally_count/4, commonest/3, counted_values/2,
            highest_scoring/2, by_falling_score/2, at_most/3, summed_scores/2, score_shares/2
          ]).

/** <module> Indexes that are built on first use

Nothing here is stored in a rulebook: the indexes are caches, so they always
agree with the examples that are loaded.
*/

:- meta_predicate memoised(1, -), tally(2, +, -), tally_count(2, +, +, -), commonest(2, +, -).

:- dynamic(memoised_value/3).
:- dynamic(tallied/4).
:- dynamic(tally_ready/1).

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

%!  tally(:Observation, +Key, -Counts:list(pair)) is det.
%
%   Count-Value for each Value of call(Observation, Key, Value), commonest
%   first. The first call counts all of the keys.

tally(Observation, Key, Counts) :-
    (   tally_ready(Observation)
    ->  true
    ;   with_mutex(pyfocl_tally, build_tally(Observation))
    ),
    term_hash(Observation-Key, Hash),
    (   tallied(Hash, Observation, Key, Found)
    ->  Counts = Found
    ;   Counts = []
    ).

build_tally(Observation) :-
    tally_ready(Observation),
    !.
build_tally(Observation) :-
    findall(Key-Value, call(Observation, Key, Value), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    forall(member(Key-Values, Groups),
           ( counted_values(Values, Counts),
             term_hash(Observation-Key, Hash),
             assertz(tallied(Hash, Observation, Key, Counts)) )),
    assertz(tally_ready(Observation)).

%!  tally_count(:Observation, +Key, +Value, -Count) is det.
%!  commonest(:Observation, +Key, -Value) is semidet.

tally_count(Observation, Key, Value, Count) :-
    tally(Observation, Key, Counts),
    ( memberchk(Found-Value, Counts) -> Count = Found ; Count = 0 ).

commonest(Observation, Key, Value) :-
    tally(Observation, Key, [_-Found|_]),
    Value = Found.

%!  counted_values(+Values:list, -Counts:list(pair)) is det.

counted_values(Values, Counts) :-
    msort(Values, Sorted),
    clumped(Sorted, Clumps),
    transpose_pairs(Clumps, Rising),
    by_falling_score(Rising, Counts).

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
    pairs_keys(Scored, Scores),
    sum_list(Scores, Total),
    findall(Share-Item, ( member(Score-Item, Scored), Share is Score / float(Total) ), Shares).

%!  at_most(+Count, +List, -Prefix) is det.

at_most(Count, [Item|Items], Prefix) :-
    Count > 0,
    !,
    Prefix = [Item|Rest],
    Left is Count - 1,
    at_most(Left, Items, Rest).
at_most(_, _, []).
