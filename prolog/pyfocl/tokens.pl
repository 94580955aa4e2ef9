:- module(pyfocl_tokens,
          [ token_core/2, token_key/2, token_kind/2, token_case/2, lower_word/2,
            capital_token/3, upper_token/3, ordered_tokens/2, local_punctuation/4
          ]).
:- encoding(utf8).
:- set_prolog_flag(optimise, true).
:- use_module(library(lists)).
:- use_module(library(apply)).

/** <module> Tokens: their spacing marks, kinds and capitals

A token is an atom. A mark at either end says how the spacing there departs
from the usual: see pyfocl/model/tokens.py, with which this file must agree.
The case tables are our own because the built-in ones vary with the locale.
*/

%!  token_core(+Token, -Core) is det.
%
%   Token without its spacing marks.

token_core(Token, Core) :-
    split_string(Token, "", "‿␣\u00A0\u202F\u2009", [Text]),
    ( Text == "" -> Core = Token ; atom_string(Core, Text) ).

%!  token_key(+Token, -Key) is det.
%
%   What a rule's literal and a token must share to match.

token_key(Token, Key) :-
    token_core(Token, Core),
    ( verbatim_core(Core, _) -> Key = Core ; lower_word(Core, Key) ).

%!  token_kind(+Key, -Kind) is det.
%
%   Kind is `number`, `placeholder`, `word` or `punctuation`.

token_kind(Key, Kind) :-
    (   verbatim_core(Key, Verbatim)
    ->  Kind = Verbatim
    ;   atom_codes(Key, Codes), member(Code, Codes), letter_code(Code)
    ->  Kind = word
    ;   Kind = punctuation
    ).

%!  ordered_tokens(+Tokens:list, -Cores:list) is det.
%
%   The tags and unnumbered placeholders, whose meaning depends on their order.

ordered_tokens(Tokens, Cores) :-
    findall(Core, ( member(Token, Tokens), ordered_core(Token, Core) ), Cores).

