"""What `speed.py` times: groups of jobs, each with the doors through which it can be done.

A group runs in an empty folder. Its jobs are done in order, so later ones use what earlier ones
wrote; what it runs itself is not timed. Data are made and scored in little memory or in other
processes, because a process's peak counts that of its parent.
"""

import json
import re
import shlex
import shutil
import sys
from collections.abc import Callable
from functools import partial
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from timing import cost, lines, rows, write

HERE = Path(__file__).resolve().parent
PYFOCL = (sys.executable, "-m", "pyfocl")
PEERS = (sys.executable, HERE / "peers.py")
WEKA = ("weka", "-m", "4g", "-c", "weka.classifiers.rules.JRip", "--")
DIRECTION = "--from xx --to yy"
SELECT = """csv_read_file('{}', [Header|Rows], [convert(false)]), Header =.. [_, _, A, B, C, _],
forall(member(row(H, X, Y, Z, _), Rows), (select_target(H, [A-X, B-Y, C-Z], T), writeln(T)))"""
FIRST_PAGE = """from pyfocl.review.server import create_app; from pyfocl.review.session import *
assert create_app(Session(Rulebook('book'))).test_client().get('/').status_code == 200"""


class Inputs(NamedTuple):
    scale: float
    seed: int
    pairs: Path | None

    def examples(self, per_rule, leaves=2000, heads=25):
        """Write selection examples, and return how many are for training."""
        per_rule = max(3, round(per_rule * self.scale))
        cost(sys.executable, HERE / "selection_data.py", per_rule, leaves, self.seed, heads)
        return size("train.tsv") - 1

    def sentences(self, count, *, real=True):
        count, pairs = round(count * self.scale), [self.pairs] if real and self.pairs else []
        cost(sys.executable, HERE / "sentence_data.py", count, self.seed, *pairs)
        return count


class Door(NamedTuple):
    name: str
    words: tuple
    score: Callable[[], str] | None = None
    needs: tuple = ()  # programs or Python modules
    before: tuple = ()  # commands that are not timed
    peer: bool = False


class Job:
    def __init__(self, name, amount, unit, *doors):
        self.name, self.amount, self.unit, self.doors = name, amount, unit, doors


def pyfocl(line):
    return (*PYFOCL, *shlex.split(line))


def command(line, score=None, **details):
    return Door("command", pyfocl(line), score, **details)


def api(code, score=None, **details):
    return Door("API", (sys.executable, "-c", f"from pyfocl import *; {code}"), score, **details)


def prolog(goal, *files, score=None):
    words = ("swipl", "-g", goal, "-t", "halt", "rules.pl", *files)
    return Door("Prolog export", words, score)


def peer(name, *words, score=None, needs=(), before=()):
    return Door(name, words, score, needs, before, peer=True)


def size(name):
    return sum(1 for _ in lines(name))


def agreement(answers, wanted):
    same = [a == b for a, b in zip(answers, wanted, strict=True)]
    return f"{sum(same) / len(same):.1%}"


def right_targets(*words, table="test.tsv", pattern=r"^(.*)$"):
    """Score the last output, or that of these words."""
    if words:
        cost(*words)
    answers = (found[1] for line in lines("output.txt") if (found := re.search(pattern, line)))
    return agreement(answers, (row["target"] for row in rows(table)))


def right_sentences():
    return agreement(lines("output.txt"), lines("wanted.txt"))


def right_links():
    def links(name):
        beads = map(json.loads, lines(name))
        return {link for bead in beads for link in product(bead["source"], bead["target"])}

    found, wanted = links("output.txt"), links("links.json")
    return f"F1 {200 * len(found & wanted) / (len(found) + len(wanted)):.1f}"


def changing(name, amount, unit, line, code):
    """A job that changes a rulebook, so that each door needs a copy of its own."""
    for copy in ("first", "second"):
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree("book", copy)
    doors = command(line.format("first")), api(f"book = Rulebook('second'); book.{code}")
    return Job(name, amount, unit, *doors)


