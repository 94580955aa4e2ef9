:- module(pyfocl_chart, [ search_settings/3, rule_matches/2, best_derivations/4 ]).
:- set_prolog_flag(optimise, true).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(library(pairs)).
:- use_module(beam).
:- use_module(expectation).
:- use_module(fillers).
:- use_module(fluency).
:- use_module(lexicon).
:- use_module(matcher).
:- use_module(outlook).
:- use_module(rules).
:- use_module(tokens).

/** <module> The chart: the cheapest derivations of a sentence

Each span has two lists of items, cheapest first: its phrases, which one rule
makes, and its sequences of phrases, which are what a span slot takes. A list
is an unbound argument of the chart until it is first needed, so nothing is
asserted or tabled, and no predicate here may be backtracked into.
*/

%!  search_settings(?From, ?To, ?Settings:list) is nondet.
%
%   Any of beam(Items kept for a span), tries(Candidates scored for a span),
%   margin(Cost beyond the best at which one is dropped) and glue(Cost of a seam).

:- dynamic(search_settings/3).

%!  rule_matches(+Sentence, -Matches:list) is det.
%
%   Each is Rules-match(Start, End, Slots), with the prepared rules that match so.

rule_matches(Sentence, Matches) :-
    Sentence = sentence(From, To, _, _),
    sentence_matches(Sentence, Found),
    keysort(Found, ByNode),
    with_rules(ByNode, From, To, none, [], Matches).

with_rules([], _, _, _, _, []).
with_rules([Node-Match|Found], From, To, Previous, Known, [Rules-Match|Matches]) :-
    ( Node == Previous -> Rules = Known ; node_rules(Node, From, To, Rules) ),
    with_rules(Found, From, To, Node, Rules, Matches).

%!  best_derivations(+Sentence, +Matches:list, +Wanted:integer, -Items:list) is det.
%
%   Items for the whole sentence, cheapest first, with different words. There is
%   always one. If more than one is Wanted the search is widened to find them.

best_derivations(Sentence, Matches, Wanted, Items) :-
    sentence_expectation(Sentence, Expectation),
    steered_matches(Expectation, Matches, Steered),
    new_chart(Sentence, Steered, Wanted, Chart),
    Chart = chart(_, Empty, Width, _, _, Search),
    Length is Width - 1,
    functor(Prefixes, prefixes, Width),
    phrase_item(Empty, ['<s>'], start, _-item(_, Context, _)),
    arg(1, Prefixes, [0-item([], Context, start)]),
    Search = search(Beam, Tries, Margin, Glue),
    Wider is 2 * Beam, Longer is 2 * Tries,
    extend_prefixes(1, Length, Chart, search(Wider, Longer, Margin, Glue), Prefixes),
    arg(Width, Prefixes, Open),
    source_tokens(Sentence, 0, Length, Source),
    ordered_tokens(Source, Order),
    maplist(finished_item(Order), Open, Finished),
    maplist(settled_item(Expectation), Finished, Judged),
    keysort(Judged, Items).

finished_item(Order, Cost0-Item, Cost-Item) :-
    Item = item(_, Context, _),
    end_cost(Context, End),
    (   Order = [_, _|_], item_tokens(Cost0-Item, Tokens), \+ ordered_tokens(Tokens, Order)
    ->  precedence(last_resort, Disorder)
    ;   Disorder = 0
    ),
    Cost is Cost0 + End + Disorder.

new_chart(Sentence, Offered, Wanted, chart(Sentence, Empty, Width, Cells, Ends, Search)) :-
    Sentence = sentence(From, To, Length, _),
    empty_context(From, To, Empty),
    chart_search(From, To, Wanted, Search),
    Search = search(_, _, Margin, _),
    (   has_user_rules(From, To)    % their rewards dwarf the costs that the outlook compares
    ->  Matches = Offered
    ;   Slack is Margin * 3 // 4,
        promising_matches(Length, Slack, Offered, Matches)
    ),
    Width is Length + 1,
    Size is Width * Width,
    functor(Cells, cells, Size),
    findall(Seed, word_seed(Sentence, Width, Seed), Seeds),
    keyed_matches(Matches, Width, Seeds, Keyed),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    fill_cells(Groups, Width, Cells, Placed),
    group_pairs_by_key(Placed, ByEnd),
    pairs_values(ByEnd, Lists),
    compound_name_arguments(Ends, ends, Lists).

