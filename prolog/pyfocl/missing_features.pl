:- module(pyfocl_missing_features, [ with_features/3, is_well_parsed/2 ]).
:- use_module(hierarchy).
:- use_module(tallies).
:- use_module(dependency_tree).
:- use_module(example_index).

/** <module> Words that a parser left without features, in the input and in the examples
*/

%!  with_features(+Language, +Tree, -Filled) is det.
%
%   A verb, auxiliary, pronoun or determiner without features takes those that its
%   form nearly always has in the word forms and the corpus.

with_features(Language, word(Position, Form, Lemma, Pos, Own, Relation, Concept, Role, Dependents),
              word(Position, Form, Lemma, Pos, Features, Relation, Concept, Role, Filled)) :-
    (   Own == [], grammar_class(Pos, Class)
    ->  downcase_atom(Form, Lower),
        memoised(form_features(Language, Class, Lower), Features)
    ;   Features = Own
    ),
    maplist(with_features(Language), Dependents, Filled).

grammar_class('VERB', verb).
grammar_class('AUX', verb).
grammar_class('PRON', pronoun).
grammar_class('DET', determiner).

form_features(Language, Class, Form, Features) :-
    tally(stated_features(Language), Class-Form, Seen),
    findall(1-Listed,
            ( word_form(Form, _, Pos, Listed, Code),
              grammar_class(Pos, Class),
              memberchk(Code, [Language, any])
            ),
            Counts, Seen),
    total_count(Counts, Total),
    findall(Feature-Count, ( member(Count-Held, Counts), member(Feature, Held) ), Parts),
    summed_scores(Parts, Sums),
    findall(Feature, ( member(Sum-Feature, Sums), Sum >= 0.8 * Total ), Features).

stated_features(Language, Class-Lower, Features) :-
    sampled_tree(Language, Tree),
    tree_word(Tree, word(_, Form, _, Pos, Features, _, _, _, _)),
    Features \== [],
    grammar_class(Pos, Class),
    downcase_atom(Form, Lower).

%!  is_well_parsed(+Language, +Word) is semidet.
%
%   The word and its auxiliaries are a good model. They are not if one lacks features,
%   or if both are finite, unless that is usual in the language with those auxiliaries.

is_well_parsed(Language, Word) :-
    \+ ( verb_trait(Word, Trait, yes), commonest(language_trait(Language), Trait, no) ).

language_trait(Language, Trait, Value) :-
    sampled_word(Language, Word),
    verb_trait(Word, Trait, Value).

verb_trait(word(_, _, _, Pos, Own, _, _, _, Dependents), Trait, Value) :-
    findall(Lemma-Held, member(word(_, _, Lemma, 'AUX', Held, _, _, _, _), Dependents), All),
    pairs_keys_values(All, Lemmas, Bundles),
    (   Pos == 'VERB', Trait = bare_verb(Lemmas), ( Own == [] -> Value = yes ; Value = no )
    ;   Lemmas \== [],
        (   Trait = bare_auxiliary, ( memberchk([], Bundles) -> Value = yes ; Value = no )
        ;   Trait = finite(Lemmas), ( memberchk('VerbForm=Fin', Own) -> Value = yes ; Value = no )
        )
    ).