ordered_core(Token, Core) :-
    atom(Token),
    token_core(Token, Core),
    atom_codes(Core, [First, Second|Rest]),
    (   First == 0'< -> true
    ;   First == 0'{ -> Second == 0'}
    ;   First == 0'%, Second \== 0'(, \+ memberchk(0'$, Rest),
        last([Second|Rest], Last), between(0'a, 0'z, Last)
    ).

verbatim_core(Core, Kind) :-
    atom_codes(Core, [First|Rest]),
    (   digit_code(First)
    ->  Kind = number
    ;   Rest \== [],
        (   memberchk(First, `%{<$&`)
        ;   memberchk(0'@, Rest)
        ;   sub_atom(Core, _, _, _, '://')
        ;   sub_atom(Core, 0, _, _, 'www.')
        )
    ->  Kind = placeholder
    ).

digit_code(Code) :-
    (   Code =< 0'9 -> Code >= 0'0
    ;   Code >= 0xFF10 -> Code =< 0xFF19
    ;   Code >= 0x660, Code =< 0x669
    ).

letter_code(Code) :-
    Code > 127,
    !,
    char_type(Code, prolog_identifier_continue).
letter_code(Code) :-
    Lower is Code \/ 32,
    between(0'a, 0'z, Lower).

%!  local_punctuation(+From, +To, +Mark, -Local) is det.
%
%   Chinese and Japanese have wide stops and commas where other languages have narrow ones.

local_punctuation(From, To, Mark, Local) :-
    (   wide_mark(Narrow, Wide, Language),
        (   Mark == Narrow, is_language(To, Language) -> Local = Wide
        ;   Mark == Wide, is_language(From, Language),
            \+ is_language(To, ja), \+ is_language(To, zh)
        ->  Local = Narrow
        )
    ->  true
    ;   Local = Mark
    ).

wide_mark(Narrow, Wide, Language) :-
    member(Narrow-Wide, ['.'-'。', (?)-'？', (!)-'！']),
    member(Language, [ja, zh]).
wide_mark(',', '、', ja).
wide_mark(',', '，', zh).

is_language(Code, Language) :-
    atomic_list_concat(Subtags, -, Code),
    Subtags = [Language|_].

%!  lower_word(+Word, -Lower) is det.

lower_word(Word, Lower) :-
    atom_codes(Word, Codes),
    lower_codes(Codes, Lowered),
    atom_codes(Lower, Lowered).

lower_codes([], []).
lower_codes([Code|Codes], [Lower|Lowered]) :-
    (   Code < 0xC0
    ->  ( Code =< 0'Z, Code >= 0'A -> Lower is Code + 32 ; Lower = Code )
    ;   Code < 0x1F00, capital_range(Low, High, Step, Shift),
        Code >= Low, Code =< High, (Code - Low) mod Step =:= 0
    ->  Lower is Code + Shift
    ;   Lower = Code
    ),
    lower_codes(Codes, Lowered).

upper_code(Language, 0'i, 0x130) :-
    memberchk(Language, [tr, az]),
    !.
upper_code(_, 0x131, 0'I) :- !.
upper_code(_, 0x3C2, 0x3A3) :- !.
upper_code(_, Code, Upper) :-
    capital_range(Low, High, Step, Shift),
    Upper is Code - Shift,
    Upper >= Low, Upper =< High, (Upper - Low) mod Step =:= 0,
    !.
upper_code(_, Code, Code).

%   capital_range(Low, High, Step, Shift): every Step-th code is a capital, Shift below its letter.

capital_range(0x41, 0x5A, 1, 32).       capital_range(0xC0, 0xD6, 1, 32).
capital_range(0xD8, 0xDE, 1, 32).       capital_range(0x410, 0x42F, 1, 32).
capital_range(0x400, 0x40F, 1, 80).     capital_range(0x391, 0x3AB, 1, 32).
capital_range(0x386, 0x386, 1, 38).     capital_range(0x388, 0x38A, 1, 37).
capital_range(0x38C, 0x38C, 1, 64).     capital_range(0x38E, 0x38F, 1, 63).
capital_range(0x531, 0x556, 1, 48).     capital_range(0x178, 0x178, 1, -121).
capital_range(0x18F, 0x18F, 1, 202).    capital_range(0x1A0, 0x1A0, 1, 1).
capital_range(0x1AF, 0x1AF, 1, 1).      capital_range(0x130, 0x130, 1, -199).
capital_range(0x100, 0x12E, 2, 1).      capital_range(0x132, 0x136, 2, 1).
capital_range(0x139, 0x147, 2, 1).      capital_range(0x14A, 0x176, 2, 1).
capital_range(0x179, 0x17D, 2, 1).      capital_range(0x1CD, 0x1DB, 2, 1).
capital_range(0x1F8, 0x21E, 2, 1).      capital_range(0x460, 0x480, 2, 1).
capital_range(0x48A, 0x4BE, 2, 1).      capital_range(0x4D0, 0x52E, 2, 1).
capital_range(0x1E00, 0x1E94, 2, 1).    capital_range(0x1EA0, 0x1EFE, 2, 1).

%!  token_case(+Token, -Case) is det.
%
%   Case is `upper` if Token starts with a capital, `lower` if it is another
%   word, and otherwise its kind.

token_case(Token, Case) :-
    token_core(Token, Core),
    token_kind(Core, Kind),
    (   Kind == word
    ->  atom_codes(Core, [First|_]),
        ( lower_codes([First], [First]) -> Case = lower ; Case = upper )
    ;   Case = Kind
    ).

%!  capital_token(+Language, +Token, -Capital) is det.
%
%   Token with a capital first letter. A word such as iPhone stays as it is.

capital_token(Language, Token, Capital) :-
    token_core(Token, Core),
    (   lower_word(Core, Core),
        atom_codes(Token, Codes),
        atom_codes(Core, [First|_]),
        upper_code(Language, First, Upper),
        selectchk(First, Codes, Upper, Changed)
    ->  atom_codes(Capital, Changed)
    ;   Capital = Token
    ).

%!  upper_token(+Language, +Token, -Upper) is det.

upper_token(Language, Token, Upper) :-
    atom_codes(Token, Codes),
    maplist(upper_code(Language), Codes, Raised),
    atom_codes(Upper, Raised).
