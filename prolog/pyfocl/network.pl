:- module(pyfocl_network,
          [ network_weights/5, node_frequency/3, sentence_network/3, network_derivations/5,
            best_path/3
          ]).
:- set_prolog_flag(optimise, true).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(pairs)).
:- use_module(beam).
:- use_module(chart).
:- use_module(derivation).
:- use_module(fillers).

/** <module> The translation transition network of GA-ILMT

Its nodes are the stored rules that match a whole sentence. An arc is a stored
part rule that, put in a variable of one node, gives another. The path with the
highest total of correctness decides which node translates the sentence.

A node is node(Number, Id, Form, Score, Total, Arcs). Form is its translation: a
list of tokens, with span(Start, End) for each variable. Total is that of the
best path to it. Arcs lead to it, the best first, each arc(From, Id, Span, Form).
*/

%!  network_weights(?From, ?To, ?Alpha, ?Beta, ?Gamma) is nondet.
%
%   A network ranks this direction. A node scores Alpha*CF - Beta*EF + Gamma.

%!  node_frequency(?Id, ?Correct:integer, ?Erroneous:integer) is nondet.
%
%   How often the heuristics judged a sentence rule each way. Both are 0 if unstated.

:- dynamic(network_weights/5).
:- dynamic(node_frequency/3).

%!  sentence_network(+Sentence, +Matches:list, -Nodes:list) is semidet.
%
%   Nodes are in order from general to concrete. Fails if no network ranks the direction.

sentence_network(Sentence, Matches, Nodes) :-
    Sentence = sentence(From, To, Length, _),
    once(network_weights(From, To, Alpha, Beta, Gamma)),
    findall(Known-(Id-Form),
            ( matched_form(Sentence, Matches, 0, Length, Id, Form), known_tokens(Form, Length, Known) ),
            Found),
    msort(Found, Ordered),
    pairs_values(Ordered, Forms),
    findall(Span, ( member(_-Form, Forms), member(Span, Form), Span = span(_, _) ), All),
    sort(All, Spans),
    span_parts(Sentence, Matches, Spans, Parts),
    empty_assoc(Reached),
    foldl(layered_node(weights(Alpha, Beta, Gamma), Parts), Forms, Nodes, 0-Reached, _).

matched_form(Sentence, Matches, Start, End, Id, Form) :-
    Match = match(Start, End, Slots),
    member(Rules-Match, Matches),
    member(_-rule(Id, _, Widest, Target, Guards, plain, about(learned, _, _, _)), Rules),
    \+ ( member(span(First, Last), Slots), Last - First > Widest ),
    guards_hold(Guards, Match, Sentence),
    foldl(part_form(Sentence, Slots), Target, Form, []).

part_form(_, _, text(Item), Form, Rest) :-
    item_tokens(Item, Tokens),
    append(Tokens, Rest, Form).
part_form(Sentence, Slots, head(Part), Form, Rest) :-
    part_form(Sentence, Slots, Part, Form, Rest).
part_form(sentence(_, _, _, Places), Slots, slot(Number), [Element|Rest], Rest) :-
    nth1(Number, Slots, Slot),
    ( Slot = verbatim(At) -> arg(At, Places, place(Element, _, _, _)) ; Element = Slot ).

known_tokens([], Known, Known).
known_tokens([Element|Form], Known0, Known) :-
    ( Element = span(Start, End) -> Known1 is Known0 - (End - Start) ; Known1 = Known0 ),
    known_tokens(Form, Known1, Known).

span_parts(Sentence, Matches, Spans, Parts) :-
    findall(Span-true, member(Span, Spans), Pairs),
    list_to_assoc(Pairs, Wanted),
    findall(span(Start, End)-(Id-Form),
            ( member(Use, Matches), Use = _-match(Start, End, _), get_assoc(span(Start, End), Wanted, _),
              matched_form(Sentence, [Use], Start, End, Id, Form) ),
            Found),
    keysort(Found, Sorted),
    group_pairs_by_key(Sorted, Groups),
    list_to_assoc(Groups, Parts).

