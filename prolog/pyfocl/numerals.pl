:- module(pyfocl_numerals, [ in_digits/1, local_digits/4, numeral_value/3 ]).
:- use_module(hierarchy).
:- use_module(tallies).
:- use_module(example_index).

/** <module> Numbers, which need no concept and no dictionary
*/

%!  in_digits(+Word) is semidet.
%
%   Word has a digit and no letter.

in_digits(Word) :-
    atom_codes(Word, Codes),
    partition(is_digit_code, Codes, [_|_], Others),
    \+ ( member(Code, Others), code_type(Code, alpha) ).

% ASCII and full width.
is_digit_code(Code) :-
    ( between(0'0, 0'9, Code) -> true ; between(0xFF10, 0xFF19, Code) ).

%!  local_digits(+Digits, +From, +To, -Local) is semidet.
%
%   Commas and points change places if the two corpora group thousands differently.
%   Fails for "2.000" if either corpus does not show how, since it may be read as two.

local_digits(Digits, From, To, Local) :-
    (   memberchk(From, [To, any])
    ->  Local = Digits
    ;   commonest(thousands_mark, From, Own),
        commonest(thousands_mark, To, Wanted)
    ->  ( Own \== Wanted, number_groups(Digits, Own, _) -> swapped_marks(Digits, Local)
        ; Local = Digits
        )
    ;   \+ ( other_mark(Mark, _), atomic_list_concat([_, _], Mark, Digits),
             number_groups(Digits, Mark, [_, _]),
             other_mark(Mark, Point), \+ sub_atom(Digits, _, _, _, Point) ),
        Local = Digits
    ).

other_mark(',', '.').
other_mark('.', ',').

swapped_marks(Digits, Swapped) :-
    atom_chars(Digits, Chars),
    findall(New, ( member(Old, Chars), ( other_mark(Old, New) -> true ; New = Old ) ), Changed),
    atom_chars(Swapped, Changed).

% Digits is a number with Mark between its Groups of thousands, and so no date or time.
number_groups(Digits, Mark, [First|Groups]) :-
    other_mark(Mark, Point),
    atomic_list_concat([Whole|Fraction], Point, Digits),
    ( Fraction = [Decimals] -> \+ sub_atom(Decimals, _, _, _, Mark) ; Fraction = [] ),
    atomic_list_concat([First|Groups], Mark, Whole),
    ( Groups == [] -> true ; atom_length(First, Size), between(1, 3, Size), First \== '0' ),
    forall(member(Group, Groups), atom_length(Group, 3)).

% A decimal mark tells which the other is.
thousands_mark(Language, Mark) :-
    sampled_word(Language, word(_, Form, _, 'NUM', _, _, _, _, _)),
    atomic_list_concat([Digits|_], ' ', Form),
    in_digits(Digits),
    once(( other_mark(Mark, _), number_groups(Digits, Mark, [_, _|_])
         ; other_mark(Mark, Point), sub_atom(Digits, _, _, _, Point),
           number_groups(Digits, Mark, _)
         )).

%!  numeral_value(+Word, +Language, -Digits) is semidet.
%
%   The one number in digits that the lexicons list for the word's senses.

numeral_value(Word, Language, Digits) :-
    setof(Synonym, synonym_in_digits(Word, Language, Synonym), [Digits]).

synonym_in_digits(Word, Language, Synonym) :-
    downcase_atom(Word, Lower),
    sense(Lower, Concept, _, Code),
    memberchk(Code, [Language, any]),
    sense(Synonym, Concept, _, _),
    atom_codes(Synonym, Codes),
    maplist(is_digit_code, Codes).
