:- module(pyfocl_word_choice,
          [ chosen_lexeme/6, word_question/4 ]).
:- use_module(hierarchy).
:- use_module(tallies).
:- use_module(dependency_tree).
:- use_module(example_index).
:- use_module(example_base).
:- use_module(concept_similarity).
:- use_module(weighing).
:- use_module(sense_candidates).
:- use_module(concept_graph).
:- use_module(concept_transfer).
:- use_module(numerals).
:- use_module(pronoun_choice).

/** <module> The word for a concept
*/

% Similarity-(Id-Frame) for the examples of the graph's concept, nearest first.
nearest_graphs(Language, Graph, Nearest) :-
    Graph = concept(Concept, _, _),
    frames_under(concept(Concept, Language), 24, Examples),
    findall(Score-(Id-Frame),
            ( member(Id-Frame, Examples),
              frame_graph(Frame, Example),
              generation_graph_similarity(Language, Graph, Example, Score)
            ),
            Scored),
    by_falling_score(Scored, Nearest).

%!  chosen_lexeme(+Language, +Place, +Graph, -Ranked:list(pair), -Basis, -Examples) is det.
%
%   Probability-Lexeme for the graph's head, best first. Place is `none` for the
%   root, or place(Role, GovernorLexeme). If Basis is `gap`, the word is the source's.

chosen_lexeme(Language, Place, Graph, Ranked, Basis, Examples) :-
    lexeme_option(Language, Place, Graph, Ranked, Basis),
    Ranked = [_-Lexeme|_],
    !,
    (   memberchk(Basis, [votes, nearest, transfer])
    ->  Graph = concept(Stated, Attributes, Roles),
        transferred_concept(Stated, Language, Concept),
        nearest_graphs(Language, concept(Concept, Attributes, Roles), Nearest),
        findall(Score-Id,
                limit(3, member(Score-(Id-frame(case(_, Lexeme, _, _), _)), Nearest)),
                Examples)
    ;   Examples = []
    ).

lexeme_option(_, _, Graph, [Share-Lexeme], dictionary) :-
    graph_attribute(Graph, phrase, Share-Lexeme).
lexeme_option(Language, _, Graph, [Share-lexeme(Local, 'NUM', Language)], Basis) :-
    \+ graph_attribute(Graph, name, _),
    ( source_lexeme(Graph, lexeme(Digits, _, From)) -> true ; arg(1, Graph, Digits), From = any ),
    in_digits(Digits),
    dictionary_lexemes(Language, Graph, []),
    (   local_digits(Digits, From, Language, Local)
    ->  Share = 1.0, Basis = literal
    ;   Local = Digits, Share = 0.0, Basis = gap
    ).
lexeme_option(Language, _, Graph, [1.0-lexeme(Name, 'PROPN', Language)], name) :-
    graph_attribute(Graph, name, Given),
    (   dictionary_word(Given, _, Language, Translation)
    ->  Name = Translation
    ;   local_name(Language, Graph, Given, Local)
    ->  Name = Local
    ;   Name = Given
    ).
lexeme_option(Language, _, Graph, Ranked, pronoun) :-
    graph_attribute(Graph, pronoun, _),
    pronoun_options(Language, open, Graph, Ranked).
lexeme_option(Language, Place, Graph, Ranked, transfer) :-
    Graph = concept(Concept, Attributes, Roles),
    transferred_concept(Concept, Language, Equivalent),
    Equivalent \== Concept,
    concept_words(Language, Place, concept(Equivalent, Attributes, Roles), Ranked).
lexeme_option(Language, Place, Graph, Ranked, Basis) :-
    \+ graph_attribute(Graph, pronoun, _),
    pooled_words(Language, Place, Graph, Pooled),
    dictionary_lexemes(Language, Graph, Listed),
    include(listed_in(Listed), Pooled, Agreed),
    (   Agreed \== []
    ->  Ranked = Agreed, Basis = dictionary
    ;   \+ ( member(lexeme(Phrase, _, _), Listed), sub_atom(Phrase, _, _, _, ' ') ),
        Ranked = Pooled,
        ( single_example_method -> Basis = nearest ; Basis = votes )
    ).
