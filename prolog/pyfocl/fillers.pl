:- module(pyfocl_fillers,
          [ token_items/4, lexicon_items/5, guards_hold/3, fitting_fillers/6, rule_parts/3,
            item_tokens/2, source_tokens/4, tree_span/3
          ]).
:- set_prolog_flag(optimise, true).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(fluency).
:- use_module(lexicon).
:- use_module(morphology).
:- use_module(rules).
:- use_module(tokens).

/** <module> What may fill a slot, and in which form

An item's tree (see fluency.pl) is one of:

  - node(Rule, Start, End, Children), the children being items in source order;
  - glue(Left, Right), two items side by side that no rule joins;
  - word(Start, End, Word, Lemma, Needs, Carried), from the dictionary;
  - copy(Start, End), a number, placeholder or punctuation mark;
  - gap(Start, End, Why), left untranslated: Why is `unknown` or form(Lemma, Features).
*/

%!  token_items(+Sentence, +Empty, +End, -Items:list) is det.
%
%   What becomes of the token that ends at End when nothing translates it.

token_items(Sentence, Empty, End, [Cost-Item]) :-
    Sentence = sentence(From, To, _, Places),
    arg(End, Places, place(Token, _, Kind, _)),
    Start is End - 1,
    (   Kind == word
    ->  gap_item(Sentence, Empty, Start, End, unknown, Cost-Item)
    ;   (   Kind == punctuation
        ->  local_punctuation(From, To, Token, Output), precedence(last_resort, Own)
        ;   Output = Token, Own = 0
        ),
        phrase_item(Empty, [Output], copy(Start, End), Fluency-Item),
        Cost is Fluency + Own
    ).

gap_item(Sentence, Empty, Start, End, Why, Cost-Item) :-
    source_tokens(Sentence, Start, End, Tokens),
    maplist(left_as_it_is, Tokens, Output),
    phrase_item(Empty, Output, gap(Start, End, Why), Fluency-Item),
    precedence(gap_token, Penalty),
    Cost is Fluency + (End - Start) * Penalty.

left_as_it_is(Token, Output) :-
    token_core(Token, Core),
    ( token_kind(Core, word) -> Output = gap(Token) ; Output = Token ).

%!  source_tokens(+Sentence, +Start, +End, -Tokens:list) is det.

source_tokens(sentence(_, _, _, Places), Start, End, Tokens) :-
    First is Start + 1,
    findall(Token, ( between(First, End, At), arg(At, Places, place(Token, _, _, _)) ), Tokens).

%!  item_tokens(+Item, -Tokens:list) is det.

item_tokens(_-item(Words, _, _), Tokens) :-
    maplist(arg(4), Words, Tokens).

%!  lexicon_items(+Sentence, +Empty, +Start, +Length-Word, -Items:list) is det.
%
%   The dictionary's translations of a word that is in no rule's slot.

lexicon_items(Sentence, Empty, Start, Length-Word, Items) :-
    End is Start + Length,
    Open = needs([], [], []),
    Sentence = sentence(From, To, _, _),
    (   Length > 1, \+ general_dictionary(From, To)
    ->  % Else learned rules could share out a term's words, and none of them break it.
        precedence(broken_term, Penalty), Own is -Penalty
    ;   precedence(last_resort, Own)
    ),
    (   word_items(Sentence, Empty, word(Start, End, Word), slot(_, Open, Open), [], Found)
    ->  maplist(add_cost(Own), Found, Items)
    ;   Items = []
    ).

add_cost(Extra, Cost0-Item, Cost-Item) :-
    Cost is Cost0 + Extra.

word_items(Sentence, Empty, word(Start, End, Word), slot(_, Tested, Needs), Frame, Items) :-
    Sentence = sentence(From, To, _, _),
    word_choices(Word, From-To, Tested, Needs, Frame, Choices),
    findall(Item,
            ( nth0(Rank, Choices, lemma(Lemma, Carried)),
              form_item(Sentence, Empty, word(Start, End, Word, Lemma, Needs, Carried), Found),
              add_cost(Rank, Found, Item) ),
            Unsorted),
    keysort(Unsorted, Items).

