:- module(pyfocl_translate,
          [ translate/4, translations/5, spacing/4, translation_json/5,
            translates/2, uses_lexicon/0
          ]).
:- encoding(utf8).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(beam).
:- use_module(capitals).
:- use_module(chart).
:- use_module(confidence).
:- use_module(derivation).
:- use_module(fillers).
:- use_module(guesses).
:- use_module(hierarchy).
:- use_module(lexicon).
:- use_module(matcher).
:- use_module(memory).
:- use_module(ranking).
:- use_module(templates).
:- use_module(tokens).

/** <module> Translating a sentence

Precedence: a correction, the user's rules and terms, the exact memory,
learned rules, and last the dictionary word by word.
*/

%!  spacing(?From, ?To, ?SourceSpaced:boolean, ?TargetSpaced:boolean) is nondet.
%
%   Whether each side of the learned pairs came already split into tokens.

:- dynamic(spacing/4).

%!  translates(?From, ?To) is nondet.
%
%   Something here translates in this direction. It may say so many times.

translates(From, To) :-
    (   spacing(From, To, _, _)
    ;   correction(_, From, To, _, _)
    ;   dictionary(_, From, _, To) ; dictionary(_, To, _, From)
    ;   transfer(_, Patterns, Properties), rule_sides(Patterns, Properties, From, To, _, _)
    ;   memory(_, From, To, _, _, _, _)
    ).

%!  uses_lexicon is semidet.
%
%   Some rule has a restriction or a guard that the lexicon may decide.

uses_lexicon :-
    transfer(_, Patterns, Properties),
    (   memberchk(guard(_, _), Properties)
    ;   member(_-Elements, Patterns),
        member(Element, Elements),
        ( Element = head(Slot) -> true ; Slot = Element ),
        compound(Slot),
        arg(2, Slot, Restrictions),
        \+ memberchk(Restrictions, [[number], [placeholder]])
    ),
    !.

%!  translate(+From, +To, +Source:list, -Target:list) is det.
%
%   The best translation. A word that nothing translates stays as it is.
%
%   ==
%   ?- translate(se, fi, [väska, i, form, av, ett, hjärta], Tokens).
%   Tokens = [sydämen, muotoinen, laukku].
%   ==

translate(From, To, Source, Target) :-
    translations(From, To, Source, 1, [translation(Output, _, _)]),
    maplist(plain_token, Output, Target).

%!  translations(+From, +To, +Source:list, +Wanted:integer, -Translations:list) is det.
%
%   At least one and at most Wanted, best first. Each is translation(Tokens,
%   Confidence, How), with gap(Token) for each word left untranslated.

translations(From, To, Source0, Wanted, Translations) :-
    must_be(atom, From), must_be(atom, To), must_be(list(atomic), Source0),
    maplist(token_atom, Source0, Source),
    sentence_translations(Source, From, To, Wanted, Found),
    first_items(Found, Wanted, Best),
    foldl(share_confidence, Best, Translations, 1.0, _).

% At most one of them is right, so each gets no more than the better ones leave.
share_confidence(translation(Tokens, Own, How), translation(Tokens, Share, How), Left, Rest) :-
    Share is min(Own, Left),
    Rest is Left - Share.

token_atom(Token, Atom) :-
    atomic_list_concat([Token], Atom).

sentence_translations([], _, _, _, [translation([], 1.0, pieces([]))]) :- !.
sentence_translations(Source, From, To, Wanted, [First|Others]) :-
    (   corrected(From, To, Source, Stored)
    ;   remembered(From, To, Source, Stored), obeys_user(From, To, Source, Stored)
    ),
    !,
    stored_translation(From, To, Source, Stored, First),
    (   Wanted > 1
    ->  derived_translations(From, To, Source, Wanted, Derived),
        First = translation(Tokens, _, _),
        findall(Other, ( member(Other, Derived), Other \= translation(Tokens, _, _) ), Others)
    ;   Others = []
    ).
sentence_translations(Source, From, To, Wanted, Translations) :-
    derived_translations(From, To, Source, Wanted, Translations).

stored_translation(From, To, Source, Stored, translation(Output, Confidence, Stored)) :-
    Stored = stored(Kind, _, Text, Translation, Count, Right),
    text_tokens(Translation, Target),
    (   text_tokens(Text, Source)
    ->  Output = Target
    ;   restore_capitals(From, To, Source, Target, Output)
    ),
    ( Kind == correction -> Confidence = 1.0 ; Confidence is (Right + 0.9) / (Count + 1) ).

% The memory yields only where it departs from what the user's rules and terms say.
obeys_user(From, To, Source, stored(_, _, _, Translation, _, _)) :-
    text_tokens(Translation, Target),
    broken_terms(From, To, Source, Target, 0),
    (   has_user_rules(From, To)
    ->  maplist(token_key, Target, Keys),
        forall(( sentence_piece(Source, _, Piece), demanded_keys(From, To, Piece, Demanded) ),
               ( append(_, Tail, Keys), append(Demanded, _, Tail) ))
    ;   true
    ).