lexeme_option(Language, _, Graph, [Share-Lexeme], dictionary) :-
    dictionary_lexemes(Language, Graph, Listed),
    Listed = [Lexeme|_],
    length(Listed, Count),
    Share is 1.0 / Count.
lexeme_option(Language, _, Graph, [1.0-lexeme(Lemma, Pos, Language)], literal) :-
    source_lexeme(Graph, lexeme(Lemma, Pos, From)),
    (   From == Language
    ->  true
    ;   \+ ( sub_atom(Lemma, _, 1, _, Char), char_type(Char, alpha) )
    ).
lexeme_option(Language, _, Graph, [0.6-lexeme(Lemma, Pos, Language)], lexicon) :-
    arg(1, Graph, literal),
    source_lexeme(Graph, lexeme(Word, Pos, From)),
    findall(rank(Uses, Preference)-Lemma,
            ( listed_concept(Word, From, Concept),
              concept_lexemes(Concept, Language, Counts),
              member(_-Lexeme, Counts),
              arg(1, Lexeme, Lemma),
              % A wrong number is worse than a gap, so its senses must agree.
              \+ ( Pos == 'NUM', listed_concept(Word, From, Other),
                   \+ sense(Lemma, Other, _, _) ),
              tagged_concepts(lexeme(Lemma, Pos, Language), Tagged),
              ( Tagged == [] -> Uses = 0 ; Uses = 1 ),
              lexicon_preference(Lexeme, Concept, Preference)
            ),
            Scored),
    highest_scoring(Scored, _-Lemma).
lexeme_option(Language, Place, Graph, [0.6-lexeme(Digits, 'NUM', Language)], lexicon) :-
    % "Two hundred" is not "2 100", nor "a dozen" "a 12".
    Graph = concept(_, _, []),
    \+ graph_attribute(Graph, definite, ind),
    Place \= place(_, lexeme(_, 'NUM', _)),
    source_lexeme(Graph, lexeme(Word, 'NUM', From)),
    numeral_value(Word, From, Digits).
lexeme_option(Language, Place, concept(Concept, Attributes, Roles), [Share-Lexeme], broader) :-
    \+ memberchk(pronoun-_, Attributes),
    expressible_concept(Concept, Language, 3, Near),
    concept_words(Language, Place, concept(Near, Attributes, Roles), [Own-Lexeme|_]),
    Share is 0.2 * Own.
lexeme_option(Language, _, Graph, [0.0-lexeme(Lemma, Pos, Language)], gap) :-
    (   source_lexeme(Graph, lexeme(Lemma, Pos, _))
    ->  true
    ;   Graph = concept(Lemma, _, Roles),
        ( Roles == [] -> Pos = 'NOUN' ; Pos = 'VERB' )
    ).

% Numerals and names have no sense of their own in a corpus, but may have one in the lexicon.
listed_concept(Word, Language, Concept) :-
    ( Spelling = Word ; respelt(Word, Spelling) ),
    lexicon_senses(lexeme(Spelling, _, Language), Concepts),
    limit(3, member(Concept, Concepts)).

% "Italia" is listed as a country, so it is translated; "Tom" is not listed as a man.
local_name(Language, concept(Class, Attributes, _), Given, Name) :-
    ignore(memberchk(origin-origin(_, lexeme(_, _, From), _, _), Attributes)),
    listed_concept(Given, From, Concept),
    Concept \== Class,
    \+ is_a(_, Concept),
    one_isa([Concept], [Class]),
    !,
    \+ listed_concept(Given, Language, Concept),
    concept_lexemes(Concept, Language, Counts),
    findall(Preference-Lemma,
            ( member(_-Lexeme, Counts), arg(1, Lexeme, Lemma),
              lexicon_preference(Lexeme, Concept, Preference) ),
            Scored),
    highest_scoring(Scored, _-Best),
    atomic_list_concat(Words, ' ', Best),
    maplist(capitalised_atom, Words, Capitalised),
    atomic_list_concat(Capitalised, ' ', Name).

