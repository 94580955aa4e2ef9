:- module(pyfocl_tuning, [ candidates_json/4 ]).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(library(pairs)).
:- use_module(capitals).
:- use_module(chart).
:- use_module(confidence).
:- use_module(derivation).
:- use_module(expectation).
:- use_module(fillers).
:- use_module(matcher).
:- use_module(templates).

/** <module> Derivations as the default learner needs them for tuning */

%!  candidates_json(+From, +To, +Source:list, -Json:list) is det.
%
%   Json is [Tokens, Evidence, Candidates]: the best translation, its confidence features, and
%   for each derivation [Tokens, Cost, Mismatch, Uses]. A use is
%   a rule's id or a template's features.

candidates_json(From, To, Source, [Tokens, json(Evidence), Candidates]) :-
    sentence(From, To, Source, Sentence),
    template_matches(Sentence, Templates, Likeness),
    rule_matches(Sentence, Stored),
    append(Stored, Templates, Matches),
    best_derivations(Sentence, Matches, 1, Items),
    Items = [Best|_],
    item_tokens(Best, Plain),
    restore_capitals(From, To, Source, Plain, Output),
    maplist(plain_token, Output, Tokens),
    confidence_features(Sentence, Likeness, Items, Best, Evidence),
    expected_words(Sentence, Expected),
    maplist(candidate_json(Expected), Items, Candidates).

candidate_json(Expected, Item, [Tokens, Cost, Mismatch, Uses]) :-
    Item = Cost-_,
    item_mismatch(Expected, Item, Mismatch),
    item_tokens(Item, Output),
    maplist(plain_token, Output, Tokens),
    findall(Use,
            ( sub_item(Item, _-item(_, _, node(rule(Id, _, _, _, _, _, _), _, _, _))),
              ( Id = cut(_, Use) -> true ; Use = Id ) ),
            Uses).
