:- module(pyfocl_rules,
          [ rejected_rule/1, node_rules/4, prepared_rule/4, precedence/2, generality/2 ]).
:- set_prolog_flag(optimise, true).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(fluency).
:- use_module(lexicon).
:- use_module(matcher).
:- use_module(morphology).

/** <module> Transfer rules, prepared for one direction

A prepared rule is Estimate-rule(Id, Cost, Widest, Target, Guards, Slots, About).

  - Estimate is Cost plus what the fluency model asks for its literals.
  - Target is a list of text(Item), slot(N) and head(Part); N counts source slots.
  - Slots is `plain` if any filler will do, else a list of slot(Name, Tested, Needs).
  - About is about(Rank, Count, Right, Heads): Rank is `user` or `learned`, and
    Heads are the source pattern's, each literal(Token) or slot(N).
*/

%!  rejected_rule(?Id) is nondet.
%
%   The rule or remembered sentence with this id is not to be used.

:- dynamic(rejected_rule/1).
:- dynamic(cached_rules/2).

%!  precedence(?Event, ?Cost) is nondet.
%
%   One number ranks derivations. Each of these outweighs any sum of the next.

precedence(user_token,  -100_000_000_000_000).
precedence(broken_term,      100_000_000_000).
precedence(gap_token,            100_000_000).
precedence(last_resort,                5_000).

%!  node_rules(+Node, +From, +To, -Rules:list) is det.
%
%   The rules that end at a node of the trie, cheapest first.

node_rules(Node, _, _, Rules) :-
    cached_rules(Node, Cached),
    !,
    Rules = Cached.
node_rules(Node, From, To, Rules) :-
    findall(Rule,
            ( node_transfer(Node, Fact),
              \+ ( Fact = transfer(Id, _, Properties), memberchk(cost(_), Properties),
                   rejected_rule(Id) ),
              prepared_rule(From, To, Fact, Rule) ),
            Found),
    keysort(Found, Rules),
    assertz(cached_rules(Node, Rules)).

%!  prepared_rule(+From, +To, +Fact, -Rule) is det.

prepared_rule(From, To, transfer(Id, Patterns, Properties),
              Estimate-rule(Id, Cost, Widest, Parts, Guards, Slots, About)) :-
    About = about(Rank, Count, Right, Heads),
    rule_sides(Patterns, Properties, From, To, Source, Target),
    pattern_slots(Source, Names, Tested),
    empty_context(From, To, Empty),
    target_parts(Target, Names, Empty, Parts),
    pattern_slots(Target, TargetNames, Asked),
    msort(Names, Sorted), sort(TargetNames, Sorted), same_length(Names, TargetNames),
    !,
    rule_cost(Properties, From, To, Source, Target, Rank, Cost),
    foldl(add_text_cost, Parts, Cost, Estimate),
    ( memberchk(widest(Most), Properties) -> Widest = Most ; Widest = 1000 ),
    ( memberchk(seen(Count, Right), Properties) -> true ; Count = 0, Right = 0 ),
    convlist(numbered_guard(Names), Properties, Guards),
    (   Rank == learned, maplist(plain_slot, Tested), maplist(asks_nothing, Asked)
    ->  Slots = plain
    ;   maplist(slot_needs(TargetNames, Asked), Names, Tested, Slots)
    ),
    source_heads(Source, Names, Heads).
prepared_rule(_, _, transfer(Id, _, _), _) :-
    format(string(Cause), "transfer rule ~w needs quoted words, and each slot once a pattern", [Id]),
    throw(rule_error(@(null), @(null), Cause)).

pattern_slots([], [], []).
pattern_slots([Element|Elements], Names, Slots) :-
    (   element_slot(Element, Name, Slot)
    ->  Names = [Name|MoreNames], Slots = [Slot|More]
    ;   Names = MoreNames, Slots = More
    ),
    pattern_slots(Elements, MoreNames, More).