listed_in(Listed, _-lexeme(Lemma, _, _)) :-
    memberchk(lexeme(Lemma, _, _), Listed).

% A word that expresses several of the likely senses is safer than the likeliest one's own.
% The power evens the senses out, since a lexicon may lack the right one.
pooled_words(Language, Place, Graph, Ranked) :-
    Graph = concept(Stated, Attributes, Roles),
    (   \+ single_example_method,
        graph_attribute(Graph, origin, origin(_, _, Likely, _))
    ->  at_most(5, Likely, Senses)
    ;   Senses = [1.0-Stated]
    ),
    findall(Lexeme-Share,
            ( Senses = [Best-_|_],
              member(Probability-Sense, Senses),
              Probability >= Best / 20,
              Sense \== '', Sense \== literal,
              transferred_concept(Sense, Language, Concept),
              concept_words(Language, Place, concept(Concept, Attributes, Roles), Words),
              member(Own-Lexeme, Words),
              cognate_odds(Graph, Lexeme, Odds),
              Share is Probability ** 0.6 * Own * Odds
            ),
            Parts),
    summed_scores(Parts, Scored),
    score_shares(Scored, Shares),
    total_count(Senses, Trust),
    findall(Trusted-Lexeme, ( member(Share-Lexeme, Shares), Trusted is Share * Trust ), Ranked).

% Among synonyms, the one that is spelt like the source word is the usual translation.
cognate_odds(Graph, lexeme(Lemma, _, _), Odds) :-
    (   source_lexeme(Graph, lexeme(Source, _, _)),
        sub_atom(Source, 0, 3, _, Start1),
        sub_atom(Lemma, 0, 3, _, Start2),
        downcase_atom(Start1, Start),
        downcase_atom(Start2, Start)
    ->  Odds = 2.5
    ;   Odds = 1
    ).

concept_words(Language, Place, Graph, Ranked) :-
    (   single_example_method
    ->  copied_words(Language, Place, Graph, Ranked)
    ;   word_question(Language, Place, Graph, Question),
        weighed_answers(Question, Lemmas),
        Graph = concept(Concept, _, _),
        expressing_lexemes(Concept, Language, Counts),
        findall(Share-Lexeme,
                ( member(Share-Lemma, Lemmas),
                  Lexeme = lexeme(Lemma, _, _),
                  memberchk(_-Lexeme, Counts)
                ),
                Ranked)
    ).

% As concept_lexemes/3, without names and pronouns, and with each lemma once.
expressing_lexemes(Concept, Language, Counts) :-
    memoised(common_lexemes(Concept, Language), Counts).

common_lexemes(Concept, Language, Counts) :-
    concept_lexemes(Concept, Language, All),
    exclude(name_or_pronoun, All, Common),
    findall(Count-Lexeme,
            limit(24, distinct(Lemma, ( member(Count-Lexeme, Common), arg(1, Lexeme, Lemma) ))),
            Counts).

name_or_pronoun(_-lexeme(_, Pos, _)) :-
    memberchk(Pos, ['PRON', 'PROPN']).

% The paper's method: the nearest example's head, or the word nearest to the one in its place.
copied_words(Language, _, Graph, [Score-Lexeme]) :-
    Graph = concept(_, _, [_|_]),
    nearest_graphs(Language, Graph, Nearest),
    member(Score-(_-frame(case(_, Lexeme, _, _), _)), Nearest),
    \+ name_or_pronoun(Score-Lexeme),
    !.
copied_words(Language, Place, concept(Concept, _, _), Ranked) :-
    expressing_lexemes(Concept, Language, Counts),
    length(Counts, Size),
    findall(order(Tagged, Similarity, Count, Early)-(Share-Lexeme),
            ( member(Count-Lexeme, Counts),
              Tagged is sign(Count),
              ( Count > 0, model_word(Place, Model)
              -> generation_word_similarity(Lexeme, Model, Similarity)
              ;  Similarity = 0
              ),
              lexicon_preference(Lexeme, Concept, Early),
              Share is 1.0 / Size
            ),
            Scored),
    ( highest_scoring(Scored, _-Best) -> Ranked = [Best] ; Ranked = [] ).

