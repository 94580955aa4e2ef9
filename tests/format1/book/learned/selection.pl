% Written by `pyfocl learn`, which replaces this file. Your own rules go one folder up.

% 5 examples, 5 right [s119f02c3fa]
selects(nomu, Frame, take) :-
    role(Frame, object, Object), one_isa(Object, [medicine]).

% 5 examples, 5 right [sd1943d575f]
selects(nomu, Frame, accept) :-
    role(Frame, object, Object), one_isa(Object, [proposal]).

% 8 examples, 8 right [sae0c14af48]
selects(nomu, _, drink) :- by_default.

% 4 examples, 4 right [s941cfeb9b6]
selects(taku, Frame, burn) :-
    role(Frame, object, Object), one_isa(Object, [fuel]).

% 6 examples, 6 right [s90f454c2b1]
selects(taku, _, cook) :- by_default.

% 6 examples, 6 right [sa9201f8dea]
selects(tsukau, Frame, employ) :-
    role(Frame, object, Object), one_isa(Object, [worker]).

% 4 examples, 4 right [sf74f35fb46]
selects(tsukau, Frame, spend) :-
    role(Frame, object, Object), one_isa(Object, [time]).

% 12 examples, 12 right [s9d441b2491]
selects(tsukau, _, use) :- by_default.

% 19 examples, 19 right [s257ce55fe8]
selects(weigh, Frame, low) :-
    role(Frame, r1, R1), one_isa(R1, [w1]),
    role(Frame, r3, R3), one_isa(R3, [w1, w2]).

% 21 examples, 21 right [se67758ba19]
selects(weigh, Frame, high) :-
    role(Frame, r3, R3), one_isa(R3, [w7]),
    role(Frame, r4, R4), one_isa(R4, [w4, w7]).

% 35 examples, 33 right [see45058650]
selects(weigh, Frame, low) :-
    role(Frame, r0, R0), one_isa(R0, [w0, w2]),
    role(Frame, r2, R2), one_isa(R2, [w0, w1]).

% 525 examples, 269 right [s75c5d70571]
selects(weigh, _, high) :- by_default.

% 4 examples, 4 right [s25e6d6bd38]
selects(yaku, Frame, bake) :-
    role(Frame, object, Object), one_isa(Object, [baked_goods]).

% 4 examples, 4 right [s9df02ab7da]
selects(yaku, Frame, burn) :-
    role(Frame, object, Object), one_isa(Object, [document]).

% 7 examples, 7 right [sba47459b0a]
selects(yaku, _, grill) :- by_default.
