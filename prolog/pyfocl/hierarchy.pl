:- module(pyfocl_hierarchy,
          [ is_a/2, sense/4, word_form/5, dictionary/4,
            one_isa/2, kind_of/2, ancestors/2, word_senses/2, dictionary_word/4, isa_path/3
          ]).

/** <module> The hierarchy and the lexicon

Words and categories are atoms. The atom `any` stands for a language or a
part of speech that was left open. This file keeps to ISO Prolog and lists,
so that exported selection rules run in other systems too.
*/

%!  is_a(?Category, ?Parent) is nondet.
%!  sense(?Word, ?Category, ?Pos, ?Language) is nondet.
%!  word_form(?Form, ?Lemma, ?Pos, ?Features:list, ?Language) is nondet.
%!  dictionary(?Word, ?Language, ?Translation, ?TranslationLanguage) is nondet.
%
%   The stored knowledge. A word's senses stand commonest first.

:- dynamic(is_a/2).
:- dynamic(sense/4).
:- dynamic(word_form/5).
:- dynamic(dictionary/4).
:- dynamic(cached_ancestors/2).

%!  one_isa(+Senses:list, +Categories:list) is semidet.
%
%   Some sense lies at or below some category. Succeeds once, so an ambiguous
%   word never duplicates a translation. A lone unbound sense is bound to each
%   category in turn, which lets rules run backwards.

one_isa([Sense], Categories) :-
    var(Sense),
    !,
    member(Sense, Categories).
one_isa(Senses, Categories) :-
    member(Sense, Senses),
    ancestors(Sense, Ancestors),
    member(Category, Categories),
    memberchk(Category, Ancestors),
    !.

%!  word_senses(+Word, -Senses:list) is det.
%
%   The word itself, then its categories in the lexicon.

word_senses(Word, [Word|Categories]) :-
    (   \+ sense(Word, _, _, _)
    ->  Categories = []
    ;   findall(Category, sense(Word, Category, _, _), Categories)
    ).

%!  dictionary_word(+Word, +From, +To, -Translation) is nondet.
%
%   An entry serves both directions.

dictionary_word(Word, From, To, Translation) :-
    ( dictionary(Word, From, Translation, To) ; dictionary(Translation, To, Word, From) ).

%!  ancestors(+Category, -Ancestors:list) is det.
%
%   Category and everything above it, nearest first.

ancestors(Category, Ancestors) :-
    cached_ancestors(Category, Cached),
    !,
    Ancestors = Cached.
ancestors(Category, Ancestors) :-
    is_a(Category, _),
    !,
    ancestor_levels([Category], [Category], Found),
    assertz(cached_ancestors(Category, Found)),
    Ancestors = Found.
ancestors(Category, [Category]).

ancestor_levels([], _, []) :- !.
ancestor_levels(Level, Seen, Ancestors) :-
    findall(Parent,
            ( member(Child, Level), is_a(Child, Parent), \+ memberchk(Parent, Seen) ),
            Parents),
    sort(Parents, Next),
    append(Next, Seen, Seen1),
    append(Level, Above, Ancestors),
    ancestor_levels(Next, Seen1, Above).

%!  kind_of(?Thing, ?Category) is nondet.
%
%   The word or category Thing lies below Category. Either may be unbound.

kind_of(Thing, Category) :-
    (   nonvar(Thing)
    ->  true
    ;   findall(Known, ( is_a(Known, _) ; sense(Known, _, _, _) ), Repeated),
        sort(Repeated, Things),
        member(Thing, Things)
    ),
    word_senses(Thing, Senses),
    findall(Above, ( member(Sense, Senses), ancestors(Sense, As), member(Above, As) ), All),
    sort(All, Categories),
    member(Category, Categories),
    Category \== Thing.

%!  isa_path(+Sense, +Category, -Path:list) is semidet.
%
%   A chain of is-a links from Sense up to Category, both included.

isa_path(Sense, Category, Path) :-
    ancestors(Sense, Ancestors),
    memberchk(Category, Ancestors),
    path_down(Category, Ancestors, [], Path).

% Ancestors stand nearest first, so the first child among them is on a shortest path.
path_down(Sense, [Sense|_], Above, [Sense|Above]) :- !.
path_down(Category, Ancestors, Above, Path) :-
    member(Child, Ancestors),
    is_a(Child, Category),
    !,
    path_down(Child, Ancestors, [Category|Above], Path).
