:- use_module(library(plunit)).
:- use_module(library(pyfocl)).
:- use_module(library(pyfocl/loader)).

load_text(Text) :-
    open_string(Text, In),
    load_clauses(pyfocl_book, In, mine, true).

tsukau_rules :-
    unload_clauses(pyfocl_book),
    load_text("
        is_a(people, agents).  is_a(money, asset).  is_a(medal, asset).
        is_a(ring, a).  is_a(a, b).  is_a(b, a).
        sense(shachou, people).  sense(kane, metal).  sense(kane, money).  sense(kane, medal).
        selects(tsukau, F, spend) :-
            role(F, subject, S), one_isa(S, [agents]),
            role(F, object, O), one_isa(O, [time, money]).
        selects(tsukau, _, use) :- by_default.
        head_votes(tsukau, [employ-0, use-5]).
        category_votes(people, tsukau, object, [employ-3]).
    ").

:- begin_tests(selection, [setup(tsukau_rules), cleanup(unload_clauses(pyfocl_book))]).

test(one_sense_is_enough) :- one_isa([metal, money], [time, asset]).
test(two_senses_give_one_answer, all(X == [yes])) :- one_isa([money, medal], [asset]), X = yes.
test(no_sense_fits, fail) :- one_isa([metal], [asset]).
test(a_cycle_ends, As == [ring, a, b]) :- ancestors(ring, As).
test(path, Path == [people, agents]) :- isa_path(people, agents, Path).
test(absent_role, Senses == []) :- role([subject-shachou], object, Senses).
test(first_sense, Senses == [kane, metal]) :- first_sense([object-kane], object, Senses).
test(the_president_spends_money, T == spend) :-
    select_target(tsukau, [subject-shachou, object-kane], T).
test(only_the_first_rule_answers, fail) :-
    select_target(tsukau, [subject-shachou, object-kane], use).
test(votes_come_before_the_default, T == employ) :- select_target(tsukau, [object-shachou], T).
test(no_votes_leave_the_commonest, T == use) :- select_target(tsukau, [], T).
test(unknown_head, fail) :- select_target(nomu, [], _).
test(backwards, all(R-C == [object-money, object-time, subject-agents])) :-
    selecting_category(tsukau, spend, R, C).
test(impure_rule, throws(rule_error(mine, 1, _))) :-
    load_text("selects(a, _, b) :- halt.").

:- end_tests(selection).
