:- module(pyfocl_selection,
          [ selects/3, select_target/3, role/3, first_sense/3, by_default/0,
            selecting_category/4, category_name/2, default_body/1
          ]).
:- use_module(hierarchy).
:- use_module(votes).

/** <module> Selection rules: which word translates this head?

A frame is a list of Role-Word pairs. The rules of a head form a decision
list: the first clause that holds gives the target.
*/

%!  selects(?Head, ?Frame, ?Target) is nondet.
%
%   The rules, in order of precedence. With Frame unbound, each solution
%   describes a kind of frame that meets a rule's conditions.

:- dynamic(selects/3).

%!  select_target(+Head, +Frame:list, -Target) is semidet.
%
%   The rulebook's answer: from the first rule that holds, else from similar
%   examples, else by default. Fails for a head that it does not know.

select_target(Head, Frame, Target) :-
    selects(Head, Frame, First),
    !,
    (   may_be_default(Head, First),
        better_than_default(Head, Frame, Better)
    ->  Target = Better
    ;   Target = First
    ).

may_be_default(Head, Target) :-
    clause(selects(Head, _, Target), Body),
    default_body(Body),
    !.

% A default that the user wrote stands before the learned rules, but yields to them.
better_than_default(Head, Frame, Target) :-
    clause(selects(Head, Frame, Target), Body),
    \+ default_body(Body),
    call(Body),
    !.
better_than_default(Head, Frame, Target) :-
    findall(x, ( clause(selects(Head, _, _), Body), default_body(Body) ), [_]),
    voted_target(Head, Frame, Target).

%!  default_body(@Body) is semidet.
%
%   Body, as clause/2 gives it, is that of a default.

default_body(Body) :-
    ( Body = _:Goal -> Goal == by_default ; Body == by_default ).

%!  category_name(?Name, ?Members:list) is nondet.
%
%   The user has named an invented category, which then had these members.

:- dynamic(category_name/2).

%!  role(?Frame, +Role, -Senses:list) is det.
%
%   All senses of the word in Role; the empty list if the role is absent.

role(Frame, Role, Senses) :-
    (   memberchk(Role-Word, Frame)
    ->  (   var(Word)
        ->  Senses = [Word]
        ;   word_senses(Word, Senses)
        )
    ;   Senses = []
    ).

%!  first_sense(?Frame, +Role, -Senses:list) is det.
%
%   As role/3, with only the word and its commonest category.

first_sense(Frame, Role, Senses) :-
    role(Frame, Role, All),
    (   All = [Word, First|_]
    ->  Senses = [Word, First]
    ;   Senses = All
    ).

%!  by_default is det.
%
%   The body of a head's last resort.

by_default.

%!  selecting_category(?Head, ?Target, ?Role, ?Category) is nondet.
%
%   A rule that translates Head as Target asks for Category in Role.

selecting_category(Head, Target, Role, Category) :-
    findall(Head-Target-Role-Category,
            ( selects(Head, Frame, Target), described_role(Frame, Role, Category) ),
            Repeated),
    sort(Repeated, Found),
    member(Head-Target-Role-Category, Found).

described_role(Frame, Role, Category) :-
    nonvar(Frame),
    Frame = [Pair|Rest],
    (   ground(Pair),
        Pair = Role-Category
    ;   described_role(Rest, Role, Category)
    ).
