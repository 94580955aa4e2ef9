/* The fixed part of a DCG export. It keeps to ISO Prolog and lists.

A tree is the same in both languages, so parsing one and generating the other
translates. It is one of:

  - rule(Id, Fillers), with a tree for each word slot and a list for each span;
  - word(Lemmas, Features), where Lemmas is a list of Language-Lemma;
  - copy(Token), for what nothing translates.

Needs is a list of restrictions, outermost first, each a list of alternatives:
class(Names), pos(Tags) or Attribute-Values.
*/

%!  translate(+From, +To, +Tokens, -Translation) is semidet.

translate(From, To, Tokens, Translation) :-
    From \== To,
    transfer_language(From),
    transfer_language(To),
    phrase(transfer_text(From, Trees), Tokens),
    !,
    phrase(transfer_text(To, Trees), Generated),
    !,
    Translation = Generated.

%!  transfer_phrase(?Language, ?Tree)// is nondet.
%
%   A phrase that a rule or the dictionary translates. Give the tokens or the tree.

transfer_phrase(Language, Tree) --> transfer_phrase(Language, Tree, []).

transfer_phrase(Language, Tree, Needs) --> transfer_rule(Language, Tree, Needs).
transfer_phrase(Language, Tree, Needs) --> transfer_entry(Language, Tree, Needs).

%!  transfer_text(?Language, ?Trees)// is det.
%
%   All the tokens, as the first phrase that fits at each place.

transfer_text(Language, [Tree|Trees]) -->
    ( transfer_usable(Language, Tree) -> [] ; { Tree = copy(Token) }, [Token] ),
    !,
    transfer_text(Language, Trees).
transfer_text(_, []) --> [].

% A parse is no use if the other language lacks a form that it needs.
transfer_usable(Language, Tree) -->
    transfer_parsing,
    !,
    transfer_phrase(Language, Tree, []),
    { transfer_language(Other), Other \== Language, phrase(transfer_phrase(Other, Tree, []), _) }.
transfer_usable(Language, Tree) -->
    transfer_phrase(Language, Tree, []).

transfer_parsing(Tokens, Tokens) :-
    nonvar(Tokens).

transfer_generating(Tokens, Tokens) :-
    var(Tokens).

% A span's tokens are parsed Later, once the rest of its rule has matched.
% So a rule that starts with a span does not recurse for ever.
transfer_span(Language, Trees, Needs, Widest, Later) -->
    transfer_parsing,
    !,
    transfer_tokens(Widest, Tokens),
    { Later = phrase(transfer_filler(Language, Trees, Needs), Tokens) }.
transfer_span(Language, [Tree], Needs, _, true) -->
    transfer_phrase(Language, Tree, Needs),
    !.
transfer_span(Language, Trees, Needs, _, true) -->
    { \+ memberchk(_-_, Needs) },
    transfer_text(Language, Trees).

transfer_filler(Language, Trees, []) --> !, transfer_text(Language, Trees).
transfer_filler(Language, [Tree], Needs) --> transfer_phrase(Language, Tree, Needs).

% Longest first, and never a sentence's final stop.
transfer_tokens(Widest, [Token|Tokens], [Token|After], Rest) :-
    Widest > 0,
    \+ ( After == [], memberchk(Token, ['.', !, ?]) ),
    Fewer is Widest - 1,
    ( transfer_tokens(Fewer, Tokens, After, Rest) ; Tokens = [], Rest = After ).

transfer_word(Language, Tree, Needs) -->
    transfer_entry(Language, Tree, Needs).
transfer_word(Language, Tree, Needs) -->
    transfer_parsing,
    !,
    [Token],
    { \+ transfer_lemmas(Language, Token, _),
      transfer_meets(Needs, Language, Token, unknown, []),
      ( Tree = rule(_, []), transfer_rule(Language, Tree, [], [Token], []) -> true
      ; Tree = copy(Token)
      ) }.
