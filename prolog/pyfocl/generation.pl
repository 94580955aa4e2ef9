:- module(pyfocl_generation,
          [ generate_sentence/3, generate_sentence/5, translate_tree/4, translate_tree/6 ]).
:- use_module(hierarchy).
:- use_module(tallies).
:- use_module(dependency_tree).
:- use_module(example_index).
:- use_module(example_base).
:- use_module(analysis).
:- use_module(concept_graph).
:- use_module(concept_transfer).
:- use_module(word_choice).
:- use_module(pronoun_choice).
:- use_module(slot_choice).
:- use_module(function_words).
:- use_module(inflection).
:- use_module(word_order).

/** <module> From the conceptual language to a sentence

A graph is first planned, which chooses its words and slots, and the plan is
then realised: function words, agreement and order. A plan is

    plan(Lexeme, Basis, Slot, Graph, Plans)
*/

%!  translate_tree(+From, +To, +Tree, -Tokens:list) is det.
%!  translate_tree(+From, +To, +Tree, -Tokens:list, -Words:list, -Choices:list) is det.
%
%   Analyse and generate. Choices are those of both steps.

translate_tree(From, To, Tree, Tokens) :-
    translate_tree(From, To, Tree, Tokens, _, _).

translate_tree(From, To, Tree, Tokens, Words, Choices) :-
    analyse_tree(From, Tree, Tagged, Analysed),
    tree_graph(From, Analysed, Tagged, Graph),
    generate_sentence(To, Graph, Tokens, Words, Generated),
    append(Analysed, Generated, Choices).

%!  generate_sentence(+Language, +Graph, -Tokens:list) is det.
%!  generate_sentence(+Language, +Graph, -Tokens:list, -Words:list, -Choices:list) is det.
%
%   Words are Lemma-Pos in order, where the Pos of an untranslated word is 'X'.
%   Choices are as in analysis, of the kinds `word`, `slot`, `grammar` and `form`,
%   and name a concept, role or lemma where analysis names a position.

generate_sentence(Language, Graph, Tokens) :-
    generate_sentence(Language, Graph, Tokens, _, _).

generate_sentence(Language, Graph, Tokens, Words, Choices) :-
    must_have_corpus(Language),
    phrase_transfer(Language, Graph, Transferred),
    Plan = plan(_, _, root-'', _, _),
    once(phrase(( planned(Language, none, Transferred, Plan), realised([], Plan, Items) ),
                Choices)),
    reverse(Items, Backwards),
    foldl(spelt_item, Backwards, [], Forms),
    with_capital(Language, Forms, Tokens),
    foldl(item_words, Items, Words, []).

graph_voice(Graph, Voice) :-
    ( graph_attribute(Graph, voice, passive) -> Voice = passive ; Voice = active ).

planned(Language, Place, Stated, plan(Lexeme, Basis, _, Graph, Plans)) -->
    { chosen_lexeme(Language, Place, Stated, [Share-Lexeme|_], Basis, Examples),
      with_number(Lexeme, Stated, Graph),
      Graph = concept(Concept, _, Roles),
      arg(1, Lexeme, Lemma)
    },
    ( { Basis == pronoun } -> [] ; [choice(Concept, word, [Share-Lemma], Basis, Examples)] ),
    foldl(planned_role(Language, Lexeme), Roles, Plans),
    { maplist(planned_case, Roles, Plans, Cases),
      pairs_values(Roles, Fillers),
      graph_voice(Graph, Voice),
      chosen_slots(Voice, frame(case(_, Lexeme, Concept, ''), Cases), Fillers, Slots, Witnesses),
      pairs_keys_values(Placed, Slots, Witnesses)
    },
    foldl(placed_role, Roles, Plans, Placed).

% Where the source has no number, a noun takes the one that it usually has.
with_number(Lexeme, concept(Concept, Stated, Roles), concept(Concept, Attributes, Roles)) :-
    (   arg(2, Lexeme, 'NOUN'),
        \+ memberchk(number-_, Stated)
    ->  ( usually_plural(Lexeme) -> Number = plur ; Number = sing ),
        Attributes = [number-Number|Stated]
    ;   Attributes = Stated
    ).

planned_role(Language, Governor, Role-Graph, Plan) -->
    planned(Language, place(Role, Governor), Graph, Plan).

