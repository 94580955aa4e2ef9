:- module(pyfocl_inflection,
          [ inflected_word/5, doubtful_form/4, usually_plural/1, inherent_gender/2, slot_case/3 ]).
:- use_module(hierarchy).
:- use_module(tallies).
:- use_module(dependency_tree).
:- use_module(example_index).
:- use_module(example_base).

/** <module> Word forms from the corpus and the lexicon
*/

%!  inflected_word(+Lexeme, +Features:list, +Next, -Form, -Particles:list) is det.
%
%   The known form that best fits Features; or else one made as most
%   lemmas that end alike make it; or else the lemma. Next is the following
%   word, whose first letter decides between forms such as "a" and "an".
%   Particles are the parts of a verb that stand apart.

inflected_word(Stated, Features, Next, Form, Particles) :-
    base_article(Stated, Lexeme),
    memoised(best_forms(Lexeme, Features), _-Forms),
    (   Forms = [_, _|_],
        sub_atom(Next, 0, 1, _, Letter),
        downcase_atom(Letter, Initial),
        tally(form_before, Lexeme-Initial, Counts),
        member(_-Form, Counts),
        memberchk(Form-Particles, Forms)
    ->  true
    ;   Forms = [Form-Particles|_]
    ).

% Some parsers make "an" a lemma of its own: an article plus a letter, with the same features.
base_article(lexeme(Lemma, Pos, Language), lexeme(Base, Pos, Language)) :-
    (   Pos == 'DET',
        sub_atom(Lemma, 0, _, 1, Shorter),
        commonest(article_features, Language-Lemma, Features),
        commonest(article_features, Language-Shorter, Features)
    ->  Base = Shorter
    ;   Base = Lemma
    ).

article_features(Language-Lemma, Features) :-
    sampled_tree(Language, Tree),
    tree_word(Tree, word(_, _, Lemma, 'DET', Features, _, _, _, _)),
    feature_value('Definite', Features, _).

%!  doubtful_form(+Lexeme, +Features:list, -Basis, -Chance) is semidet.
%
%   No known form fits. Basis is `analogy`, or `uninflected` if the lemma stands in.

doubtful_form(Lexeme, Features, Basis, Chance) :-
    memoised(best_forms(Lexeme, Features), doubt(Basis, Chance)-_).

best_forms(Lexeme, Features, Doubt-Forms) :-
    Lexeme = lexeme(Lemma, Pos, _),
    findall(Fit-Form, ( known_form(Lexeme, Held, Form), feature_fit(Features, Held, Fit) ), Scored),
    (   highest_scoring(Scored, Best-(First-_)),
        ( closed_class(Pos) ; good_enough(Lexeme, Features, Best, First) )
    ->  Doubt = none,
        findall(Form, member(Best-Form, Scored), Forms)
    ;   phrase_form(Lexeme, Features, Doubt, Form)
    ->  Forms = [Form-[]]
    ;   guessed_form(Lexeme, Features, Doubt, Form)
    ->  Forms = [Form-[]]
    ;   Doubt = none, Forms = [Lemma-[]]
    ).

closed_class(Pos) :-
    \+ memberchk(Pos, ['NOUN', 'VERB', 'ADJ', 'PROPN', 'ADV', any]).

% "Walk" clashes with nothing in the third person, and yet the language has a form that says more.
good_enough(lexeme(Lemma, Pos, Language), Features, fit(0, Shared), Form) :-
    (   Form \== Lemma
    ->  true
    ;   \+ ( usual_features(Language, Pos, Features, fit(0, More)-_), More > Shared )
    ).

% Fewer clashes come first, and then more shared features.
feature_fit(Wanted, Held, fit(Penalty, Shared)) :-
    (   feature_value('Tense', Held, _),
        \+ ( member(Name, ['Tense', 'VerbForm']), feature_value(Name, Wanted, _) )
    ->  Start = -1                      % a stem is wanted, and an auxiliary carries the tense
    ;   Start = 0
    ),
    foldl(feature_step(Held), Wanted, Start-0, Penalty-Shared).

