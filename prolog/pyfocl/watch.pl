:- module(pyfocl_watch, [ watched_goal/2, time_check/1, allow_seconds/1 ]).
:- use_module(library(terms), [term_size/2]).

/** <module> Stopping the loops that a limit on inferences misses

A built-in counts as one inference however large its arguments are, so a loop
that grows them crawls, or fills the memory, long before its inferences run out.
*/

%!  watched_goal(+Goal, -Watched) is det.
%
%   Watched does what Goal does, but throws once time is up or it builds too long a word.

watched_goal(Goal, Watched) :-
    (   compound(Goal), compound_name_arity(Goal, Name, Arity),
        bulky(Bulky), memberchk(Name/Arity, Bulky)
    ->  context_module(Watch),  % linking gives this module another name
        Watched = Watch:modestly(Goal)
    ;   Watched = Goal
    ).

%!  time_check(-Goal) is det.
%
%   Goal throws once time is up.

time_check(Watch:in_time) :-
    context_module(Watch).

bulky([(is)/2, (==)/2, (\==)/2, memberchk/2, length/2, sort/2, msort/2, atom_chars/2, sub_atom/5]).
bulky([atom_concat/3, atomic_list_concat/2, atomic_list_concat/3]).

modestly(Goal) :-
    in_time,
    (   builds(Goal, Built), var(Built)
    ->  call(Goal),
        (   ( atom(Built) -> atom_length(Built, Length) ; term_size(Built, Length) ),
            Length > 5000
        ->  throw(error(resource_error(word_length), _))
        ;   true
        )
    ;   call(Goal)
    ).

builds(Number is _, Number).
builds(atom_chars(Word, _), Word).
builds(atom_concat(_, _, Word), Word).
builds(atomic_list_concat(_, Word), Word).
builds(atomic_list_concat(_, _, Word), Word).

%!  allow_seconds(+Seconds) is det.
%
%   Until backtracking undoes this, rules may take so much more processor time.

allow_seconds(Seconds) :-
    b_setval(pyfocl_clock, allowed(Seconds, _)).

% The clock starts at its first reading, so that rules which never read it pay nothing.
in_time :-
    (   nb_current(pyfocl_clock, Clock),
        Clock = allowed(Seconds, Start)
    ->  statistics(cputime, Now),
        (   var(Start)
        ->  nb_setarg(2, Clock, Now)
        ;   Now - Start < Seconds
        ->  true
        ;   throw(error(resource_error(time), _))
        )
    ;   true
    ).