transfer_word(Language, copy(Token), Needs) -->
    { transfer_meets(Needs, Language, Token, unknown, []) },
    [Token].
transfer_word(Language, rule(Id, []), _) -->
    transfer_rule(Language, rule(Id, []), []).

% A literal that heads its phrase.
transfer_head(_, Token, []) --> !, [Token].
transfer_head(Language, Token, Needs) -->
    { ( transfer_form(Language, _, [Token], Lemma, _, _) -> true ; Lemma = Token ) },
    transfer_inflected(Language, Lemma, Needs, []).

transfer_entry(Language, word(Lemmas, Features), Needs, [First|Others], Rest) :-
    nonvar(First),
    transfer_form(Language, First, Tokens, Lemma, Pos, Found),
    append(Tokens, Rest, [First|Others]),
    transfer_meets(Needs, Language, Lemma, Pos, Found),
    transfer_lemmas(Language, Lemma, Lemmas),
    % A case that a rule tests belongs to that rule, and is not passed on.
    findall(A-V, ( member(A-V, Found), \+ ( A == 'Case', memberchk(A-_, Needs) ) ), Features).
transfer_entry(Language, word(Lemmas, Features), Needs) -->
    transfer_generating,
    { memberchk(Language-Lemma, Lemmas) },
    transfer_inflected(Language, Lemma, Needs, Features).

% The form that meets the needs and best keeps the Carried features.
transfer_inflected(Language, Lemma, AllNeeds, Carried, Start, Rest) :-
    findall(Need, transfer_outermost(AllNeeds, Need), Needs),
    findall(Distance-Tokens,
            ( transfer_form(Language, _, Tokens, Lemma, Pos, Found),
              transfer_meets(Needs, Language, Lemma, Pos, Found),
              findall(W, ( member(F, Found), transfer_distance(F, Needs, Carried, W) ), Weights),
              sum_list(Weights, Distance) ),
            Forms),
    keysort(Forms, [_-Best|_]),
    append(Best, Rest, Start).

transfer_outermost(Needs, Need) :-
    member(Need, Needs),
    ( Need = Attribute-_ -> memberchk(Attribute-Values, Needs), Need = _-Values ; true ).

transfer_distance(Attribute-Value, Needs, Carried, Distance) :-
    \+ memberchk(Attribute-_, Needs),
    \+ memberchk(Attribute-Value, Carried),
    (   memberchk(Attribute-_, Carried)
    ->  Distance = 2
    ;   \+ transfer_citation(Attribute, Value),
        Distance = 1
    ).

transfer_meets(Needs, Language, Lemma, Pos, Features) :-
    \+ ( member(class(Names), Needs),
         \+ ( member(Name, Names), transfer_in_class(Name, Language, Lemma) ) ),
    \+ ( member(pos(Tags), Needs), \+ memberchk(Pos, [any|Tags]) ),
    \+ ( member(Attribute-Values, Needs),
         \+ ( member(Value, Values), transfer_has(Features, Attribute, Value) ) ).

transfer_has([], Attribute, Value) :- !, transfer_citation(Attribute, Value).
transfer_has(Features, Attribute, Value) :- memberchk(Attribute-Value, Features).

transfer_citation('Case', 'Nom').
transfer_citation('Number', 'Sing').
transfer_citation('Definite', 'Ind').
transfer_citation('Degree', 'Pos').
transfer_citation('VerbForm', 'Inf').

transfer_in_class(Name, Language, Lemma) :-
    ( Name == Lemma ; transfer_class(Language, Lemma, Name) ),
    !.
transfer_in_class(number, _, Token) :-
    sub_atom(Token, 0, 1, _, First),
    First @>= '0', First @=< '9'.
transfer_in_class(placeholder, _, Token) :-
    sub_atom(Token, 0, 1, After, First),
    After > 0,
    memberchk(First, ['%', '{', '<', '$', '&']).