planned_case(Role-concept(Concept, _, _), Plan, case(open-'', Lexeme, Concept, Role)) :-
    arg(1, Plan, Lexeme).

placed_role(Role-_, plan(_, _, Slot, _, _), (Share-Slot)-Witnesses) -->
    { slot_answer(Slot, Answer),
      findall(Example, limit(3, member(Slot-Example, Witnesses)), Examples),
      (   \+ single_example_method -> Basis = votes
      ;   Examples == [] -> Basis = frequency
      ;   Basis = nearest
      )
    },
    [choice(Role, slot, [Share-Answer], Basis, Examples)].

% An item is item(Lexeme, Spelling), and Spelling is form(Form), or open(Features) for
% a function word, whose form may depend on the next word.
realised(Inherited, plan(lexeme(_, _, Language), pronoun, Slot, Graph, Plans), Items) -->
    !,
    { Slot = Relation-_,
      pronoun_options(Language, Relation, Graph, [Share-Lexeme|_]),
      arg(1, Graph, Concept),
      arg(1, Lexeme, Lemma)
    },
    [choice(Concept, word, [Share-Lemma], pronoun, [])],
    (   { pronoun_suits(Lexeme, Relation) }
    ->  []
    ;   [choice(Lemma, form, [0.5-Lemma], uninflected, [])]
    ),
    realised(Inherited, plan(Lexeme, chosen, Slot, Graph, Plans), Items).
realised(Inherited, Plan, Items) -->
    { Plan = plan(Lexeme, _, Relation-_, Graph, Plans),
      arg(2, Graph, Attributes),
      attributes_asking(Attributes, Asking),
      maplist(plan_key(Asking), Plans, Keys),
      grammar_pattern(Lexeme, Relation, Attributes, Keys, pattern(Features, Helpers), Lost),
      agreement_features(Inherited, Plan, Agreement),
      marker_parts(Plan, Markers),
      maplist(arg(1), Helpers, Relations),
      arg(2, Lexeme, Pos),
      phrase_shape(Pos, Relations, Asking, Shape)
    },
    head_parts(Plan, Features, Agreement, Head),
    foldl(lost_attribute(Graph), Lost),
    foldl(helper_part(Plan, Agreement), Helpers, Grammar),
    foldl(realised(Agreement), Plans, Phrases),
    { pairs_keys_values(Dependents, Keys, Phrases),
      append([Markers, Grammar, Head, Dependents], Parts),
      ordered_parts(Lexeme, Shape, Parts, Ordered),
      append(Ordered, Items)
    }.

lost_attribute(concept(Concept, Attributes, _), Name) -->
    { memberchk(Name-Value, Attributes), atomic_list_concat([Name, Value], =, Text) },
    [choice(Concept, grammar, [0.0-Text], gap, [])].

plan_key(Asking, plan(lexeme(_, Pos, _), _, Relation-_, concept(_, Attributes, _), _), Key) :-
    part_key(Asking, Relation, Pos, Attributes, Key).

% A predicate agrees with its subject, and an adjective with its noun.
agreement_features(Inherited, plan(_, _, amod-_, _, _), Inherited) :- !.
agreement_features(_, plan(lexeme(_, Pos, _), _, _, Graph, Plans), Features) :-
    ( Pos == 'VERB' ; graph_attribute(Graph, copula, _) ),
    !,
    (   member(Subject, Plans),
        Subject = plan(_, _, Relation-_, _, _),
        sub_atom(Relation, 0, _, _, nsubj)
    ->  findall(Feature, subject_feature(Subject, Feature), Features)
    ;   Features = []
    ).
agreement_features(_, Plan, Features) :-
    findall(Feature, nominal_feature(Plan, Feature), Features).

subject_feature(plan(_, _, _, Graph, Plans), Feature) :-
    (   ( stated_feature(Graph, person, Feature) -> true ; Feature = 'Person=3' )
    ;   memberchk(plan(_, _, conj-_, _, _), Plans) -> Feature = 'Number=Plur'
    ;   stated_feature(Graph, number, Feature) -> true
    ;   Feature = 'Number=Sing'
    ).