chart_search(From, To, Wanted, search(Beam, Tries, Margin, Glue)) :-
    ( search_settings(From, To, Stated) -> true ; Stated = [] ),
    append(Stated, [beam(3), tries(4), margin(inf), glue(200)], Settings),
    memberchk(beam(Beam0), Settings), memberchk(tries(Tries0), Settings),
    memberchk(margin(Margin0), Settings), memberchk(glue(Glue), Settings),
    Beam is max(Beam0, Wanted),
    Tries is max(Tries0, Beam + Beam // 2),
    ( ( Margin0 == inf ; Wanted > 1 ) -> Margin is 1 << 55 ; Margin = Margin0 ).

% A cell's number orders spans by their end, and then by their start.
keyed_matches([], _, Rest, Rest).
keyed_matches([Match|Matches], Width, Rest, [Number-Match|Keyed]) :-
    Match = _-match(Start, End, _),
    Number is End * Width + Start,
    keyed_matches(Matches, Width, Rest, Keyed).

word_seed(sentence(From, To, Length, Places), Width, Number-Seed) :-
    between(1, Length, At),
    (   has_dictionary(From, To),
        arg(At, Places, place(_, _, _, Words)),
        member(Size-Word, Words),
        Seed = word(Size-Word)
    ;   Size = 1, Seed = token
    ),
    Number is (At - 1 + Size) * Width + At - 1.

fill_cells([], _, _, []).
fill_cells([Number-Uses|Groups], Width, Cells, [End-(Start-Cell)|Placed]) :-
    Cell = cell(Uses, _Phrases, _Sequences),
    arg(Number, Cells, Cell),
    End is Number // Width,
    Start is Number mod Width,
    fill_cells(Groups, Width, Cells, Placed).

extend_prefixes(End, Length, _, _, _) :-
    End > Length,
    !.
extend_prefixes(End, Length, Chart, Search, Prefixes) :-
    Chart = chart(_, Empty, _, _, Ends, _),
    arg(End, Ends, Cells),
    prefix_candidates(Cells, End, Chart, Prefixes, Candidates),
    chosen_items(Candidates, Empty, Search, Items),
    Next is End + 1,
    arg(Next, Prefixes, Items),
    extend_prefixes(Next, Length, Chart, Search, Prefixes).

prefix_candidates([], _, _, _, []).
prefix_candidates([Start-Cell|Cells], End, Chart, Prefixes, Candidates) :-
    Before is Start + 1,
    arg(Before, Prefixes, Left),
    cell_phrases(Cell, Start, End, Chart, Right),
    glue_candidate(Left, Right, Chart, Candidates, Rest),
    prefix_candidates(Cells, End, Chart, Prefixes, Rest).

glue_candidate(Left, Right, chart(_, _, _, _, _, search(_, _, _, Glue)), Candidates, Rest) :-
    (   Left = [LeftCost-_|_], Right = [RightCost-_|_]
    ->  Estimate is LeftCost + RightCost + Glue,
        Candidates = [Estimate-use(glue(Glue), [Left, Right])|Rest]
    ;   Candidates = Rest
    ).

span_sequences(Start, End, Chart, Items) :-
    Chart = chart(_, Empty, Width, Cells, Ends, Search),
    Number is End * Width + Start,
    arg(Number, Cells, Cell),
    ( var(Cell) -> Cell = cell([], [], _) ; true ),
    Cell = cell(_, _, Items),
    (   nonvar(Items)
    ->  true
    ;   cell_phrases(Cell, Start, End, Chart, Phrases),
        arg(End, Ends, Ending),
        sequence_candidates(Ending, Start, End, Chart, Candidates),
        (   Candidates == []
        ->  Items = Phrases
        ;   ready_candidates(Phrases, Candidates, All),
            chosen_items(All, Empty, Search, Items)
        )
    ).

sequence_candidates([], _, _, _, []).
sequence_candidates([Middle-Cell|Cells], Start, End, Chart, Candidates) :-
    (   Middle > Start
    ->  cell_phrases(Cell, Middle, End, Chart, Right),
        (   Right == []
        ->  Candidates = Rest
        ;   span_sequences(Start, Middle, Chart, Left),
            glue_candidate(Left, Right, Chart, Candidates, Rest)
        )
    ;   Candidates = Rest
    ),
    sequence_candidates(Cells, Start, End, Chart, Rest).

ready_candidates([], Rest, Rest).
ready_candidates([Cost-Item|Items], Rest, [Cost-use(ready(Cost-Item), [])|Candidates]) :-
    ready_candidates(Items, Rest, Candidates).

cell_phrases(cell(Uses, Items, _), Start, End, Chart, Items) :-
    (   nonvar(Items)
    ->  true
    ;   Chart = chart(_, Empty, _, _, _, Search),
        use_candidates(Uses, Start, End, Chart, Candidates),
        chosen_items(Candidates, Empty, Search, Items)
    ).

use_candidates([], _, _, _, []).
use_candidates([Use|Uses], Start, End, Chart, Candidates) :-
    use_candidates(Use, Start, End, Chart, Candidates, Rest),
    use_candidates(Uses, Start, End, Chart, Rest).

use_candidates(Rules-Match, Start, End, Chart, Candidates, Rest) :-
    Match = match(_, _, Slots),
    Size is End - Start,
    offered_fillers(Slots, Size, Chart, Offered, 0, Sum, 0, Widest),
    Chart = chart(Sentence, Empty, _, _, _, search(_, Tries, _, _)),
    At = at(Match, Offered, Sum, Widest, Sentence, Empty),
    rule_candidates(Rules, Tries, At, Candidates, Rest).
use_candidates(token, _, End, chart(Sentence, Empty, _, _, _, _), Candidates, Rest) :-
    token_items(Sentence, Empty, End, Items),
    ready_candidates(Items, Rest, Candidates).
use_candidates(word(Word), Start, _, chart(Sentence, Empty, _, _, _, _), Candidates, Rest) :-
    lexicon_items(Sentence, Empty, Start, Word, Items),
    ready_candidates(Items, Rest, Candidates).

offered_fillers([], _, _, [], Sum, Sum, Widest, Widest).
offered_fillers([Slot|Slots], Size, Chart, [Items|Offered], Sum0, Sum, Widest0, Widest) :-
    slot_items(Slot, Size, Chart, Items, Taken),
    ( Items = [Cost-_|_] -> Sum1 is Sum0 + Cost ; Sum1 = Sum0 ),
    Widest1 is max(Widest0, Taken),
    offered_fillers(Slots, Size, Chart, Offered, Sum1, Sum, Widest1, Widest).

slot_items(span(Start, End), _, Chart, Items, Taken) :-
    span_sequences(Start, End, Chart, Items),
    Taken is End - Start.
slot_items(verbatim(End), _, chart(Sentence, Empty, _, _, _, _), Items, 0) :-
    token_items(Sentence, Empty, End, Items).
slot_items(word(Start, End, _), Size, Chart, Items, 0) :-
    % Other rules translate the word if the dictionary cannot, unless it is the whole match.
    (   End - Start < Size
    ->  span_sequences(Start, End, Chart, Items)
    ;   Chart = chart(Sentence, Empty, _, _, _, _),
        ( Size == 1 -> token_items(Sentence, Empty, End, Items) ; Items = [] )
    ).

% Rules come cheapest first, so the first few that apply are enough.
rule_candidates([], _, _, Rest, Rest).
rule_candidates([Own-Rule|Rules], Left, At, Candidates, Rest) :-
    At = at(Match, Offered, Sum, Taken, Sentence, Empty),
    Rule = rule(_, _, Widest, _, Guards, Slots, _),
    (   Left == 0
    ->  Candidates = Rest
    ;   Taken =< Widest,
        ( Guards == [] -> true ; guards_hold(Guards, Match, Sentence) ),
        (   Slots == plain
        ->  Fillers = Offered, Estimate is Own + Sum, Fewer is Left - 1
        ;   Match = match(_, _, Bound),
            fitting_fillers(Rule, Bound, Offered, Sentence, Empty, Fillers),
            foldl(add_best_cost, Fillers, Own, Estimate),
            Fewer = Left
        )
    ->  Candidates = [Estimate-use(apply(Rule, Match), Fillers)|More],
        rule_candidates(Rules, Fewer, At, More, Rest)
    ;   rule_candidates(Rules, Left, At, Candidates, Rest)
    ).

add_best_cost([Cost-_|_], Sum0, Sum) :-
    Sum is Sum0 + Cost.
