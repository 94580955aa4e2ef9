:- module(pyfocl_slot_choice,
          [ chosen_slots/5, slot_question/4, slot_answer/2, known_marker/3 ]).
:- use_module(hierarchy).
:- use_module(tallies).
:- use_module(dependency_tree).
:- use_module(example_index).
:- use_module(example_base).
:- use_module(concept_similarity).
:- use_module(weighing).
:- use_module(sense_cues).
:- use_module(concept_graph).
:- use_module(concept_transfer).
:- use_module(slot_matching).

/** <module> The relation and the adposition for each role

The frame that is planned has words, concepts and roles, and its slots are open.
*/

%!  slot_answer(?Slot:pair, ?Answer:atom) is det.
%
%   A slot as one atom, such as 'obl in'.

slot_answer(Relation-Marker, Answer) :-
    (   var(Answer)
    ->  ( Marker == '' -> Answer = Relation ; atomic_list_concat([Relation, Marker], ' ', Answer) )
    ;   atomic_list_concat([Relation|Words], ' ', Answer),
        atomic_list_concat(Words, ' ', Marker)
    ).

%!  chosen_slots(+Voice, +Planned, +Fillers:list, -Slots:list(pair), -Examples:list) is det.
%
%   Probability-Slot for each case of the planned frame, and the examples behind
%   each. Fillers are the cases' graphs.

chosen_slots(_, frame(_, []), _, [], []) :- !.
chosen_slots(Voice, Planned, Fillers, Slots, Examples) :-
    nearest_sentences(Voice, Planned, Nearest),
    Planned = frame(Head, Cases),
    maplist(slot_options(Voice, Planned, Nearest), Cases, Fillers, Options, Examples),
    foldl(extended_frames, Options, [1.0-[]], Frames),
    findall(Score-Reversed,
            ( member(Own-Reversed, Frames), frame_odds(Voice, Head, Reversed, Odds),
              Score is Own * Odds ),
            Scored),
    highest_scoring(Scored, _-Best),
    reverse(Best, Slots).

extended_frames(Options, Frames, Extended) :-
    findall(Score-[Share-Slot|Slots],
            ( member(Before-Slots, Frames),
              member(Share-Slot, Options),
              Slot = Relation-_,
              (   core_relation(Relation), memberchk(_-(Relation-_), Slots)
              ->  Odds = 0.001
              ;   Odds = 1
              ),
              Score is Before * Share * Odds
            ),
            Scored),
    by_falling_score(Scored, Sorted),
    at_most(8, Sorted, Extended).

core_relation(Relation) :-
    memberchk(Relation, [nsubj, 'nsubj:pass', obj, iobj]).

% A language that states its subjects gets one.
frame_odds(Voice, case(_, lexeme(_, Pos, Language), _, _), Slots, Odds) :-
    pairs_values(Slots, Chosen),
    subject_relation(Chosen, Subject),
    tally_count(subject_use, Language-Pos-Voice, Subject, Count),
    Odds is sqrt(Count + 1).

subject_relation(Slots, Subject) :-
    findall(Relation, ( member(Relation-_, Slots), sub_atom(Relation, 0, _, _, nsubj) ), Subject).

subject_use(Language-Pos-Voice, Subject) :-
    sampled_tree(Language, Tree),
    frame_head(Tree, Word),
    tree_frame(Language, Word, frame(case(_, lexeme(_, Pos, _), _, _), Cases)),
    cases_voice(Cases, Voice),
    maplist(arg(1), Cases, Slots),
    subject_relation(Slots, Subject).

cases_voice(Cases, Voice) :-
    ( memberchk(case('nsubj:pass'-_, _, _, _), Cases) -> Voice = passive ; Voice = active ).

% Examples of the same word, or else of its concept, in the same voice.
nearest_sentences(Voice, Planned, Nearest) :-
    Planned = frame(case(_, lexeme(_, _, Language), Concept, _), _),
    frames_like(Planned, Own),
    ( Own == [] -> frames_under(concept(Concept, Language), 16, Examples) ; Examples = Own ),
    findall(Score-(Id-Cases),
            ( member(Id-Example, Examples),
              Example = frame(_, Cases),
              cases_voice(Cases, Voice),
              generation_sentence_similarity(Planned, Example, Score)
            ),
            Scored),
    by_falling_score(Scored, Nearest).

% The nearest example gives the obligatory cases; a later one is the paper's second search.
example_slot(Nearest, Role, Score, Id, Slot) :-
    member(Score-(Id-Cases), Nearest),
    member(Case, Cases),
    case_label(Case, Role),
    arg(1, Case, Slot).

