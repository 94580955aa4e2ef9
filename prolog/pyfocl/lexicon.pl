:- module(pyfocl_lexicon,
          [ general_dictionary/2, has_dictionary/2, lexicon_words/2, word_meets/5,
            word_choices/6, word_lemma/3, broken_terms/5, word_in_categories/3, word_class/3,
            pair_broken_terms/4, known_restriction/1
          ]).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(hierarchy).
:- use_module(morphology).
:- use_module(selection).
:- use_module(tokens).

/** <module> Words: what they mean, and how the dictionary translates them */

%!  general_dictionary(?From, ?To) is nondet.
%
%   The dictionary is no list of required terms, only a last resort.

:- dynamic(general_dictionary/2).
:- dynamic(cached_dictionary/3).

%!  has_dictionary(+From, +To) is semidet.

has_dictionary(From, To) :-
    (   cached_dictionary(From, To, Found)
    ->  true
    ;   ( dictionary_word(_, From, To, _) -> Found = true ; Found = false ),
        assertz(cached_dictionary(From, To, Found))
    ),
    Found == true.

%!  lexicon_words(+Tokens:list, -Words:list) is det.
%
%   The words that start at the first token, as Length-Word: that token itself,
%   and runs of up to five tokens that the lexicon lists, such as 't-shirt'.

lexicon_words([Token|Tokens], [1-Word|Longer]) :-
    token_core(Token, Core),
    ( listed_spelling(Core, Listed) -> Word = Listed ; token_key(Core, Word) ),
    longer_words(Tokens, Core, 2, Longer).

longer_words([Token|Tokens], Start, Length, Words) :-
    Length =< 5,
    !,
    token_core(Token, Core),
    ( is_joined(Start, Token) -> Gap = '' ; Gap = ' ' ),
    atomic_list_concat([Start, Core], Gap, Text),
    ( listed_spelling(Text, Word) -> Words = [Length-Word|More] ; Words = More ),
    Next is Length + 1,
    longer_words(Tokens, Text, Next, More).
longer_words(_, _, _, []).

is_joined(Start, Token) :-
    (   sub_atom(Token, 0, 1, _, Joint), memberchk(Joint, [-, '\'', '\u2019', '\u203F', '.', /])
    ;   sub_atom(Start, _, 1, 0, Joint), memberchk(Joint, [-, '\'', '\u2019', /])
    ;   atom_codes(Token, [Code|_]), ( between(0x3040, 0x9FFF, Code) ; between(0xE00, 0xEFF, Code) )
    ),
    !.

listed_spelling(Text, Word) :-
    (   Word = Text
    ;   lower_word(Text, Lower), ( Word = Lower ; capital_token(any, Lower, Word) )
    ),
    (   dictionary(Word, _, _, _) ; dictionary(_, _, Word, _)
    ;   word_form(Word, _, _, _, _) ; sense(Word, _, _, _)
    ),
    !.

%!  known_restriction(+Name) is semidet.
%
%   Name is a category, word, part of speech or feature that the lexicon has.

known_restriction(Name) :-
    (   restriction_name(Name)
    ;   restriction_needs([Name], needs([], _, _))
    ),
    !.

restriction_name(Name) :-
    (   member(Name, [number, placeholder])
    ;   is_a(Name, _) ; is_a(_, Name) ; sense(_, Name, _, _)
    ;   label_restriction(Name)
    ;   sense(Name, _, _, _) ; dictionary(Name, _, _, _) ; dictionary(_, _, Name, _)
    ;   word_form(_, Name, _, _, _) ; word_form(Name, _, _, _, _)
    ).

%!  word_lemma(+Word, +Language, -Lemma) is det.

word_lemma(Word, Language, Lemma) :-
    word_readings(Word, Language, [reading(Lemma, _, _)|_]).

%!  word_class(?Word, ?Language, ?Class) is nondet.
%
%   A class that was invented for guards. Unlike a sense, it has no say in selection.

:- dynamic(word_class/3).

%!  word_in_categories(+Word, +Language, +Categories:list) is semidet.
%
%   The test of a guard: one_isa/2 on the word's senses.

word_in_categories(Word, Language, Categories) :-
    (   (   memberchk(Word, Categories)
        ;   word_class(Word, Language, Class), memberchk(Class, Categories)
        )
    ->  true
    ;   ( sense(Word, _, _, _) ; is_a(Word, _) )
    ->  word_senses(Word, Senses),
        one_isa(Senses, Categories)
    ).

%!  word_meets(+Word, +Language, +Needs, -Reading, -Senses:list) is nondet.
%
%   Reading is a way to read Word that satisfies Needs. A word shares the
%   senses of its translations.

word_meets(Word, Language, needs(Categories, Parts, Features), Reading, Senses) :-
    word_readings(Word, Language, Readings),
    member(Reading, Readings),
    Reading = reading(Lemma, Pos, Found),
    meets_features(Features, Found),
    (   Pos == any, Parts \== []
    ->  once(( dictionary_word(Lemma, Language, Other, Shared), has_pos(Shared, Other, Parts) ))
    ;   maplist(memberchk(Pos), Parts)
    ),
    findall(Sense, shared_sense(Word, Lemma, Pos, Language, Sense), Senses),
    maplist(one_isa(Senses), Categories).

has_pos(Word, Language, Parts) :-
    word_readings(Word, Language, Readings),
    member(reading(_, Pos, _), Readings),
    maplist(memberchk(Pos), Parts).

