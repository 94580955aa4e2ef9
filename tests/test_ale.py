import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyfocl.formats.ale import parse_ale, read_ale
from pyfocl.formats.ale_writer import write_ale
from pyfocl.model.errors import InputError
from pyfocl.model.transfer import Guard, Head, Rule, Span, Word, learned_rule

SHAPE = """# The Webtran paper's Figure 1
[women.cloth.shape.7
  [se ^(B){product} i form av ett (A){shape}]
  [fi (A){gen} muotoinen ^(B){nom}]
]
"""
TEXTS = st.text("aif \"`\\[]{}()^@#|,=‿␣私は1.'\n\u0301\u00a0", min_size=1, max_size=4) | st.text(
    min_size=1, max_size=3
)
CATEGORIES = st.lists(TEXTS, min_size=2, max_size=3).map(tuple)
RESTRICTIONS = st.lists(TEXTS | CATEGORIES, max_size=2).map(tuple)


@st.composite
def rules(draw):
    names = draw(st.lists(st.sampled_from(["A", "object", 0, 1]), unique=True))
    patterns = []
    for language in draw(st.permutations(["sv", "fi", "zh-tw"]))[: draw(st.integers(2, 3))]:
        elements = draw(st.lists(TEXTS | TEXTS.map(Head), min_size=1, max_size=3))
        for name in names:
            kind = Word if isinstance(name, str) else Span
            elements.append(kind(name, draw(RESTRICTIONS), draw(st.booleans())))
        patterns.append((language, tuple(draw(st.permutations(elements)))))
    guards = [Guard("before", draw(CATEGORIES)), *(Guard("last", ("a",), name) for name in names)]
    return Rule(
        tuple(patterns),
        name=draw(st.none() | TEXTS),
        source=draw(st.sampled_from([None, patterns[0][0]])),
        cost=draw(st.none() | st.integers(-999, 999)),
        count=draw(st.integers(0, 9)),
        widest=draw(st.none() | st.integers(1, 9)),
        guards=tuple(guards[: draw(st.integers(0, 3))]),
        synthetic=draw(st.booleans()),
    )


@settings(max_examples=150, deadline=None)
@given(rules())
def test_a_written_rule_reads_back_equal(rule):
    assert parse_ale(write_ale([rule])) == [rule]


def test_figure_1():
    ((rule, line),) = read_ale(SHAPE)
    assert (rule.id, line) == ("women.cloth.shape.7", 2)
    assert rule.pattern("fi") == (Word("A", ("gen",)), "muotoinen", Word("B", ("nom",), True))
    assert list(rule.directions()) == [("se", "fi"), ("fi", "se")]


def test_literals_are_split_as_text_is():
    (rule,) = parse_ale('[a [en T-shirt, "(new)"] [ja 私はテニス] [zh 大丈 夫人]]')
    assert rule.pattern("en") == ("T", "-", "shirt", ",", "(", "new", ")")
    assert rule.pattern("ja") == ("私", "は", "テニス")
    assert rule.pattern("zh") == ("大丈", "夫人")


def test_an_id_comes_from_the_content_and_not_the_counts():
    def rule(target, count):
        return learned_rule("en", ["Cat"], "de", [target], count=count, cost=count)

    assert rule("Katze", 1).id == rule("Katze", 9).id != rule("Kater", 1).id


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        (SHAPE.replace("(A){gen}", "(C){gen}"), (4, 7), "rename it to (A)"),
        (SHAPE.replace("{shape}", "{shap}"), (3, 39), "Did you mean shape?"),
        (SHAPE + SHAPE, (7, 2), "already used on line 2"),
        (SHAPE.rstrip("]\n"), (4, 35), "Close it with ]"),
        ("[a [en x]]", (1, 2), "two or more languages"),
        ("[a [en x] [en y]]", (1, 12), "two en patterns"),
        ("[a [en @0] [de x @0]]", (1, 8), "fill itself"),
        ("[a [en] [de x]]", (1, 5), "empty"),
        ("[a [en @0 x @0] [de x @0]]", (1, 13), "twice"),
        ("[a [en (two words)] [de x]]", (1, 8), "Quote a literal bracket"),
        ("[a [en {name}] [de x]]", (1, 8), "Quote a placeholder"),
        ('[a [en "\\ud800"] [de x]]', (1, 8), "half of a character"),
        ("[my rule [en x] [de x]]", (1, 5), "not a setting"),
        ("[a [en x] [de x] if under {y}]", (1, 21), "if before"),
    ],
)
def test_errors_say_where_and_how_to_mend(text, place, words):
    with pytest.raises(InputError) as caught:
        read_ale(text, "a.ale", {"product", "shape", "gen", "nom"})
    assert (caught.value.line, caught.value.column) == place
    assert words in str(caught.value)
    assert "\n" + " " * (place[1] - 1) + "^\n" in str(caught.value)