form_item(Sentence, Empty, Tree, Item) :-
    Sentence = sentence(_, To, _, _),
    Tree = word(Start, End, _, Lemma, Needs, Carried),
    (   inflected_form(Lemma, To, Needs, Carried, Form)
    ->  atomic_list_concat(Tokens, ' ', Form),
        phrase_item(Empty, Tokens, Tree, Item)
    ;   Needs = needs(_, _, Wanted),
        gap_item(Sentence, Empty, Start, End, form(Lemma, Wanted), Item)
    ).

%!  guards_hold(+Guards:list, +Match, +Sentence) is semidet.

guards_hold([], _, _).
guards_hold([guard(Place, Categories)|Guards], Match, Sentence) :-
    guarded_position(Place, Match, At),
    Sentence = sentence(From, _, _, Places),
    (   arg(At, Places, place(_, Key, Kind, _))
    ->  (   word_in_categories(Key, From, Categories)
        ->  true
        ;   ( Kind == number ; Kind == placeholder )
        ->  word_in_categories(Kind, From, Categories)
        )
    ;   word_in_categories('<edge>', From, Categories)
    ),
    guards_hold(Guards, Match, Sentence).

guarded_position(before, match(Start, _, _), Start).
guarded_position(after, match(_, End, _), At) :-
    At is End + 1.
guarded_position(first(Number), match(_, _, Slots), At) :-
    nth1(Number, Slots, Slot),
    ( Slot = verbatim(At) -> true ; arg(1, Slot, Start), At is Start + 1 ).
guarded_position(last(Number), match(_, _, Slots), At) :-
    nth1(Number, Slots, Slot),
    ( Slot = verbatim(At) -> true ; arg(2, Slot, At) ).

%!  fitting_fillers(+Rule, +Bound:list, +Offered:list, +Sentence, +Empty, -Fillers:list) is semidet.
%
%   For each slot, the items that meet its restrictions, inflected as it asks.
%   Offered are the chart's items for the tokens that the slots have Bound.

fitting_fillers(Rule, Bound, Offered, Sentence, Empty, Fillers) :-
    Rule = rule(_, _, _, _, _, Slots, about(Rank, _, _, _)),
    Sentence = sentence(From, _, _, _),
    maplist(may_fit(From), Slots, Bound),
    \+ ( Rank == user, member(span(Start, End), Bound), ends_sentence(Sentence, Start, End) ),
    foldl(slot_roles(From), Slots, Bound, Offered, Frame, []),
    maplist(slot_filler(Sentence, Empty, Rank, Frame), Slots, Bound, Offered, Fillers).

% A hand-written rule is about a phrase, so its slot must not carry a full stop off with it.
ends_sentence(sentence(_, _, _, Places), Start, End) :-
    First is Start + 1,
    between(First, End, At),
    arg(At, Places, place(_, Key, _, _)),
    memberchk(Key, ['.', !, ?, '\u3002', '\uFF01', '\uFF1F']),
    Next is At + 1,
    (   arg(Next, Places, place(Token, _, _, _))
    ->  ( Key @> '~' ; token_case(Token, upper) )
    ;   true
    ).

may_fit(From, slot(_, Tested, _), Bound) :-
    ( Bound = word(_, _, Word) -> \+ \+ word_meets(Word, From, Tested, _, _) ; true ).

% A variable plays the role of its name, as written and in small letters.
slot_roles(From, slot(Name, _, _), Bound, Offered, Roles, Rest) :-
    (   ( Bound = word(_, _, Word) ; Offered = [Best|_], item_head(Best, Word) )
    ->  word_lemma(Word, From, Lemma),
        atomic_list_concat([Name], Role),
        lower_word(Role, Lower),
        Roles = [Role-Lemma, Lower-Lemma|Rest]
    ;   Roles = Rest
    ).

