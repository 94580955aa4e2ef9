:- module(pyfocl_matcher,
          [ transfer/3, rule_sides/6, sentence/4, sentence_matches/2, node_transfer/2,
            word_node/4, has_user_rules/2, transfer_json/2
          ]).
:- set_prolog_flag(optimise, true).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(lexicon).
:- use_module(tokens).

/** <module> Transfer rules, and where their source patterns match

The source patterns of a direction are put in a trie when it is first used.
Rules with the same literals and kinds of slot end at the same node.
*/

%!  transfer(?Id, ?Patterns:list, ?Properties:list) is nondet.
%
%   Patterns are Language-Elements. An element is a literal atom, word(Name),
%   span(Number), either of those with a list of restrictions as a second
%   argument, or head(Element). Properties are from(Language), cost(Cost),
%   seen(Count, Right), widest(Tokens), guard(Place, Categories) and `synthetic`.

:- dynamic(transfer/3).
:- dynamic(trie_root/3).                % From, To, Node
:- dynamic(literal_edge/4).             % Hash, Node, Key, Child
:- dynamic(slot_edge/4).                % Node, Kind, Widest, Child
:- dynamic(rule_leaf/2).                % Node, clause reference
:- dynamic(user_rules_for/2).
:- dynamic(has_word_slots/0).

%!  rule_sides(+Patterns, +Properties, ?From, ?To, -Source, -Target) is nondet.
%
%   A rule with these Patterns and Properties translates Source as Target.

rule_sides(Patterns, Properties, From, To, Source, Target) :-
    ( memberchk(from(Only), Properties) -> From = Only ; true ),
    member(From-Source, Patterns),
    member(To-Target, Patterns),
    From \== To.

%!  has_user_rules(+From, +To) is semidet.

has_user_rules(From, To) :-
    direction_trie(From, To, _),
    user_rules_for(From, To).

%!  word_node(+From, +To, +Key, -Node) is semidet.
%
%   Node holds the rules whose source is this word alone.

word_node(From, To, Key, Node) :-
    direction_trie(From, To, Root),
    literal_child(Root, Key, Node),
    \+ \+ rule_leaf(Node, _).

%!  node_transfer(+Node, -Rule) is nondet.
%
%   Rule is a transfer/3 fact whose source pattern ends at Node.

node_transfer(Node, transfer(Id, Patterns, Properties)) :-
    rule_leaf(Node, Ref),
    clause(transfer(Id, Patterns, Properties), true, Ref).

direction_trie(From, To, Root) :-
    (   trie_root(From, To, Found)
    ->  Root = Found
    ;   with_mutex(pyfocl_trie, build_trie(From, To, Root))
    ).

build_trie(From, To, Root) :-
    trie_root(From, To, Root),
    !.
build_trie(From, To, Root) :-
    new_node(Root),
    forall(clause(transfer(Id, Patterns, Properties), true, Ref),
           ignore(index_rule(transfer(Id, Patterns, Properties), Ref, From, To, Root, _))),
    assertz(trie_root(From, To, Root)).

new_node(Node) :-
    flag(pyfocl_node, Node, Node + 1).

index_rule(transfer(Id, Patterns, Properties), Ref, From, To, Root, Leaf) :-
    rule_sides(Patterns, Properties, From, To, Source, _),
    !,
    ( memberchk(widest(Widest), Properties) -> true ; Widest = 1000 ),
    (   Source \= [], Source \= [span(_)], Source \= [span(_, _)], Source \= [head(span(_))],
        Source \= [head(span(_, _))],
        insert_pattern(Source, Widest, Root, Leaf)
    ->  assertz(rule_leaf(Leaf, Ref))
    ;   format(string(Cause), "transfer rule ~w has a malformed pattern: ~q", [Id, Source]),
        throw(rule_error(@(null), @(null), Cause))
    ),
    (   ( memberchk(cost(_), Properties) ; user_rules_for(From, To) )
    ->  true
    ;   assertz(user_rules_for(From, To))
    ).

insert_pattern([], _, Leaf, Leaf).
insert_pattern([Element|Elements], Widest, Node, Leaf) :-
    insert_element(Element, Widest, Node, Child),
    insert_pattern(Elements, Widest, Child, Leaf).

insert_element(Literal, _, Node, Child) :-
    atom(Literal),
    !,
    (   literal_child(Node, Literal, Child)
    ->  true
    ;   literal_key(Literal, Key),
        (   Key \== Literal, literal_child(Node, Key, Child)
        ->  true
        ;   new_node(Child),
            term_hash(Node-Key, Hash),
            assertz(literal_edge(Hash, Node, Key, Child))
        )
    ).
insert_element(Element, Widest, Node, Child) :-
    nonvar(Element),
    (   Element = head(Inner)
    ->  insert_element(Inner, Widest, Node, Child)
    ;   slot_kind(Element, Kind),
        (   slot_edge(Node, Kind, Known, Child)
        ->  (   Known >= Widest
            ->  true
            ;   retract(slot_edge(Node, Kind, Known, Child)),
                assertz(slot_edge(Node, Kind, Widest, Child))
            )
        ;   new_node(Child),
            assertz(slot_edge(Node, Kind, Widest, Child)),
            ( Kind == word, \+ has_word_slots -> assertz(has_word_slots) ; true )
        )
    ),
    !.

:- dynamic(cached_key/2).

