"""Transfer rules as a plain DCG: a clause for each side of a rule, the two sharing a tree."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pyfocl.engine import Engine
from pyfocl.formats.prolog import Code, atom, fact, string, term
from pyfocl.formats.resources import PROLOG
from pyfocl.model.knowledge import ANY, Form
from pyfocl.model.tokens import Tokens, bare, keys, tokenise
from pyfocl.model.transfer import Element, Head, Rule, Span, Word, literals, slots
from pyfocl.model.wording import counted, listed
from pyfocl.rulebook.contents import loaded_knowledge
from pyfocl.rulebook.exports import Export, Request, _transfer
from pyfocl.rulebook.exports._answers import left_out
from pyfocl.rulebook.exports._lexicon import Lexicon, attribute_values
from pyfocl.rulebook.translation import transfer_engine

_MOST_INFERENCES = 5_000_000  # for one sentence, when comparing answers
_UNBOUNDED = 1000
_ENCODING = ":- if(current_prolog_flag(dialect, swi)).\n:- encoding(utf8).\n:- endif.\n\n"
_HEADER = """\
% Transfer rules exported by pyfocl. Call transfer_phrase//2, transfer_text//2 or translate/4.

:- dynamic(transfer_form/6).    % Language, FirstToken, Tokens, Lemma, Pos, Features
:- dynamic(transfer_lemmas/3).  % Language, Lemma, it and its translation as Language-Lemma
:- dynamic(transfer_class/3).   % Language, Lemma, Category
:- dynamic(transfer_rule/5).
"""


def export(request: Request) -> Export:
    contents = request.book.contents()
    engine, (direction, rules) = transfer_engine(contents), _transfer.rules_for(request)
    knowledge = loaded_knowledge(engine)
    lexicons = [Lexicon(engine, knowledge, language) for language in direction]
    kept = [rule for rule in rules if not rule.guards]
    sources = {rule.source for rule in rules if rule.cost is not None}
    text = "\n".join(
        [
            _HEADER,
            "".join(fact("transfer_language", language) for language in direction),
            *(clause for lexicon in lexicons for clause in _clauses(kept, lexicon, sources)),
            *_lexicon_facts(kept, lexicons),
            (PROLOG / "exports" / "dcg.pl").read_text("utf-8"),
        ]
    )
    losses = _transfer.beside_rules(engine)
    if guarded := [rule.id for rule in rules if rule.guards]:
        losses.append(f"{counted(len(guarded), 'rule')} with guards: {listed(guarded)}")
    if engine.ask("clause(selects(_, _, _), _)"):
        losses.append("selection rules: a word's first translation is taken")
    losses.append("the search for the cheapest derivation: the first rule that fits is taken")
    losses.append("capitals and spacing: tokens match and come out as the rules write them")
    sentences = _transfer.training_sentences(contents, direction)
    theirs = _answers(engine, text, direction, sentences) if sentences else []
    notes = [f"{counted(len(kept), 'rule')} between {' and '.join(direction)}."]
    notes += [
        *left_out("A DCG", losses),
        _transfer.compared(contents, direction, sentences, theirs),
    ]
    return Export(_ENCODING + text, notes)


def _clauses(rules: Sequence[Rule], lexicon: Lexicon, sources: set[str | None]) -> Iterator[str]:
    """The user's rules first, then the more specific."""
    language = lexicon.language

    def precedence(rule: Rule) -> tuple[bool, int, int, int]:
        pattern = rule.pattern(language)
        return rule.cost is not None, -len(literals(pattern)), -len(pattern), rule.cost or 0

    for rule in sorted(rules, key=precedence):
        pattern = rule.pattern(language)
        # Learned rules run backwards too, unless that direction has been learned in its own right.
        parses = rule.source in (None, language) or not (rule.cost is None or language in sources)
        if not pattern or (len(pattern) == 1 and isinstance(pattern[0], Span)):
            parses = False
        yield _clause(rule, lexicon, parses)