slot_filler(Sentence, Empty, Rank, Frame, Slot, Bound, Offered, Items) :-
    once(bound_items(Bound, Slot, Offered, Sentence, Empty, Frame, Found)),
    Found \== [],
    ( Rank == user -> maplist(under_user_rule(Bound), Found, Ranked) ; Ranked = Found ),
    keysort(Ranked, Items).

bound_items(verbatim(_), _, Items, _, _, _, Items).
bound_items(span(Start, End), Slot, Offered, Sentence, Empty, Frame, Items) :-
    Offered = [_-item(_, _, Tree)|_],
    (   Tree = word(_, _, Word, _, _, _)
    ;   Tree = gap(_, _, form(_, _)), source_tokens(Sentence, Start, End, Tokens),
        lexicon_words(Tokens, Words), last(Words, _-Word)
    ),
    % A phrase of one word is chosen and inflected as a word slot's filler is.
    bound_items(word(Start, End, Word), Slot, [], Sentence, Empty, Frame, Items).
bound_items(span(_, _), slot(_, Tested, Needs), Offered, Sentence, Empty, _, Items) :-
    include(phrase_meets(Sentence, Tested, Needs), Offered, Fitting),
    Needs = needs(_, _, Wanted),
    maplist(inflected_item(Sentence, Empty, Wanted), Fitting, Items).
bound_items(word(Start, End, Word), Slot, Offered, Sentence, Empty, Frame, Items) :-
    Slot = slot(Name, _, needs(_, _, Wanted)),
    lower_word(Name, Lower),
    exclude(plays_role([Name, Lower]), Frame, Others),
    word_items(Sentence, Empty, word(Start, End, Word), Slot, Others, Listed),
    (   Listed \== []
    ->  Items = Listed
    ;   Offered \== []
    ->  maplist(inflected_item(Sentence, Empty, Wanted), Offered, Items)
    ;   gap_item(Sentence, Empty, Start, End, unknown, Item),
        Items = [Item]
    ).

plays_role(Names, Role-_) :-
    memberchk(Role, Names).

% The words that a user's rule has the lexicon translate rank with the rule's own.
under_user_rule(Bound, Cost0-Item, Cost-Item) :-
    Item = item(_, _, Tree),
    (   ( Tree = word(Start, End, _, _, _, _) ; Bound \= span(_, _), Tree = copy(Start, End) )
    ->  precedence(user_token, Reward),
        Cost is Cost0 + (End - Start) * Reward
    ;   Cost = Cost0
    ).

phrase_meets(_, needs([], [], []), needs([], [], _), _) :- !.
phrase_meets(Sentence, needs(Categories, Parts, Features), needs(More, MoreParts, _), Item) :-
    Sentence = sentence(From, _, _, _),
    append(Categories, More, AllCategories),
    append(Parts, MoreParts, AllParts),
    item_head(Item, Word),
    word_meets(Word, From, needs(AllCategories, AllParts, Features), _, _),
    !.

item_head(_-item([w(_, _, _, Token)|_], _, copy(_, _)), Token).
item_head(_-item([w(_, _, _, gap(Token))], _, gap(_, _, _)), Word) :-
    lexicon_words([Token], [_-Word]).
item_head(_-item(_, _, word(_, _, Word, _, _, _)), Word).
item_head(_-item(_, _, node(Rule, _, _, Children)), Word) :-
    Rule = rule(_, _, _, _, _, _, about(_, _, _, Heads)),
    member(Head, Heads),
    (   Head = literal(Token)
    ->  lexicon_words([Token], [_-Word])
    ;   Head = slot(Number),
        nth1(Number, Children, Child),
        item_head(Child, Word)
    ).

%   inflected_item(+Sentence, +Empty, +Wanted, +Item0, -Item): pass features down to the heads.