literal_key(Literal, Key) :-
    (   cached_key(Literal, Found)
    ->  Key = Found
    ;   token_key(Literal, Key),
        assertz(cached_key(Literal, Key))
    ).

slot_kind(span(_), span).
slot_kind(span(_, _), span).
slot_kind(word(_), word).
slot_kind(word(_, Restrictions), Kind) :-
    (   Restrictions = [Kind], ( Kind == number ; Kind == placeholder )
    ->  true
    ;   Kind = word
    ).

% Prolog's own choice of index would scan the many children of a root.
literal_child(Node, Key, Child) :-
    term_hash(Node-Key, Hash),
    literal_edge(Hash, Node, Key, Child),
    !.

%   add_transfer(+Rule, -Nodes) and remove_transfer(+Id, -Nodes) let Python change the rules
%   of an open engine. Nodes are those whose rules are different now. They are private so
%   that no rule's body can call them.

add_transfer(Rule, Nodes) :-
    assertz(Rule, Ref),
    findall(Leaf,
            ( trie_root(From, To, Root), index_rule(Rule, Ref, From, To, Root, Leaf) ),
            Nodes).

remove_transfer(Id, Nodes) :-
    findall(Leaf, ( clause(transfer(Id, _, _), true, Ref), retract(rule_leaf(Leaf, Ref)) ), Nodes),
    retractall(transfer(Id, _, _)).

%   Likewise private: remove every rule at once, with the trie.

remove_transfers :-
    maplist(retractall, [ transfer(_, _, _), trie_root(_, _, _), literal_edge(_, _, _, _),
                          slot_edge(_, _, _, _), rule_leaf(_, _) ]).

%!  sentence(+From, +To, +Tokens:list, -Sentence) is det.
%
%   Sentence is sentence(From, To, Length, Places). The Nth argument of Places
%   is place(Token, Key, Kind, Words), Words as lexicon_words/2 gives them.

sentence(From, To, Tokens, sentence(From, To, Length, Places)) :-
    direction_trie(From, To, _),
    ( ( has_dictionary(From, To) ; has_word_slots ) -> Lexical = true ; Lexical = false ),
    token_places(Tokens, Lexical, List),
    length(List, Length),
    compound_name_arguments(Places, places, List).

token_places([], _, []).
token_places([Token|Tokens], Lexical, [place(Token, Key, Kind, Words)|Places]) :-
    token_key(Token, Key),
    token_kind(Key, Kind),
    (   Kind == punctuation -> Words = []
    ;   Lexical == true -> lexicon_words([Token|Tokens], Words)
    ;   Words = [1-Key]
    ),
    token_places(Tokens, Lexical, Places).

%!  sentence_matches(+Sentence, -Matches:list) is det.
%
%   Each match is Node-match(Start, End, Slots), positions counting from 0. Slots
%   are, in source order, span(Start, End), word(Start, End, Word), and
%   verbatim(End) for a number or placeholder. If there are too many ways to
%   match, span slots are narrowed until there are not.

sentence_matches(sentence(From, To, Length, Places), Matches) :-
    direction_trie(From, To, Root),
    Widest is max(12, 2000 // max(1, Length)),
    member(Width, [Widest, 6, 3, 1, 0]),
    duplicate_term(budget(Length, Width, 0), Budget),
    catch(findall(Node-match(Start, End, Slots),
                  ( between(1, Length, First),
                    Start is First - 1,
                    walk(Root, Start, Places, Budget, Node, End, Slots) ),
                  Matches),
          too_many_matches,
          fail),
    !.

walk(Node, At, _, _, Node, At, []) :-
    \+ \+ rule_leaf(Node, _).
walk(Node, At, Places, Budget, Leaf, End, Slots) :-
    Next is At + 1,
    arg(Next, Places, place(_, Key, Kind, Words)),
    (   literal_child(Node, Key, Child),
        walk(Child, Next, Places, Budget, Leaf, End, Slots)
    ;   slot_edge(Node, Wanted, Widest, Child),
        Slots = [Slot|More],
        bind_slot(Wanted, Kind, Words, Widest, Budget, At, After, Slot),
        walk(Child, After, Places, Budget, Leaf, End, More)
    ).

bind_slot(number, number, _, _, _, At, After, verbatim(After)) :-
    After is At + 1.
bind_slot(placeholder, placeholder, _, _, _, At, After, verbatim(After)) :-
    After is At + 1.
bind_slot(word, _, Words, _, _, At, After, word(At, After, Word)) :-
    member(Length-Word, Words),
    After is At + Length.
bind_slot(span, _, _, Widest, Budget, At, After, span(At, After)) :-
    Budget = budget(Length, Width, Spent0),
    First is At + 1,
    Last is min(Length, At + min(Widest, Width)),
    Spent is Spent0 + Last - At,
    ( Spent > 40000 -> throw(too_many_matches) ; nb_setarg(3, Budget, Spent) ),
    between(First, Last, After).

%!  transfer_json(+Term, -Json) is det.
%
%   Part of a rule for Python: each compound becomes {functor: arguments}.

transfer_json(Term, Json) :-
    (   is_list(Term)
    ->  maplist(transfer_json, Term, Json)
    ;   compound(Term)
    ->  compound_name_arguments(Term, Name, Arguments),
        transfer_json(Arguments, Values),
        Json = json([Name=Values])
    ;   Json = Term
    ).
