:- module(pyfocl_concept_graph,
          [ tree_meaning/3, tree_graph/4, grammar_attributes/3, lexical_function_word/4,
            graph_attribute/3, closing_mark/2, tree_asking/2, attributes_asking/2
          ]).
:- use_module(tallies).
:- use_module(dependency_tree).
:- use_module(example_index).
:- use_module(missing_features).

/** <module> From a tagged tree to the conceptual language

A graph is concept(Concept, Attributes, Roles), with Attributes as Name-Value
and Roles as Role-Graph. Function words and inflections become attributes. A
dependent without a role keeps its relation, and a word without a concept
becomes the concept `literal`.
*/

%!  tree_meaning(+Language, +Tagged, -Graph) is det.

tree_meaning(Language, Tagged, Graph) :-
    tree_graph(Language, none, Tagged, Graph).

%!  tree_graph(+Language, +Choices, +Tagged, -Graph) is det.
%
%   Given the choices of analysis, each node also keeps where it came from, as
%   origin-origin(Word, Lexeme, RankedSenses, RankedRoles).

tree_graph(Language, Choices, Tagged, Graph) :-
    with_features(Language, Tagged, Filled),
    word_graph(Language, Choices, Filled, Graph).

word_graph(Language, Choices, Word, concept(Concept, Attributes, Roles)) :-
    Word = word(Position, _, Lemma, Pos, _, _, Tag, _, _),
    ( Tag == '' -> Concept = literal ; Concept = Tag ),
    grammar_attributes(Language, Word, Grammar),
    findall(Attribute, wording_attribute(Language, Word, Grammar, Attribute), Wording),
    append(Wording, Grammar, Stated),
    (   Choices == none
    ->  Attributes = Stated
    ;   ranked_answers(Choices, Position, concept, Senses),
        ranked_answers(Choices, Position, role, Ranked),
        Attributes = [origin-origin(Word, lexeme(Lemma, Pos, Language), Senses, Ranked)|Stated]
    ),
    content_dependents(Word, Dependents),
    maplist(role_graph(Language, Choices), Dependents, Spoken),
    ( implied_subject(Word, Subject) -> Roles = [Subject|Spoken] ; Roles = Spoken ).

% In a language that drops its subjects, the verb's ending stands for a pronoun.
implied_subject(Word, Relation-concept(pronoun, [pronoun-prs|Attributes], [])) :-
    Word = word(_, _, _, 'VERB', _, root, _, _, Dependents),
    maplist(tree_relation, Dependents, Relations),
    \+ ( member(Other, Relations), member(Kind, [subj, expl]), sub_atom(Other, _, _, _, Kind) ),
    member(word(_, _, _, Pos, Features, _, _, _, _), [Word|Dependents]),
    memberchk(Pos, ['VERB', 'AUX']),
    feature_value('Person', Features, _),
    \+ memberchk('Mood=Imp', Features),
    findall(Attribute,
            ( member(Feature-Name, ['Number'-number, 'Person'-person]),
              feature_attribute(Feature, Features, Name, Attribute) ),
            Attributes),
    ( memberchk('aux:pass', Relations) -> Relation = 'nsubj:pass' ; Relation = nsubj ).

ranked_answers(Choices, Position, Kind, Ranked) :-
    ( memberchk(choice(Position, Kind, Found, _, _), Choices) -> Ranked = Found ; Ranked = [] ).

role_graph(Language, Choices, Word, Label-Graph) :-
    tree_label(Word, Label),
    word_graph(Language, Choices, Word, Graph).

wording_attribute(_, Word, _, name-Name) :-
    tree_pos(Word, 'PROPN'),
    tree_dependents(Word, Dependents),
    findall(Form,
            ( tree_lemma(Word, Form)
            ; member(Part, Dependents), function_kind(Part, part), tree_form(Part, Form)
            ),
            Forms),
    atomic_list_concat(Forms, ' ', Name).
