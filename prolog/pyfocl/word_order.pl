:- module(pyfocl_word_order,
          [ ordered_parts/4, part_key/5, example_key/4, order_key/3, plain_key/2, phrase_shape/4 ]).
:- use_module(tallies).
:- use_module(dependency_tree).
:- use_module(example_index).
:- use_module(missing_features).
:- use_module(concept_graph).

/** <module> The order of a head and its dependents
*/

%!  ordered_parts(+Lexeme, +Shape, +Parts:list(pair), -Ordered:list) is det.
%
%   Parts are Key-Item, where the head's key is `head`. They follow the fullest
%   example of the same word that has no other parts. A part that it lacks goes
%   where the language's other examples have it.

ordered_parts(_, _, [_-Item], [Item]) :- !.
ordered_parts(Lexeme, Shape, Parts, Ordered) :-
    pairs_keys(Parts, Keys),
    memoised(key_places(Lexeme, Shape, Keys), Places),
    pairs_values(Parts, Items),
    pairs_keys_values(Placed, Places, Items),
    keysort(Placed, Sorted),
    pairs_values(Sorted, Ordered).

% A part's place is the number of others that are expected before it.
key_places(Lexeme, Shape, Keys, Places) :-
    tally(own_order(Lexeme), Shape, Counts),
    findall(Size-Order,
            ( member(_-Order, Counts), subset(Order, Keys), length(Order, Size) ),
            Orders),
    ( highest_scoring(Orders, _-Model) -> true ; Model = [] ),
    arg(3, Lexeme, Language),
    findall(Place,
            ( member(Key, Keys),
              aggregate_all(sum(Chance),
                            ( member(Other, Keys), Other \== Key,
                              chance_before(Language, Shape, Model, Other, Key, Chance) ),
                            Sum),
              Place is float(Sum)
            ),
            Places).

chance_before(_, _, Model, First, Second, Chance) :-
    nth1(I, Model, First),
    nth1(J, Model, Second),
    !,
    ( I < J -> Chance = 1 ; Chance = 0 ).
chance_before(Language, Shape, _, First, Second, Chance) :-
    arg(1, Shape, Pos),
    member(Scope, [Shape, Pos, any]),
    ( A = First, B = Second ; plain_key(First, A), plain_key(Second, B) ),
    tally_count(pair_order(Language), Scope-A-B, before, Before),
    tally_count(pair_order(Language), Scope-B-A, before, After),
    Before + After > 0,
    !,
    Chance is 0.5 + 0.45 * sign(Before - After) + 0.04 * (Before - After) / (Before + After).
chance_before(_, _, _, First, Second, Chance) :-
    ( usual_place(First, I) -> true ; I = 3 ),
    ( usual_place(Second, J) -> true ; J = 3 ),
    Chance is 0.5 + 0.4 * sign(J - I).

% Only for relations that the corpus never has together.
usual_place(Key, 0) :- memberchk(Key, [cc, mark, case]).
usual_place(Key, 1) :- memberchk(Key, [nsubj, 'nsubj:pass', det, aux, 'aux:pass', cop]).
usual_place(head, 2).
usual_place(Key, 4) :- memberchk(Key, [conj, ccomp, advcl, parataxis]).
usual_place(punct, 5).

%!  plain_key(+Key, -Relation) is det.

plain_key(pronoun(Relation), Relation) :- !.
plain_key(asked(Relation), Relation) :- !.
plain_key(particle(Relation), Relation) :- !.
plain_key(Key, Key).

%!  order_key(+Relation, +Pos, -Key) is det.
%
%   Particles, and pronouns other than subjects, have places of their own in many languages.

order_key(Relation, 'PRON', pronoun(Relation)) :-
    \+ sub_atom(Relation, 0, _, _, nsubj),
    !.
order_key(Relation, 'PART', particle(Relation)) :- !.
order_key(Relation, _, Relation).

%!  part_key(+Asking, +Relation, +Pos, +Attributes, -Key) is det.
%!  example_key(+Language, +Head, +Dependent, -Key) is det.
%
%   In a question, so has the phrase that is asked for: "who", "which book".

part_key(yes, Relation, _, Attributes, asked(Relation)) :-
    (   member(Type, [int, other]), memberchk(pronoun-Type, Attributes)
    ;   memberchk(quantifier-Lemma, Attributes), \+ commonest(determiner_asking, Lemma, no)
    ),
    !.
part_key(_, Relation, Pos, _, Key) :-
    order_key(Relation, Pos, Key).

% "Some" is as much at home in a statement, and "which" is not.
determiner_asking(Lemma, Asking) :-
    sampled_tree(_, Tree),
    tree_asking(Tree, Asking),
    tree_word(Tree, word(_, _, Lemma, _, _, det, _, _, _)).

example_key(Language, Head, Dependent, Key) :-
    Dependent = word(_, _, _, Pos, _, Relation, _, _, _),
    (   tree_asking(Head, yes)
    ->  with_features(Language, Dependent, Filled),
        grammar_attributes(Language, Filled, Attributes),
        part_key(yes, Relation, Pos, Attributes, Key)
    ;   order_key(Relation, Pos, Key)
    ).

%!  phrase_shape(+Pos, +Relations:list, +Asking, -Shape) is det.
%
%   What changes the order: an auxiliary among the relations, and being a question.

phrase_shape(Pos, Relations, Asking, shape(Pos, Auxiliary, Asking)) :-
    ( intersection([aux, 'aux:pass'], Relations, []) -> Auxiliary = no ; Auxiliary = yes ).

own_order(Lexeme, Shape, Order) :-
    lexeme_sample(Lexeme, Word),
    arg(3, Lexeme, Language),
    example_order(Language, Word, Shape, Order).

example_order(Language, Word, Shape, Order) :-
    Word = word(Position, _, _, Pos, _, _, _, _, Dependents),
    Dependents \== [],
    is_well_parsed(Language, Word),
    tree_asking(Word, Asking),
    findall(Place-Key,
            ( member(Dependent, Dependents),
              Dependent = word(Place, _, _, _, _, Relation, _, _, _),
              ( Relation == punct -> closing_mark(Word, Dependent) ; true ),
              example_key(Language, Word, Dependent, Key)
            ),
            Placed),
    msort([Position-head|Placed], Sorted),
    pairs_values(Sorted, Order),
    phrase_shape(Pos, Order, Asking, Shape).

pair_order(Language, Scope-First-Second, before) :-
    sampled_word(Language, Word),
    tree_pos(Word, Pos),
    example_order(Language, Word, Shape, Order),
    append(_, [First|Later], Order),
    member(Second, Later),
    member(Scope, [Shape, Pos, any]).
