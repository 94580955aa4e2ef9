:- module(pyfocl_network_drawing, [ network_lines/4, network_dot/4, network_json/4 ]).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(fillers).
:- use_module(tokens).

/** <module> A transition network as text, as Graphviz DOT and as plain data

Rules are written as in the paper: (he likes @0 . ; kare wa @0 ga suki desu .).
*/

%!  network_lines(+Sentence, +Nodes:list, +Path:list, -Lines:list) is det.
%
%   Each node with the arcs that lead to it. Those on Path have a star.

network_lines(Sentence, Nodes, Path, [Heading|Lines]) :-
    path_heading(Path, Heading),
    findall(Line, ( member(Node, Nodes), node_line(Sentence, Path, Node, Line) ), Lines).

path_heading([], "network: no node gives this translation") :- !.
path_heading(Path, Heading) :-
    findall(Name, ( member(node(Number, _, _, _, _, _), Path), atom_concat(q, Number, Name) ), Names),
    atomic_list_concat(Names, ' -> ', Route),
    last(Path, node(_, _, _, _, Total, _)),
    format(string(Heading), "network: best path ~w, correctness ~1f", [Route, Total]).

node_line(Sentence, Path, Node, Line) :-
    Node = node(Number, Id, _, Score, Total, _),
    ( memberchk(Node, Path) -> Mark = (*) ; Mark = ' ' ),
    node_label(Sentence, Node, Label),
    format(string(Line), "~w q~d ~w  ~1f, path ~1f  ~w", [Mark, Number, Label, Score, Total, Id]).
node_line(Sentence, _, node(_, _, _, _, _, Arcs), Line) :-
    member(arc(From, Id, Span, Form), Arcs),
    form_label(Sentence, Span, Form, Label),
    format(string(Line), "      from q~d by ~w  ~w", [From, Label, Id]).

%!  network_dot(+Sentence, +Nodes:list, +Path:list, -Dot:atom) is det.

network_dot(Sentence, Nodes, Path, Dot) :-
    findall(Line, ( member(Node, Nodes), dot_line(Sentence, Path, Node, Line) ), Lines),
    append(['digraph network {\n  rankdir=LR;\n  node [shape=box];\n'|Lines], ['}\n'], All),
    atomic_list_concat(All, Dot).

dot_line(Sentence, Path, Node, Line) :-
    Node = node(Number, _, _, Score, _, _),
    ( memberchk(Node, Path) -> Width = 3 ; Width = 1 ),
    node_label(Sentence, Node, Label),
    dot_escaped(Label, Text),
    format(atom(Line), '  q~d [label="q~d ~s\\n~1f", penwidth=~d];~n', [Number, Number, Text, Score, Width]).
dot_line(Sentence, Path, Node, Line) :-
    Node = node(Number, _, _, _, _, Arcs),
    nth1(Rank, Arcs, arc(From, _, Span, Form)),
    ( Rank == 1, memberchk(Node, Path) -> Width = 3 ; Width = 1 ),
    form_label(Sentence, Span, Form, Label),
    dot_escaped(Label, Text),
    format(atom(Line), '  q~d -> q~d [label="~s", penwidth=~d];~n', [From, Number, Text, Width]).

dot_escaped(Text, Escaped) :-
    atom_codes(Text, Codes),
    foldl(dot_code, Codes, Escaped, []).

dot_code(Code, Codes, Rest) :-
    (   memberchk(Code, `"\\`) -> Codes = [0'\\, Code|Rest]
    ;   Code == 0'& -> append(`&amp;`, Rest, Codes)
    ;   Code < 32 -> Codes = [32|Rest]
    ;   Codes = [Code|Rest]
    ).

%!  network_json(+Sentence, +Nodes:list, +Path:list, -Json) is det.

network_json(Sentence, Nodes, Path, json([nodes=Boxes, arcs=Arrows, path=Numbers])) :-
    findall(json([id=Id, text=Text, score=Score, total=Total]),
            ( member(Node, Nodes), Node = node(_, Id, _, Score, Total, _), node_label(Sentence, Node, Text) ),
            Boxes),
    findall(json([from=From, to=To, id=Id, text=Text]),
            ( member(node(To, _, _, _, _, Arcs), Nodes), member(arc(From, Id, Span, Form), Arcs),
              form_label(Sentence, Span, Form, Text) ),
            Arrows),
    maplist(arg(1), Path, Numbers).

node_label(Sentence, node(_, _, Form, _, _, _), Label) :-
    Sentence = sentence(_, _, Length, _),
    form_label(Sentence, span(0, Length), Form, Label).

form_label(Sentence, span(Start, End), Form, Label) :-
    include(compound, Form, Found),
    msort(Found, Spans),
    source_form(Spans, Sentence, Start, End, Source),
    maplist(form_text(Spans), [Source, Form], [Left, Right]),
    format(atom(Label), "(~w ; ~w)", [Left, Right]).

source_form([], Sentence, Start, End, Tokens) :-
    source_tokens(Sentence, Start, End, Tokens).
source_form([span(First, Last)|Spans], Sentence, Start, End, Form) :-
    source_tokens(Sentence, Start, First, Tokens),
    append(Tokens, [span(First, Last)|Rest], Form),
    source_form(Spans, Sentence, Last, End, Rest).

form_text(Spans, Form, Text) :-
    maplist(element_text(Spans), Form, Words),
    atomic_list_concat(Words, ' ', Text).

element_text(Spans, Element, Word) :-
    ( nth0(Number, Spans, Element) -> atom_concat(@, Number, Word) ; token_core(Element, Word) ).