slot_options(Voice, Planned, Nearest, Case, Filler, Options, Examples) :-
    arg(4, Case, Role),
    (   single_example_method
    ->  copied_slots(Voice, Planned, Nearest, Case, Found)
    ;   pooled_slots(Voice, Planned, Nearest, Case, Filler, Found)
    ),
    (   Found \== [] -> at_most(4, Found, Options)
    ;   is_relation(Role) -> Options = [0.9-(Role-'')]
    ;   Options = [0.1-(obl-'')]
    ),
    findall(Slot-(Score-Id), limit(6, example_slot(Nearest, Role, Score, Id, Slot)), Examples).

copied_slots(Voice, frame(Head, _), Nearest, Case, Options) :-
    arg(4, Case, Role),
    findall(Score-Slot, limit(1, example_slot(Nearest, Role, Score, _, Slot)), Own),
    findall(Share-Slot,
            ( member(Kind-Trust, [filler-0.2, role-0.1]),
              slot_counts(Voice, Head, Case, Kind, Counts),
              Counts = [Most-_|_],
              limit(2, member(Count-Answer, Counts)),
              slot_answer(Slot, Answer),
              Share is Trust * Count / Most
            ),
            Others),
    append(Own, Others, Options).

% Analysis may have erred, so the likely roles are pooled, and the source's own slot has a say.
pooled_slots(Voice, Planned, Nearest, case(Open, Lexeme, Concept, Stated), Filler, Options) :-
    (   graph_attribute(Filler, origin, origin(Word, lexeme(_, _, From), _, Likely))
    ->  tree_slot(Word, Source)
    ;   Likely = [], Source = none-'', From = any
    ),
    findall(Share-Role,
            ( limit(3, member(Share-Answer, Likely)), Share > 0.1,
              ( Answer == '' -> Source = Role-_ ; Role = Answer ) ),
            Found),
    ( Found == [] -> Roles = [1.0-Stated] ; Roles = Found ),
    ( From == any -> Power = 1 ; Power = 0.6 ),
    arg(3, Lexeme, Language),
    findall(Slot-Odds,
            ( member(Share-Role, Roles),
              weighed_slots(Voice, Planned, Nearest, case(Open, Lexeme, Concept, Role), Ranked),
              member(Own-Answer, Ranked),
              slot_answer(Slot, Answer),
              source_odds(From, Language, Source, Slot, Factor),
              Odds is Share * Own ** Power * Factor
            ),
            Weighed),
    findall((Relation-Marker)-10.0,
            ( Source = Relation-Given,
              Given \== '',
              once(dictionary_word(Given, From, Language, Marker)),
              \+ known_marker(Language, Marker, _)
            ),
            All, Weighed),
    summed_scores(All, Scored),
    score_shares(Scored, Options).

weighed_slots(Voice, Planned, Nearest, Case, Ranked) :-
    nearest_slot_question(Voice, Planned, Nearest, Case, Question),
    weighed_answers(Question, Ranked).

%!  known_marker(+Language, +Marker, -Use:pair) is semidet.
%
%   The usual Relation-Pos of an adposition, particle or conjunction.

known_marker(Language, Marker, Use) :-
    commonest(marker_use, Language-Marker, Use).

marker_use(Language-Lemma, Relation-Pos) :-
    sampled_tree(Language, Tree),
    tree_word(Tree, Word),
    function_kind(Word, marker),
    Word = word(_, _, Lemma, Pos, _, Relation, _, _, _).

source_odds(any, _, _, _, 1) :- !.
source_odds(From, To, Relation1-Marker1, Relation2-Marker2, Odds) :-
    slot_match(From, Relation1-Marker1, To, Relation2-Marker2, Match),
    ( Relation1 == Relation2 -> Same = 2 ; Same = 1 ),
    (   Marker1 \== '',
        ( From == To, Marker1 == Marker2 ; dictionary_word(Marker1, From, To, Marker2) )
    ->  Odds is Same * 20
    ;   Odds is Same * (Match + 0.02)
    ).

%!  slot_question(+Voice, +Planned, ?Index, -Question) is nondet.
%
%   Which slot does the case at Index take?

slot_question(Voice, Planned, Index, Question) :-
    nearest_sentences(Voice, Planned, Nearest),
    Planned = frame(_, Cases),
    nth1(Index, Cases, Case),
    nearest_slot_question(Voice, Planned, Nearest, Case, Question).

