:- module(pyfocl_example_index,
          [ tagged_sentence/3, example_frame/3, tagged_word/2, lexeme_word/2, lexeme_sample/2,
            frames_under/3, frames_like/2, case_under/4, sampled_tree/2, sampled_word/2,
            corpus_languages/1, must_have_corpus/1
          ]).
:- use_module(tallies).
:- use_module(dependency_tree).

/** <module> Finding examples in corpora of any size

One pass notes where each content word stands. What is known of a word or a
concept is gathered from those places when it is first asked for, and what is
known of a whole language comes from a sample. So the work for a sentence is
bounded, however large the corpus is.

A scope names some frames:

    head(Lexeme)    concept(Concept, Language)          those that it heads
    word(Lexeme)    filler(Concept, Language)           those that it is a case of
    sample(Language)                                    those of sampled_tree/2, in case_under/4

Language may be `any` in concept/2.
*/

%!  tagged_sentence(?Language, ?Id, ?Tree) is nondet.
%
%   The stored examples.

:- dynamic(tagged_sentence/3).
:- dynamic(indexed_word/9).
:- dynamic(cached_frame/4).

%!  example_frame(?Language, ?Id, -Frame) is nondet.
%
%   Each simple sentence or phrase.

example_frame(Language, Id, Frame) :-
    tagged_sentence(Language, Id, Tree),
    frame_head(Tree, Word),
    tree_frame(Language, Word, Frame).

words_indexed :-
    once_only(index_words).

index_words :-
    retractall(indexed_word(_, _, _, _, _, _, _, _, _)),
    forall(tagged_sentence(Language, Id, Tree), index_subtree(Language, Id, '', 0, Tree)).

% Above is the governor's position, and Pair finds a word by its lemma and its governor's.
index_subtree(Language, Id, Governor, Above, Word) :-
    Word = word(Position, _, Lemma, Pos, _, _, Concept, _, Dependents),
    term_hash(Governor-Lemma, Pair),
    (   Above > 0, \+ ( member(Other, Dependents), \+ function_kind(Other, _) )
    ->  Kind = leaf
    ;   Kind = head
    ),
    assertz(indexed_word(Lemma, Concept, Pair, Pos, Language, Kind, Id, Position, Above)),
    forall(( member(Dependent, Dependents), \+ function_kind(Dependent, _) ),
           index_subtree(Language, Id, Lemma, Position, Dependent)).

%!  tagged_word(?Lexeme, ?Concept) is nondet.
%
%   Once for each content word of the corpora. Fast if the lemma or concept is given.

tagged_word(lexeme(Lemma, Pos, Language), Concept) :-
    words_indexed,
    indexed_word(Lemma, Concept, _, Pos, Language, _, _, _, _).

%!  lexeme_word(+Lexeme, -Word) is nondet.
%!  lexeme_sample(+Lexeme, -Word) is nondet.
%
%   Each use of a content word, or a bounded number of them, as a tree.

lexeme_word(Lexeme, Word) :-
    lexeme_place(Lexeme, Place),
    placed_word(Place, Word).

lexeme_sample(Lexeme, Word) :-
    findall(Place, lexeme_place(Lexeme, Place), All),
    counted_places(All, Places),
    member(Place, Places),
    placed_word(Place, Word).

lexeme_place(lexeme(Lemma, Pos, Language), at(Language, Id, Position)) :-
    words_indexed,
    indexed_word(Lemma, _, _, Pos, Language, _, Id, Position, _).

placed_word(at(Language, Id, Position), Word) :-
    once(( tagged_sentence(Language, Id, Tree), tree_word(Tree, Word), arg(1, Word, Position) )).

counted_places(All, Places) :-
    evenly_spread(128, All, Places).

%!  frames_under(+Scope, +Most, -Examples:list(pair)) is det.
%
%   Up to Most examples from all over the corpora, as (Language-Id)-Frame.

frames_under(Scope, Most, Examples) :-
    memoised(scope_examples(Scope, Most), Examples).

scope_examples(Scope, Most, Examples) :-
    memoised(scope_places(Scope), Counted),
    evenly_spread(Most, Counted, Places),
    maplist(placed_example, Places, Examples).

scope_places(Scope, Places) :-
    words_indexed,
    findall(Place, scope_place(Scope, Place), All),
    counted_places(All, Spread),
    list_to_set(Spread, Places).

scope_place(head(lexeme(Lemma, Pos, Language)), at(Language, Id, Position)) :-
    indexed_word(Lemma, _, _, Pos, Language, head, Id, Position, _).
