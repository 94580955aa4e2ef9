:- encoding(utf8).
:- use_module(library(plunit)).
:- use_module('../../prolog/pyfocl/translate').
:- use_module('../../prolog/pyfocl/fluency').
:- use_module('../../prolog/pyfocl/matcher').
:- use_module('../../prolog/pyfocl/neighbours').
:- use_module('../../prolog/pyfocl/templates').
:- use_module('../../prolog/pyfocl/tokens').

state_facts :-
    maplist(assertz,
            [ pyfocl_matcher:transfer(no, [en-[no, span(0)], de-[kein, span(0)]], []),
              pyfocl_matcher:transfer(tea, [en-[tea], de-['Tee']], []),
              pyfocl_matcher:transfer(tea, [en-[tea], nl-[thee]], [cost(1)]),
              pyfocl_templates:template_settings(en, nl, [1], [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]),
              pyfocl_neighbours:aligned_pair(en, nl, a, 'so long', 'tot ziens', '0 0 1 1'),
              pyfocl_neighbours:aligned_pair(en, nl, b, 'i have drunk <number> beers',
                                             'ik heb <number> biertjes gedronken',
                                             '0 0 1 1 2 4 3 2 4 3'),
              pyfocl_fluency:ngram(m, a, 10, 'm a'), pyfocl_fluency:ngram(m, b, 20, m),
              pyfocl_fluency:ngram('m a', b, 1, m), pyfocl_fluency:backoff('m a', 5, m)
            ]).

:- begin_tests(translate, [setup(state_facts)]).

test(rules_nest_and_run_both_ways, [German, English] == [['Kein', kein, 'Tee'], [no, tea]]) :-
    translate(en, de, ['No', no, tea], German),
    translate(de, en, [kein, 'Tee'], English).

test(gaps_are_marked, Tokens-Confidence == [kein, gap(milk)]-0.0) :-
    translations(en, de, [no, milk], 1, [translation(Tokens, Confidence, _)]).

test(an_unbound_token_is_an_error, error(instantiation_error)) :-
    translate(en, de, [_], _).

test(the_nearest_pair_comes_first, Numbers == [1, 0]) :-
    nearest_pairs(en, nl, [i, have, drunk, tea], [2], Numbers).

test(a_template_has_a_slot_for_what_differs, Tokens == [ik, heb, '2', thee, gedronken]) :-
    translate(en, nl, [i, have, drunk, '2', tea], Tokens).

test(joined_phrases_cost_what_the_whole_does, Joined == Whole) :-
    phrase_item(m, [b, a], text, Left),
    phrase_item(m, [b, a, a], text, Right),
    join_items([Left, Right], m, m, _, 0, Joined, _),
    phrase_item(m, [b, a, b, a, a], text, Whole-_).

test(capitals_follow_the_language, [Turkish, Name] == ['␣İki', iPhone]) :-
    capital_token(tr, '␣iki', Turkish),
    capital_token(en, iPhone, Name).

:- end_tests(translate).
