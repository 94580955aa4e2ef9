:- module(pyfocl_confidence, [ item_confidence/4 ]).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(derivation).

/** <module> How likely a translation is to be exactly right */

%!  item_confidence(+Sentence, +Item, +Rivals:list, -Confidence:float) is det.

item_confidence(_, Item, _, Confidence) :-
    findall(Factor, ( sub_item(Item, _-item(_, _, Tree)), reliability(Tree, Factor) ), Factors),
    foldl(multiply, Factors, 1.0, Confidence).

multiply(Factor, Product0, Product) :-
    Product is Product0 * Factor.

reliability(gap(_, _, _), 0.0).
reliability(node(rule(_, _, _, _, _, _, about(learned, Count, Right, _)), _, _, _), Share) :-
    Share is (min(Right, Count) + 1) / (Count + 2).
reliability(glue(_-item(_, _, Left), _-item(_, _, Right)), 0.6) :-
    Left \== start,
    Right \= copy(_, _).
