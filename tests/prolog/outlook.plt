:- use_module(library(plunit)).
:- use_module(library(pyfocl/outlook)).

% Three words at 100 each, and a rule that has the last two in its slot.
kept(Cost, Slack) :-
    findall([100-word]-match(Start, End, []), ( between(1, 3, End), Start is End - 1 ), Words),
    Slotted = [Cost-rule]-match(0, 3, [span(1, 3)]),
    promising_matches(3, Slack, [Slotted|Words], Kept),
    assertion(subtract(Words, Kept, [])),
    memberchk(Slotted, Kept).

:- begin_tests(outlook).

test(within_the_slack) :- kept(150, 50).
test(beyond_the_slack, fail) :- kept(151, 50).

:- end_tests(outlook).