def _clause(rule: Rule, lexicon: Lexicon, parses: bool) -> str:
    pattern = rule.pattern(lexicon.language)
    names = sorted(slots(pattern), key=lambda slot: str(slot.name))
    variables = {slot.name: f"X{number}" for number, slot in enumerate(names, 1)}
    goals = [] if parses else ["transfer_generating"]
    for is_text, run in groupby(pattern, key=lambda element: isinstance(element, str)):
        if is_text:
            goals.append(term([bare(token) for token in literals(run)]))
        else:
            goals += [_goal(element, variables, rule, lexicon) for element in run]
    spans = [f"call(Later{variables[s.name]})" for s in slots(pattern) if isinstance(s, Span)]
    goals += [f"{{ {', '.join(spans)} }}"] * bool(spans)
    headed = any(isinstance(element, Head) for element in pattern) or any(s.head for s in names)
    tree = f"rule({atom(rule.id)}, [{', '.join(variables.values())}])"
    head = f"transfer_rule({atom(lexicon.language)}, {tree}, {'Needs' if headed else '[]'})"
    return f"{head} -->\n    " + ",\n    ".join(goals) + ".\n"


def _goal(element: Element, variables: dict[str | int, str], rule: Rule, lexicon: Lexicon) -> str:
    language = atom(lexicon.language)
    if isinstance(element, Head):
        return f"transfer_head({language}, {atom(bare(element.token))}, Needs)"
    assert isinstance(element, Word | Span)
    variable, needs, start = variables[element.name], _needs_text(element, lexicon), ""
    if element.head and needs != "[]":
        start, needs = f"{{ append(Needs, {needs}, Needs{variable}) }},\n    ", f"Needs{variable}"
    elif element.head:
        needs = "Needs"
    if isinstance(element, Word):
        return f"{start}transfer_word({language}, {variable}, {needs})"
    widest = rule.widest or _UNBOUNDED
    return f"{start}transfer_span({language}, {variable}, {needs}, {widest}, Later{variable})"


def _needs_text(slot: Word | Span, lexicon: Lexicon) -> str:
    needs = lexicon.needs(slot.restrictions)
    items = [f"class({term(names)})" for names in needs.categories]
    items += [f"pos({term(tags)})" for tags in needs.parts]
    for pairs in map(attribute_values, needs.features):
        items.append(f"{atom(pairs[0][0])}-{term([v for a, v in pairs if a == pairs[0][0]])}")
    return f"[{', '.join(items)}]"


def _lexicon_facts(rules: Sequence[Rule], lexicons: Sequence[Lexicon]) -> Iterator[str]:
    restrictions = {s.restrictions for rule in rules for _, p in rule.patterns for s in slots(p)}
    needs = map(lexicons[0].needs, restrictions)
    categories = sorted({name for own in needs for names in own.categories for name in names})
    forms, lemmas, classes = [], [], []
    for lexicon, other in (lexicons, reversed(lexicons)):
        code, pairs = lexicon.language, lexicon.translations(other.language)
        known = {form.form for form in lexicon.forms}
        plain = [Form(word, word, ANY) for word in dict(pairs) if word not in known]
        longest_first = sorted(lexicon.forms + plain, key=lambda form: -form.form.count(" "))
        forms += [_form_fact(form, code) for form in longest_first]
        for word, translation in pairs:
            both = dict(sorted({code: word, other.language: translation}.items()))
            lemmas.append(fact("transfer_lemmas", code, word, both))
        for name in categories:
            classes += [fact("transfer_class", code, w, name) for w in lexicon.members([name])]
    yield from filter(None, map("".join, (forms, lemmas, classes)))


def _form_fact(form: Form, language: str) -> str:
    tokens = [bare(token) for token in tokenise(form.form, segment=False)]
    features = [Code(f"{atom(name)}-{atom(v)}") for name, v in attribute_values(form.features)]
    return fact("transfer_form", language, tokens[0], tokens, form.lemma, form.pos, features)


def _answers(
    engine: Engine, text: str, direction: tuple[str, str], sentences: Sequence[Tokens]
) -> list[Tokens]:
    """Run the grammar itself, in a module that goes away afterwards."""
    call = f"M:translate({atom(direction[0])}, {atom(direction[1])}, In, Found)"
    limited = f"call_with_inference_limit({call}, {_MOST_INFERENCES}, _), nonvar(Found)"
    sentence = f"member(In, {term(list(map(keys, sentences)))})"
    load = (
        f"open_string({string(text).text}, S), load_files(M:M, [stream(S), silent(true)]), close(S)"
    )
    answers = f"findall(Out, ( {sentence}, ( {limited} -> Out = Found ; Out = [] ) ), Result)"
    found = engine.ask(f"in_temporary_module(M, true, ( {load}, {answers} ))")
    return list(map(tuple, found))