def reading(name, amount, unit, line, code, *others, score=None):
    """A job on the rulebook `book`, which stays as it is."""
    doors = command(line, score), api(f"Rulebook('book').{code}")
    return Job(name, amount, unit, *doors, *others)


def exporting(name, amount, unit):
    line, code = "export book -o rules.pl", "export('prolog', 'api.pl')"
    return reading(f"`export` {name}", amount, unit, line, code)


def evaluating(name, amount, unit):
    code = "from pyfocl.evaluate import evaluate; evaluate(Rulebook('book'), 'test.tsv')"
    return Job(f"`evaluate` {name}", amount, unit, command("evaluate book test.tsv"), api(code))


def start(_):
    yield Job("`--help`; `import pyfocl`", 1, "", command("--help"), api("pass"))
    verbs, primer = (HERE.parent / "examples" / name for name in ("verbs-ja-en", "primer-en-ja"))
    cost(*PYFOCL, "learn", "book", verbs / "train.tsv", "--hierarchy", verbs / "hierarchy.tsv")
    write("one.tsv", islice(lines(verbs / "test.tsv"), 2))
    yield reading("`select`", 1, "row", "select book one.tsv", "select('one.tsv')")
    shutil.rmtree("book")
    cost(*PYFOCL, "learn", "book", primer / "train.tsv")
    write("one.txt", [line := "She likes tea very much."])
    yield reading("`translate`", 1, "line", "translate book one.txt", f"translate({line!r})")


