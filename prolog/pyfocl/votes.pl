:- module(pyfocl_votes,
          [ head_votes/2, role_votes/3, category_votes/4, voted_target/3, frame_vote/5 ]).
:- use_module(hierarchy).

/** <module> Back-off to similar examples

Each training example votes for its target through the words and categories
that it shares with a frame. The votes are stored summed, as lists of
Target-Weight, so their cost does not grow with the number of examples.
*/

%!  head_votes(?Head, ?Votes) is nondet.
%!  role_votes(?Head, ?Role, ?Votes) is nondet.
%!  category_votes(?Category, ?Head, ?Role, ?Votes) is nondet.
%
%   Votes that hold for every frame of Head, which list all its targets;
%   for those that have Role; and for those with Category in Role.

:- dynamic(head_votes/2).
:- dynamic(role_votes/3).
:- dynamic(category_votes/4).

%!  voted_target(+Head, +Frame, -Target) is semidet.
%
%   The target with the most votes; of equals, the first listed.

voted_target(Head, Frame, Target) :-
    head_votes(Head, Start),
    !,
    findall(Vote, frame_vote(Head, Frame, _, _, Vote), Votes),
    findall(Against-Candidate,
            ( member(Candidate-Base, Start),
              votes_against(Votes, Candidate, -Base, Against) ),
            Ranked),
    keysort(Ranked, [_-Target|_]).

votes_against([], _, Sum, Against) :-
    Against is Sum.
votes_against([Target-Weight|Votes], Candidate, Sum0, Against) :-
    ( Target == Candidate -> Sum is Sum0 - Weight ; Sum = Sum0 ),
    votes_against(Votes, Candidate, Sum, Against).

%!  frame_vote(+Head, +Frame, -Role, -Category, -Vote) is nondet.
%
%   Vote is a Target-Weight that the word in Role earns as a Category, which
%   is '' for the role being filled at all. Sharing the word itself counts
%   most, and a later sense least.

frame_vote(Head, Frame, Role, Category, Target-Weight) :-
    member(Role-Word, Frame),
    (   Category = '',
        Share = 4,
        role_votes(Head, Role, Votes)
    ;   shared_category(Word, Category, Share),
        category_votes(Category, Head, Role, Votes)
    ),
    member(Target-Unit, Votes),
    Weight is Share * Unit.

shared_category(Word, Category, Share) :-
    word_senses(Word, Senses),
    findall(Above, ( member(Sense, Senses), ancestors(Sense, As), member(Above, As) ), Repeated),
    sort(Repeated, Categories),
    ancestors(Word, Own),
    ( Senses = [_, First|_] -> ancestors(First, Usual) ; Usual = [] ),
    member(Category, Categories),
    (   Category == Word
    ->  Share = 6
    ;   ( memberchk(Category, Usual) ; memberchk(Category, Own) )
    ->  Share = 2
    ;   Share = 1
    ).