feature_step(Held, Feature, Penalty0-Shared0, Penalty-Shared) :-
    feature_parts(Feature, Name, _),
    (   memberchk(Feature, Held)
    ->  Penalty = Penalty0, Shared is Shared0 + 1
    ;   ( feature_value(Name, Held, _) ; Name == 'VerbForm' ; Feature == 'Number=Plur', Held == [] )
    ->  ( memberchk(Name, ['VerbForm', 'Tense']) -> Cost = 3 ; Cost = 1 ),
        Penalty is Penalty0 - Cost, Shared = Shared0
    ;   Penalty = Penalty0, Shared = Shared0
    ).

% The user's forms come first. Contractions are left out, as they need their neighbour.
known_form(lexeme(Lemma, Pos, Language), Features, Form-[]) :-
    word_form(Form, Lemma, FormPos, Features, FormLanguage),
    memberchk(FormPos, [Pos, any]),
    memberchk(FormLanguage, [Language, any]).
known_form(Lexeme, Features, Form-Particles) :-
    ( Entry = Lexeme ; Lexeme = lexeme(Verb, 'VERB', Code), Entry = lexeme(Verb, 'AUX', Code) ),
    corpus_forms(Entry, Counts),
    member(_-form(Form, Features, Particles), Counts),
    \+ ( sub_atom(Form, _, _, _, ''''), arg(1, Lexeme, Lemma), \+ sub_atom(Lemma, _, _, _, '''') ).

% Every use of a content word is read, since a rare form is wanted as much as a common one.
corpus_forms(Lexeme, Counts) :-
    Lexeme = lexeme(_, Pos, Language),
    (   closed_class(Pos), tally(closed_form(Language), Lexeme, Counts), Counts \== []
    ->  true
    ;   tally(content_form(Lexeme), all, Counts)
    ).

content_form(Lexeme, all, Form) :-
    lexeme_word(Lexeme, Word),
    arg(3, Lexeme, Language),
    corpus_form(Language, Word, Form).

closed_form(Language, Lexeme, Form) :-
    sampled_tree(Language, Tree),
    tree_word(Tree, Word),
    Word = word(_, _, Lemma, Pos, _, _, _, _, _),
    closed_class(Pos),
    base_article(lexeme(Lemma, Pos, Language), Lexeme),
    corpus_form(Language, Word, Form).
% Parsers tag the "was" of "I was" as third person, so its subject's features count as well.
closed_form(Language, lexeme(Lemma, 'AUX', Language), form(Form, Features, [])) :-
    sampled_word(Language, word(_, _, _, _, _, _, _, _, Dependents)),
    member(word(_, _, _, 'PRON', Stated, Relation, _, _, []), Dependents),
    sub_atom(Relation, 0, _, _, nsubj),
    feature_value('Person', Stated, _),
    member(Word, Dependents),
    Word = word(_, _, Lemma, 'AUX', Own, _, _, _, _),
    memberchk('VerbForm=Fin', Own),
    inner_form(Language, Word, Form),
    include(is_agreement, Stated, Agreement),
    exclude(is_agreement, Own, Rest),
    append(Agreement, Rest, Features).

is_agreement(Feature) :-
    feature_parts(Feature, Name, _),
    memberchk(Name, ['Person', 'Number']).

corpus_form(Language, Word, form(Form, Features, Particles)) :-
    Word = word(_, _, Lemma, _, Features, _, _, _, Dependents),
    inner_form(Language, Word, Form),
    findall(Particle,
            ( member(word(_, Particle, _, _, _, 'compound:prt', _, _, _), Dependents),
              once(sub_atom(Lemma, _, _, _, Particle)) ),
            Particles).

% A sentence's first word is spelt as it is elsewhere.
inner_form(Language, word(1, Written, Lemma, _, _, _, _, _, _), Form) :-
    downcase_atom(Lemma, Lemma),
    !,
    downcase_atom(Written, Lower),
    ( commonest(inner_spelling, Language-Lemma-Lower, Found) -> Form = Found ; Form = Lower ).
inner_form(_, Word, Form) :-
    tree_form(Word, Form).

inner_spelling(Language-Lemma-Lower, Form) :-
    sampled_tree(Language, Tree),
    tree_word(Tree, word(Position, Form, Lemma, _, _, _, _, _, _)),
    Position > 1,
    downcase_atom(Form, Lower).

form_before(Lexeme-Initial, Form) :-
    sampled_tree(Language, Tree),
    tree_word(Tree, Word),
    Word = word(Position, _, Lemma, 'DET', _, _, _, _, _),
    base_article(lexeme(Lemma, 'DET', Language), Lexeme),
    Following is Position + 1,
    once(tree_word(Tree, word(Following, Next, _, _, _, _, _, _, _))),
    sub_atom(Next, 0, 1, _, Letter),
    downcase_atom(Letter, Initial),
    inner_form(Language, Word, Form).

% A phrase inflects its verb, which is its first word unless only the last one is a known verb.
phrase_form(lexeme(Lemma, Pos, Language), Features, Doubt, Form) :-
    atomic_list_concat(Words, ' ', Lemma),
    Words = [First, _|_],
    last(Words, Last),
    (   Pos == 'VERB',
        ( known_verb(First, Language) ; \+ known_verb(Last, Language) )
    ->  Words = [Head|After], Before = []
    ;   Pos \== 'PROPN',
        once(append(Before, [Head], Words)), After = []
    ),
    best_forms(lexeme(Head, Pos, Language), Features, Doubt-[Own-Particles|_]),
    append([Before, [Own], Particles, After], Forms),
    atomic_list_concat(Forms, ' ', Form).

known_verb(Lemma, Language) :-
    Verb = lexeme(Lemma, 'VERB', Language),
    once(( lexeme_senses(Verb, [_|_]) ; known_form(Verb, _, _) )).

% Fails where the language marks none of the features.
guessed_form(Lexeme, Features, Doubt, Form) :-
    Lexeme = lexeme(Lemma, Pos, Language),
    Pos \== 'PROPN',
    usual_features(Language, Pos, Features, fit(0, Shared)-Usual),
    Shared > 0,
    tally(ending_change(Language, Pos, lemma, Usual), '', All),
    All \== [],
    change_share(''-'', All, 0, Share),
    (   Share < 0.9,
        (   known_form(Lexeme, From, Model-[]), Model \== Lemma
        ;   From = lemma, Model = Lemma, \+ is_irregular(Lexeme)
        ),
        analogous_form(ending_change(Language, Pos, From, Usual), Model, Form, Chance),
        Form \== Lemma
    ->  Doubt = doubt(analogy, Chance)
    ;   Form = Lemma,
        ( Share >= 0.7 -> Doubt = none ; Doubt = doubt(uninflected, Share) )
    ).

% The words that end most like Model, three at least, each test the change that the
% others propose. It is made only if it gives the right form for nine in ten of them.
analogous_form(Changes, Model, Form, Chance) :-
    findall(Counts,
            ( word_ending(Model, Ending), tally(Changes, Ending, Counts), Counts \== [] ),
            Groups),
    Groups = [[_-Change|_]|_],
    once(( append(Closer, [Enough|_], Groups), total_count(Enough, Size), Size >= 3 )),
    forall(member(Counts, [Enough|Closer]),
           ( change_share(Change, Counts, 0, Share), Share >= 0.9 )),
    Change = Old-New,
    atom_concat(Stem, Old, Model),
    atom_concat(Stem, New, Form),
    change_share(Change, Enough, 1, Chance).

word_ending(Word, Ending) :-
    member(Length, [3, 2, 1, 0]),
    sub_atom(Word, _, Length, 0, Ending).

change_share(Change, Counts, Unseen, Share) :-
    total_count(Counts, Total),
    ( memberchk(Count-Change, Counts) -> true ; Count = 0 ),
    Share is Count / float(Total + Unseen).

% One of its forms is made as almost no other word's is, so a regular ending is no safe guess.
is_irregular(Lexeme) :-
    Lexeme = lexeme(Lemma, Pos, Language),
    known_form(Lexeme, Features, Form-[]),
    word_change(Lemma, Form, Change),
    tally(ending_change(Language, Pos, lemma, Features), '', Counts),
    change_share(Change, Counts, 1, Share),
    Counts \== [],
    Share < 0.02,
    !.

% The language's own bundle of features that says most of what is wanted.
usual_features(Language, Pos, Features, Best) :-
    tally(feature_bundle, Language-Pos, Counts),
    Counts = [Most-_|_],
    findall(Fit-Held,
            ( member(Count-Held, Counts), Count * 200 >= Most, feature_fit(Features, Held, Fit) ),
            Scored),
    highest_scoring(Scored, Best).

feature_bundle(Language-Pos, Features) :-
    sampled_word(Language, word(_, _, _, Pos, Features, _, _, _, _)).

% How words get from their lemma, or from their form with the features From, to the form
% with the features To. Each word counts once, so that frequent irregular ones set no pattern.
ending_change(Language, Pos, From, To, Ending, Change) :-
    tally(bundle_form(Language), Pos-To, Counts),
    member(_-(Lemma-Form), Counts),
    (   From == lemma
    ->  Model = Lemma
    ;   once(known_form(lexeme(Lemma, Pos, Language), From, Model-[]))
    ),
    word_change(Model, Form, Change),
    word_ending(Model, Ending).

bundle_form(Language, Pos-Features, Lemma-Form) :-
    sampled_word(Language, Word),
    Word = word(_, _, Lemma, Pos, _, _, _, _, _),
    \+ sub_atom(Lemma, _, _, _, ' '),
    corpus_form(Language, Word, form(Form, Features, [])).

word_change(Model, Form, Old-New) :-
    (   between(0, 3, Cut),
        sub_atom(Model, Kept, Cut, 0, Old),
        Kept > 0,
        sub_atom(Model, 0, Kept, _, Stem),
        atom_concat(Stem, New, Form)
    ->  true
    ;   Old-New = Model-Form
    ).

%!  usually_plural(+Lexeme) is semidet.

usually_plural(Lexeme) :-
    corpus_forms(Lexeme, [_-form(_, Features, _)|_]),
    memberchk('Number=Plur', Features).

%!  inherent_gender(+Lexeme, -Feature) is semidet.
%!  slot_case(+Language, +Slot, -Feature) is semidet.
%
%   A noun's gender, and the case that a slot governs, such as 'Case=Dat'.

inherent_gender(Lexeme, Feature) :-
    known_form(Lexeme, Features, _),
    member(Feature, Features),
    feature_parts(Feature, 'Gender', _),
    !.
inherent_gender(lexeme(Lemma, _, Language), Feature) :-
    member(Length, [4, 3, 2, 1]),
    sub_atom(Lemma, _, Length, 0, Ending),
    commonest(ending_gender, Language-Ending, Feature),
    !.

ending_gender(Language-Ending, Feature) :-
    distinct(Language-Lemma,
             sampled_word(Language, word(_, _, Lemma, 'NOUN', Features, _, _, _, _))),
    member(Feature, Features),
    feature_parts(Feature, 'Gender', _),
    between(1, 4, Length),
    sub_atom(Lemma, _, Length, 0, Ending).

slot_case(Language, Relation-Marker, Feature) :-
    (   commonest(governed_case, Language-Relation-Marker, Found)
    ->  true
    ;   commonest(governed_case, Language-Relation, Found)
    ),
    Feature = Found.

governed_case(Key, Feature) :-
    sampled_word(Language, Word),
    tree_features(Word, Features),
    member(Feature, Features),
    feature_parts(Feature, 'Case', _),
    tree_slot(Word, Relation-Marker),
    member(Key, [Language-Relation-Marker, Language-Relation]).
