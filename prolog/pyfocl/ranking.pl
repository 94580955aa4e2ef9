:- module(pyfocl_ranking, [ ranked_derivations/5, ranking_notes/2 ]).
:- use_module(chart).
:- use_module(network).
:- use_module(network_drawing).

/** <module> Which derivation of a sentence comes first

This is where another ranker over the same matches takes over from the chart.
*/

%!  ranked_derivations(+Sentence, +Matches:list, +Wanted, -Items:list, -Notes:list) is det.
%
%   Items are the derivations of Sentence, best first: at least one. Notes are
%   what the ranker keeps for ranking_notes/2.

ranked_derivations(Sentence, Matches, Wanted, Items, [network(Sentence, Nodes, Best)]) :-
    sentence_network(Sentence, Matches, Nodes),
    Nodes \== [],
    !,
    network_derivations(Sentence, Matches, Nodes, Wanted, Items),
    Items = [Best|_].
ranked_derivations(Sentence, Matches, Wanted, Items, []) :-
    best_derivations(Sentence, Matches, Wanted, Items).

%!  ranking_notes(+Notes:list, -Pairs:list) is det.
%
%   The Name=Value pairs that --explain passes on to Python, as JSON. They are
%   made only on request, because drawing costs more than ranking.

ranking_notes([network(Sentence, Nodes, Best)], [lines=Lines, dot=Dot, network=Json]) :-
    !,
    best_path(Nodes, Best, Path),
    network_lines(Sentence, Nodes, Path, Lines),
    network_dot(Sentence, Nodes, Path, Dot),
    network_json(Sentence, Nodes, Path, Json).
ranking_notes(Notes, Notes).
