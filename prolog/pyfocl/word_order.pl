:- module(pyfocl_word_order, [ ordered_parts/4, order_key/3, phrase_shape/3 ]).
:- use_module(tallies).
:- use_module(dependency_tree).
:- use_module(example_base).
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
    tally(example_order, Lexeme-Shape, Counts),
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
    tally_count(pair_order, Language-Scope-A-B, before, Before),
    tally_count(pair_order, Language-Scope-B-A, before, After),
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

plain_key(pronoun(Relation), Relation) :- !.
plain_key(Key, Key).

%!  order_key(+Relation, +Pos, -Key) is det.
%
%   Pronouns other than subjects have places of their own in many languages.

order_key(Relation, 'PRON', pronoun(Relation)) :-
    \+ sub_atom(Relation, 0, _, _, nsubj),
    !.
order_key(Relation, 'PART', particle(Relation)) :- !.
order_key(Relation, _, Relation).

%!  phrase_shape(+Pos, +Marks:list, -Shape) is det.
%
%   What changes the order. Marks has the relations of the function words, and
%   `question` for a question.

phrase_shape(Pos, Marks, shape(Pos, Auxiliary, Question)) :-
    ( ( memberchk(aux, Marks) ; memberchk('aux:pass', Marks) ) -> Auxiliary = yes ; Auxiliary = no ),
    ( memberchk(question, Marks) -> Question = yes ; Question = no ).

example_order(lexeme(Lemma, Pos, Language)-Shape, Order) :-
    example_word(Language, Word),
    Word = word(Position, _, Lemma, Pos, _, _, _, _, Dependents),
    Dependents \== [],
    findall(Place-Key,
            ( member(Dependent, Dependents),
              Dependent = word(Place, _, _, Kind, _, Relation, _, _, _),
              ( Relation == punct -> closing_mark(Word, Dependent) ; true ),
              order_key(Relation, Kind, Key)
            ),
            Placed),
    msort([Position-head|Placed], Sorted),
    pairs_values(Sorted, Order),
    ( is_question(Word) -> Marks = [question|Order] ; Marks = Order ),
    phrase_shape(Pos, Marks, Shape).

pair_order(Language-Scope-First-Second, before) :-
    example_order(lexeme(_, Pos, Language)-Shape, Order),
    append(_, [First|Later], Order),
    member(Second, Later),
    member(Scope, [Shape, Pos, any]).
