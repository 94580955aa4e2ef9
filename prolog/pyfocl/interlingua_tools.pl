:- module(pyfocl_interlingua_tools,
          [ analysis_reply/4, translation_reply/5, generation_reply/4, training_questions/2,
            read_meanings/3
          ]).
:- use_module(dependency_tree).
:- use_module(analysis).
:- use_module(sense_candidates).
:- use_module(sense_cues).
:- use_module(role_cues).
:- use_module(weighing).
:- use_module(concept_similarity).
:- use_module(concept_graph).
:- use_module(word_choice).
:- use_module(slot_choice).
:- use_module(generation).

/** <module> What Python asks of the example base, as plain lists

Options is a list that may hold `explain` and `graph`, which cost time.
*/

%!  analysis_reply(+Language, +Options, +Tree, -Reply) is det.

analysis_reply(Language, Options, Tree, [Rows, Meaning]) :-
    analyse_tree(Language, Tree, Tagged, Choices),
    maplist(choice_row(Options), Choices, Rows),
    (   memberchk(graph, Options)
    ->  tree_meaning(Language, Tagged, Graph),
        graph_row(Graph, Meaning)
    ;   Meaning = []
    ).

choice_row(Options, choice(Subject, Kind, Ranked, Basis, Examples),
           [Subject, Kind, Answer, Share, Basis|Rows]) :-
    ( Ranked = [Share-Answer|_] -> true ; Share = 0, Answer = '' ),
    findall([Language, Id, Score],
            ( memberchk(explain, Options), member(Score-(Language-Id), Examples) ),
            Rows).

graph_row(concept(Concept, Attributes, Roles), [Concept, Pairs, Rows]) :-
    findall([Name, Value], member(Name-Value, Attributes), Pairs),
    findall([Role, Row], ( member(Role-Graph, Roles), graph_row(Graph, Row) ), Rows).

%!  translation_reply(+From, +To, +Options, +Tree, -Reply) is det.
%!  generation_reply(+Language, +Options, +Graph, -Reply) is det.

translation_reply(From, To, Options, Tree, Reply) :-
    translate_tree(From, To, Tree, Tokens, Words, Choices),
    sentence_reply(Options, Tokens, Words, Choices, Reply).

generation_reply(Language, Options, Graph, Reply) :-
    generate_sentence(Language, Graph, Tokens, Words, Choices),
    sentence_reply(Options, Tokens, Words, Choices, Reply).

sentence_reply(Options, Tokens, Words, Choices, [Tokens, Pairs, Rows]) :-
    findall([Lemma, Pos], member(Lemma-Pos, Words), Pairs),
    maplist(choice_row(Options), Choices, Rows).

%!  training_questions(+HeldOut, -Text:string) is det.
%
%   The questions that a tagged tree answers, if there is a choice and the answer
%   is a candidate. Each has a line with its kind, answer and context, then a
%   line for each candidate with its cues and their strengths, then an empty line.

training_questions(held_out(Language, Tree), Text) :-
    with_output_to(string(Text),
                   forall(( answered_question(Language, none, Tree, Kind, Question, Answer),
                            Question = question(_, Candidates),
                            Candidates = [_, _|_],
                            memberchk(Answer-_, Candidates)
                          ),
                          write_question(Kind, Question, Answer))).

write_question(Kind, question(Context, Candidates), Answer) :-
    maplist(cue_name, Context, Names),
    write_cells([Kind, Answer|Names]),
    forall(member(Candidate-Cues, Candidates),
           ( foldl(cue_cells, Cues, Cells, []), write_cells([=, Candidate|Cells]) )),
    nl.

cue_cells(Cue-Strength, [Name, Thousandths|Cells], Cells) :-
    cue_name(Cue, Name),
    Thousandths is round(1000 * Strength).

write_cells(Cells) :-
    atomic_list_concat(Cells, '\t', Line),
    writeln(Line).

