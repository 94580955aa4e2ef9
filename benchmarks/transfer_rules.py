"""Time loading and applying a large synthetic rule base, with no fluency model.

Usage: python benchmarks/transfer_rules.py [RULES]

Half of the RULES (default 100,000) are phrases, and half templates with one or two span slots.
"""

import random
import sys
import tempfile
from pathlib import Path

from timing import timed

from pyfocl import Rulebook
from pyfocl.formats.transfer_clauses import rule_clause
from pyfocl.model.transfer import Span, learned_rule

CHANCE = random.Random(0)
WORDS = [f"w{number}" for number in range(5000)]


def words(least, most):
    # The square makes some words far commoner than others, as in real text.
    size = CHANCE.randint(least, most)
    return [WORDS[int(len(WORDS) * CHANCE.random() ** 2)] for _ in range(size)]


def template():
    pattern = words(3, 8)
    for number in range(CHANCE.randint(1, 2)):
        pattern.insert(CHANCE.randint(0, len(pattern)), Span(number))
    return pattern


def rule(pattern):
    target = [f"t{item}" if isinstance(item, str) else item for item in pattern]
    return learned_rule("xx", pattern, "yy", CHANCE.sample(target, len(target)))


def sentence(templates, phrases):
    chosen = (item for _ in range(CHANCE.randint(1, 2)) for item in CHANCE.choice(templates))
    return " ".join(w if isinstance(w, str) else " ".join(CHANCE.choice(phrases)) for w in chosen)


def shown(label, *call):
    result, seconds = timed(*call, "xx", "yy")
    print(f"{label}: {seconds:.2f} s")
    return result, seconds


def main(count=100_000):
    phrases = [[word] for word in WORDS] + [words(2, 4) for _ in range(count // 2 - len(WORDS))]
    templates = [template() for _ in range(count // 2)]
    sentences = [sentence(templates, phrases) for _ in range(2000)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "learned", "translation.xx.yy.rules.pl")
        path.parent.mkdir()
        path.write_text("".join(rule_clause(rule(p)) for p in phrases + templates), "utf-8")
        book = Rulebook(folder)
        shown(f"load and index {count:,} rules", book.translate, "w0")
        found, seconds = shown("2,000 sentences", book.translate, sentences)
        length = sum(len(translation.tokens) for translation in found) / len(found)
        print(f"{len(found) / seconds:.0f} a second, of {length:.0f} tokens on average")
        shown("200 tokens", book.translate, " ".join(words(200, 200)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
