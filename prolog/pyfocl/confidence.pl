:- module(pyfocl_confidence, [ confidence_model/3, item_confidence/5, confidence_features/5 ]).
:- set_prolog_flag(optimise, true).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(derivation).
:- use_module(neighbours).
:- use_module(rules).

/** <module> How likely a translation is to be exactly right */

%!  confidence_model(?From, ?To, ?Weights:list) is nondet.
%
%   A logistic model, as Feature-Weight pairs, fitted on held-out pairs.

:- dynamic(confidence_model/3).

%!  item_confidence(+Sentence, +Likeness, +Rivals:list, +Item, -Confidence:float) is det.
%
%   Rivals are all the derivations found, Item among them. Without a model, or
%   where no learned rule took part, it is the product of the rules' records.

item_confidence(Sentence, Likeness, Rivals, Item, Confidence) :-
    Sentence = sentence(From, To, _, _),
    confidence_model(From, To, Weights),
    \+ \+ ranked_node(Item, learned, _),
    !,
    confidence_features(Sentence, Likeness, Rivals, Item, Features),
    foldl(add_evidence(Features), Weights, 0.0, Odds),
    % Held-out pairs may show no gaps at all, yet an untranslated or guessed word is seldom right.
    ( memberchk(gaps-1, Features) -> Most = 0.25 ; Most = 0.99 ),
    Confidence is min(Most, 1 / (1 + exp(-max(-30, Odds)))).
item_confidence(_, _, _, Item, Confidence) :-
    findall(Factor, ( sub_item(Item, _-item(_, _, Tree)), reliability(Tree, Factor) ), Factors),
    foldl(multiply, Factors, 1.0, Confidence).

add_evidence(Features, Name-Weight, Sum0, Sum) :-
    ( memberchk(Name-Value, Features) -> Sum is Sum0 + Weight * Value ; Sum = Sum0 ).

multiply(Factor, Product0, Product) :-
    ( Product0 < 1.0e-200 -> Product = 0.0 ; Product is Product0 * Factor ).

reliability(gap(_, _, _), 0.0).
reliability(node(rule(_, _, _, _, _, _, about(learned, Count, Right, _)), _, _, _), Share) :-
    Share is (min(Right, Count) + 1) / (Count + 2).
reliability(glue(_-item(_, _, Left), _-item(_, _, Right)), 0.6) :-
    Left \== start,
    Right \= copy(_, _).

%!  confidence_features(+Sentence, +Likeness, +Rivals:list, +Item, -Features:list) is det.

confidence_features(Sentence, Likeness, Rivals, Item,
                    [ bias-1, length-Size, gaps-Gaps, novelty-Novelty, likeness-Likeness,
                      share-Share, rules-Steps, doubt-Doubt, surprise-Surprise, worst-Worst,
                      mean_surprise-Mean, whole-Whole ]) :-
    Sentence = sentence(From, To, Length, _),
    Size is log(Length),
    Item = Cost-item(Words, _, _),
    sentence_symbols(Sentence, Symbols),
    novel_grams(From, To, Symbols, Novel),
    Novelty is log(1 + Novel),
    foldl(add_rival(Cost), Rivals, 0.0, Mass),
    Share is log(Mass - 0.98),
    findall(Tree, ( sub_item(Item, _-item(_, _, Tree)), Tree = node(_, _, _, _) ), Nodes),
    (   ( memberchk(w(_, _, _, gap(_)), Words) ; member(node(Rule, _, _, _), Nodes), is_guess(Rule) )
    ->  Gaps = 1
    ;   Gaps = 0
    ),
    length(Nodes, Count),
    Steps is log(1 + Count),
    foldl(add_doubt, Nodes, 1.0, Doubts),
    Doubt is log(Doubts),
    foldl(add_surprise, Words, 0-0, Total-Highest),
    Surprise is log(1 + Total / 100),
    Worst is Highest / 500,
    Mean is Total / Length / 200,
    ( item_pieces(Item, [_]) -> Whole = 1 ; Whole = 0 ).

is_guess(Rule) :-
    arg(1, Rule, guess(_)).

add_rival(Cost, Other-_, Mass0, Mass) :-
    Mass is Mass0 + exp(max(-30, min(5, (Cost - Other) / 200))).

add_doubt(Tree, Sum0, Sum) :-
    ( reliability(Tree, Share) -> Sum is Sum0 - log(Share) ; Sum = Sum0 ).

add_surprise(w(_, Cost, _, _), Total0-Highest0, Total-Highest) :-
    Total is Total0 + max(0, Cost),
    Highest is max(Highest0, Cost).
