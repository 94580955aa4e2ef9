:- module(pyfocl_role_cues, [ candidate_roles/3, role_question/4, deep_relation/3 ]).
:- use_module(hierarchy).
:- use_module(tallies).
:- use_module(example_index).
:- use_module(sense_candidates).
:- use_module(sense_cues).

/** <module> The evidence for each role of a dependent

A verb that the corpus lacks borrows from the examples of its concept in any
language, from its synonyms and from the verbs near it in the hierarchy.
*/

%!  candidate_roles(+Head, +Case, -Counts:list(pair)) is det.
%
%   Count-Role for the roles that the corpora give to the case's relation.

candidate_roles(case(_, lexeme(_, Pos, _), _, _), case(Relation-_, _, _, _), Counts) :-
    atomic_list_concat([Base|_], :, Relation),
    member(Key, [relation(Pos, Relation), relation(Pos, Base), relation(Relation), relation(Base)]),
    tally(relation_role, Key, Counts),
    Counts \== [],
    !.
candidate_roles(_, _, []).

relation_role(Key, Role) :-
    case_under(sample(_), case(_, lexeme(_, Pos, _), _, _), case(Relation-_, _, _, Role), _),
    member(Key, [relation(Pos, Relation), relation(Relation)]).

% Count-Role from the places where the corpora have such a case. Each Kind of place votes,
% and those that end in `_any` say which roles the head has at all.
role_counts(frame(case(_, Lexeme, Concept, _), _), case(Slot, _, _, _), Deep, Kind, Counts) :-
    (   member(Kind-Key, [word-Slot, sense-sense(Concept, Slot), word_any-any]),
        tally(case_role(head(Lexeme)), Key, Counts)
    ;   (   member(Kind-Key, [concept-Deep, concept_any-any])
        ;   Slot \= _-'', Kind-Key = marked-Slot
        ),
        tally(case_role(concept(Concept, any)), Key, Counts)
    ;   member(Kind-Kinship-Key,
               [ sister-sister-Deep, sister_any-sister-any, synonym-synonym-Deep,
                 synonym_any-synonym-any, parent-parent-Deep, child-child-Deep ]),
        kin(Kinship, Concept, Kin),
        memoised(kin_roles(Kin, Key), Counts)
    ),
    Counts \== [].

kin(sister, Concept, below(Parent)) :- is_a(Concept, Parent).
kin(synonym, Concept, named(Name)) :- concept_names(Concept, Names), member(Name, Names).
kin(parent, Concept, itself(Parent)) :- is_a(Concept, Parent).
kin(child, Concept, below(Concept)).

case_role(Scope, Key, Role) :-
    case_under(Scope, case(_, _, Concept, _), Case, Cases),
    Case = case(Slot, _, _, Role),
    Role \== '',
    (   Key = Slot
    ;   Key = any
    ;   Scope = head(_)
    ->  Key = sense(Concept, Slot)
    ;   deep_relation(Cases, Case, Key)
    ).

kin_roles(Kin, Key, Counts) :-
    memoised(tagged_kin(Kin), Concepts),
    findall(Role-Count,
            ( member(Concept, Concepts),
              tally(case_role(concept(Concept, any)), Key, Own),
              member(Count-Role, Own)
            ),
            Parts),
    summed_scores(Parts, Counts).

tagged_kin(Kin, Concepts) :-
    findall(Concept, kin_concept(Kin, Concept), All),
    sort(All, Concepts).

kin_concept(itself(Concept), Concept).
kin_concept(below(Parent), Concept) :-
    is_a(Concept, Parent),
    once(tagged_word(_, Concept)).
kin_concept(named(Name), Concept) :-
    sense(Name, Concept, _, _),
    once(tagged_word(_, Concept)),
    concept_names(Concept, Names),
    memberchk(Name, Names).

%!  deep_relation(+Cases, +Case, -Relation) is det.
%
%   What the case would be in an active sentence; a subject beside an object is `transitive`.

deep_relation(_, case('nsubj:pass'-_, _, _, _), obj) :- !.
deep_relation(_, case('obl:agent'-_, _, _, _), transitive) :- !.
deep_relation(Cases, case(nsubj-_, _, _, _), transitive) :-
    memberchk(case(obj-_, _, _, _), Cases),
    !.
deep_relation(_, case(Relation-_, _, _, _), Relation).

