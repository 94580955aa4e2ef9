:- module(pyfocl_explanation,
          [ row_target/2, row_explanation/2, row_rule/2, listed_rule/1, numbered_rule/2,
            erase_rejected/1
          ]).
:- use_module(hierarchy).
:- use_module(selection).
:- use_module(votes).
:- use_module(loader, [clause_origin/5]).

/** <module> Selection rules and their answers, as data for Python

A row is [Head, Frame]. Results hold only atoms, numbers, lists and dicts.
*/

%!  row_target(+Row, -Target) is semidet.

row_target([Head, Frame], Target) :-
    select_target(Head, Frame, Found),
    ( atom(Found) -> Target = Found ; type_error(word, Found) ).

%!  row_rule(+Row, -Place:list) is semidet.
%
%   The file, line and answer of the first rule that holds, defaults apart.

row_rule([Head, Frame], [File, Line, Target]) :-
    deciding_clause(Head, Frame, Target, Ref),
    clause_origin(Ref, File, Line, _, _).

deciding_clause(Head, Frame, Target, Ref) :-
    clause(selects(Head, Frame, Target), Body, Ref),
    \+ default_body(Body),
    call(Body),
    !.

%!  row_explanation(+Row, -Explanation:list) is semidet.
%
%   The answer, the rule behind it, how each condition was met, and any votes. The
%   rule is a number for numbered_rule/2; where votes decide, 0.

row_explanation([Head, Frame], [Target, Rule, Reasons, Votes]) :-
    row_target([Head, Frame], Target),
    (   deciding_clause(Head, Frame, Target, Ref)
    ->  nth_clause(_, Rule, Ref),
        rule_conditions(Ref, Conditions),
        findall(Reason,
                ( member(Test, Conditions), condition_reason(Frame, Test, Reason) ),
                Reasons),
        Votes = []
    ;   findall(Ref, ( clause(selects(Head, _, _), Body, Ref), default_body(Body) ), [Ref|More]),
        Reasons = [],
        (   More == [], head_votes(Head, _)
        ->  Rule = 0,
            findall([Role, Category, Weight],
                    frame_vote(Head, Frame, Role, Category, Target-Weight),
                    Votes)
        ;   nth_clause(_, Rule, Ref),
            Votes = []
        )
    ).

:- dynamic cached_conditions/2.

rule_conditions(Ref, Conditions) :-
    (   cached_conditions(Ref, Conditions)
    ->  true
    ;   described_rule(Ref, Rule),
        get_dict(conditions, Rule, Conditions),
        assertz(cached_conditions(Ref, Conditions))
    ).

condition_reason(Frame, [Role, Categories, Only], [Role, Word, Path]) :-
    memberchk(Role-Word, Frame),
    ( Only == @(true) -> first_sense(Frame, Role, Senses) ; role(Frame, Role, Senses) ),
    once(( member(Sense, Senses), member(Category, Categories), isa_path(Sense, Category, Path) )).

%!  listed_rule(-Rule:dict) is nondet.
%
%   Each clause of selects/3. It is `plain` if its head, target and conditions say all of it.

listed_rule(Rule) :-
    clause(selects(_, _, _), _, Ref),
    described_rule(Ref, Rule).

%!  numbered_rule(+Number, -Rule:dict) is semidet.

numbered_rule(Number, Rule) :-
    nth_clause(selects(_, _, _), Number, Ref),
    described_rule(Ref, Rule).

described_rule(Ref, _{head:Name, target:Word, conditions:Tests, plain: @(Plain), default: @(Default),
                      file:File, line:Line, comment:Comment, text:Text}) :-
    clause(selects(Head, Frame, Target), Body, Ref),
    (   clause_origin(Ref, File, Line, Comment, Text)
    ->  true
    ;   [File, Line, Comment, Text] = ['', 0, '', '']
    ),
    ( atom(Head) -> Name = Head ; Name = '' ),
    ( atom(Target) -> Word = Target ; Word = '' ),
    phrase(body_goals(Body), Goals),
    findall(Test, body_condition(Frame, Goals, Test), Tests),
    (   atom(Head), atom(Target), var(Frame),
        forall(member(Goal, Goals), plain_goal(Goal, Frame, Goals))
    ->  Plain = true
    ;   Plain = false
    ),
    ( default_body(Body) -> Default = true ; Default = false ).

body_goals(_:Body) --> !, body_goals(Body).
body_goals((First, Rest)) --> !, body_goals(First), body_goals(Rest).
body_goals(Goal) --> ( { memberchk(Goal, [true, !, by_default]) } -> [] ; [Goal] ).

body_condition(Frame, Goals, [Role, Categories, @(Only)]) :-
    member(Goal, Goals),
    tested_role(Goal, Frame, Goals, Role, Only),
    Goal = one_isa(_, Categories).

tested_role(one_isa(Senses, Categories), Frame, Goals, Role, Only) :-
    is_list(Categories),
    member(Goal, Goals),
    role_goal(Goal, Frame, Role, Found, Only),
    Found == Senses,
    !.

role_goal(Goal, Frame, Role, Senses, Only) :-
    (   Goal = role(Own, Role, Senses), Only = false
    ;   Goal = first_sense(Own, Role, Senses), Only = true
    ),
    Own == Frame,
    atom(Role),
    var(Senses).

plain_goal(Goal, Frame, Goals) :-
    ( role_goal(Goal, Frame, _, _, _) -> true ; tested_role(Goal, Frame, Goals, _, _) ).

%!  erase_rejected(+Ids:list) is det.
%
%   Turn off the learned rules with these ids, which end their comments.

erase_rejected(Ids) :-
    forall(( clause(selects(_, _, _), _, Ref),
             clause_origin(Ref, _, _, Comment, _),
             split_string(Comment, "[]", "", [_, Text, ""]),
             atom_string(Id, Text),
             memberchk(Id, Ids)
           ),
           erase(Ref)).
