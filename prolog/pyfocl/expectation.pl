:- module(pyfocl_expectation,
          [ expectation_weight/3, calls_for/3, watched_word/2,
            sentence_expectation/2, steered_matches/3, settled_item/3,
            expected_words/2, item_mismatch/3
          ]).
:- set_prolog_flag(optimise, true).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(fluency).
:- use_module(neighbours).

/** <module> Which words the whole source sentence calls for

Rules and fluency see only a few words at once, so a verb's distant particle
can go missing or be left over. Here each source word and word pair calls for
target words, and a translation pays for having too few or too many of them.
*/

%!  expectation_weight(?From, ?To, ?Weight) is nondet.
%!  calls_for(?Gram, ?Model, ?Words:list) is nondet.
%!  watched_word(?Word, ?Model) is nondet.
%
%   Gram calls for each Word-Hundredths so many times. Model is the fluency
%   model's name. Only watched words count, and one too many or few costs Weight.

:- dynamic(expectation_weight/3).
:- dynamic(calls_for/3).
:- dynamic(watched_word/2).

%!  sentence_expectation(+Sentence, -Expectation) is det.

sentence_expectation(Sentence, Expectation) :-
    Sentence = sentence(From, To, _, _),
    (   expectation_weight(From, To, Weight)
    ->  expected_words(Sentence, Expected),
        Expectation = Weight-Expected
    ;   Expectation = none
    ).

%!  steered_matches(+Expectation, +Matches0:list, -Matches:list) is det.
%
%   The mismatch is known only at the end. To steer the search, each rule is
%   charged in advance for its words, as if they were the only ones of their kind.

steered_matches(none, Matches, Matches) :- !.
steered_matches(Expectation, Matches0, Matches) :-
    steered_matches(Matches0, Expectation, [], [], Matches).

steered_matches([], _, _, _, []).
steered_matches([Rules0-Match|Matches0], Expectation, Previous, Known, [Rules-Match|Matches]) :-
    (   same_term(Rules0, Previous)
    ->  Rules = Known
    ;   steered_rules(Rules0, Expectation, Unsorted),
        keysort(Unsorted, Rules)
    ),
    steered_matches(Matches0, Expectation, Rules0, Rules, Matches).

steered_rules([], _, []).
steered_rules([Estimate0-rule(Id, Cost0, Widest, Target, Guards, Slots, About)|Rules0], Expectation,
              [Estimate-rule(Id, Cost, Widest, Target, Guards, Slots, About)|Rules]) :-
    target_advance(Target, Expectation, 0, Advance),
    Estimate is Estimate0 + Advance,
    Cost is Cost0 + Advance,
    steered_rules(Rules0, Expectation, Rules).

target_advance([], _, Sum, Sum).
target_advance([Part|Parts], Expectation, Sum0, Sum) :-
    ( Part = text(_-item(Words, _, _)) -> true ; Words = [] ),
    words_advance(Words, Expectation, Sum0, Sum1),
    target_advance(Parts, Expectation, Sum1, Sum).

words_advance([], _, Sum, Sum).
words_advance([w(Symbol, _, _, Token)|Words], Expectation, Sum0, Sum) :-
    Expectation = Weight-expected(Model, Counts, _),
    (   Symbol \== Token
    ->  Sum1 = Sum0
    ;   get_dict(Symbol, Counts, Count)
    ->  Sum1 is Sum0 + Weight * (100 - 2 * max(0, min(Count, 70))) // 100
    ;   watched_word(Symbol, Model)
    ->  Sum1 is Sum0 + Weight
    ;   Sum1 = Sum0
    ),
    words_advance(Words, Expectation, Sum1, Sum).

%!  settled_item(+Expectation, +Item0, -Item) is det.
%
%   An item for the whole sentence, with its mismatch in place of the advances.

settled_item(none, Item, Item).
settled_item(Weight-Expected, Cost0-Item, Cost-Item) :-
    Item = item(Words, _, _),
    words_advance(Words, Weight-Expected, 0, Advance),
    item_mismatch(Expected, Cost0-Item, Mismatch),
    Cost is Cost0 - Advance + round(Weight * Mismatch).

%!  expected_words(+Sentence, -Expected) is det.
%
%   Expected holds the count of each word, and the mismatch of an empty translation.

expected_words(Sentence, expected(Model, Counts, Empty)) :-
    Sentence = sentence(From, To, _, _),
    empty_context(From, To, Model),
    sentence_symbols(Sentence, Symbols),
    called_words(Symbols, '<s>', Model, Calls),
    keysort(Calls, Sorted),
    summed_calls(Sorted, Sums),
    dict_pairs(Counts, counts, Sums),
    sum_of_squares(Sums, 0, Empty).

called_words([], Last, Model, Calls) :-
    atomic_list_concat([Last, ' </s>'], Gram),
    gram_calls(Gram, Model, Calls, []).
called_words([Symbol|Symbols], Previous, Model, Calls) :-
    gram_calls(Symbol, Model, Calls, More),
    atomic_list_concat([Previous, ' ', Symbol], Gram),
    gram_calls(Gram, Model, More, Rest),
    called_words(Symbols, Symbol, Model, Rest).

gram_calls(Gram, Model, Calls, Rest) :-
    ( calls_for(Gram, Model, Words) -> append(Words, Rest, Calls) ; Calls = Rest ).

summed_calls([], []).
summed_calls([Word-Amount|Calls], Sums) :-
    summed_calls(Calls, Word, Amount, Sums).

summed_calls([], Word, Sum, [Word-Sum]).
summed_calls([Next-Amount|Calls], Word, Sum0, Sums) :-
    (   Next == Word
    ->  Sum is Sum0 + Amount,
        summed_calls(Calls, Word, Sum, Sums)
    ;   Sums = [Word-Sum0|Rest],
        summed_calls(Calls, Next, Amount, Rest)
    ).

%!  item_mismatch(+Expected, +Item, -Mismatch:float) is det.
%
%   The sum of squared differences between the counts of words and those called for.

item_mismatch(expected(Model, Counts, Empty), _-item(Words, _, _), Mismatch) :-
    watched_counts(Words, Model, Counted),
    keysort(Counted, Sorted),
    summed_calls(Sorted, Found),
    add_differences(Found, Counts, Empty, Total),
    Mismatch is Total / 10000.0.

watched_counts([], _, []).
watched_counts([w(Symbol, _, _, _)|Words], Model, Counted) :-
    ( watched_word(Symbol, Model) -> Counted = [Symbol-100|Rest] ; Counted = Rest ),
    watched_counts(Words, Model, Rest).

add_differences([], _, Sum, Sum).
add_differences([Word-Found|Words], Counts, Sum0, Sum) :-
    ( get_dict(Word, Counts, Count) -> true ; Count = 0 ),
    Sum1 is Sum0 + Found * (Found - 2 * Count),
    add_differences(Words, Counts, Sum1, Sum).

sum_of_squares([], Sum, Sum).
sum_of_squares([_-Count|Counts], Sum0, Sum) :-
    Sum1 is Sum0 + Count * Count,
    sum_of_squares(Counts, Sum1, Sum).