model_word(place(Role, Governor), Model) :-
    commonest(filling_lexeme(Governor), Role, Model).

filling_lexeme(Governor, Role, Lexeme) :-
    case_under(head(Governor), _, case(_, Lexeme, _, Role), _).

lexicon_preference(Lexeme, Concept, Preference) :-
    ( sense_rank(Lexeme, Concept, Rank) -> true ; Rank = 1 ),
    ( arg(1, Lexeme, Lemma), names_concept(Lemma, Concept) -> Named = 1 ; Named = 0 ),
    Preference is Named + 1.0 / Rank.

%!  word_question(+Language, +Place, +Graph, -Question) is det.
%
%   Which lemma expresses the head of Graph?

word_question(Language, Place, Graph, question([], Candidates)) :-
    Graph = concept(Concept, _, Roles),
    expressing_lexemes(Concept, Language, Counts),
    (   Counts = [_-lexeme(Lemma, _, _)]
    ->  Candidates = [Lemma-[]]
    ;   ( Roles == [] -> Nearest = [] ; nearest_graphs(Language, Graph, Nearest) ),
        memoised(word_priors(Concept, Language), Priors),
        maplist(word_candidate(Place, Nearest), Priors, Candidates)
    ).

word_candidate(Place, Nearest, Lexeme-Prior, Lemma-Cues) :-
    arg(1, Lexeme, Lemma),
    findall([word|Cue]-Strength, placed_word_cue(Place, Nearest, Lexeme, Cue, Strength),
            Cues, Prior).

placed_word_cue(_, Nearest, Lexeme, Cue, Strength) :-
    Nearest = [Best-_|_],
    memberchk(Own-(_-frame(case(_, Lexeme, _, _), _)), Nearest),
    ( Cue = [nearest], Strength is 3 * Own ; Cue = [behind], Strength is 5 * (Best - Own) ).
placed_word_cue(place(Role, Governor), _, Lexeme, [collocates], 1) :-
    tally_count(filling_lexeme(Governor), Role, Lexeme, Count),
    Count > 0.

word_priors(Concept, Language, Priors) :-
    expressing_lexemes(Concept, Language, Counts),
    findall(Lexeme-Cues,
            ( member(Count-Lexeme, Counts),
              findall([word|Cue]-Strength,
                      ( word_cue(Concept, Count, Lexeme, Name, Strength),
                        member(Cue, [[Name], [Name, Language]]) ),
                      Cues)
            ),
            Priors).

word_cue(_, Count, _, Name, Strength) :-
    Count > 0,
    ( Name = tagged, Strength = 1 ; Name = count, Strength is log(Count) ).
word_cue(Concept, Count, Lexeme, Name, Strength) :-
    lexicon_senses(Lexeme, Senses),
    once(nth1(Rank, Senses, Concept)),
    length(Senses, Size),
    (   Name = rank, Strength is log(Rank)
    ;   Name = first, Rank =:= 1, Strength = 1
    ;   Name = senses, Strength is log(Size)
    ;   Name = appended, Rank =:= Size, Count =:= 0, Strength = 1
    ).
word_cue(_, _, Lexeme, Name, Strength) :-
    tagged_concepts(Lexeme, Counts),
    Counts \== [],
    total_count(Counts, Total),
    ( Name = known, Strength = 1 ; Name = uses, Strength is log(Total) ).
word_cue(Concept, _, lexeme(Lemma, _, _), Name, Strength) :-
    (   Name = named, names_concept(Lemma, Concept), Strength = 1
    ;   Name = phrase, once(sub_atom(Lemma, _, _, _, ' ')), Strength = 1
    ;   Name = length, atom_length(Lemma, Length), Strength is log(max(1, Length))
    ).
