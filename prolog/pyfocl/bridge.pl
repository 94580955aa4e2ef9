:- module(pyfocl_bridge,
          [ answer_json/4, load_bytes/4, map_items/4, goal_solutions/4, program_clauses/2 ]).
:- use_module(library(http/json)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(memfile)).
:- use_module(library(solution_sequences)).
:- use_module(loader).
:- use_module(watch).

/** <module> The Prolog end of Python's calls

Every call returns one JSON string, because pyswip garbles compound terms.
*/

:- meta_predicate map_items(2, +, +, -).

%!  answer_json(+Goal:string, +Bytes:atom, +Interruptible:boolean, -Json:string) is det.
%
%   Run Goal once, and describe its variable Result or what went wrong. Its variable
%   PassedBytes is bound to Bytes.

answer_json(Goal, Bytes, Interruptible, Json) :-
    catch(interruptibly(Interruptible,
                        ( goal_reply(Goal, Bytes, Reply), json_text(Reply, Json) )),
          Error,
          ( error_reply(Error, Failure), json_text(Failure, Json) )),
    flush_output.

interruptibly(false, Goal) :-
    once(Goal).
interruptibly(true, Goal) :-
    setup_call_cleanup(on_signal(int, _, throw), once(Goal), on_signal(int, _, default)).

goal_reply(Source, Bytes, Reply) :-
    term_string(Goal, Source, [variable_names(Names), module(system)]),
    ignore(memberchk('PassedBytes'=Bytes, Names)),
    (   call(Goal)
    ->  ( memberchk('Result'=Result, Names) -> true ; Result = @(true) ),
        Reply = _{result:Result}
    ;   Reply = _{}
    ).

% Unlike json_write_dict/3, this writes the atoms true, false and null as text.
json_text(Term, Json) :-
    with_output_to(string(Json), json_write(current_output, Term, [width(0)])).

error_reply(error(signal(int, _), _), _{interrupted:1}) :- !.
error_reply(rule_error(File, Line, Cause), _{error:Cause, file:File, line:Line}) :- !.
error_reply(error(resource_error(_), _), _{error:"Prolog ran out of memory"}) :- !.
error_reply(error(existence_error(procedure, Name), _), _{error:Message}) :-
    !,
    strip_module(Name, _, Indicator),
    format(string(Message), "unknown predicate ~q", [Indicator]).
error_reply(Error, _{error:Message}) :-
    message_text(Error, Message).

message_text(Error, Message) :-
    phrase(prolog:translate_message(Error), Lines),
    with_output_to(string(Text), print_message_lines(current_output, '', Lines)),
    split_string(Text, "", "\n", [Message]).

%!  load_bytes(+Module, +Bytes:atom, +File, +Traced:boolean) is det.
%
%   Add the clauses of a text in UTF-8 to Module, reading it where it lies.

load_bytes(Module, Bytes, File, Traced) :-
    atom_to_memory_file(Bytes, Memory),
    setup_call_cleanup(
        open_memory_file(Memory, read, In, [encoding(utf8), free_on_close(true)]),
        load_clauses(Module, In, File, Traced),
        close(In)).

%!  map_items(:Goal, +Limit:integer, +Items:list, -Results:list) is det.
%
%   Call Goal on each item. A failure gives @(null). A call that takes more than
%   Limit inferences is stopped, and the rule that it was running is named.

map_items(Goal, Limit, Items, Results) :-
    findall(Result, ( member(Item, Items), item_result(Goal, Limit, Item, Result) ), Results).

item_result(Goal, Limit, Item, Result) :-
    (   catch(limited(call(Goal, Item, Found), Limit, Status),
              error(Fault, Context),
              Status = error(Fault, Context))
    ->  (   memberchk(Status, [!, true])
        ->  Result = Found
        ;   blame_rule(Goal, Item, Limit, Status)
        )
    ;   Result = @(null)
    ).

limited(Goal, Limit, Status) :-
    Seconds is max(1, Limit // 4000000),
    allow_seconds(Seconds),
    call_with_inference_limit(Goal, Limit, Status).

% Rerun with each written rule leaving a mark: the last one entered is the culprit.
blame_rule(_, _, _, Status) :-
    Status = error(signal(_, _), _),
    !,
    throw(Status).
blame_rule(Goal, Item, Limit, Status) :-
    strip_module(Goal, Module, _),
    nb_setval(pyfocl_entered, none),
    ignore(snapshot(( mark_rules(Module),
                      catch(limited(call(Goal, Item, _), Limit, _), error(_, _), true) ))),
    fault_cause(Status, Cause),
    (   nb_getval(pyfocl_entered, File:Line)
    ->  format(string(Message), "this rule was stopped: ~w", [Cause]),
        throw(rule_error(File, Line, Message))
    ;   throw(rule_error(@(null), @(null), Cause))
    ).

mark_rules(Module) :-
    forall(( stated_predicate(Module, Head),
             \+ predicate_property(Module:Head, number_of_rules(0)),
             clause(Module:Head, Body, Ref),
             clause_origin(Ref, File, Line, _, _)
           ),
           ( erase(Ref),
             assertz(Module:(Head :- nb_setval(pyfocl_entered, File:Line), Body)) )).

fault_cause(error(resource_error(word_length), _),
            "it builds a word of over 5,000 characters, or a number larger still") :-
    !.
fault_cause(Status, "it does not end") :-
    ( Status == inference_limit_exceeded ; Status = error(resource_error(_), _) ),
    !.
fault_cause(Error, Cause) :-
    message_text(Error, Cause).

stated_predicate(Module, Head) :-
    ( stored_predicate(Module, Head) ; user_predicate(Module, Head) ).

%!  goal_solutions(+Module, +Text, +Limit, -Solutions:list) is det.
%
%   Each solution of the goal in Text, as a list of [Name, Value, Written].

goal_solutions(Module, Text, Limit, Solutions) :-
    term_string(Goal, Text, [variable_names(Names), module(Module)]),
    exclude(hidden_variable, Names, Shown),
    findall(Bindings,
            ( limit(Limit, Module:Goal),
              term_variables(Shown, Open),
              maplist(=('$VAR'('_')), Open),
              maplist(binding_json, Shown, Bindings)
            ),
            Solutions).

hidden_variable(Name=_) :-
    sub_atom(Name, 0, _, _, '_').

binding_json(Name=Term, [Name, Value, Written]) :-
    term_json(Term, Value),
    term_text(Term, Written).

term_json(Term, Value) :-
    (   is_list(Term)
    ->  maplist(term_json, Term, Value)
    ;   ( atom(Term) ; string(Term) ; integer(Term) ; float(Term), abs(Term) < inf )
    ->  Value = Term
    ;   term_text(Term, Value)
    ).

term_text(Term, Text) :-
    format(string(Text), "~W", [Term, [quoted(true), numbervars(true), spacing(next_argument)]]).

%!  program_clauses(+Module, -Clauses:list) is det.
%
%   The traced clauses, grouped by predicate, each as [Name, Comment, Text].

program_clauses(Module, Clauses) :-
    findall([Name, Comment, Text],
            ( stated_predicate(Module, Head),
              functor(Head, Name, _),
              clause(Module:Head, _, Ref),
              clause_origin(Ref, _, _, Comment, Text)
            ),
            Clauses).