wording_attribute(Language, word(_, _, Lemma, Pos, _, _, Concept, _, _), Grammar, Attribute) :-
    (   needs_its_word(Pos, Concept, Grammar)
    ->  member(Attribute, [word-Lemma, pos-Pos, language-Language])
    ;   once(( member(Name, [modal, quantifier, conjunction]), memberchk(Name-_, Grammar) )),
        Attribute = language-Language
    ).

% No concept or attribute tells "everybody" from "somebody".
needs_its_word('PRON', _, Grammar) :-
    !,
    ( memberchk(pronoun-ind, Grammar) -> true ; \+ memberchk(person-_, Grammar) ).
needs_its_word('NUM', _, _) :- !.
needs_its_word(Pos, '', _) :-
    Pos \== 'PROPN'.

%!  graph_attribute(+Graph, +Name, -Value) is semidet.

graph_attribute(concept(_, Attributes, _), Name, Value) :-
    memberchk(Name-Found, Attributes),
    Value = Found.

%!  grammar_attributes(+Language, +Word, -Attributes:list(pair)) is det.
%
%   What the word's inflection and function words say, in no language's terms.

grammar_attributes(Language, Word, Attributes) :-
    function_dependents(Word, Helpers),
    findall(Attribute, grammar_attribute(Language, Word, Helpers, Attribute), All),
    sort(1, @<, All, Attributes).

grammar_attribute(_, word(_, _, _, Pos, Features, _, _, _, _), _, Attribute) :-
    own_feature(Pos, Feature, Name),
    feature_attribute(Feature, Features, Name, Attribute).
grammar_attribute(_, word(_, _, _, 'PRON', _, _, _, _, _), _, pronoun-other).
grammar_attribute(Language, Word, Helpers, Attribute) :-
    member(Helper, Helpers),
    tree_features(Helper, Features),
    (   lexical_function_word(Language, Word, Helper, Name)
    ->  tree_lemma(Helper, Lemma),
        Attribute = Name-Lemma
    ;   tree_relation(Helper, Relation),
        helper_attribute(Relation, Features, Attribute)
    ).
grammar_attribute(Language, word(_, _, _, 'NOUN', _, _, _, _, _), _, definite-none) :-
    commonest(article_use, Language, _).
grammar_attribute(_, Word, Helpers, Attribute) :-
    tree_features(Word, Own),
    (   member(Holder, Helpers),
        \+ tree_pos(Holder, 'DET'),
        tree_features(Holder, Features)
    ;   Features = Own
    ),
    \+ memberchk('VerbForm=Part', Features),
    feature_attribute('Tense', Features, tense, Attribute).
grammar_attribute(_, Word, Helpers, polarity-neg) :-
    member(Holder, [Word|Helpers]),
    is_negation(Holder).
grammar_attribute(_, Word, Helpers, aspect-Aspect) :-
    once(( member(Helper, Helpers), tree_relation(Helper, aux) )),
    tree_features(Word, Features),
    participle_aspect(Features, Aspect),
    \+ ( Aspect == perfect, memberchk(word(_, _, _, _, _, 'aux:pass', _, _, _), Helpers) ).
grammar_attribute(_, Word, _, mood-Mood) :-
    (   is_question(Word)
    ->  Mood = question
    ;   is_command(Word),
        Mood = command
    ).

% Some parsers tag an imperative as an infinitive, which then stands alone.
is_command(word(_, _, _, _, Features, Relation, _, _, Dependents)) :-
    (   memberchk('Mood=Imp', Features)
    ->  true
    ;   Relation == root,
        memberchk('VerbForm=Inf', Features),
        \+ ( member(word(_, _, _, _, _, Other, _, _, _), Dependents),
             member(Kind, [subj, expl, aux, mark]),
             sub_atom(Other, _, _, _, Kind) )
    ).

own_feature('NOUN', 'Number', number).
own_feature('PRON', Feature, Name) :-
    member(Feature-Name,
           [ 'Number'-number, 'Person'-person, 'Gender'-gender, 'PronType'-pronoun,
             'Reflex'-reflex ]).
own_feature(Pos, 'Degree', degree) :-
    memberchk(Pos, ['ADJ', 'ADV']).