def selection(inputs):
    count, learn = inputs.examples(300), "learn {} train.tsv --hierarchy hierarchy.tsv"
    tested = size("test.tsv") - 1

    def learning(book, line):
        score = partial(right_targets, *pyfocl(f"select {book} test.tsv"))
        return command(line.format(book), score)

    def tree(table):
        score = partial(right_targets, *PEERS, "tree", table, "test.tsv")
        return peer("scikit-learn's tree", *PEERS, "tree", table, score=score, needs=["sklearn"])

    yield Job(
        "`learn` selection rules", count, "rows",
        learning("book", learn),
        api("Rulebook('api').learn('train.tsv', hierarchy='hierarchy.tsv')"),
        tree("train.tsv"),
    )  # fmt: skip
    doors = learning("noisy", learn.replace("train", "noisy")), tree("noisy.tsv")
    yield Job("`learn` with 5% noise", count, "rows", *doors)
    yield Job("`learn --method focl`", count, "rows", learning("focl", f"{learn} --method focl"))
    yield Job("`learn` with no hierarchy", count, "rows", learning("bare", "learn {} train.tsv"))
    yield exporting("selection rules", count, "rows")
    export = prolog(SELECT.format("test.tsv"), score=right_targets)
    line, code = "select book test.tsv", "select('test.tsv')"
    yield reading("`select`", tested, "rows", line, code, export, score=right_targets)
    line, code = "select book test.tsv --explain", "explain('test.tsv')"
    yield reading("`select --explain`", tested, "rows", line, code)
    yield evaluating("selection", tested, "rows")
    yield Job("`evaluate --folds 2`", count, "rows", command("evaluate book --folds 2"))
    per_rule = max(1, tested // 100)
    code = f"from pyfocl.evaluate.artificial import *; generate(Rulebook('book'), {per_rule})"
    line = f"generate book --per-rule {per_rule}"
    yield Job("`generate`", per_rule, "rows a rule", command(line), api(code))


def jrip(inputs):
    """JRip learns one head at a time, and is too slow for a larger hierarchy."""
    count = inputs.examples(300, leaves=200, heads=1)
    line = "learn book train.tsv --hierarchy hierarchy.tsv"
    score = partial(right_targets, *pyfocl("select book test.tsv"))
    theirs = peer(
        "Weka's JRip", *WEKA, "-t", "train.arff", "-T", "test.arff", "-p", "0",
        score=partial(right_targets, pattern=r"\d+:t\d+ +\d+:(t\d+)"),
        needs=["weka"], before=[(*PEERS, "arff")],
    )  # fmt: skip
    yield Job("`learn` one head", count, "rows", command(line, score), theirs)


def lrx(inputs):
    """The hidden rules themselves, over a hierarchy small enough for `lrx-comp`."""
    count = inputs.examples(100, leaves=200)
    cost(*pyfocl("import book hierarchy.tsv hidden.pl"))
    cost(*pyfocl("export book -o rules.pl"))
    cost(*pyfocl("export book --format lrx -o rules.lrx --set order=head,subject,object,oblique"))
    cost(*PEERS, "stream", "train.tsv", output="stream.txt")
    score = partial(right_targets, table="train.tsv")
    theirs = peer(
        "`lrx-proc`", "lrx-proc", "-m", "rules.bin", "stream.txt",
        score=partial(score, pattern=r"<vblex>/([^$]*)<vblex>\$"),
        needs=["lrx-comp", "lrx-proc"], before=[("lrx-comp", "rules.lrx", "rules.bin")],
    )  # fmt: skip
    export = prolog(SELECT.format("train.tsv"), score=score)
    line, code = "select book train.tsv", "select('train.tsv')"
    yield reading("`select` over 200 words", count, "rows", line, code, export, theirs, score=score)


def translation(inputs):
    """The memory and the text both grow, so that their product grows a hundredfold."""
    count, tested = inputs.sentences(800), size("new.txt")
    doors = command("learn book train.tsv"), api("Rulebook('api').learn('train.tsv')")
    yield Job("`learn` translation", count, "pairs", *doors)
    yield exporting("translation", count, "pairs")
    export = prolog("forall(item(S), (translate(xx, yy, S, T), writeln(T)))", "tokens.pl")
    text = "open('new.txt', encoding='utf-8').read().splitlines()"
    line, code = "translate book new.txt --no-marks", f"translate({text})"
    yield reading("`translate`", tested, "lines", line, code, export, score=right_sentences)
    options = shlex.split("--progress=none --tm=memory.po -t new.po new.po theirs.po")
    theirs = peer("`pretranslate`", "pretranslate", *options, needs=["pretranslate"])
    line, code = f"translate book new.po -o ours.po {DIRECTION}", "fill('new.po', source='xx')"
    yield reading("`translate` a PO file", tested, "messages", line, code, theirs)
    yield reading("`check`", tested, "lines", "check book new.txt", f"check({text})")
    yield evaluating("translation", tested, "pairs")
    yield from feedback(count)


def feedback(count):
    pair = tuple(next(rows("test.tsv")).values())
    write("pair.tsv", islice(lines("test.tsv"), 2))
    yield changing("`correct` once", count, "pairs", "correct {} pair.tsv", f"correct{pair!r}")
    write("pairs.tsv", islice(lines("test.tsv"), 1 + (corrected := max(2, count // 100))))
    line, code = "correct {} pairs.tsv", "correct_file('pairs.tsv')"
    yield changing("`correct` a file", corrected, "pairs", line, code)
    goal = "transfer(Id, _, _)"
    yield reading("`query`", count, "pairs", f"query book '{goal}'", f"query({goal!r})")
    yield reading("`review --list`", count, "pairs", "review book --list", "rules()")
    yield Job("`review`, the first page", count, "pairs", api(FIRST_PAGE, needs=["flask"]))
    cost(*pyfocl("review book --list --limit 1 --json"))
    rule = json.loads(next(lines("output.txt")))["id"]
    # The command first tries the change on the examples.
    code = f"preview('reject', {rule!r}); book.reject({rule!r})"
    yield changing("`review --reject`", count, "pairs", f"review {{}} --reject {rule}", code)


def methods(inputs):
    count = inputs.sentences(200)
    line = "learn ga train.tsv --method ga-ilmt"
    yield Job("`learn --method ga-ilmt`", count, "pairs", command(line))
    line = "learn book train.tsv --method webtran --lexicon classes.tsv"
    yield Job("`learn --method webtran`", count, "pairs", command(line))
    yield reading("`classify`", count, "pairs", "classify book", "classify()")


def alignment(inputs):
    """NLTK's time and memory grow with the square of the size, so it has the short text only."""
    count, documents = inputs.sentences(100), ("source.txt", "target.txt")
    line = f"align {' '.join(documents)} {DIRECTION} --presplit --json"
    texts = f"*map(Path, {documents})"
    yield Job(
        "`align`", count, "sentences",
        command(line, right_links),
        api(f"from pathlib import Path; align({texts}, source='xx', target='yy', presplit=True)"),
        peer("NLTK's aligner", *PEERS, "aligner", *documents, score=right_links, needs=["nltk"]),
    )  # fmt: skip
    count = inputs.sentences(1000)
    yield Job("`align` a long text", count, "sentences", command(line, right_links))


def interlingua(inputs):
    count = inputs.sentences(200, real=False)
    tested, files = size("new.txt"), ("train.xx.conllu", "train.yy.conllu")
    line = f"learn book {' '.join(files)} --hierarchy hierarchy.tsv --lexicon lexicon.tsv"
    code = f"Rulebook('api').learn(*{files}, hierarchy='hierarchy.tsv', lexicon='lexicon.tsv')"
    yield Job("`learn` concepts", count, "sentences a language", command(line), api(code))
    yield exporting("concepts", count, "sentences a language")
    export = prolog("forall(item(S), (analyse_tree(xx, S, T), writeln(T)))", "trees.pl")
    line, code = "analyse book new.conllu --language xx", "analyse('new.conllu', 'xx')"
    yield reading("`analyse`", tested, "sentences", line, code, export)
    export = prolog("forall(item(S), (translate_tree(xx, yy, S, T), writeln(T)))", "trees.pl")
    line, code = f"translate book new.conllu {DIRECTION}", "generate('new.conllu', 'xx', 'yy')"
    yield reading("`translate` CoNLL-U", tested, "sentences", line, code, export)


def exchange(inputs):
    count, files = inputs.sentences(1000, real=False), ("train.xx.conllu", "train.yy.conllu")
    doors = (
        command(f"extract {' '.join(files)} --min-count 1"),
        api(f"extract(*{files}, min_count=1)"),
    )
    yield Job("`extract`", count, "pairs", *doors)
    needs = ["lt-comp", "lt-proc"]
    compiling = [("lt-comp", "lr", "analyser.dix", "analyser.bin")]
    yield Job(
        "`forms`", count, "lines",
        command("forms analyser.bin source.txt --language xx", needs=needs, before=compiling),
        api("word_forms('analyser.bin', 'source.txt', 'xx')", needs=needs),
    )  # fmt: skip
    links = (f"c{number}\tc{number // 5}" for number in range(1, 20 * count + 1))
    write("links.tsv", ["category\tparent", *links])
    doors = command("import book links.tsv"), api("Rulebook('api').import_('links.tsv')")
    yield Job("`import` a hierarchy", 20 * count, "links", *doors)
    rule = "[r{0} [xx w{0} (A){{ADJ1}}] [yy (A) v{0}]]"
    write("rules.ale", map(rule.format, range(count)))
    files = "rules.ale", "classes.tsv"
    uncached = api(f"Rulebook('ale-api').import_(*{files})", before=[("rm", "-rf", "cache")])
    yield Job("`import` ALE", count, "rules", command(f"import ale {' '.join(files)}"), uncached)
    yield Job("`check` the rules", count, "rules", command("check ale"))
    for format in ("ale", "dcg", "json", "rtx"):
        line = f"export ale --format {format} {DIRECTION}"
        yield Job(f"`export --format {format}`", count, "rules", command(line))


_GROUPS = (start, selection, jrip, lrx, translation, methods, alignment, interlingua, exchange)
GROUPS = {group.__name__: group for group in _GROUPS}
