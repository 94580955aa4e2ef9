:- module(pyfocl_fluency,
          [ fluency_model/3, ngram/4, backoff/3,
            empty_context/3, phrase_item/4, join_items/7, end_cost/2, class_symbol/2
          ]).
:- set_prolog_flag(optimise, true).
:- use_module(tokens).

/** <module> The fluency model, and joining translated phrases under it

The model is a back-off n-gram automaton. A context is an atom: the model's
name followed by the last words that matter.

An item is a translated phrase, Cost-item(Words, Context, Tree). Each word is
w(Symbol, Cost, Context, Token), scored as if nothing stood before the phrase,
so that joining phrases rescores only the few words after each seam.
*/

%!  fluency_model(?From, ?To, ?Name) is nondet.
%!  ngram(?Context, ?Word, ?Cost, ?Next) is nondet.
%!  backoff(?Context, ?Cost, ?Shorter) is nondet.
%
%   Word costs Cost in Context, and leads to the context Next. Any other word
%   costs the back-off, and what it costs in the Shorter context. The words
%   `<s>`, `</s>`, `<number>`, `<placeholder>` and `<unknown>` stand for classes.

:- dynamic(fluency_model/3).
:- dynamic(ngram/4).
:- dynamic(backoff/3).

%!  empty_context(+From, +To, -Context) is det.
%
%   The context with no words; `none` if the direction has no model.

empty_context(From, To, Context) :-
    ( fluency_model(From, To, Name) -> Context = Name ; Context = none ).

%!  phrase_item(+Empty, +Tokens:list, +Tree, -Item) is det.
%
%   The item for output Tokens, at the cost that the model gives them.

phrase_item(Empty, Tokens, Tree, Cost-item(Words, Context, Tree)) :-
    scored_words(Tokens, Empty, Empty, Context, 0, Cost, Words).

scored_words([], _, Context, Context, Cost, Cost, []).
scored_words([Token|Tokens], Empty, Before, Last, Cost0, Cost,
             [w(Symbol, Own, After, Token)|Words]) :-
    (   Empty == none
    ->  Symbol = none, Own = 0, After = none
    ;   model_symbol(Empty, Token, Symbol),
        word_cost(Before, Symbol, Own, After)
    ),
    Cost1 is Cost0 + Own,
    scored_words(Tokens, Empty, After, Last, Cost1, Cost, Words).

model_symbol(Empty, Token, Symbol) :-
    (   ngram(Empty, Token, _, _)
    ->  Symbol = Token
    ;   atom(Token), token_core(Token, Core), token_kind(Core, Kind), class_symbol(Kind, Class)
    ->  Symbol = Class
    ;   Symbol = '<unknown>'
    ).

%!  class_symbol(?Kind, ?Symbol) is nondet.
%
%   Symbol stands for any token of a Kind that is copied.

class_symbol(number, '<number>').
class_symbol(placeholder, '<placeholder>').

word_cost(Context, Word, Cost, Next) :-
    (   ngram(Context, Word, Found, After)
    ->  Cost = Found, Next = After
    ;   backoff(Context, Penalty, Shorter)
    ->  word_cost(Shorter, Word, Rest, Next),
        Cost is Penalty + Rest
    ;   Cost = 0, Next = Context
    ).

%!  end_cost(+Context, -Cost) is det.
%
%   The cost of ending the sentence here.

end_cost(Context, Cost) :-
    word_cost(Context, '</s>', Cost, _).

%!  join_items(+Items:list, +Empty, +Context0, -Context, +Cost0, -Cost, -Words:list) is det.
%
%   The words of Items one after another, and their cost, starting in Context0.

join_items([], _, Context, Context, Cost, Cost, []).
join_items([Own-item(Part, End, _)|Items], Empty, Before, Context, Cost0, Cost, Words) :-
    (   Before == Empty
    ->  After = End, Change = 0, Tail = Part, Words = Rest
    ;   rescore(Part, Before, End, After, 0, Change, Tail, Words, Rest)
    ),
    Cost1 is Cost0 + Own + Change,
    (   Items == []
    ->  Rest = Tail, Context = After, Cost = Cost1
    ;   copy_words(Tail, More, Rest),
        join_items(Items, Empty, After, Context, Cost1, Cost, More)
    ).

% Once a word leads to the context that it led to before, the rest is unchanged.
rescore([], Context, _, Context, Change, Change, [], Rest, Rest).
rescore([w(Symbol, Old, Was, Token)|Words], Before, End, Context, Change0, Change, Tail,
        [w(Symbol, New, After, Token)|Rescored], Rest) :-
    word_cost(Before, Symbol, New, After),
    Change1 is Change0 + New - Old,
    (   After == Was
    ->  Context = End, Change = Change1, Tail = Words, Rescored = Rest
    ;   rescore(Words, After, End, Context, Change1, Change, Tail, Rescored, Rest)
    ).

copy_words([], Rest, Rest).
copy_words([Word|Words], Rest, [Word|Copy]) :-
    copy_words(Words, Rest, Copy).