%!  role_question(+Frame, +Index, +Nearest, -Question) is det.
%
%   Which role does the case at Index have? The frame's concepts are chosen, and
%   so are the roles of the cases before it. Nearest is as for sense_question/4.

role_question(Frame, Index, Nearest, question(Context, Candidates)) :-
    Frame = frame(Head, Cases),
    nth1(Index, Cases, Case),
    candidate_roles(Head, Case, Counts),
    (   Counts = [_, _|_]
    ->  findall([role|Cue], role_context(Frame, Index, Case, Cue), Context),
        findall(Role-([role|Cue]-Strength),
                role_vote(Frame, Index, Case, Nearest, Role, Cue, Strength),
                Votes)
    ;   Context = [], Votes = []
    ),
    keysort(Votes, Sorted),
    group_pairs_by_key(Sorted, ByRole),
    maplist(role_candidate(ByRole), Counts, Candidates).

role_candidate(ByRole, _-Role, Role-Cues) :-
    ( memberchk(Role-Found, ByRole) -> Cues = Found ; Cues = [] ).

role_context(frame(case(_, lexeme(Verb, _, _), Concept, _), Cases), Index, Case, Cue) :-
    Case = case(Relation-Marker, lexeme(Lemma, Pos, _), Filler, _),
    deep_relation(Cases, Case, Deep),
    (   member(Cue, [ [Deep], [Relation, Marker], [Deep, Pos], [Deep, Marker, Pos], [filler, Lemma],
                      [Deep, of, Verb], [Deep, Marker, of, Verb], [Deep, of, Concept],
                      [of, Concept], [of, Verb], [Deep, is, Filler] ])
    ;   broad_classes(Filler, Classes),
        member(Class, Classes),
        ( Cue = [Deep, is, Class] ; Marker \== '', Cue = [Marker, is, Class] )
    ;   ancestors(Concept, [_|Classes]),
        member(Class, Classes),
        ( Cue = [Deep, of, Class] ; Marker \== '', Cue = [Deep, Marker, of, Class] )
    ;   concept_names(Concept, [Name|_]),
        Cue = [Deep, of, Name]
    ;   nth1(Other, Cases, case(OtherRelation-OtherMarker, _, OtherFiller, Role)),
        Other =\= Index,
        (   Cue = [Deep, Marker, beside, OtherRelation, OtherMarker]
        ;   Other < Index, Cue = [Deep, after, OtherRelation, Role]
        ;   OtherRelation == obj,
            broad_classes(OtherFiller, Classes),
            member(Level, [1, 4]),
            nth1(Level, Classes, Class),
            Cue = [Deep, beside, Class]
        )
    ).

role_vote(Frame, _, Case, _, Role, Cue, Strength) :-
    Frame = frame(_, Cases),
    Case = case(_-Marker, _, _, _),
    ( Marker == '' -> Sort = bare ; Sort = marked ),
    deep_relation(Cases, Case, Deep),
    findall(Kind-Counts, role_counts(Frame, Case, Deep, Kind, Counts), Found),
    group_pairs_by_key(Found, Kinds),
    member(Kind-Tallies, Kinds),
    pooled_share(Tallies, Role, Share),
    Cue = [share, Kind, Sort],
    Strength is 3 * Share.
role_vote(frame(case(_, _, Concept, _), _), Index, _, Nearest, Role, Cue, Strength) :-
    findall(Role-(Same-Score),
            ( limit(8, member(near(Whole, _, frame(case(_, _, Held, _), _), Pairs), Nearest)),
              memberchk(Index-(Own-case(_, _, _, Role)), Pairs),
              ( Held == Concept -> Same = same ; Same = other ),
              Score is 3 * Whole * Own ** 2
            ),
            Votes),
    sort(1, @<, Votes, Best),
    member(Role-(Same-Strength), Best),
    Cue = [nearest, Same].
role_vote(frame(_, Cases), Index, _, _, Role, [taken], 2) :-
    nth1(Other, Cases, case(_, _, _, Role)),
    Other < Index,
    Role \== ''.

pooled_share(Tallies, Role, Share) :-
    length(Tallies, Size),
    findall(Name-Part,
            ( member(Counts, Tallies),
              total_count(Counts, Total),
              member(Count-Name, Counts),
              Part is Count / (Total + 0.5) / sqrt(Size)
            ),
            Parts),
    summed_scores(Parts, Shares),
    member(Share-Role, Shares).
