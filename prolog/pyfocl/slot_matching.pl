:- module(pyfocl_slot_matching, [ slot_match/5 ]).
:- use_module(tallies).
:- use_module(dependency_tree).
:- use_module(example_index).

/** <module> Which slots of two languages say the same, without parallel text

German "nach" and English "to" match because their corpora use them for the
same roles of the same concepts.
*/

%!  slot_match(+From, +Source:pair, +To, +Slot:pair, -Share) is det.
%
%   How much of what From says in the slot Source does To say in Slot, from 0 to 1.

slot_match(From, Source, To, Slot, Share) :-
    memoised(matching_slots(From, Source, To), Shares),
    ( memberchk(Found-Slot, Shares) -> Share = Found ; Share = 0 ).

matching_slots(From, Source, To, Shares) :-
    tally(slot_meaning(From), Source, Meanings),
    findall(Slot-Part,
            ( limit(200, member(_-Meaning, Meanings)),
              meaning_key(Meaning, Key, Weight),
              tally(meaning_slot(To), Key, Counts),
              total_count(Counts, Total),
              member(Count-Slot, Counts),
              Part is Weight * Count / Total
            ),
            Parts),
    summed_scores(Parts, Scored),
    total_count(Scored, Sum),
    findall(Share-Slot, ( member(Score-Slot, Scored), Share is Score / (Sum + 1) ), Shares).

meaning_key(Meaning, Meaning, 1.0).
meaning_key(meaning(Concept, Role, _), of(Concept, Role), 0.3).
meaning_key(meaning(_, Role, Filler), filled(Role, Filler), 0.3).

slot_meaning(Language, Slot, meaning(Concept, Role, Filler)) :-
    case_under(sample(Language), case(_, _, Concept, _), Case, _),
    Case = case(Slot, _, Filler, _),
    case_label(Case, Role).

meaning_slot(Language, Key, Slot) :-
    slot_meaning(Language, Slot, Meaning),
    meaning_key(Meaning, Key, _).
