:- module(pyfocl_memory,
          [ memory/7, correction/5, corrected/4, remembered/4, sentence_key/2, text_tokens/2 ]).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(rules).
:- use_module(tokens).

/** <module> Whole sentences: corrections and the exact memory

A sentence is stored as one atom, its tokens joined by spaces, and is found
by the same atom made of its tokens' keys.
*/

%!  memory(?Key, ?From, ?To, ?Id, ?Source, ?Target, ?Evidence:list) is nondet.
%
%   Target is the commonest stored translation of Source. Evidence holds
%   seen(Count, Right): how often Source was stored, and how often with Target.

%!  correction(?Key, ?From, ?To, ?Source, ?Target) is nondet.
%
%   In the order that they were made.

:- dynamic(memory/7).
:- dynamic(correction/5).

%!  sentence_key(+Tokens:list, -Key) is det.

sentence_key(Tokens, Key) :-
    maplist(token_key, Tokens, Keys),
    atomic_list_concat(Keys, ' ', Key).

%!  text_tokens(+Text, -Tokens:list) is det.

text_tokens('', []) :- !.
text_tokens(Text, Tokens) :-
    atomic_list_concat(Tokens, ' ', Text).

%!  corrected(+From, +To, +Tokens:list, -Found) is semidet.
%!  remembered(+From, +To, +Tokens:list, -Found) is semidet.
%
%   Found is stored(Kind, Id, Source, Target, Count, Right). A sentence with the
%   same capitals and spacing comes first; of corrections, the latest.

corrected(From, To, Tokens, Found) :-
    \+ \+ correction(_, From, To, _, _),
    sentence_key(Tokens, Key),
    findall(stored(correction, Key, Source, Target, 1, 1),
            correction(Key, From, To, Source, Target),
            All),
    reverse(All, Latest),
    closest_stored(Latest, Tokens, Found).

remembered(From, To, Tokens, Found) :-
    sentence_key(Tokens, Key),
    findall(stored(memory, Id, Source, Target, Count, Right),
            ( memory(Key, From, To, Id, Source, Target, Evidence),
              \+ rejected_rule(Id),
              ( memberchk(seen(Count, Right), Evidence) -> true ; Count = 1, Right = 1 ) ),
            All),
    closest_stored(All, Tokens, Found).

closest_stored([First|Others], Tokens, Found) :-
    atomic_list_concat(Tokens, ' ', Source),
    Same = stored(_, _, Source, _, _, _),
    ( memberchk(Same, [First|Others]) -> Found = Same ; Found = First ).
