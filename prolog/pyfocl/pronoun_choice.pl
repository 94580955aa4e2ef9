:- module(pyfocl_pronoun_choice, [ pronoun_options/4, pronoun_suits/2 ]).
:- use_module(tallies).
:- use_module(example_index).
:- use_module(missing_features).
:- use_module(concept_graph).
:- use_module(concept_transfer).

/** <module> The pronoun for a concept and its attributes
*/

%!  pronoun_options(+Language, +Relation, +Graph, -Ranked:list(pair)) is semidet.
%
%   The corpus's pronouns, by how well they agree in attributes, concept and relation.
%   Relation is `open` while the slot is not chosen. Fails rather than guess wildly.

pronoun_options(Language, Relation, Graph, Ranked) :-
    Graph = concept(Concept, Attributes, _),
    memberchk(pronoun-Type, Attributes),
    (   Type \== ind, memberchk(person-_, Attributes) -> Listed = []
    ;   source_lexeme(Graph, Own), arg(3, Own, Language) -> Listed = [Own]
    ;   dictionary_lexemes(Language, Graph, Listed)
    ),
    tally(pronoun_use(Language), all, Uses),
    findall(Lexeme-Odds,
            ( member(Count-use(Lexeme, Held, HeldRelation, Stated), Uses),
              ( Type == other -> true ; memberchk(pronoun-Type, Stated) ),
              arg(1, Lexeme, Lemma),
              ( Listed == [] -> true ; memberchk(lexeme(Lemma, _, _), Listed) ),
              \+ ( memberchk(person-Person, Attributes), \+ memberchk(person-Person, Stated) ),
              aggregate_all(sum(Cost), pronoun_clash(Concept-Attributes, Held-Stated, Cost), Clash),
              relation_fit(Relation, HeldRelation, Fit),
              Odds is Count * Fit * 0.001 ** Clash
            ),
            Shares),
    summed_scores(Shares, Scored),
    score_shares(Scored, Ranked),
    \+ ( Relation == open, Listed == [], source_lexeme(Graph, _), is_wild_guess(Graph, Ranked) ).

% "Somebody" and "nobody" have one type, and without a person "my" and "your" are alike.
is_wild_guess(concept(_, Attributes, _), [Share-_|_]) :-
    memberchk(pronoun-Type, Attributes),
    (   Type == ind
    ;   memberchk(Type, [prs, other]), \+ memberchk(person-_, Attributes), Share < 0.8
    ).

% The source stated its attributes, but its concept was only chosen.
pronoun_clash(Concept-_, Held-_, 1) :-
    Concept \== Held.
pronoun_clash(_-Attributes, _-Stated, 2) :-
    member(Name-Value, Stated),
    ( memberchk(Name-Other, Attributes) -> Other \== Value, Other \== other ; Name == reflex ).
pronoun_clash(_-Attributes, _-Stated, 2) :-
    memberchk(reflex-_, Attributes),
    \+ memberchk(reflex-_, Stated).

relation_fit(Relation, Relation, 1.0) :- !.
relation_fit(open, nsubj, 1.0) :- !.
relation_fit(Relation, Held, 0.1) :-
    alike_relations(Relation, Held),
    !.
relation_fit(_, _, 0.001).

alike_relations(Relation, Held) :-
    member(Alike, [[nsubj, 'nsubj:pass'], [obj, iobj, obl, nmod], ['nmod:poss', 'det:poss']]),
    subset([Relation, Held], Alike).

%!  pronoun_suits(+Lexeme, +Relation) is semidet.
%
%   The corpus has the pronoun in that relation or a like one, so "I" is no possessor.

pronoun_suits(Lexeme, Relation) :-
    arg(3, Lexeme, Language),
    tally(pronoun_use(Language), all, Uses),
    member(_-use(Lexeme, _, Held, _), Uses),
    ( Held == Relation ; alike_relations(Relation, Held) ),
    !.

pronoun_use(Language, all, use(lexeme(Lemma, 'PRON', Language), Concept, Relation, Attributes)) :-
    sampled_word(Language, Word),
    Word = word(_, _, Lemma, 'PRON', _, Relation, Concept, _, _),
    with_features(Language, Word, Filled),
    grammar_attributes(Language, Filled, Own),
    (   Own == [pronoun-other],
        alike_relations(Relation, 'nmod:poss'),
        concept_person(Concept, Person)
    ->  Attributes = [person-Person, pronoun-prs]
    ;   Attributes = Own
    ).

% A possessive without features has the person that its concept's other pronouns agree on.
concept_person(Concept, Person) :-
    tally(stated_person, Concept, Counts),
    score_shares(Counts, [Share-Person|_]),
    Share >= 0.9.

stated_person(Concept, Person) :-
    sampled_word(Language, Word),
    Word = word(_, _, _, 'PRON', _, _, Concept, _, _),
    grammar_attributes(Language, Word, Attributes),
    memberchk(person-Person, Attributes).
