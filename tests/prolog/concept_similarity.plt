:- use_module('../../prolog/pyfocl/hierarchy').
:- use_module('../../prolog/pyfocl/concept_similarity').

small_world :-
    forall(member(Child-Parent,
                  [ bread-food, rice-food, food-thing, glasses-tool, glasses-clothing, pen-tool,
                    hat-clothing, tool-thing, clothing-thing, eat-event ]),
           assertz(is_a(Child, Parent))),
    forall(member(Word, [bread, rice, pen]), assertz(sense(Word, Word, 'NOUN', en))).

empty_world :-
    retractall(is_a(_, _)),
    retractall(sense(_, _, _, _)).

noun_case(Slot, Word, Role, case(Slot, lexeme(Word, 'NOUN', en), Word, Role)).

eating(Cases, frame(case(root-'', lexeme(eat, 'VERB', en), eat, ''), Cases)).

:- begin_tests(concept_similarity, [setup(small_world), cleanup(empty_world)]).

test(sisters_share_their_ancestors, true(Score =:= 2 / 3)) :-
    analysis_concept_similarity(bread, rice, Score).

test(association_is_not_similarity, true(Score =:= 0)) :-
    analysis_concept_similarity(bread, eat, Score).

test(each_parent_counts, true((Tool =:= Clothing, Tool > Food))) :-
    analysis_concept_similarity(glasses, pen, Tool),
    analysis_concept_similarity(glasses, hat, Clothing),
    analysis_concept_similarity(glasses, rice, Food).

test(words_compare_their_senses, true(Score =:= 0.6)) :-
    analysis_word_similarity(lexeme(bread, 'NOUN', en), lexeme(rice, 'NOUN', en), Score).

test(an_omitted_case_costs_less_than_an_extra_one, true((Omitted > Extra, Same =:= 1))) :-
    noun_case(obj-'', rice, object, Object),
    noun_case(obl-with, pen, implement, Implement),
    eating([Object], Short),
    eating([Object, Implement], Long),
    analysis_sentence_similarity(Short, Long, Omitted),
    analysis_sentence_similarity(Long, Short, Extra),
    analysis_sentence_similarity(Long, Long, Same).

test(generation_rewards_sisters_and_parts_of_speech, true(abs(Score - 5 / 6) < 1.0e-9)) :-
    generation_concept_similarity(en, bread, rice, Score).

test(generation_halves_across_parts_of_speech, true(Score =:= Plain / 2)) :-
    Words = [lexeme(bread, 'NOUN', en), lexeme(bread, 'VERB', en)],
    Words = [Noun, Verb],
    analysis_word_similarity(Noun, Verb, Plain),
    generation_word_similarity(Noun, Verb, Score).

test(graphs_weigh_roles, true((Same =:= 1, Other =:= 0.6))) :-
    Graph = concept(eat, [], [object-concept(rice, [], [])]),
    generation_graph_similarity(en, Graph, Graph, Same),
    generation_graph_similarity(en, Graph, concept(eat, [], [agent-concept(rice, [], [])]), Other).

test(planned_sentences_match_by_role, true(Score =:= 1)) :-
    noun_case(open-'', rice, object, Planned),
    noun_case(obj-'', rice, object, Held),
    eating([Planned], Plan),
    eating([Held], Example),
    generation_sentence_similarity(Plan, Example, Score).

:- end_tests(concept_similarity).