demanded_keys(From, To, Source, Keys) :-
    sentence(From, To, Source, Sentence),
    rule_matches(Sentence, Matches),
    once(( member(Rules-_, Matches),
           memberchk(_-rule(_, _, _, _, _, _, about(user, _, _, _)), Rules) )),
    best_derivations(Sentence, Matches, 1, [Best|_]),
    ranked_node(Best, user, node(rule(_, _, _, Target, _, _, _), _, _, Children)),
    rule_parts(Target, Children, Parts),
    member(Part, Parts),
    Part = _-item(_, _, Tree),
    ( Tree == text ; Tree = word(_, _, _, _, _, _) ),
    item_tokens(Part, Tokens),
    maplist(token_key, Tokens, Keys).

derived_translations(From, To, Source, Wanted, Translations) :-
    findall(Start-Piece, sentence_piece(Source, Start, Piece), Pieces),
    (   Pieces = [_]
    ->  piece_translations(From, To, Source, Wanted, Found)
    ;   maplist(piece_translation(From, To), Pieces, Lists, Confidences, Parts),
        append(Lists, Tokens),
        min_list(Confidences, Lowest),
        Found = [translation(Tokens, Lowest, pieces(Parts))]
    ),
    maplist(with_capitals(From, To, Source), Found, Translations).

% The chart grows with the square of its length, so a long text is cut, at a stop if it has one.
sentence_piece(Tokens, Start, Piece) :-
    first_items(Tokens, 250, Most),
    (   same_length(Most, Tokens)
    ->  Start = 0, Piece = Tokens
    ;   reverse(Most, Backwards),
        (   append(_, [Stop|Before], Backwards), memberchk(Stop, ['.', !, ?, ;, '\u3002'])
        ->  reverse([Stop|Before], First)
        ;   First = Most
        ),
        (   Start = 0, Piece = First
        ;   append(First, Rest, Tokens),
            length(First, Length),
            sentence_piece(Rest, Later, Piece),
            Start is Length + Later
        )
    ).

piece_translation(From, To, Start-Piece, Tokens, Confidence, Start-How) :-
    piece_translations(From, To, Piece, 1, [translation(Tokens, Confidence, How)]).

piece_translations(From, To, Source, Wanted, Translations) :-
    sentence(From, To, Source, Sentence),
    template_matches(Sentence, Templates, Likeness),
    rule_matches(Sentence, Stored),
    guessed_matches(Sentence, Guesses),
    append([Guesses, Stored, Templates], Matches),
    ranked_derivations(Sentence, Matches, Wanted, Items, Notes),
    Items = [First|Others],
    exclude(covers_less(First), Others, Rivals),
    first_items([First|Rivals], Wanted, Best),
    maplist(item_translation(Sentence, Likeness, Items, Notes), Best, Translations),
    !.

% Leaving a word untranslated is no alternative to translating it.
covers_less(_-item(Best, _, _), _-item(Words, _, _)) :-
    member(w(_, _, _, gap(Token)), Words),
    \+ memberchk(w(_, _, _, gap(Token)), Best),
    !.

item_translation(Sentence, Likeness, Items, Notes, Item,
                 translation(Tokens, Confidence, derived(Item, Notes))) :-
    item_tokens(Item, Tokens),
    item_confidence(Sentence, Likeness, Items, Item, Confidence).

with_capitals(From, To, Source, translation(Plain, Confidence, How),
              translation(Output, Confidence, How)) :-
    restore_capitals(From, To, Source, Plain, Output).

%!  translation_json(+From, +To, +Options:list, +Source:list, -Json:list) is det.
%
%   For Python: each translation as [Tokens, Confidence, GapPositions, Cost, Pieces].
%   Options are [Wanted, Explain]; without Explain, Pieces is empty.

translation_json(From, To, [Wanted, Explain], Source, Json) :-
    translations(From, To, Source, Wanted, Translations),
    maplist(answer_row(Explain), Translations, Json).

answer_row(Explain, translation(Output, Confidence, How),
           [Tokens, Confidence, Gaps, Cost, Pieces]) :-
    maplist(plain_token, Output, Tokens),
    findall(At, nth0(At, Output, gap(_)), Gaps),
    ( How = derived(Cost-_, _) -> true ; Cost = 0 ),
    ( Explain == true -> how_json(How, Pieces) ; Pieces = [] ).

% Each piece is [Offset, Steps, Notes].
how_json(derived(Item, Notes), [[0, Steps, json(Pairs)]]) :-
    ranking_notes(Notes, Pairs),
    derivation_json(Item, Steps).
how_json(stored(Kind, Id, Source, Target, _, _), [[0, [Step], json([])]]) :-
    Step = [Kind, Id, 0, Length, Tokens, []],
    text_tokens(Source, Matched),
    length(Matched, Length),
    text_tokens(Target, Tokens).
how_json(pieces(Parts), Pieces) :-
    findall([Start, Steps, Notes],
            ( member(Start-How, Parts), how_json(How, [[_, Steps, Notes]]) ),
            Pieces).
