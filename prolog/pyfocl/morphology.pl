:- module(pyfocl_morphology,
          [ restriction_needs/2, word_readings/3, meets_features/2, inflected_form/5,
            carried_features/3, citation_features/1, overriding_features/3,
            label_restriction/1, wrong_gender/3
          ]).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(hierarchy).
:- use_module(tokens).

/** <module> Analysing and generating word forms

A reading is reading(Lemma, Pos, Features), with features such as 'Case=Gen'.
What a slot's restrictions ask is needs(Categories, Parts, Features): three
lists, each of whose members lists the alternatives that would satisfy it.
*/

:- dynamic(labels_listed/0).
:- dynamic(lexicon_label/3).            % Name, pos or feature, as the lexicon writes it

%!  restriction_needs(+Restrictions:list, -Needs) is det.
%
%   Sort restrictions by kind: `gen` and 'Case=Gen' are features if some form has
%   them, `noun` a part of speech if some word has it, and the rest categories.

restriction_needs([], needs([], [], [])).
restriction_needs([Restriction|Restrictions], needs(Categories, Parts, Features)) :-
    restriction_needs(Restrictions, needs(Categories0, Parts0, Features0)),
    ( is_list(Restriction) -> Names = Restriction ; Names = [Restriction] ),
    (   labels_named(Names, feature, Labels)
    ->  Categories-Parts-Features = Categories0-Parts0-[Labels|Features0]
    ;   labels_named(Names, pos, Labels)
    ->  Categories-Parts-Features = Categories0-[Labels|Parts0]-Features0
    ;   Categories-Parts-Features = [Names|Categories0]-Parts0-Features0
    ).

% A category that is spelled exactly so keeps its name: `acc` may stand for accessories.
labels_named(Names, Kind, Labels) :-
    \+ ( member(Name, Names), ( is_a(_, Name) ; sense(_, Name, _, _) ) ),
    list_labels,
    maplist(label_spellings(Kind), Names, Lists),
    append(Lists, Labels).

label_spellings(Kind, Name, Labels) :-
    lower_word(Name, Lower),
    setof(Label, lexicon_label(Lower, Kind, Label), Labels).

%!  label_restriction(?Name) is nondet.
%
%   Name, in small letters, is a part of speech or a feature.

label_restriction(Name) :-
    list_labels,
    lexicon_label(Name, _, _).

list_labels :-
    labels_listed,
    !.
list_labels :-
    findall(Kind-Label, listed_label(Kind, Label), Repeated),
    sort(Repeated, Labels),
    forall(( member(Kind-Label, Labels), label_name(Label, Name) ),
           assertz(lexicon_label(Name, Kind, Label))),
    assertz(labels_listed).

listed_label(pos, Pos) :-
    ( word_form(_, _, Pos, _, _) ; sense(_, _, Pos, _) ),
    Pos \== any.
listed_label(feature, Feature) :-
    setof(Listed, F^L^P^G^word_form(F, L, P, Listed, G), Lists),
    member(Listed, Lists),
    single_values(Listed, Features),
    member(Feature, Features).

label_name(Label, Name) :-
    lower_word(Label, Lower),
    ( Name = Lower ; atomic_list_concat([_, Name], =, Lower) ).

% Universal Dependencies writes a form that serves two cases as 'Case=Acc,Nom'.
single_values(Listed, Features) :-
    findall(Feature, ( member(Joint, Listed), single_value(Joint, Feature) ), Features).

single_value(Joint, Feature) :-
    (   sub_atom(Joint, _, _, _, ','),
        atomic_list_concat([Attribute, Text], =, Joint)
    ->  atomic_list_concat(Values, ',', Text),
        member(Value, Values),
        atomic_list_concat([Attribute, Value], =, Feature)
    ;   Feature = Joint
    ).

%!  word_readings(+Word, +Language, -Readings:list) is det.
%
%   A word that is not listed as a form is its own lemma, with the features
%   `citation`.

word_readings(Word, Language, Readings) :-
    findall(reading(Lemma, Pos, Listed), listed_form(Word, Lemma, Pos, Listed, Language), Found),
    (   Found == []
    ->  findall(reading(Word, Pos, citation), stated_pos(Word, Language, Pos), Stated),
        (   Stated == []
        ->  Readings = [reading(Word, any, citation)]
        ;   list_to_set(Stated, Readings)
        )
    ;   Readings = Found
    ).

listed_form(Form, Lemma, Pos, Features, Language) :-
    word_form(Form, Lemma, Pos, Listed, Stated),
    memberchk(Stated, [Language, any]),
    single_values(Listed, Features).

stated_pos(Word, Language, Pos) :-
    ( sense(Word, _, Pos, Stated) ; word_form(_, Word, Pos, _, Stated) ),
    memberchk(Stated, [Language, any]),
    Pos \== any.

%!  meets_features(+Wanted:list, +Features) is semidet.

meets_features(Wanted, Features) :-
    forall(member(Alternatives, Wanted),
           ( member(Feature, Alternatives), has_feature(Features, Feature) )).

has_feature(citation, Feature) :-
    !,
    citation_feature(Feature).
has_feature(Features, Feature) :-
    memberchk(Feature, Features).

%!  citation_features(+Wanted:list) is semidet.
%
%   A word as a dictionary cites it has the Wanted features.