element_slot(span(Name), Name, span([])).
element_slot(span(Name, Restrictions), Name, span(Restrictions)).
element_slot(word(Name), Name, word([])).
element_slot(word(Name, Restrictions), Name, word(Restrictions)).
element_slot(head(Element), Name, Slot) :-
    element_slot(Element, Name, Slot).

plain_slot(span([])).
plain_slot(word([number])).
plain_slot(word([placeholder])).

asks_nothing(Slot) :-
    ( arg(1, Slot, []) -> true ; plain_slot(Slot) ).

slot_needs(TargetNames, Asked, Name, Tested, slot(Name, SourceNeeds, TargetNeeds)) :-
    once(nth1(Position, TargetNames, Name)),
    nth1(Position, Asked, Slot),
    arg(1, Tested, SourceRestrictions),
    arg(1, Slot, TargetRestrictions),
    restriction_needs(SourceRestrictions, SourceNeeds),
    restriction_needs(TargetRestrictions, TargetNeeds).

target_parts([], _, _, []).
target_parts([Element|Elements], Names, Empty, [Part|Parts]) :-
    (   atom(Element)
    ->  leading_literals(Elements, Literals, Rest),
        phrase_item(Empty, [Element|Literals], text, Item),
        Part = text(Item)
    ;   var(Element)
    ->  fail
    ;   Element = head(Inner)
    ->  target_parts([Inner], Names, Empty, [Head]),
        Part = head(Head), Rest = Elements
    ;   element_slot(Element, Name, _),
        once(nth1(Number, Names, Name)),
        Part = slot(Number), Rest = Elements
    ),
    target_parts(Rest, Names, Empty, Parts).

leading_literals([Element|Elements], [Element|Literals], Rest) :-
    atom(Element),
    !,
    leading_literals(Elements, Literals, Rest).
leading_literals(Rest, [], Rest).

add_text_cost(text(Own-_), Cost0, Cost) :- Cost is Cost0 + Own.
add_text_cost(slot(_), Cost, Cost).
add_text_cost(head(Part), Cost0, Cost) :- add_text_cost(Part, Cost0, Cost).

rule_cost(Properties, From, To, Source, Target, learned, Cost) :-
    memberchk(cost(Learned), Properties),
    !,
    (   has_dictionary(From, To)
    ->  convlist(element_literal, Source, Matched),
        convlist(element_literal, Target, Written),
        broken_terms(From, To, Matched, Written, Broken)
    ;   Broken = 0
    ),
    precedence(broken_term, Penalty),
    Cost is round(Learned) + Broken * Penalty.
rule_cost(_, _, _, Source, _, user, Cost) :-
    convlist(element_literal, Source, Literals),
    length(Literals, Count),
    precedence(user_token, Reward),
    generality(Source, Generality),
    Cost is Count * Reward + Generality.

element_literal(Element, Literal) :-
    ( Element = head(Literal) -> true ; Literal = Element ),
    atom(Literal).

%!  generality(+Pattern:list, -Cost) is det.
%
%   The cost of a rule with no learned score: less for fewer and narrower slots.

generality(Pattern, Cost) :-
    pattern_slots(Pattern, _, Slots),
    foldl(add_looseness, Slots, 100, Cost).

add_looseness(Slot, Cost0, Cost) :-
    arg(1, Slot, Restrictions),
    length(Restrictions, Count),
    Cost is Cost0 + max(1, 10 - 2 * Count).

numbered_guard(Names, guard(Place, Categories), guard(Numbered, Categories)) :-
    (   Place =.. [End, Name]
    ->  once(nth1(Number, Names, Name)),
        Numbered =.. [End, Number]
    ;   Numbered = Place
    ).

% A pattern of one element needs no mark to say which is its head.
source_heads([Only], Names, Heads) :-
    Only \= head(_),
    !,
    source_heads([head(Only)], Names, Heads).
source_heads(Source, Names, Heads) :-
    convlist(source_head(Names), Source, Heads).

source_head(Names, head(Element), Head) :-
    (   element_slot(Element, Name, _)
    ->  once(nth1(Number, Names, Name)),
        Head = slot(Number)
    ;   Head = literal(Element)
    ).
