:- module(pyfocl_function_words, [ grammar_pattern/6 ]).
:- use_module(tallies).
:- use_module(dependency_tree).
:- use_module(example_index).
:- use_module(missing_features).
:- use_module(concept_graph).
:- use_module(word_order).

/** <module> Articles, auxiliaries and negation, copied from examples
*/

%!  grammar_pattern(+Lexeme, +Relation, +Attributes, +Keys, -Pattern, -Lost:list) is det.
%
%   How the target language says the attributes: pattern(Features, Helpers), with
%   the head's features and each function word as helper(Relation, Lemma, Pos, Features).
%   A Lemma of attribute(Name) stands for the translation of that attribute. The
%   word's own examples are tried first. Keys are the dependents', as part_key/5 gives
%   them. Lost lists what no example can say.

grammar_pattern(Lexeme, Relation, Attributes, Keys, pattern(Features, Helpers), Lost) :-
    pattern_attributes(Attributes, Keys, Wanted),
    clause_kind(Relation, Kind),
    memoised(nearest_pattern(Lexeme, Kind, Wanted), pattern(Features, Copied)-Missing),
    findall(helper(Slot, attribute(Name), Pos, []),
            (   member(Name-Slot-Pos, [modal-aux-'AUX', quantifier-det-'DET']),
                memberchk(Name, Missing)
            ;   Name = conjunction,
                memberchk(Name-_, Attributes),
                ( Relation == conj -> Slot-Pos = cc-'CCONJ' ; Slot-Pos = mark-'SCONJ' )
            ),
            Added, Copied),
    (   Relation == root, arg(3, Lexeme, Language), usual_mark(Language, Attributes, Mark)
    ->  append(Added, [helper(punct, Mark, 'PUNCT', [])], Helpers)
    ;   Helpers = Added
    ),
    subtract(Missing, [modal, quantifier], Unsaid),
    findall(Name, ( member(Name-Value, Attributes), \+ known_attribute(Name, Value) ), Unknown),
    append(Unsaid, Unknown, Lost).

% One example's exclamation mark says nothing about the next sentence.
usual_mark(Language, Attributes, Mark) :-
    attributes_asking(Attributes, Asking),
    commonest(closing_lemma(Language), Asking, Mark),
    Mark \== ''.

closing_lemma(Language, Asking, Lemma) :-
    sampled_tree(Language, Tree),
    tree_asking(Tree, Asking),
    ( closing_mark(Tree, Mark) -> tree_lemma(Mark, Lemma) ; Lemma = '' ).

known_attribute(Name, _) :-
    attribute_cost(Name, _, _).
known_attribute(Name, _) :-
    memberchk(Name, [person, gender, reflex, pronoun, name, word, pos, conjunction, language]).
known_attribute(_, Note) :-
    compound(Note).                     % left by analysis or transfer; a user's values are atomic

pattern_attributes(Attributes, Keys, Sorted) :-
    convlist(pattern_attribute, Attributes, Own),
    convlist(key_attribute, Keys, Implied),
    append(Own, Implied, All),
    sort(All, Sorted).

% A possessor may take the article's place, and a subject that is asked for may need no "do".
key_attribute(asked(nsubj), asked-subject).
key_attribute(Key, possessed-yes) :-
    plain_key(Key, Relation),
    memberchk(Relation, ['nmod:poss', 'det:poss']).

% Main clauses, clauses without a tense of their own, and everything else.
clause_kind(Relation, Kind) :-
    ( memberchk(Relation, [root, xcomp]) -> Kind = Relation ; Kind = other ).

pattern_attribute(Name-Value, Name-Kept) :-
    attribute_cost(Name, _, _),
    ( memberchk(Name, [modal, quantifier]) -> Kept = yes ; Kept = Value ).

%   attribute_cost(Name, Lacking, Added): the costs of an example that lacks the
%   wanted value, and of one that has the attribute when it was left unstated.

attribute_cost(polarity, 40, 40).
attribute_cost(voice, 30, 30).
attribute_cost(modal, 20, 20).
attribute_cost(quantifier, 20, 20).
attribute_cost(copula, 20, 20).
attribute_cost(mood, 12, 12).
attribute_cost(possessed, 8, 8).
attribute_cost(asked, 6, 6).
attribute_cost(misparsed, 0, 6).
attribute_cost(tense, 5, 0).
attribute_cost(aspect, 3, 3).
attribute_cost(definite, 5, 0).
attribute_cost(number, 2, 0).
attribute_cost(degree, 2, 0).

