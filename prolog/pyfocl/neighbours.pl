:- module(pyfocl_neighbours,
          [ aligned_pair/6, sentence_symbols/2, nearest_pairs/5, numbered_pair/4, novel_grams/4 ]).
:- set_prolog_flag(optimise, true).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(library(pairs)).
:- use_module(library(ordsets)).
:- use_module(fluency).
:- use_module(memory).
:- use_module(rules).

/** <module> The stored pairs that are most like a sentence

Likeness is the number of words and word pairs in common, less a charge for
length. Sets of stored pairs are the bits of an integer, and their scores are
a list of such sets, one for each binary digit, so all are scored at once.
*/

%!  aligned_pair(?From, ?To, ?Id, ?Source, ?Target, ?Links) is nondet.
%
%   Source has a stored pair's keys and Target its tokens, with `<number>` and
%   `<placeholder>` for what is copied. Links has positions, source and target by turns.

:- dynamic(aligned_pair/6).
:- dynamic(pair_index/4).               % From, To, all pairs, scores for their length
:- dynamic(pair_number/4).              % Number, From, To, clause reference
:- dynamic(gram_pairs/4).               % Gram, From, To, list of numbers
:- dynamic(cached_gram_set/4).

%!  sentence_symbols(+Sentence, -Symbols:list) is det.

sentence_symbols(sentence(_, _, _, Places), Symbols) :-
    compound_name_arguments(Places, _, List),
    maplist(place_symbol, List, Symbols).

place_symbol(place(_, Key, Kind, _), Symbol) :-
    ( class_symbol(Kind, Class) -> Symbol = Class ; Symbol = Key ).

% Hashes stand for the grams: a rare clash only makes a pair seem a little nearer.
symbol_grams(Symbols, Grams) :-
    symbol_grams(Symbols, '<s>', Repeated),
    sort(Repeated, Grams).

symbol_grams([], Last, [Gram]) :-
    term_hash(Last-'</s>', Gram).
symbol_grams([Symbol|Symbols], Previous, [Single, Double|Grams]) :-
    term_hash(Symbol, Single),
    term_hash(Previous-Symbol, Double),
    symbol_grams(Symbols, Symbol, Grams).

%!  numbered_pair(+From, +To, +Number, -Pair) is det.

numbered_pair(From, To, Number, aligned_pair(From, To, Id, Source, Target, Links)) :-
    pair_number(Number, From, To, Ref),
    clause(aligned_pair(From, To, Id, Source, Target, Links), true, Ref),
    !.

indexed_pairs(From, To, All, Scores) :-
    (   pair_index(From, To, All, Scores)
    ->  true
    ;   with_mutex(pyfocl_pairs, ( pair_index(From, To, _, _) -> true ; index_pairs(From, To) )),
        once(pair_index(From, To, All, Scores))
    ).

index_pairs(From, To) :-
    findall(Ref-Symbols,
            ( clause(aligned_pair(From, To, Id, Source, _, _), true, Ref),
              \+ rejected_rule(Id),
              text_tokens(Source, Symbols) ),
            Pairs),
    pair_postings(Pairs, 0, From, To, Postings),
    keysort(Postings, Sorted),
    group_pairs_by_key(Sorted, Groups),
    forall(member(Gram-Numbers, Groups), assertz(gram_pairs(Gram, From, To, Numbers))),
    maplist(gram_set(From, To), [-1, -2, -3, -4, -5, -6], Scores),
    length(Pairs, Count),
    All is (1 << Count) - 1,
    assertz(pair_index(From, To, All, Scores)).