scope_place(concept(Concept, Wanted), at(Language, Id, Position)) :-
    Concept \== '',
    ( Wanted == any -> true ; Language = Wanted ),
    indexed_word(_, Concept, _, _, Language, head, Id, Position, _).
scope_place(word(lexeme(Lemma, Pos, Language)), at(Language, Id, Above)) :-
    indexed_word(Lemma, _, _, Pos, Language, _, Id, _, Above),
    Above > 0.
scope_place(filler(Concept, Language), at(Language, Id, Above)) :-
    indexed_word(_, Concept, _, _, Language, _, Id, _, Above),
    Above > 0.

placed_example(at(Language, Id, Position), (Language-Id)-Frame) :-
    (   cached_frame(Id, Position, Language, Found)
    ->  true
    ;   placed_word(at(Language, Id, Position), Word),
        tree_frame(Language, Word, Found),
        assertz(cached_frame(Id, Position, Language, Found))
    ),
    Frame = Found.

%!  frames_like(+Frame, -Examples:list(pair)) is det.
%
%   Examples with the same head word: some of them all, and the first ones
%   that also share each dependent.

frames_like(frame(case(_, Lexeme, _, _), Cases), Examples) :-
    frames_under(head(Lexeme), 32, Usual),
    (   length(Usual, 32)
    ->  findall(Example,
                ( member(case(_, lexeme(Lemma, _, _), _, _), Cases),
                  limit(8, pair_example(Lexeme, Lemma, Example))
                ),
                All, Usual),
        sort(All, Examples)
    ;   Examples = Usual
    ).

pair_example(Lexeme, Lemma, Example) :-
    Lexeme = lexeme(Governor, _, Language),
    term_hash(Governor-Lemma, Pair),
    indexed_word(Held, _, Pair, _, HeldLanguage, _, Id, _, Above),
    Held-HeldLanguage == Lemma-Language,
    Above > 0,
    placed_example(at(Language, Id, Above), Example),
    Example = _-frame(case(_, Lexeme, _, _), _).

%!  case_under(+Scope, -Head, -Case, -Cases) is nondet.
%
%   Each case of a bounded number of the scope's frames.

case_under(sample(Language), Head, Case, Cases) :-
    !,
    sampled_tree(Language, Tree),
    frame_head(Tree, Word),
    tree_frame(Language, Word, frame(Head, Cases)),
    member(Case, Cases).
case_under(Scope, Head, Case, Cases) :-
    memoised(scope_places(Scope), Places),
    member(Place, Places),
    placed_example(Place, _-frame(Head, Cases)),
    member(Case, Cases).

%!  sampled_tree(?Language, -Tree) is nondet.
%!  sampled_word(?Language, -Word) is nondet.
%
%   The sentences that a language's grammar is counted on, and their content words:
%   5,000 from all over its corpus, and each that is the first to show a function
%   word or a role in some relation.

sampled_tree(Language, Tree) :-
    memoised(corpus_languages, Languages),
    member(Language, Languages),
    memoised(sample_ids(Language), Sample),
    ( Sample == all -> true ; member(Id, Sample) ),
    tagged_sentence(Language, Id, Tree).

sampled_word(Language, Word) :-
    sampled_tree(Language, Tree),
    content_word(Tree, Word).

%!  corpus_languages(-Languages:list) is det.

corpus_languages(Languages) :-
    findall(Language, tagged_sentence(Language, _, _), All),
    sort(All, Languages).

%!  must_have_corpus(+Language) is det.

must_have_corpus(Language) :-
    must_be(atom, Language),
    ( tagged_sentence(Language, _, _) -> true ; existence_error(corpus, Language) ).

sample_ids(Language, Sample) :-
    findall(Id, tagged_sentence(Language, Id, _), All),
    evenly_spread(5000, All, Spread),
    (   Spread == All
    ->  Sample = all
    ;   trie_new(Seen),
        findall(Id,
                ( tagged_sentence(Language, Id, Tree),
                  tree_word(Tree, Word),
                  grammar_trait(Word, Trait),
                  trie_insert(Seen, Trait)
                ),
                Ids, Spread),
        sort(Ids, Sample)
    ).

grammar_trait(word(_, Form, _, Pos, Features, Relation, _, Role, _), Trait) :-
    (   memberchk(Pos, ['DET', 'ADP', 'PRON', 'AUX', 'PART', 'CCONJ', 'SCONJ'])
    ->  Trait = trait(Pos, Relation, Role, Form, Features)
    ;   Trait = trait(Pos, Relation, Role)
    ).
