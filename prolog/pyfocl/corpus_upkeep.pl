:- module(pyfocl_corpus_upkeep, [ registered_sentences/4, deleted_sentences/3 ]).
:- use_module(dependency_tree).
:- use_module(example_index).
:- use_module(concept_similarity).

/** <module> Which examples are worth keeping (paper, 3.2c)

A witness for a simple sentence is one other example that is similar enough,
both as a sentence and in the conceptual language. A sentence is left out only
if each of its frames has a witness, and witnesses stay.
*/

:- dynamic(kept_frame/4).
:- dynamic(witness_sentence/2).

%!  registered_sentences(+Epsilon, +EpsilonGraph, +Language, -Refused:list) is det.
%
%   Go through the loaded sentences in order. Refused has [Id, WitnessId] for each
%   one that an earlier, admitted one reaches both thresholds for.

registered_sentences(Epsilon, EpsilonGraph, Language, Refused) :-
    retractall(kept_frame(_, _, _, _)),
    retractall(witness_sentence(_, _)),
    findall([Id, Witness],
            ( tagged_sentence(Language, Id, Tree),
              (   sentence_witnesses(>=, Epsilon-EpsilonGraph, Language, Id, Tree, [Witness|_])
              ->  true
              ;   keep_sentence(Language, Id, Tree),
                  fail
              )
            ),
            Refused).

%!  deleted_sentences(+Theta, +ThetaGraph, -Deleted:list) is det.
%
%   Of the sentences that were just registered, delete one at a time those that
%   another exceeds both thresholds for. Deleted has [Id, WitnessId].

deleted_sentences(Theta, ThetaGraph, Deleted) :-
    findall([Id, Witness],
            ( tagged_sentence(Language, Id, Tree),
              once(kept_frame(_, Id, Language, _)),
              \+ witness_sentence(Id, Language),
              sentence_witnesses(>, Theta-ThetaGraph, Language, Id, Tree, [Witness|_]),
              retractall(kept_frame(_, Id, Language, _))
            ),
            Deleted).

sentence_frames(Language, Tree, Frames) :-
    findall(Frame, ( frame_head(Tree, Word), tree_frame(Language, Word, Frame) ), Frames).

keep_sentence(Language, Id, Tree) :-
    sentence_frames(Language, Tree, Frames),
    forall(( member(Frame, Frames), witness_key(Frame, Key) ),
           asserta(kept_frame(Key, Id, Language, Frame))).

% Frames that share a dependent are tried first, and then the latest of the head's others.
witness_key(frame(case(_, Lexeme, _, _), Cases), Key) :-
    (   maplist(arg(2), Cases, Words), Index = all(Lexeme, Words)
    ;   member(case(_, Word, _, _), Cases), Index = pair(Lexeme, Word)
    ;   Index = head(Lexeme)
    ),
    term_hash(Index, Key).

sentence_witnesses(Test, Thresholds, Language, Id, Tree, Witnesses) :-
    sentence_frames(Language, Tree, Frames),
    maplist(frame_witness(Test, Thresholds, Language, Id), Frames, Witnesses),
    forall(( member(Witness, Witnesses), \+ witness_sentence(Witness, Language) ),
           assertz(witness_sentence(Witness, Language))).

frame_witness(Test, Least-LeastGraph, Language, Id, Frame, Witness) :-
    frame_graph(Frame, Graph),
    witness_key(Frame, Key),
    limit(32, kept_frame(Key, Witness, Language, Other)),
    Witness \== Id,
    analysis_sentence_similarity(Frame, Other, Sentences),
    call(Test, Sentences, Least),
    frame_graph(Other, OtherGraph),
    generation_graph_similarity(Language, Graph, OtherGraph, Graphs),
    call(Test, Graphs, LeastGraph),
    !.