inflected_item(_, _, [], Item, Item) :- !.
inflected_item(Sentence, Empty, Wanted, Cost-Item0, Item) :-
    Item0 = item(_, _, Tree),
    (   inflected_tree(Tree, Sentence, Empty, Wanted, Found)
    ->  Item = Found
    ;   ( Tree = copy(_, _) ; Tree = gap(_, _, _) ; citation_features(Wanted) )
    ->  Item = Cost-Item0
    ;   tree_span(Tree, Start, End),
        item_tokens(Cost-Item0, Tokens),
        include(atom, Tokens, Written),
        atomic_list_concat(Written, ' ', Phrase),
        gap_item(Sentence, Empty, Start, End, form(Phrase, Wanted), Item)
    ).

inflected_tree(word(Start, End, Word, Lemma, needs(Categories, Parts, Own), Carried),
               Sentence, Empty, Wanted, Item) :-
    overriding_features(Wanted, Own, Features),
    Tree = word(Start, End, Word, Lemma, needs(Categories, Parts, Features), Carried),
    form_item(Sentence, Empty, Tree, Item).
inflected_tree(node(Rule, Start, End, Children0), Sentence, Empty, Wanted,
               Cost-item(Words, Context, node(Inflected, Start, End, Children))) :-
    Rule = rule(Id, Own, Widest, Target0, Guards, Slots, About),
    ( Target0 = [Only], Only \= head(_) -> Marked = [head(Only)] ; Marked = Target0 ),
    memberchk(head(_), Marked),
    maplist(inflected_literal(Sentence, Empty, Wanted), Marked, Target),
    foldl(inflected_child(Sentence, Empty, Wanted, Marked), Children0, Children, 1, _),
    Inflected = rule(Id, Own, Widest, Target, Guards, Slots, About),
    rule_parts(Target, Children, Parts),
    join_items(Parts, Empty, Empty, Context, Own, Cost, Words).

inflected_literal(sentence(_, To, _, _), Empty, Wanted, Part, Inflected) :-
    (   Part = head(text(Item0))
    ->  item_tokens(Item0, [Token]),
        word_readings(Token, To, [reading(Lemma, _, Features)|_]),
        carried_features(Features, [], Carried),
        inflected_form(Lemma, To, needs([], [], Wanted), Carried, Form),
        phrase_item(Empty, [Form], text, Item),
        Inflected = head(text(Item))
    ;   Inflected = Part
    ).

inflected_child(Sentence, Empty, Wanted, Target, Child0, Child, Number, Next) :-
    Next is Number + 1,
    (   memberchk(head(slot(Number)), Target)
    ->  inflected_item(Sentence, Empty, Wanted, Child0, Found),
        keep_rank(Child0, Found, Child)
    ;   Child = Child0
    ).

% A word that is looked up again keeps the precedence that its rule gave it.
keep_rank(Before-item(_, _, Tree), Cost0-Item, Cost-Item) :-
    precedence(user_token, Reward),
    (   Tree = word(Start, End, _, _, _, _), Before < Reward // 2
    ->  Cost is Cost0 + (End - Start) * Reward
    ;   Cost = Cost0
    ).

%!  rule_parts(+Target:list, +Children:list, -Items:list) is det.
%
%   The items of a prepared rule's target, in output order.

rule_parts([], _, []).
rule_parts([Part|Parts], Children, [Item|Items]) :-
    part_item(Part, Children, Item),
    rule_parts(Parts, Children, Items).

part_item(text(Item), _, Item).
part_item(slot(Number), [First|Others], Item) :-
    (   Number == 1 -> Item = First
    ;   Number == 2 -> Others = [Item|_]
    ;   nth1(Number, [First|Others], Item)
    ).
part_item(head(Part), Children, Item) :-
    part_item(Part, Children, Item).

%!  tree_span(+Tree, -Start, -End) is det.

tree_span(node(_, Start, End, _), Start, End).
tree_span(word(Start, End, _, _, _, _), Start, End).
tree_span(copy(Start, End), Start, End).
tree_span(gap(Start, End, _), Start, End).
tree_span(glue(_-item(_, _, Left), _-item(_, _, Right)), Start, End) :-
    tree_span(Left, Start, _),
    tree_span(Right, _, End).
