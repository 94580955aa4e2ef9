:- module(pyfocl_ranking, [ ranked_derivations/5, ranking_notes/2 ]).
:- use_module(chart).

/** <module> Which derivation of a sentence comes first

This is where another ranker over the same matches takes over from the chart.
*/

%!  ranked_derivations(+Sentence, +Matches:list, +Wanted, -Items:list, -Notes:list) is det.
%
%   Items are the derivations of Sentence, best first: at least one. Notes are
%   what the ranker keeps for ranking_notes/2.

ranked_derivations(Sentence, Matches, Wanted, Items, []) :-
    best_derivations(Sentence, Matches, Wanted, Items).

%!  ranking_notes(+Notes:list, -Pairs:list) is det.
%
%   The Name=Value pairs that --explain passes on to Python, as JSON. They are
%   made only on request, because drawing costs more than ranking.

ranking_notes(Notes, Notes).
