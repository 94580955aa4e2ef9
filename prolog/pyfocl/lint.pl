:- module(pyfocl_lint, [ slot_report/4, selection_fault/4 ]).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(hierarchy).
:- use_module(lexicon).
:- use_module(morphology).
:- use_module(selection).

/** <module> What `pyfocl check` asks of the lexicon and the selection rules */

%!  slot_report(+From, +To, +Restrictions:list, -Report:list) is det.
%
%   Restrictions are [Source, Target], those of one slot. Report is [Count, Lacks]: how many
%   listed words fit the slot, and a [Word, Lemma] for each that cannot come out of it,
%   Lemma being the translation that lacks a form, or '' if there is none.

slot_report(From, To, [Source, Target], [Count, Lacks]) :-
    restriction_needs(Source, Tested),
    restriction_needs(Target, Needs),
    findall(Word, language_word(From, Word), Repeated),
    sort(Repeated, Words),
    findall(Word-Choices,
            ( member(Word, Words), word_choices(Word, From-To, Tested, Needs, [], Choices) ),
            Fitting),
    length(Fitting, Count),
    findall([Word, Lemma],
            ( member(Word-Choices, Fitting), lacks(Choices, To, Needs, Lemma) ),
            Lacks).

language_word(Language, Word) :-
    (   dictionary(Word, Language, _, _) ; dictionary(_, _, Word, Language)
    ;   word_form(Word, _, _, _, Language) ; sense(Word, _, _, Language)
    ;   ( word_form(Word, _, _, _, any) ; sense(Word, _, _, any) ),
        \+ dictionary(Word, _, _, _), \+ dictionary(_, _, Word, _)
    ).

lacks([], _, _, '').
lacks([lemma(First, Carried)|Others], To, Needs, First) :-
    \+ ( member(lemma(Lemma, Features), [lemma(First, Carried)|Others]),
         inflected_form(Lemma, To, Needs, Features, _) ).

%!  selection_fault(+Refs:list, -Ref, -Kind, -Name) is nondet.
%
%   Among the selects/3 clauses Refs, Ref names an `unknown` category, or is
%   `unreachable` after a rule that always holds for the head Name. A default
%   yields to every other rule, so it hides only a later default.

selection_fault(Refs, Ref, unknown, Category) :-
    once(( is_a(_, _) ; sense(_, _, _, _) )),
    member(Ref, Refs),
    clause(selects(_, _, _), Body, Ref),
    sub_term(Goal, Body),
    subsumes_term(one_isa(_, _), Goal),
    Goal = one_isa(_, Categories),
    is_list(Categories),
    member(Category, Categories),
    \+ known_restriction(Category).
selection_fault(Refs, Ref, unreachable, Head) :-
    append(Earlier, [Ref|_], Refs),
    clause(selects(Head, _, _), Own, Ref),
    atom(Head),
    once(( clause(selects(Head, Frame, _), Body, Before),
           var(Frame), memberchk(Before, Earlier),
           ( Body == true ; default_body(Body), default_body(Own) ) )).
