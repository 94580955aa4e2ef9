:- module(pyfocl_capitals, [ opening/5, restore_capitals/5 ]).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(tokens).

/** <module> Giving a translation the capitals of its source

Rules hold words as they are written inside a sentence. An output token is an
atom, or gap(Token) for a source word that was left untranslated.
*/

%!  opening(?From, ?To, ?SourceCase, ?Capital:boolean, ?Exceptions:list) is nondet.
%
%   Learned habit: whether a translation starts with a capital when its source
%   starts with SourceCase (see token_case/2), and the words that do the opposite.

:- dynamic(opening/5).

%!  restore_capitals(+From, +To, +Source:list, +Plain:list, -Output:list) is det.

restore_capitals(_, To, Source, Plain, Output) :-
    is_shouted(Source),
    !,
    maplist(shout_token(To), Plain, Output).
restore_capitals(From, To, Source, Plain, Output) :-
    first_case(Source, Case),
    (   opening(From, To, Case, Capital, Exceptions)
    ->  true
    ;   Exceptions = [],
        ( Case == upper -> Capital = true ; Capital = false )
    ),
    open_sentence(Plain, To, Capital-Exceptions, Opened),
    foldl(follow_capitals(Source, To), [['.', !, ?, '...', '\u2026'], [:]], Opened, Followed),
    findall(Unit, unit_spelling(Source, Unit), Units),
    ( Units == [] -> Output = Followed ; foldl(follow_unit(Units), Followed, Output, '', _) ).

unit_spelling(Tokens, Key-Core) :-
    nextto(Number, Token, Tokens),
    token_case(Number, number),
    token_key(Token, Key),
    token_core(Token, Core).

% Rules match without capitals, but after a number they carry meaning: MW is not mW.
follow_unit(Units, Token, Output, Previous, Token) :-
    (   atom(Token), atom(Previous), Previous \== '',
        unit_spelling([Previous, Token], Key-Core),
        \+ memberchk(Key-Core, Units),
        memberchk(Key-Spelled, Units),
        ( has_inner_capital(Core) ; has_inner_capital(Spelled) )
    ->  atomic_list_concat(Marks, Core, Token),
        atomic_list_concat(Marks, Spelled, Output)
    ;   Output = Token
    ).

has_inner_capital(Word) :-
    sub_atom(Word, 1, _, 0, Rest),
    \+ lower_word(Rest, Rest).

% A lone short word in capitals is more likely an abbreviation.
is_shouted(Source) :-
    \+ ( member(Token, Source), has_small_letter(Token) ),
    findall(Token, ( member(Token, Source), token_case(Token, upper) ), Words),
    atomic_list_concat(Words, Letters),
    atom_length(Letters, Length),
    Length > 3.

has_small_letter(Token) :-
    \+ upper_token(any, Token, Token),
    token_case(Token, Case),
    memberchk(Case, [lower, upper]).

shout_token(To, Token, Shouted) :-
    (   atom(Token), has_small_letter(Token)
    ->  upper_token(To, Token, Shouted)
    ;   Shouted = Token
    ).

first_case(Tokens, Case) :-
    member(Token, Tokens),
    token_case(Token, Found),
    \+ precedes_words(Found, Token),
    !,
    Case = Found.
first_case(_, punctuation).

precedes_words(punctuation, _).
precedes_words(placeholder, Token) :-
    token_core(Token, Core),
    sub_atom(Core, 0, _, _, <).

open_sentence([], _, _, []).
open_sentence([Token|Tokens], To, Capital-Exceptions, [First|Rest]) :-
    ( Token = gap(Word) -> First = gap(Opened) ; Word = Token, First = Opened ),
    token_case(Word, Case),
    (   precedes_words(Case, Word)
    ->  Opened = Word,
        open_sentence(Tokens, To, Capital-Exceptions, Rest)
    ;   Rest = Tokens,
        (   Case == lower,
            ( memberchk(Word, Exceptions) -> Capital == false ; Capital == true )
        ->  capital_token(To, Word, Opened)
        ;   Opened = Word
        )
    ).

% Where the source always has a capital after these marks, so does the translation.
follow_capitals(Source, To, Marks, Tokens, Output) :-
    findall(Case,
            ( nextto(Mark, Next, Source), memberchk(Mark, Marks), token_case(Next, Case) ),
            Cases),
    (   memberchk(upper, Cases), \+ memberchk(lower, Cases)
    ->  open_after_marks(Tokens, Marks, To, Output)
    ;   Output = Tokens
    ).

open_after_marks([], _, _, []).
open_after_marks([Token|Tokens], Marks, To, [Token|Output]) :-
    ( memberchk(Token, Marks) -> open_sentence(Tokens, To, true-[], Opened) ; Opened = Tokens ),
    open_after_marks(Opened, Marks, To, Output).