nearest_slot_question(Voice, Planned, Nearest, Case, question(Context, Candidates)) :-
    Planned = frame(Head, _),
    Head = case(_, lexeme(_, _, Language), _, _),
    candidate_slots(Voice, Head, Case, Answers),
    findall([slot, Language|Cue], slot_context(Voice, Planned, Case, Cue), Context),
    findall(Answer-([slot|Cue]-Strength),
            slot_vote(Voice, Head, Nearest, Case, Answer, Cue, Strength),
            Votes),
    findall(Answer-Cues,
            ( member(Answer, Answers), findall(Cue, member(Answer-Cue, Votes), Cues) ),
            Candidates).

candidate_slots(Voice, Head, Case, Answers) :-
    Head = case(_, lexeme(_, Pos, Language), _, _),
    arg(4, Case, Role),
    once(slot_counts(Voice, Head, Case, role, ByRole)),
    (   ByRole == [],
        \+ is_relation(Role)
    ->  tally(role_slot(sample(Language)), Voice-oblique(Pos), Usual)
    ;   Usual = ByRole
    ),
    once(slot_counts(Voice, Head, Case, word, ByWord)),
    findall(Answer,
            (   limit(16, member(_-Answer, Usual))
            ;   Usual \== [], limit(6, member(_-Answer, ByWord))
            ),
            All),
    list_to_set(All, Answers).

% A label that analysis kept from the syntax, where the corpus has no role.
is_relation(Label) :-
    atomic_list_concat([Base|_], :, Label),
    memberchk(Base, [ acl, advcl, advmod, amod, appos, ccomp, compound, conj, csubj, dep, det,
                      discourse, iobj, nmod, nsubj, nummod, obj, obl, parataxis, vocative, xcomp ]).

% Count-Answer from each Kind of place where the corpus has such a case.
slot_counts(Voice, Head, Case, Kind, Counts) :-
    slot_key(Kind, Head, Case, Scope, Key),
    tally(role_slot(Scope), Voice-Key, Counts).

role_slot(Scope, Voice-Key, Answer) :-
    case_under(Scope, Head, Case, Cases),
    cases_voice(Cases, Voice),
    Case = case(Slot, Lexeme, Concept, _),
    slot_answer(Slot, Answer),
    case_label(Case, Role),
    (   slot_key(_, Head, case(_, Lexeme, Concept, Role), Scope, Key)
    ;   Scope = sample(_), Slot = obl-_, Head = case(_, lexeme(_, Pos, _), _, _), Key = oblique(Pos)
    ).

slot_key(role, case(_, lexeme(_, Pos, Language), _, _), case(_, _, _, Role), sample(Language),
         role(Pos, Role)).
slot_key(word, case(_, Lexeme, _, _), _, head(Lexeme), all).
slot_key(word_role, case(_, Lexeme, _, _), case(_, _, _, Role), head(Lexeme), role(Role)).
slot_key(concept, case(_, lexeme(_, _, Language), Concept, _), case(_, _, _, Role),
         concept(Concept, Language), Role).
slot_key(filler, _, case(_, lexeme(_, _, Language), Filler, Role), filler(Filler, Language), Role).
slot_key(noun, _, case(_, Word, _, _), word(Word), all).
slot_key(collocation, case(_, Lexeme, _, _), case(_, Word, _, _), head(Lexeme), Word).

slot_vote(Voice, Head, _, Case, Answer, [share, Kind], Strength) :-
    slot_counts(Voice, Head, Case, Kind, Counts),
    total_count(Counts, Total),
    limit(16, member(Count-Answer, Counts)),
    Strength is 3 * Count / (Total + 0.5).
slot_vote(_, _, Nearest, case(_, _, _, Role), Answer, [nearest], Strength) :-
    once(example_slot(Nearest, Role, Score, _, Slot)),
    slot_answer(Slot, Answer),
    Strength is 2 * Score.

slot_context(Voice, frame(case(_, lexeme(Verb, _, _), Concept, _), Cases), Case, Cue) :-
    Case = case(_, lexeme(Lemma, Pos, _), Filler, Role),
    (   member(Cue, [[Role, Voice], [Role, Pos], [Role, of, Verb], [Role, is, Lemma]])
    ;   broad_classes(Filler, Classes), member(Class, Classes), Cue = [Role, is, Class]
    ;   ancestors(Concept, Classes), member(Class, Classes), Cue = [Role, of, Class]
    ;   member(case(_, Word, _, Other), Cases),
        \+ arg(2, Case, Word),
        Cue = [Role, Voice, beside, Other]
    ).