nearest_pattern(Lexeme, Kind, Wanted, Pattern-Lost) :-
    Lexeme = lexeme(_, Pos, Language),
    (   tally(own_pattern(Lexeme), Kind, Counts),
        cheapest_pattern(Counts, Wanted, 0-(_-Pattern))
    ->  Lost = []
    ;   memoised(class_pattern(Language, Pos, Kind, Wanted), Pattern-Lost)
    ).

class_pattern(Language, Pos, Kind, Wanted, Pattern-Lost) :-
    tally(pos_pattern(Language), Pos-Kind, Own),
    tally(pos_pattern(Language), Pos-root, Main),
    ( Kind == root -> Others = [] ; Others = Main ),
    append([Own, Others, [0-([]-pattern([], []))]], Counts),
    cheapest_pattern(Counts, Wanted, _-(Held-Pattern)),
    findall(Name,
            ( member(Name-Value, Wanted),
              \+ memberchk(Name-Value, Held),
              once(changes_meaning(Name-Value, Held, Counts))
            ),
            Lost).

% A tense is no loss in a language that marks none.
changes_meaning(Name-_, _, _) :-
    attribute_cost(Name, Cost, _),
    Cost >= 12.
changes_meaning(tense-Tense, Held, Counts) :-
    \+ stands_in(tense-Tense, Held),
    (   memberchk(tense-_, Held)
    ;   memberchk(modal-_, Held), Tense \== pres
    ;   findall(Other, ( member(_-(Shown-_), Counts), memberchk(tense-Other, Shown) ), Tenses),
        Tenses \== [],
        \+ memberchk(Tense, Tenses)
    ).

% The plain past serves for an imperfect or pluperfect.
stands_in(tense-Tense, Held) :-
    memberchk(Tense, [imp, pqp]),
    memberchk(tense-past, Held).

cheapest_pattern(Counts, Wanted, Best) :-
    findall(Cost-(Held-Pattern),
            ( member(_-(Held-Pattern), Counts),
              aggregate_all(sum(Part), pattern_cost(Wanted, Held, Part), Cost) ),
            Costs),
    keysort(Costs, [First|_]),
    Best = First.

pattern_cost(Wanted, Held, Cost) :-
    (   member(Name-Value, Wanted),
        \+ memberchk(Name-Value, Held),
        ( stands_in(Name-Value, Held) -> Cost = 1 ; attribute_cost(Name, Cost, _) )
    ;   member(Name-Value, Held),
        \+ memberchk(Name-_, Wanted),
        ( memberchk(Value, [dem, neg, plur, cmp, sup]) -> Cost = 5 ; attribute_cost(Name, _, Cost) )
    ).

own_pattern(Lexeme, Kind, Pattern) :-
    lexeme_sample(Lexeme, Word),
    arg(3, Lexeme, Language),
    word_pattern(Language, Word, Kind, Pattern).

pos_pattern(Language, Pos-Kind, Pattern) :-
    sampled_word(Language, Word),
    tree_pos(Word, Pos),
    word_pattern(Language, Word, Kind, Pattern).

word_pattern(Language, Word, Kind, Held-pattern(Kept, Helpers)) :-
    Word = word(_, _, _, _, Features, Relation, _, _, Dependents),
    grammar_attributes(Language, Word, Attributes),
    maplist(example_key(Language, Word), Dependents, Keys),
    pattern_attributes(Attributes, Keys, Shown),
    ( is_well_parsed(Language, Word) -> Held = Shown ; Held = [misparsed-yes|Shown] ),
    include(pattern_feature, Features, Kept),
    convlist(example_helper(Language, Word), Dependents, Helpers),
    clause_kind(Relation, Kind).

example_helper(Language, Head, Word, helper(Relation, Lemma, Pos, Kept)) :-
    Word = word(_, _, Own, Pos, Features, Relation, _, _, _),
    function_kind(Word, grammar),
    ( lexical_function_word(Language, Head, Word, Name) -> Lemma = attribute(Name) ; Lemma = Own ),
    include(pattern_feature, Features, Kept).

% Agreement is worked out anew, so it is no part of a pattern.
pattern_feature(Feature) :-
    feature_parts(Feature, Name, _),
    memberchk(Name, ['VerbForm', 'Tense', 'Mood', 'Degree']).