% An arc always makes a node more concrete, so all arcs to this one are in Reached0 already.
layered_node(weights(Alpha, Beta, Gamma), Parts, Id-Form, node(Number, Id, Form, Score, Total, Arcs),
             Number-Reached0, Next-Reached) :-
    Next is Number + 1,
    ( node_frequency(Id, Correct, Erroneous) -> true ; Correct = 0, Erroneous = 0 ),
    Score is Alpha * Correct - Beta * Erroneous + Gamma,
    ( get_assoc(Form, Reached0, Ways) -> true ; Ways = [] ),
    sort(1, @>=, Ways, Ranked),
    pairs_values(Ranked, Arcs),
    ( Ranked = [Before-_|_] -> Total is Before + Score ; Total = Score ),
    findall(Child-(Total-arc(Number, Part, Span, Filler)),
            ( append(Left, [Span|Right], Form), Span = span(_, _),
              get_assoc(Span, Parts, Fillers), member(Part-Filler, Fillers),
              append([Left, Filler, Right], Child) ),
            Children),
    foldl(add_way, Children, Reached0, Reached).

add_way(Form-Way, Reached0, Reached) :-
    ( get_assoc(Form, Reached0, Ways) -> true ; Ways = [] ),
    put_assoc(Form, Reached0, [Way|Ways], Reached).

%!  network_derivations(+Sentence, +Matches:list, +Nodes:list, +Wanted, -Items:list) is det.
%
%   The four fittest translations, in the order of their best paths, and then any others.
%   One that costs a whole rule more than the fittest is no rival, because a path says
%   nothing of the parts that fill its last node. So the user's rules and corrections hold.

network_derivations(Sentence, Matches, Nodes, Wanted, Items) :-
    best_derivations(Sentence, Matches, 4, Fittest),
    first_items(Fittest, 4, Few),
    Few = [Lowest-_|_],
    findall(Total-Item,
            ( member(Item, Few), Item = Cost-_, Cost - Lowest =< 150, path_total(Nodes, Item, Total) ),
            Rivals),
    sort(1, @>=, Rivals, Ranked),
    pairs_values(Ranked, First),
    ( Wanted > 4 -> best_derivations(Sentence, Matches, Wanted, All) ; All = Fittest ),
    exclude(same_words_among(First), All, Others),
    append(First, Others, Items).

same_words_among(Items, _-item(Words, _, _)) :-
    memberchk(_-item(Words, _, _), Items).

path_total(Nodes, Item, Total) :-
    best_path(Nodes, Item, Path),
    ( last(Path, node(_, _, _, _, Found, _)) -> Total = Found ; Total = 0 ).

%!  best_path(+Nodes:list, +Item, -Path:list) is det.
%
%   Of the paths whose last node gives Item's translation, the one with the
%   highest total, from general to concrete. It is empty if there is none.

best_path(Nodes, Item, Path) :-
    item_tokens(Item, Tokens),
    findall(Total-Node, ( member(Node, Nodes), Node = node(_, _, Form, _, Total, _),
                          once(gives(Form, Item, Tokens)) ), Ends),
    ( max_member(_-Last, Ends) -> path_back(Last, Nodes, [], Path) ; Path = [] ).

% A variable takes what the derivation makes of its span, or anything if it is not one part there.
gives([], _, []).
gives([span(Start, End)|Form], Item, Tokens) :-
    !,
    (   sub_item(Item, Part), Part = _-item(_, _, node(_, Start, End, _))
    ->  item_tokens(Part, Filler)
    ;   Filler = [_|_]
    ),
    append(Filler, Rest, Tokens),
    gives(Form, Item, Rest).
gives([Token|Form], Item, [Token|Tokens]) :-
    gives(Form, Item, Tokens).

path_back(Node, Nodes, Later, Path) :-
    (   Node = node(_, _, _, _, _, [arc(From, _, _, _)|_])
    ->  nth0(From, Nodes, Parent),
        path_back(Parent, Nodes, [Node|Later], Path)
    ;   Path = [Node|Later]
    ).
