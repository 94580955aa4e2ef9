:- module(pyfocl_guesses,
          [ guess_ending/5, guess_compound/4, first_part/5, keeps_names/2, guessed_matches/2 ]).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(beam).
:- use_module(fillers).
:- use_module(matcher).
:- use_module(rules).
:- use_module(tokens).

/** <module> Guessing a word that has no rule from words that have

The word is taken for another form of a known word, or for a compound of two.
A guess is an ordinary rule, whose id is guess(KnownWords).
*/

%!  guess_ending(?From, ?To, ?Ending, ?Known, ?Cost) is nondet.
%!  guess_compound(?From, ?To, ?Joint, ?Cost) is nondet.
%!  first_part(?From, ?To, ?Part, ?Tokens:list, ?Joint) is nondet.
%!  keeps_names(?From, ?To) is nondet.
%
%   A word with Ending may mean what it would with Known in its place. The
%   translations of a compound's parts may be `glued`, `spaced` or `swapped`.
%   A compound that starts with Part is known to start with Tokens, joined so.
%   Where names are kept, a word with a capital is guessed only at the start.

:- dynamic(guess_ending/5).
:- dynamic(guess_compound/4).
:- dynamic(first_part/5).
:- dynamic(keeps_names/2).

%!  guessed_matches(+Sentence, -Matches:list) is det.
%
%   Matches are as rule_matches/2 gives them.

guessed_matches(sentence(From, To, _, Places), Matches) :-
    (   ( guess_ending(From, To, _, _, _) ; guess_compound(From, To, _, _) )
    ->  findall(Match, guessed_match(From, To, Places, Match), Matches)
    ;   Matches = []
    ).

guessed_match(From, To, Places, Rules-match(Start, End, [])) :-
    arg(End, Places, place(Token, Key, word, _)),
    \+ word_node(From, To, Key, _),
    atom_length(Key, Length),
    Length =< 60,
    Start is End - 1,
    may_be_guessed(From, To, Start, Token, Key),
    (   findall(Guess, form_guess(From, To, Key, Guess), Guesses), Guesses \== []
    ->  true
    ;   findall(Guess, compound_guess(From, To, Key, Guess), Guesses), Guesses \== []
    ),
    maplist(guess_rule(From, To, Key), Guesses, Unsorted),
    keysort(Unsorted, Rules).

may_be_guessed(From, To, Start, Token, Key) :-
    token_core(Token, Core),
    (   Core == Key
    ->  true
    ;   capital_token(From, Key, Core),
        ( Start == 0 -> true ; \+ keeps_names(From, To) )
    ).

% The dictionary's last resort still comes before a guess.
guess_rule(From, To, Key, guess(Words, Own, Tokens), Rule) :-
    precedence(last_resort, Resort),
    Cost is Own + 2 * Resort,
    atomic_list_concat(Words, ' + ', Name),
    prepared_rule(From, To, transfer(guess(Name), [From-[Key], To-Tokens], [cost(Cost)]), Rule).

form_guess(From, To, Word, guess([Known], Cost, Tokens)) :-
    between(0, 4, Letters),
    sub_atom(Word, Kept, Letters, 0, Ending),
    Kept >= 3,
    guess_ending(From, To, Ending, Other, Swap),
    sub_atom(Word, 0, Kept, _, Stem),
    atom_concat(Stem, Other, Known),
    known_translation(From, To, Known, Own, Tokens),
    Cost is Own + Swap.

% The user's own rule for the known word holds here too, and so do the dictionary's terms.
known_translation(From, To, Word, Cost, Tokens) :-
    word_node(From, To, Word, Node),
    node_rules(Node, From, To, Rules),
    Rules = [_-rule(_, _, _, _, _, _, about(Rank, _, _, _))|_],
    precedence(broken_term, Penalty),
    findall(Doubt-Item,
            ( member(_-rule(_, Own, _, [text(Item)], [], _, about(Rank, Count, Right, _)), Rules),
              Own < Penalty // 2,
              Doubt is round(100 * log((Count + 2) / (Right + 1))) ),
            Found),
    keysort(Found, Sorted),
    first_items(Sorted, 3, Best),
    member(Cost-Item, Best),
    item_tokens(Item, Tokens).

compound_guess(From, To, Word, guess([Left, Right], Cost, Tokens)) :-
    once(guess_compound(From, To, _, _)),
    sub_atom(Word, 0, At, After, First),
    At >= 3, After >= 3,
    sub_atom(Word, At, After, 0, Second),
    part_guesses(From, To, Second, Seconds),
    opening_guess(From, To, First, guess([Left], LeftCost, LeftTokens), Joint),
    member(guess([Right], RightCost, RightTokens), Seconds),
    joined_parts(Joint, LeftTokens, RightTokens, Tokens),
    Cost is LeftCost + RightCost.

opening_guess(From, To, Part, guess([Known], Cost, Tokens), Joint) :-
    (   first_part(From, To, Part, Tokens, Joint)
    *-> Known = Part, Cost = 0
    ;   part_guesses(From, To, Part, [guess([Known], Own, Tokens)|_]),
        guess_compound(From, To, Joint, Joining),
        Cost is Own + Joining
    ).

part_guesses(From, To, Part, Guesses) :-
    (   word_node(From, To, Part, _)
    ->  findall(guess([Part], Cost, Tokens), known_translation(From, To, Part, Cost, Tokens), All)
    ;   findall(Guess, form_guess(From, To, Part, Guess), All)
    ),
    sort(2, @=<, All, Sorted),
    first_items(Sorted, 2, Guesses),
    Guesses \== [].

joined_parts(spaced, Left, Right, Tokens) :-
    append(Left, Right, Tokens).
joined_parts(swapped, Left, Right, Tokens) :-
    append(Right, Left, Tokens).
joined_parts(glued, Left, [Right|After], Tokens) :-
    append(Before, [Last], Left),
    token_core(Last, First),
    token_key(Right, Second),
    token_kind(First, word),
    token_kind(Second, word),
    atom_concat(First, Second, Word),
    append(Before, [Word|After], Tokens).