citation_features(Wanted) :-
    meets_features(Wanted, citation).

citation_feature(Feature) :-
    memberchk(Feature, ['Case=Nom', 'Number=Sing', 'Definite=Ind', 'Degree=Pos', 'VerbForm=Inf']).

%!  wrong_gender(+Lemma, +Language, +Wanted:list) is semidet.
%
%   Lemma is a noun of another gender than Wanted, which no inflection could mend.

wrong_gender(Lemma, Language, Wanted) :-
    member([Feature|Others], Wanted),
    is_inherent(Feature),
    once(( listed_form(Lemma, Lemma, Pos, Own, Language), shares_attribute(Feature, Own) )),
    lower_word(Pos, noun),
    \+ ( listed_form(_, Lemma, _, Listed, Language), meets_features([[Feature|Others]], Listed) ),
    !.

is_inherent(Feature) :-
    shares_attribute(Feature, ['Gender=', 'Animacy=', 'NounClass=']).

%!  carried_features(+Features, +Tested:list, -Carried:list) is det.
%
%   What a source word passes on to its translation. A case that the source
%   pattern tests belongs to that pattern's construction, and stays behind.

carried_features(citation, _, []) :- !.
carried_features(Features, Tested, Carried) :-
    (   member(Alternatives, Tested), shares_attribute('Case=', Alternatives)
    ->  exclude(same_attribute('Case='), Features, Carried)
    ;   Carried = Features
    ).

%!  overriding_features(+Outer:list, +Own:list, -Wanted:list) is det.
%
%   What a head must have: what is asked of its phrase, and else what its own rule asks.

overriding_features(Outer, Own, Wanted) :-
    append(Outer, Asked),
    findall([First|Others], ( member([First|Others], Own), \+ overridden(Asked, First) ), Kept),
    append(Outer, Kept, Wanted).

%!  inflected_form(+Lemma, +Language, +Needs, +Carried:list, -Form) is semidet.
%
%   The form that has the needed features and, where they do not override
%   them, the Carried ones. Fails if the lexicon lists no such form.

inflected_form(Lemma, Language, needs(_, Parts, Wanted), Carried0, Form) :-
    append(Wanted, Asked),
    exclude(overridden(Asked), Carried0, Carried),
    findall(Pos-Listed-Features, listed_form(Listed, Lemma, Pos, Features, Language), Forms),
    findall(Own, ( member(_-Lemma-Features, Forms), member(Own, Features) ), Usual),
    findall(Distance-Listed,
            ( member(Pos-Listed-Features, Forms),
              ( Pos == any -> true ; maplist(memberchk(Pos), Parts) ),
              meets_features(Wanted, Features),
              foldl(feature_distance(Asked, Carried, Usual, Features), Features, 0, Distance)
            ),
            Fitting),
    (   Usual == [], may_stay_uninflected(Wanted, Carried, Language)
    ->  Candidates = [1-Lemma|Fitting]
    ;   Candidates = Fitting
    ),
    keysort(Candidates, [_-Form|_]).

overridden(Asked, Feature) :-
    shares_attribute(Feature, Asked).

may_stay_uninflected(Wanted, Carried, Language) :-
    citation_features(Wanted),
    \+ ( member(Feature, Carried),
         shares_attribute(Feature, ['Case=', 'Number=']),
         \+ citation_feature(Feature),
         language_marks(Language, Feature) ).

:- dynamic(cached_marking/3).

language_marks(Language, Feature) :-
    (   cached_marking(Language, Feature, Marked)
    ->  true
    ;   ( word_form(_, _, _, Listed, Language), memberchk(Feature, Listed) -> Marked = true
        ; Marked = false
        ),
        assertz(cached_marking(Language, Feature, Marked))
    ),
    Marked == true.

% Fails where the form says something that the source does not. Usual are the lemma's own
% features, so that a noun that is always plural can translate a singular one.
feature_distance(Asked, Carried, Usual, Features, Feature, Distance0, Distance) :-
    (   ( memberchk(Feature, Carried) ; shares_attribute(Feature, Asked) )
    ->  Distance = Distance0
    ;   include(same_attribute(Feature), Carried, Rivals), Rivals \== []
    ->  (   member(Rival, Rivals), memberchk(Rival, Features)
        ->  true
        ;   is_inherent(Feature)
        ->  true
        ;   Rivals == ['Number=Sing'], memberchk(Feature, Usual), \+ memberchk('Number=Sing', Usual)
        ),
        Distance is Distance0 + 2
    ;   citation_feature(Feature)
    ->  Distance = Distance0
    ;   memberchk(Feature, Usual)
    ->  Distance is Distance0 + 1
    ;   \+ ( shares_attribute(Feature, ['Case=', 'Number=']),
             \+ ( member(Other, Features), same_attribute(Feature, Other), citation_feature(Other) )
           ),
        Distance is Distance0 + 3
    ).

shares_attribute(Feature, Others) :-
    member(Other, Others),
    same_attribute(Feature, Other),
    !.

same_attribute(Feature, Other) :-
    sub_atom(Feature, Before, _, _, =),
    !,
    Length is Before + 1,
    sub_atom(Feature, 0, Length, _, Attribute),
    sub_atom(Other, 0, Length, _, Attribute).