feature_attribute(Feature, Features, Name, Name-Value) :-
    feature_value(Feature, Features, Stated),
    downcase_atom(Stated, Value).

helper_attribute(det, Features, Attribute) :-
    (   feature_attribute('Definite', Features, definite, Attribute)
    ->  true
    ;   feature_attribute('PronType', Features, definite, Attribute)
    ).
helper_attribute(case, Features, Attribute) :-
    feature_attribute('Definite', Features, definite, Attribute).
helper_attribute('aux:pass', _, voice-passive).
helper_attribute(cop, _, copula-yes).

participle_aspect(Features, Aspect) :-
    (   (   memberchk('VerbForm=Ger', Features)
        ;   memberchk('VerbForm=Part', Features), memberchk('Tense=Pres', Features)
        )
    ->  Aspect = progressive
    ;   memberchk('VerbForm=Part', Features),
        Aspect = perfect
    ).

article_use(Language, yes) :-
    sampled_tree(Language, Tree),
    tree_word(Tree, word(_, _, _, 'DET', Features, _, _, _, _)),
    memberchk('Definite=Def', Features).

%!  tree_asking(+Word, -Asking) is det.
%!  attributes_asking(+Attributes, -Asking) is det.
%
%   Asking is `yes` for the root of a question, and otherwise `no`.

tree_asking(Word, Asking) :-
    ( is_question(Word) -> Asking = yes ; Asking = no ).

attributes_asking(Attributes, Asking) :-
    ( memberchk(mood-question, Attributes) -> Asking = yes ; Asking = no ).

is_question(Word) :-
    closing_mark(Word, Mark),
    tree_form(Mark, Form),
    atom_codes(Form, Codes),
    member(Code, Codes),
    memberchk(Code, [0'?, 0xFF1F, 0x61F]),
    !.

%!  closing_mark(+Root, -Mark) is semidet.
%
%   The punctuation that ends the sentence.

closing_mark(word(Position, _, _, _, _, root, _, _, Dependents), Mark) :-
    last(Dependents, Mark),
    Mark = word(Last, _, _, _, _, punct, _, _, _),
    Last > Position.

%!  lexical_function_word(+Language, +Head, +Word, -Attribute) is semidet.
%
%   Word has a meaning that its features do not give, so only a dictionary can
%   translate it: a `conjunction`, `quantifier` or `modal`. The commonest auxiliary of
%   questions and denials is no modal if it is almost only in those, as English "do" is.

lexical_function_word(_, _, word(_, _, _, Pos, _, Relation, _, _, _), conjunction) :-
    once(( Relation == cc ; Relation == mark, Pos == 'SCONJ' )).
lexical_function_word(_, _, word(_, _, _, _, Features, det, _, _, _), quantifier) :-
    \+ feature_value('Definite', Features, _),
    \+ ( feature_value('PronType', Features, Type), memberchk(Type, ['Dem', 'Neg']) ).
lexical_function_word(Language, Head, word(_, _, Lemma, _, Features, aux, _, _, _), modal) :-
    tree_features(Head, Own),
    (   memberchk('VerbType=Mod', Features)
    ->  true
    ;   memberchk('VerbForm=Inf', Own),
        tally_count(auxiliary_use, Language-Lemma, plain, Plain),
        tally_count(auxiliary_use, Language-Lemma, support, Support),
        \+ ( Support > 9 * Plain, commonest(supporting_auxiliary, Language, Lemma) )
    ).

supporting_auxiliary(Language, Lemma) :-
    sampled_word(Language, Word),
    tree_features(Word, Features),
    memberchk('VerbForm=Inf', Features),
    word_auxiliary(Word, Lemma, support).

auxiliary_use(Language-Lemma, Use) :-
    sampled_word(Language, Word),
    word_auxiliary(Word, Lemma, Use).

word_auxiliary(Word, Lemma, Use) :-
    tree_dependents(Word, Dependents),
    member(word(_, _, Lemma, _, _, aux, _, _, _), Dependents),
    (   ( is_question(Word) ; member(Other, Dependents), is_negation(Other) )
    ->  Use = support
    ;   Use = plain
    ).