shared_sense(Word, Lemma, Pos, Language, Sense) :-
    (   Sense = Lemma
    ;   stated_sense(Lemma, Pos, Language, Sense)
    ;   Word \== Lemma, ( Sense = Word ; stated_sense(Word, Pos, Language, Sense) )
    ;   token_kind(Word, Sense), memberchk(Sense, [number, placeholder])
    ;   dictionary_word(Lemma, Language, Other, Translation),
        ( Sense = Translation ; stated_sense(Translation, any, Other, Sense) )
    ).

stated_sense(Word, Pos, Language, Sense) :-
    sense(Word, Sense, Of, Stated),
    memberchk(Stated, [Language, any]),
    once(( Of == any ; Pos == any ; lower_word(Of, Same), lower_word(Pos, Same) )).

%!  word_choices(+Word, +Direction, +Tested, +Needs, +Frame, -Choices:list) is semidet.
%
%   The lemmas that may translate Word, best first, each as lemma(Lemma, Carried).
%   Tested is what the source pattern asks and Needs what the target asks; the
%   selection rules choose by Frame. Fails if Word does not fit the slot, and
%   gives [] if it fits but has no translation.

word_choices(Word, From-To, Tested, Needs, Frame, Choices) :-
    findall(Reading-Senses, word_meets(Word, From, Tested, Reading, Senses), Readings),
    Readings \== [],
    findall(Choice,
            ( member(Reading, Readings),
              reading_choice(Reading, From-To, Tested, Needs, Frame, Choice) ),
            Found),
    list_to_set(Found, Choices),
    (   Choices == []
    ->  Needs = needs(Categories, _, _),
        once(( member(reading(Lemma, _, _)-Senses, Readings),
               \+ dictionary_word(Lemma, From, To, _),
               maplist(one_isa(Senses), Categories) ))
    ;   true
    ).

reading_choice(reading(Lemma, Pos, Features)-Senses, From-To, needs(Asked, _, Tested), Needs, Frame,
               lemma(Choice, Carried)) :-
    findall(Translation,
            ( dictionary_word(Lemma, From, To, Translation),
              translation_fits(Translation, To, Pos, Senses, Needs) ),
            Fitting),
    (   Fitting = [_, _|_], select_target(Lemma, Frame, Selected), memberchk(Selected, Fitting)
    ->  Choice = Selected
    ;   % The category that the source asked for says which meaning it has.
        partition(own_senses_meet(To, Asked), Fitting, Apt, Others),
        ( member(Choice, Apt) ; member(Choice, Others) )
    ),
    carried_features(Features, Tested, Carried).

translation_fits(Translation, To, SourcePos, SourceSenses, needs(Categories, Parts, Wanted)) :-
    \+ wrong_gender(Translation, To, Wanted),
    (   stated_sense(Translation, any, To, _)
    ->  own_senses_meet(To, Categories, Translation)
    ;   maplist(one_isa(SourceSenses), Categories)
    ),
    (   ( Parts == [] ; has_pos(Translation, To, Parts) )
    ->  true
    ;   word_readings(Translation, To, [reading(_, any, _)|_]),
        maplist(memberchk(SourcePos), Parts)
    ).

own_senses_meet(Language, Categories, Word) :-
    findall(Sense, stated_sense(Word, any, Language, Sense), Senses),
    maplist(one_isa([Word|Senses]), Categories).

%!  broken_terms(+From, +To, +Source:list, +Target:list, -Count) is det.
%
%   How many words of Source have dictionary entries that Target does not use.

broken_terms(From, To, Source, Target, Count) :-
    (   has_dictionary(From, To), \+ general_dictionary(From, To)
    ->  findall(Term, broken_term(From, To, Source, Target, Term), Terms),
        length(Terms, Count)
    ;   Count = 0
    ).

%!  pair_broken_terms(+From, +To, +Pair:list, -Terms:list) is det.

pair_broken_terms(From, To, [Source, Target], Terms) :-
    findall(Term, broken_term(From, To, Source, Target, Term), Terms).

broken_term(From, To, Source, Target, Word) :-
    maplist(token_key, Target, Keys),
    atomic_list_concat(Keys, Text),
    source_term(Source, From, To, Word, Translations),
    \+ ( member(Translation, Translations), uses_term(Text, To, Translation) ).

% The longest term at each place; the words inside it are no terms there.
source_term([Token|Tokens], From, To, Term, Translations) :-
    lexicon_words([Token|Tokens], Words),
    reverse(Words, Longest),
    (   member(Length-Word, Longest),
        setof(Translation, word_translation(Word, From, To, Translation), Found)
    ->  (   Term-Translations = Word-Found
        ;   length(Taken, Length),
            append(Taken, Rest, [Token|Tokens]),
            source_term(Rest, From, To, Term, Translations)
        )
    ;   source_term(Tokens, From, To, Term, Translations)
    ).

word_translation(Word, From, To, Translation) :-
    word_readings(Word, From, Readings),
    member(reading(Lemma, _, _), Readings),
    dictionary_word(Lemma, From, To, Translation).

% Part of a longer word counts: compounds and unlisted endings still use the term.
uses_term(Text, To, Lemma) :-
    ( Form = Lemma ; word_form(Form, Lemma, _, _, Stated), memberchk(Stated, [To, any]) ),
    lower_word(Form, Lower),
    atomic_list_concat(Parts, ' ', Lower),
    forall(member(Part, Parts), sub_atom(Text, _, _, _, Part)).