answered_question(Language, Governor, Word, Kind, Question, Answer) :-
    tree_frame(Language, Word, Frame),
    Frame = frame(Head, _),
    content_dependents(Word, Dependents),
    (   analysis_question(Governor, Frame, Kind, Question, Answer)
    ;   generation_question(Governor, Word, Frame, Kind, Question, Answer)
    ;   member(Dependent, Dependents),
        answered_question(Language, Head, Dependent, Kind, Question, Answer)
    ).

% Senses are chosen before the dependents' are known, and roles after.
analysis_question(Governor, frame(Head, Cases), Kind, Question, Answer) :-
    maplist(case_out_of_context, Cases, Guessed),
    nearest_frames(frame(Head, Guessed), Nearest),
    (   Kind = sense,
        arg(3, Head, Answer),
        sense_question(Governor, frame(Head, Guessed), Nearest, Question)
    ;   Kind = role,
        nth1(Index, Cases, case(_, _, _, Answer)),
        role_question(frame(Head, Cases), Index, Nearest, Question)
    ).

case_out_of_context(case(Slot, Lexeme, _, _), case(Slot, Lexeme, Concept, '')) :-
    likeliest_sense(Lexeme, Concept).

generation_question(Governor, _, Frame, word, Question, Lemma) :-
    Frame = frame(Head, _),
    Head = case(_, lexeme(Lemma, Pos, Language), Concept, _),
    Concept \== '',
    \+ memberchk(Pos, ['PRON', 'PROPN']),
    (   Governor = case(_, Lexeme, _, _)
    ->  case_label(Head, Role),
        Place = place(Role, Lexeme)
    ;   Place = none
    ),
    frame_graph(Frame, Graph),
    word_question(Language, Place, Graph, Question).
generation_question(_, Word, frame(Head, Cases), slot, Question, Answer) :-
    Cases \== [],
    tree_dependents(Word, Dependents),
    (   memberchk(word(_, _, _, _, _, 'aux:pass', _, _, _), Dependents)
    ->  Voice = passive
    ;   Voice = active
    ),
    maplist(opened_case, Cases, Open),
    slot_question(Voice, frame(Head, Open), Index, Question),
    nth1(Index, Cases, case(Slot, _, _, _)),
    slot_answer(Slot, Answer).

opened_case(Case, case(open-'', Lexeme, Concept, Label)) :-
    Case = case(_, Lexeme, Concept, _),
    case_label(Case, Label).

%!  read_meanings(+Text, +File, -Rows:list) is det.
%
%   Read meaning(Id, Graph) facts as terms, running nothing. Each row is [Id, Graph].

read_meanings(Text, File, Rows) :-
    setup_call_cleanup(
        open_string(Text, In),
        catch(meaning_rows(In, File, Rows),
              error(syntax_error(_), stream(_, Line, _, _)),
              throw(rule_error(File, Line, "syntax error"))),
        close(In)).

meaning_rows(In, File, Rows) :-
    read_term(In, Term, [double_quotes(atom), quasi_quotations(_), term_position(Start)]),
    (   Term == end_of_file
    ->  Rows = []
    ;   Term == (:- encoding(utf8))
    ->  meaning_rows(In, File, Rows)
    ;   ground(Term), Term = meaning(Id, Graph), atomic(Id), sound_graph(Graph)
    ->  graph_row(Graph, Row),
        Rows = [[Id, Row]|Rest],
        meaning_rows(In, File, Rest)
    ;   stream_position_data(line_count, Start, Line),
        throw(rule_error(File, Line,
                         "expected meaning(Id, concept(Concept, [Name-Value], [Role-Graph]))"))
    ).

sound_graph(concept(Concept, Attributes, Roles)) :-
    atom(Concept),
    is_list(Attributes),
    is_list(Roles),
    forall(member(Pair, Attributes), ( Pair = Name-Value, atom(Name), atomic(Value) )),
    forall(member(Pair, Roles), ( Pair = Role-Graph, atom(Role), sound_graph(Graph) )).
