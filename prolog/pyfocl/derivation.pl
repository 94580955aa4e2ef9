:- module(pyfocl_derivation,
          [ item_pieces/2, sub_item/2, ranked_node/3, derivation_json/2, plain_token/2 ]).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(fillers).

/** <module> Walking and describing derivations */

%!  item_pieces(+Item, -Pieces:list) is det.
%
%   The phrases that glue puts side by side in Item.

item_pieces(Item, Pieces) :-
    item_pieces(Item, Pieces, []).

item_pieces(Item, Pieces, Rest) :-
    (   Item = _-item(_, _, glue(Left, Right))
    ->  item_pieces(Left, Pieces, [Right|Rest])
    ;   Item = _-item(_, _, start)
    ->  Pieces = Rest
    ;   Pieces = [Item|Rest]
    ).

%!  sub_item(+Item, -Part) is nondet.
%
%   Part is Item, or an item that it was made from.

sub_item(Item, Item).
sub_item(_-item(_, _, Tree), Part) :-
    ( Tree = glue(Left, Right) -> Children = [Left, Right] ; Tree = node(_, _, _, Children) ),
    member(Child, Children),
    sub_item(Child, Part).

%!  ranked_node(+Item, ?Rank, -Node) is nondet.
%
%   Node is the use of a `user` or `learned` rule within Item.

ranked_node(Item, Rank, Node) :-
    Node = node(rule(_, _, _, _, _, _, about(Rank, _, _, _)), _, _, _),
    sub_item(Item, _-item(_, _, Node)).

%!  derivation_json(+Item, -Steps:list) is det.
%
%   Each step is [Kind, Name, Start, End, Tokens, Steps].

derivation_json(Item, Steps) :-
    item_pieces(Item, Pieces),
    maplist(step_json, Pieces, Steps).

step_json(Item, [Kind, Name, Start, End, Tokens, Steps]) :-
    Item = _-item(_, _, Tree),
    tree_span(Tree, Start, End),
    tree_label(Tree, Kind, Name),
    item_tokens(Item, Output),
    maplist(plain_token, Output, Tokens),
    (   Tree = node(_, _, _, Children)
    ->  maplist(derivation_json, Children, Lists),
        append(Lists, Steps)
    ;   Steps = []
    ).

tree_label(node(rule(Id, _, _, _, _, _, _), _, _, _), Kind, Name) :-
    (   Id = cut(Name, _) -> Kind = template
    ;   Id = guess(Name) -> Kind = guess
    ;   Kind = rule, Name = Id
    ).
tree_label(word(_, _, _, Lemma, _, _), word, Lemma).
tree_label(copy(_, _), copy, '').
tree_label(gap(_, _, unknown), gap, '').
tree_label(gap(_, _, form(Lemma, Wanted)), gap, Name) :-
    findall(Feature, member([Feature|_], Wanted), Features),
    atomic_list_concat([Lemma|Features], ' ', Name).

%!  plain_token(+Output, -Token) is det.

plain_token(Output, Token) :-
    ( Output = gap(Token) -> true ; Token = Output ).
