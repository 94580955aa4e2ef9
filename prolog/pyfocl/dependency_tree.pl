:- module(pyfocl_dependency_tree,
          [ tree_position/2, tree_form/2, tree_lemma/2, tree_pos/2, tree_features/2,
            tree_relation/2, tree_concept/2, tree_role/2, tree_dependents/2,
            tree_word/2, content_word/2, content_dependents/2, function_dependents/2,
            function_kind/2, tree_slot/2, tree_label/2, tree_frame/3, feature_value/3,
            feature_parts/3, frame_head/2, is_negation/1,
            case_label/2, capitalised_atom/2
          ]).

/** <module> Parsed sentences and their case frames

A tree is

    word(Position, Form, Lemma, Pos, Features, Relation, Concept, Role, Dependents)

with Universal Dependencies tags, and '' for no concept or role. Each content
word heads one frame, so a long sentence is a set of simple ones (paper, 3.2c):

    frame(Head, Cases)      Head and each of Cases are
    case(Relation-Marker, lexeme(Lemma, Pos, Language), Concept, Role)

Marker is the lemma of the word's adposition, particle or conjunction, or ''.
*/

tree_position(Tree, Position) :- arg(1, Tree, Position).
tree_form(Tree, Form) :- arg(2, Tree, Form).
tree_lemma(Tree, Lemma) :- arg(3, Tree, Lemma).
tree_pos(Tree, Pos) :- arg(4, Tree, Pos).
tree_features(Tree, Features) :- arg(5, Tree, Features).
tree_relation(Tree, Relation) :- arg(6, Tree, Relation).
tree_concept(Tree, Concept) :- arg(7, Tree, Concept).
tree_role(Tree, Role) :- arg(8, Tree, Role).
tree_dependents(Tree, Dependents) :- arg(9, Tree, Dependents).

%!  tree_word(+Tree, -Word) is multi.
%!  content_word(+Tree, -Word) is multi.
%
%   The root and each word, or each content word, below it.

tree_word(Tree, Tree).
tree_word(Tree, Word) :-
    tree_dependents(Tree, Dependents),
    member(Dependent, Dependents),
    tree_word(Dependent, Word).

content_word(Tree, Tree).
content_word(Tree, Word) :-
    content_dependents(Tree, Dependents),
    member(Dependent, Dependents),
    content_word(Dependent, Word).

%!  frame_head(+Tree, -Word) is multi.
%
%   The root, and each word below it that governs a content word.

frame_head(Tree, Word) :-
    content_word(Tree, Word),
    once(( Word == Tree ; content_dependents(Word, [_|_]) )).

%!  content_dependents(+Tree, -Dependents:list) is det.
%!  function_dependents(+Tree, -Dependents:list) is det.

content_dependents(Tree, Dependents) :-
    tree_dependents(Tree, All),
    exclude(is_function_word, All, Dependents).

function_dependents(Tree, Dependents) :-
    tree_dependents(Tree, All),
    include(is_function_word, All, Dependents).

is_function_word(Word) :-
    function_kind(Word, _).

%!  function_kind(+Word, -Kind) is semidet.
%
%   Word is a function word: a `marker` of its head's case, a word of
%   `grammar`, a `part` of its head's name or lemma, or `punctuation`.
%   A word that the corpus tags with a concept or role is a content word.

function_kind(Word, Kind) :-
    Word = word(_, _, _, _, _, Relation, '', '', _),
    (   relation_kind(Relation, Found)
    ->  Found \== content
    ;   once(sub_atom(Relation, Before, _, _, :)),
        sub_atom(Relation, 0, Before, _, Base),
        relation_kind(Base, Found)
    ->  true
    ;   Relation == advmod,
        is_negation(Word),
        Found = grammar
    ),
    Kind = Found.

relation_kind(case, marker).
relation_kind(mark, marker).
relation_kind(cc, marker).
relation_kind(det, grammar).
relation_kind(aux, grammar).
relation_kind(cop, grammar).
relation_kind(clf, grammar).
relation_kind(expl, part).
relation_kind(fixed, part).
relation_kind(flat, part).
relation_kind(goeswith, part).
relation_kind('compound:prt', part).
relation_kind(punct, punctuation).
relation_kind('det:poss', content).

%!  is_negation(+Word) is semidet.
%
%   Parsers often leave the polarity off the common particles, so those are listed.

is_negation(word(_, _, Lemma, Pos, Features, _, _, _, _)) :-
    (   memberchk('Polarity=Neg', Features)
    ->  true
    ;   Pos == 'PART',
        memberchk(Lemma, [ikke, inte, ne, nicht, nie, niet, no, non, not, nu])
    ).

%!  tree_slot(+Word, -Slot:pair) is det.

tree_slot(Word, Relation-Marker) :-
    tree_relation(Word, Relation),
    tree_dependents(Word, Dependents),
    findall(Lemma,
            ( member(Dependent, Dependents),
              function_kind(Dependent, marker),
              tree_word(Dependent, Part),
              tree_lemma(Part, Lemma)
            ),
            Lemmas),
    atomic_list_concat(Lemmas, ' ', Marker).

%!  tree_frame(+Language, +Word, -Frame) is det.

tree_case(Language, Word, case(Slot, lexeme(Lemma, Pos, Language), Concept, Role)) :-
    Word = word(_, _, Lemma, Pos, _, _, Concept, Role, _),
    tree_slot(Word, Slot).

tree_frame(Language, Word, frame(Head, Cases)) :-
    tree_case(Language, Word, Head),
    content_dependents(Word, Dependents),
    maplist(tree_case(Language), Dependents, Cases).

%!  tree_label(+Word, -Label) is det.
%!  case_label(+Case, -Label) is det.
%
%   The role, or the relation if there is none.

tree_label(word(_, _, _, _, _, Relation, _, Role, _), Label) :-
    case_label(case(Relation-_, _, _, Role), Label).

case_label(case(Relation-_, _, _, Role), Label) :-
    ( Role == '' -> Label = Relation ; Label = Role ).

%!  capitalised_atom(+Atom, -Capitalised) is det.

capitalised_atom(Atom, Capitalised) :-
    (   sub_atom(Atom, 0, 1, After, First)
    ->  sub_atom(Atom, 1, After, 0, Rest),
        upcase_atom(First, Capital),
        atom_concat(Capital, Rest, Capitalised)
    ;   Capitalised = Atom
    ).

%!  feature_value(+Name, +Features:list, -Value) is semidet.
%!  feature_parts(+Feature, ?Name, -Value) is semidet.
%
%   Features are atoms such as 'Case=Gen'.

feature_value(Name, Features, Value) :-
    member(Feature, Features),
    feature_parts(Feature, Name, Found),
    !,
    Value = Found.

feature_parts(Feature, Name, Value) :-
    once(sub_atom(Feature, Before, 1, After, =)),
    sub_atom(Feature, 0, Before, _, Name),
    sub_atom(Feature, _, After, 0, Value).