% The binary digits of a pair's charge for length are listed as the grams -1 to -6.
pair_postings([], _, _, _, []).
pair_postings([Ref-Symbols|Pairs], Number, From, To, Postings) :-
    assertz(pair_number(Number, From, To, Ref)),
    symbol_grams(Symbols, Grams),
    gram_postings(Grams, Number, Postings, More),
    length(Symbols, Length),
    Brevity is max(0, 63 - Length // 2),
    digit_postings(Brevity, -1, Number, More, Rest),
    Next is Number + 1,
    pair_postings(Pairs, Next, From, To, Rest).

gram_postings([], _, Rest, Rest).
gram_postings([Gram|Grams], Number, [Gram-Number|Postings], Rest) :-
    gram_postings(Grams, Number, Postings, Rest).

digit_postings(0, _, _, Rest, Rest) :- !.
digit_postings(Value, Gram, Number, Postings, Rest) :-
    ( Value /\ 1 =:= 1 -> Postings = [Gram-Number|More] ; Postings = More ),
    Higher is Value >> 1,
    Next is Gram - 1,
    digit_postings(Higher, Next, Number, More, Rest).

gram_set(From, To, Gram, Set) :-
    (   cached_gram_set(Gram, From, To, Cached)
    ->  Set = Cached
    ;   gram_pairs(Gram, From, To, Numbers)
    ->  numbers_set(Numbers, 0, Set),
        ( Numbers = [_, _, _, _, _|_] -> assertz(cached_gram_set(Gram, From, To, Set)) ; true )
    ;   Set = 0
    ).

% Neighbouring bits are gathered in a small integer first, because each large one is a copy.
numbers_set([], Set, Set).
numbers_set([First|Numbers], Set0, Set) :-
    nearby_bits(Numbers, First, 1, Bits, Rest),
    Set1 is Set0 \/ (Bits << First),
    numbers_set(Rest, Set1, Set).

nearby_bits([Number|Numbers], First, Bits0, Bits, Rest) :-
    Number - First < 500,
    !,
    Bits1 is Bits0 \/ (1 << (Number - First)),
    nearby_bits(Numbers, First, Bits1, Bits, Rest).
nearby_bits(Rest, _, Bits, Bits, Rest).

%!  novel_grams(+From, +To, +Symbols:list, -Count) is det.
%
%   How many of the words and word pairs of Symbols no stored pair has.

novel_grams(From, To, Symbols, Count) :-
    indexed_pairs(From, To, _, _),
    symbol_grams(Symbols, Grams),
    findall(Gram, ( member(Gram, Grams), \+ gram_pairs(Gram, From, To, _) ), Novel),
    length(Novel, Count).

%!  nearest_pairs(+From, +To, +Symbols:list, +Counts:list, -Numbers:list) is det.
%
%   The first of Counts says how many of the nearest pairs to take. Each further
%   one takes so many that are nearest to what the best pairs so far lack.

nearest_pairs(From, To, Symbols, Counts, Numbers) :-
    indexed_pairs(From, To, All, Brevity),
    symbol_grams(Symbols, Grams),
    maplist(gram_set(From, To), Grams, Found),
    exclude(==(0), Found, Sets),
    foldl(add_to_scores, Sets, Brevity, Scores),
    nearest_rounds(Counts, Sets, Scores, All, Numbers).

nearest_rounds([Count|Counts], Sets, Scores, Allowed, Numbers) :-
    reverse(Scores, Descending),
    highest_numbers(Descending, Allowed, Count, Found),
    Found = [Best|_],
    !,
    append(Found, More, Numbers),
    exclude(has_number(Best), Sets, Lacking),
    (   Counts \== [], Lacking \== []
    ->  foldl(without_number, Found, Allowed, Left),
        foldl(add_to_scores, Lacking, [], Need),
        % What is lacking decides, and likeness as a whole breaks ties.
        append(Scores, Need, Next),
        nearest_rounds(Counts, Lacking, Next, Left, More)
    ;   More = []
    ).
nearest_rounds(_, _, _, _, []).

has_number(Number, Set) :-
    getbit(Set, Number) =:= 1.

without_number(Number, Set0, Set) :-
    Set is Set0 xor (1 << Number).

add_to_scores(Carry, Digits0, Digits) :-
    (   Carry == 0
    ->  Digits = Digits0
    ;   Digits0 = [Digit0|Higher0]
    ->  Digit is Digit0 xor Carry,
        Next is Digit0 /\ Carry,
        Digits = [Digit|Higher],
        add_to_scores(Next, Higher0, Higher)
    ;   Digits = [Carry]
    ).

highest_numbers(_, Set, Count, []) :-
    ( Count =< 0 ; Set == 0 ),
    !.
highest_numbers([], Set, Count, [Number|Numbers]) :-
    Number is lsb(Set),
    without_number(Number, Set, Rest),
    Fewer is Count - 1,
    highest_numbers([], Rest, Fewer, Numbers).
highest_numbers([Digit|Digits], Set, Count, Numbers) :-
    High is Set /\ Digit,
    highest_numbers(Digits, High, Count, First),
    length(First, Taken),
    (   Taken < Count
    ->  Low is Set xor High,
        Left is Count - Taken,
        highest_numbers(Digits, Low, Left, Rest),
        append(First, Rest, Numbers)
    ;   Numbers = First
    ).
