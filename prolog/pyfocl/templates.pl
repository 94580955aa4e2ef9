:- module(pyfocl_templates, [ template_settings/4, template_matches/3 ]).
:- set_prolog_flag(optimise, true).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(library(pairs)).
:- use_module(fluency).
:- use_module(memory).
:- use_module(neighbours).
:- use_module(rules).

/** <module> Templates cut from the stored pairs that are nearest to a sentence

A template is a phrase of a stored pair with a slot wherever the sentence
differs. Phrases and slots agree with the pair's word alignment; each is
p(Start, End, Low, High), a source range and a target range. A template is an
ordinary rule, whose id is cut(Pair, Features).
*/

%!  template_settings(?From, ?To, ?Counts:list, ?Weights:list) is nondet.
%
%   Counts are as in nearest_pairs/5. A template costs the sum of its features
%   times Weights: see template_features/4.

:- dynamic(template_settings/4).
:- dynamic(cached_pair/4).

%!  template_matches(+Sentence, -Matches:list, -Likeness:float) is det.
%
%   Matches are as rule_matches/2 gives them. Likeness, from 0 to 1, is that
%   of the nearest pair.

template_matches(Sentence, Matches, Likeness) :-
    Sentence = sentence(From, To, Length, _),
    template_settings(From, To, Counts, Weights),
    Length =< 80,
    !,
    sentence_symbols(Sentence, Symbols),
    nearest_pairs(From, To, Symbols, Counts, Numbers),
    symbol_positions(Symbols, Positions),
    findall(Cut,
            ( member(Number, Numbers), pair_cut(From, To, Number, Positions, Length, Cut) ),
            Cuts),
    keysort(Cuts, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(template_match(From, To, Weights), Groups, Matches),
    foldl(most_like, Cuts, 0.0, Likeness).
template_matches(_, [], 0.0).

most_like(_-from(_, Likeness, _), Best0, Best) :-
    Best is max(Best0, Likeness).

template_match(From, To, Weights, cut(Match, Source, Target)-Origins, [Rule]-Match) :-
    Origins = [from(Id, _, _)|_],
    template_features(Origins, Source, Target, Features),
    foldl(add_weighted, Features, Weights, 0, Cost),
    Fact = transfer(cut(Id, Features), [From-Source, To-Target], [cost(Cost)]),
    prepared_rule(From, To, Fact, Rule).

add_weighted(Feature, Weight, Sum0, Sum) :-
    Sum is Sum0 + Feature * Weight.

template_features(Origins, Source, Target, Features) :-
    Features = [1, Matched, Written, Letters, Slots, Dropped, Strain, Loose, Whole, Unlike, Alone],
    Origins = [from(_, Likeness, holes(Slots, Dropped, Strain, Loose, Whole))|_],
    include(atom, Source, Literals), length(Literals, Matched),
    include(atom, Target, Words), length(Words, Written),
    atomic_list_concat(Words, Text), atom_length(Text, Characters),
    Letters is Characters / 5.0,
    Unlike is 1 - Likeness,
    length(Origins, Votes),
    Alone is 1.0 / Votes.

pair_cut(From, To, Number, Positions, Length,
         cut(Match, Source, Target)-from(Id, Likeness, Holes)) :-
    prepared_pair(From, To, Number, Pair),
    Pair = pair(Id, Stored, _, _, _, Phrases),
    common_symbols(Stored, Positions, Common),
    length(Stored, Size),
    length(Common, Shared),
    Likeness is 2.0 * Shared / (Size + Length),
    position_map(Common, Size, Length, Map, Differences),
    mapped_phrases(Phrases, Map, Mappable, [], Outers),
    outer_phrase(Pair, Outers, Size, Length, Outer, Start-End, Whole),
    foldl(cover_difference(Outer, Start-End, Map, Mappable), Differences, [], Reversed),
    reverse(Reversed, Cut),
    Match = match(Start, End, Slots),
    template_sides(Pair, Outer, Cut, Map, Source, Slots, Target),
    once(( member(Literal, Source), atom(Literal) )),
    Source = [_, _|_],
    hole_features(Cut, Pair, Outer, Whole, Holes).

%   prepared_pair(+From, +To, +Number, -Pair): pair(Id, Symbols, SourceArray, TargetArray,
%   Links, Phrases), the phrases shortest first.

prepared_pair(From, To, Number, Pair) :-
    cached_pair(Number, From, To, Cached),
    !,
    Pair = Cached.
prepared_pair(From, To, Number, pair(Id, Symbols, Source, Target, Links, Phrases)) :-
    numbered_pair(From, To, Number, aligned_pair(_, _, Id, SourceText, TargetText, LinkText)),
    text_tokens(SourceText, Symbols),
    text_tokens(TargetText, Tokens),
    text_tokens(LinkText, Positions),
    position_pairs(Positions, Links),
    compound_name_arguments(Source, source, Symbols),
    compound_name_arguments(Target, target, Tokens),
    length(Symbols, Size),
    findall(Phrase, aligned_phrase(Links, Size, Phrase), Keyed),
    keysort(Keyed, Sorted),
    pairs_values(Sorted, Phrases),
    assertz(cached_pair(Number, From, To, pair(Id, Symbols, Source, Target, Links, Phrases))).

position_pairs([], []).
position_pairs([Left, Right|Positions], [S-T|Links]) :-
    atom_number(Left, S),
    atom_number(Right, T),
    position_pairs(Positions, Links).

% A source range is a phrase if as many links leave it as reach its target range.
aligned_phrase(Links, Size, Width-p(Start, End, Low, High)) :-
    pairs_values(Links, Targets),
    max_list(Targets, Highest),
    Top is Highest + 1,
    msort(Targets, Ascending),
    links_below(Ascending, 0, 0, Counts),
    compound_name_arguments(Below, below, Counts),
    Last is Size - 1,
    between(0, Last, Start),
    links_from(Links, Start, Rest),
    growing_range(Start, Size, Rest, 0, Top, 0, End, Leaving, Low, High),
    Leaving > 0,
    L is Low + 1, H is High + 1,
    arg(L, Below, Before), arg(H, Below, Through),
    Through - Before =:= Leaving,
    Width is End - Start.

links_below([], _, Count, [Count]).
links_below([T|Targets], Limit, Count, Counts) :-
    (   T < Limit
    ->  More is Count + 1,
        links_below(Targets, Limit, More, Counts)
    ;   Counts = [Count|Rest],
        Next is Limit + 1,
        links_below([T|Targets], Next, Count, Rest)
    ).

links_from([S-_|Links], Start, Rest) :-
    S < Start,
    !,
    links_from(Links, Start, Rest).
links_from(Rest, _, Rest).

growing_range(At, Size, Links, Count0, Low0, High0, End, Count, Low, High) :-
    (   Links = [At-T|Rest]
    ->  Count1 is Count0 + 1, Low1 is min(Low0, T), High1 is max(High0, T + 1),
        growing_range(At, Size, Rest, Count1, Low1, High1, End, Count, Low, High)
    ;   At < Size,
        Next is At + 1,
        (   End = Next, Count = Count0, Low = Low0, High = High0
        ;   growing_range(Next, Size, Links, Count0, Low0, High0, End, Count, Low, High)
        )
    ).

%   common_symbols(+Stored, +Positions, -Common): a longest common subsequence, as pairs of
%   positions, that prefers unbroken runs. Only equal symbols are visited, so it
%   gives up on sentences that repeat one word dozens of times.

common_symbols(Stored, Positions, Common) :-
    findall(S-I,
            ( nth0(S, Stored, Symbol), get_dict(Symbol, Positions, Places), member(I, Places) ),
            Equal),
    length(Equal, Count),
    Count =< 600,
    foldl(extend_chains, Equal, [0-[-1-(-1)]], Chains),
    max_member(_-Reversed, Chains),
    reverse(Reversed, [_|Common]).

symbol_positions(Symbols, Positions) :-
    findall(Symbol-At, nth0(At, Symbols, Symbol), Placed),
    keysort(Placed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    dict_pairs(Positions, positions, Groups).

extend_chains(S-I, Chains, [Score-[S-I|Chain]|Chains]) :-
    best_chain(Chains, S, I, -1, [], Score, Chain).

best_chain([], _, _, Score, Chain, Score, Chain).
best_chain([Own-Candidate|Chains], S, I, Score0, Chain0, Score, Chain) :-
    Candidate = [S0-I0|_],
    (   S0 < S, I0 < I,
        ( S0 =:= S - 1, I0 =:= I - 1 -> New is Own + 3 ; New is Own + 2 ),
        New > Score0
    ->  best_chain(Chains, S, I, New, Candidate, Score, Chain)
    ;   best_chain(Chains, S, I, Score0, Chain0, Score, Chain)
    ).

%   The Map has at(Position, Run) for each common symbol of the stored source, at argument
%   Start + 2, and for the two ends. Differences are the stored ranges between the runs.

position_map(Common, Size, Length, Map, Differences) :-
    Arity is Size + 2,
    functor(Map, map, Arity),
    arg(1, Map, at(-1, 0)),
    append(Common, [Size-Length], Closed),
    map_runs(Closed, -1, -1, 0, Map, Differences).

map_runs([], _, _, _, _, []).
map_runs([S-I|Common], S0, I0, Run0, Map, Differences) :-
    (   S =:= S0 + 1, I =:= I0 + 1
    ->  Run = Run0, Differences = Rest
    ;   Run is Run0 + 1, Start is S0 + 1, Differences = [Start-S|Rest]
    ),
    Argument is S + 2,
    arg(Argument, Map, at(I, Run)),
    map_runs(Common, S, I, Run, Map, Rest).

mapped(Map, Stored, Position, Run) :-
    Argument is Stored + 2,
    arg(Argument, Map, At),
    nonvar(At),
    At = at(Position, Run).

% The phrases that could be a slot, and those that could be a template, longest first.
mapped_phrases([], _, [], Outer, Outer).
mapped_phrases([Phrase|Phrases], Map, Slots, Outer0, Outer) :-
    Phrase = p(Start, End, _, _),
    Before is Start + 1, First is Start + 2, Last is End + 1, After is End + 2,
    arg(Before, Map, Left), arg(First, Map, Opening),
    arg(Last, Map, Closing), arg(After, Map, Right),
    (   nonvar(Left), nonvar(Right), Left = at(_, Earlier), Right = at(_, Later), Earlier < Later
    ->  Slots = [Phrase|More]
    ;   Slots = More
    ),
    (   nonvar(Opening), nonvar(Closing), ( Start > 0 ; \+ functor(Map, _, After) )
    ->  Opening = at(From, FirstRun), Closing = at(Position, LastRun),
        To is Position + 1,
        Outer1 = [(FirstRun-LastRun)-(Phrase-(From-To))|Outer0]
    ;   Outer1 = Outer0
    ),
    mapped_phrases(Phrases, Map, More, Outer1, Outer).

% The whole pair, and for each two runs the longest phrase from one to the other.
outer_phrase(pair(_, _, _, Target, _, _), _, Size, Length, p(0, Size, 0, High), 0-Length, 1) :-
    compound_name_arity(Target, _, High).
outer_phrase(_, Outers, _, _, Outer, Range, 0) :-
    sort(1, @<, Outers, Distinct),
    member(_-(Outer-Range), Distinct).

%   Holes are hole(Phrase, From, To), last first, with the sentence's range for each.

cover_difference(Outer, Range, Map, Phrases, Start-End, Holes0, Holes) :-
    Outer = p(First, Last, _, _),
    (   (   Start < End, ( End =< First ; Start >= Last )
        ;   Start =:= End, outside_range(Map, End, Range)
        ;   Holes0 = [hole(p(_, Covered, _, _), _, _)|_], End =< Covered
        )
    ->  Holes = Holes0
    ;   member(Phrase, Phrases),
        Phrase = p(From, To, _, _),
        From =< Start, To >= End, From >= First, To =< Last, To - From < Last - First,
        Before is From - 1,
        mapped(Map, Before, Position, _),
        mapped(Map, To, Right, _),
        Left is Position + 1,
        Range = Lowest-Highest, Left >= Lowest, Right =< Highest,
        holes_before(Holes0, From, Left, Earlier)
    ->  Holes = [hole(Phrase, Left, Right)|Earlier]
    ).

outside_range(Map, Next, Lowest-Highest) :-
    mapped(Map, Next, Position, _),
    ( Position =< Lowest ; Position > Highest ).

% A new hole swallows those inside it, and must not cross one.
holes_before([], _, _, []).
holes_before([hole(p(Start, End, Low, High), Left, Right)|Holes], From, Position, Earlier) :-
    (   Start >= From
    ->  holes_before(Holes, From, Position, Earlier)
    ;   End =< From, Right =< Position,
        Earlier = [hole(p(Start, End, Low, High), Left, Right)|Holes]
    ).

template_sides(Pair, p(Start, End, Low, High), Holes, Map, Source, Slots, Target) :-
    Pair = pair(_, _, Symbols, Tokens, Links, _),
    source_side(Start, End, Holes, Symbols, Links, Map, Source, Slots, Filled),
    target_side(Low, High, Filled, Tokens, Target).

% Filled has fill(Low, High, Elements) for each target range that a slot replaces. A slot is
% named by its place in the sentence, so that equal templates from different pairs are equal.
source_side(End, End, _, _, _, _, [], [], []) :- !.
source_side(At, End, [hole(p(At, Next, Low, High), Left, Right)|Holes], Symbols, Links, Map,
            Source, Slots, [fill(Low, High, Elements)|Filled]) :-
    !,
    (   Left =:= Right
    ->  Elements = [], Source = Rest, Slots = More
    ;   Elements = [span(Left)], Source = [span(Left)|Rest], Slots = [span(Left, Right)|More]
    ),
    source_side(Next, End, Holes, Symbols, Links, Map, Rest, More, Filled).
source_side(At, End, Holes, Symbols, Links, Map, [Element|Source], Slots, Filled) :-
    Next is At + 1,
    arg(Next, Symbols, Symbol),
    (   class_symbol(Kind, Symbol)
    ->  mapped(Map, At, Position, _),
        After is Position + 1,
        memberchk(At-Low, Links),
        High is Low + 1,
        Element = word(Position, [Kind]),
        Slots = [verbatim(After)|More],
        Filled = [fill(Low, High, [Element])|Rest]
    ;   Element = Symbol, Slots = More, Filled = Rest
    ),
    source_side(Next, End, Holes, Symbols, Links, Map, Source, More, Rest).

target_side(End, End, _, _, []) :- !.
target_side(At, End, Filled, Tokens, Target) :-
    (   memberchk(fill(At, Next, Elements), Filled)
    ->  append(Elements, Rest, Target)
    ;   Next is At + 1,
        arg(Next, Tokens, Token),
        Target = [Token|Rest]
    ),
    target_side(Next, End, Filled, Tokens, Rest).

% Strain is how far slots differ in length from what they replace. Loose counts the
% unlinked target words beside slots, which may belong to what was replaced.
hole_features(Holes, pair(_, _, _, _, Links, _), p(_, _, First, Last), Whole,
              holes(Slots, Dropped, Strain, Loose, Whole)) :-
    partition(is_empty_hole, Holes, Empty, Filled),
    length(Filled, Slots),
    length(Empty, Dropped),
    foldl(add_strain, Holes, 0, Strain),
    findall(At,
            ( member(hole(p(_, _, Low, High), _, _), Holes),
              ( At is Low - 1 ; At = High ),
              At >= First, At < Last,
              \+ memberchk(_-At, Links) ),
            Unlinked),
    length(Unlinked, Loose).

is_empty_hole(hole(_, At, At)).

add_strain(hole(p(Start, End, _, _), Left, Right), Sum0, Sum) :-
    Sum is Sum0 + abs(End - Start - Right + Left).
