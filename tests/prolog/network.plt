:- use_module(library(plunit)).
:- use_module(library(pyfocl/translate)).
:- use_module(library(pyfocl/chart)).
:- use_module(library(pyfocl/matcher)).
:- use_module(library(pyfocl/network)).

% After Figure 6 of Echizen-ya et al. The wrong rule q3 is the cheaper.
camera_rules :-
    forall(member(Id-Cost-Source-Target,
                  [ q4-100-[is, span(0), span(1), ?]-[span(0), wa, span(1), desuka, ?],
                    q6-100-[is, this, span(0), ?]-[kore, wa, span(0), desuka, ?],
                    q3-90-[is, this, your, span(0), ?]-[kore, wa, span(0), desuka, ?],
                    q8-100-[is, this, your, span(0), ?]-[kore, wa, anata, no, span(0), desuka, ?],
                    this-100-[this]-[kore], camera-100-[camera]-[kamera],
                    your-100-[your, span(0)]-[anata, no, span(0)] ]),
           assertz(transfer(Id, [en-Source, ja-Target], [from(en), cost(Cost)]))),
    forall(member(Fact, [node_frequency(q4, 10, 0), node_frequency(q6, 6, 1), node_frequency(q8, 3, 0)]),
           assertz(Fact)).

weights(Goal) :-
    setup_call_cleanup(assertz(network_weights(en, ja, 2, 1, 5), Ref), once(Goal), erase(Ref)).

:- begin_tests(network, [setup(camera_rules)]).

test(cost_decides_without_a_network, Tokens == [kore, wa, kamera, desuka, ?]) :-
    translate(en, ja, [is, this, your, camera, ?], Tokens).

test(the_best_path_decides, Tokens == [kore, wa, anata, no, kamera, desuka, ?]) :-
    weights(translate(en, ja, [is, this, your, camera, ?], Tokens)).

test(totals_add_up_along_arcs, Totals == [q4-25, q4-25, q6-41, q3-5, q8-52]) :-
    sentence(en, ja, [is, this, your, camera, ?], Sentence),
    rule_matches(Sentence, Matches),
    weights(sentence_network(Sentence, Matches, Nodes)),
    findall(Id-Total, member(node(_, Id, _, _, Total, _), Nodes), Totals).

:- end_tests(network).