nominal_feature(plan(Lexeme, _, Slot, Graph, _), Feature) :-
    Lexeme = lexeme(_, Pos, Language),
    (   stated_feature(Graph, number, Feature)
    ;   Pos == 'NOUN', inherent_gender(Lexeme, Feature)
    ;   slot_case(Language, Slot, Feature)
    ).

stated_feature(Graph, Name, Feature) :-
    graph_attribute(Graph, Name, Value),
    maplist(capitalised_atom, [Name, Value], Parts),
    atomic_list_concat(Parts, =, Feature).

% Only the finite word of a clause agrees with the subject.
agreeing_features(Pos, Own, Agreement, Features) :-
    (   memberchk(Pos, ['VERB', 'AUX']),
        \+ memberchk('VerbForm=Fin', Own)
    ->  Features = Own
    ;   append(Own, Agreement, Features)
    ).

head_parts(plan(lexeme(Lemma, _, Language), gap, _, _, _), _, _,
           [head-[item(lexeme(Lemma, 'X', Language), form(Lemma))]]) -->
    !.
head_parts(plan(Lexeme, _, _, _, _), Own, Agreement, [head-[item(Lexeme, form(Form))]|Apart]) -->
    { Lexeme = lexeme(Lemma, Pos, _),
      agreeing_features(Pos, Own, Agreement, Features),
      inflected_word(Lexeme, Features, '', Form, Particles),
      findall('compound:prt'-[item(none, form(Particle))], member(Particle, Particles), Apart)
    },
    (   { doubtful_form(Lexeme, Features, Basis, Chance) }
    ->  [choice(Lemma, form, [Chance-Form], Basis, [])]
    ;   []
    ).

marker_parts(plan(_, _, _-Marker, Graph, _), []) :-
    ( Marker == '' ; graph_attribute(Graph, conjunction, _) ),
    !.
marker_parts(plan(lexeme(_, _, Language), _, _-Marker, _, _), [Key-[item(Lexeme, form(Marker))]]) :-
    ( known_marker(Language, Marker, Relation-Pos) -> true ; Relation-Pos = case-'ADP' ),
    order_key(Relation, Pos, Key),
    Lexeme = lexeme(Marker, Pos, Language).

helper_part(plan(lexeme(_, _, Language), _, _, Graph, _), Agreement,
            helper(Relation, Stated, Pos, Own), Key-[Item]) -->
    { order_key(Relation, Pos, Key), agreeing_features(Pos, Own, Agreement, Features) },
    (   { helper_lemma(Stated, Graph, Language, Lemma) }
    ->  { Item = item(lexeme(Lemma, Pos, Language), open(Features)) }
    ;   { Stated = attribute(Name), graph_attribute(Graph, Name, Source) }
    ->  { Item = item(lexeme(Source, 'X', Language), form(Source)) },
        [choice(Name, grammar, [0.0-Source], gap, [])]
    ;   { Item = item(lexeme('', Pos, Language), form('')) }
    ).

helper_lemma(attribute(Name), Graph, Language, Lemma) :-
    !,
    graph_attribute(Graph, Name, Source),
    (   graph_attribute(Graph, language, From), From \== Language
    ->  once(dictionary_word(Source, From, Language, Lemma))
    ;   Lemma = Source
    ).
helper_lemma(Lemma, _, _, Lemma).

spelt_item(item(lexeme('', _, _), _), Forms, Forms) :- !.
spelt_item(item(_, form(Form)), Forms, [Form|Forms]).
spelt_item(item(Lexeme, open(Features)), Forms, [Form|Forms]) :-
    ( Forms = [Next|_] -> true ; Next = '' ),
    inflected_word(Lexeme, Features, Next, Form, _).

with_capital(Language, [First|Forms], [Capitalised|Forms]) :-
    commonest(opening_case, Language, capital),
    !,
    capitalised_atom(First, Capitalised).
with_capital(_, Forms, Forms).

opening_case(Language, Case) :-
    sampled_tree(Language, Tree),
    once(tree_word(Tree, word(1, Form, _, _, _, _, _, _, _))),
    ( downcase_atom(Form, Form) -> Case = small ; Case = capital ).

item_words(item(lexeme(Lemma, Pos, _), _), [Lemma-Pos|Words], Words) :-
    Lemma \== '',
    !.
item_words(_, Words, Words).
