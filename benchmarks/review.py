"""CPU time of the review page's requests: python benchmarks/review.py [RULES]"""

import random
import sys
import tempfile
import time
from itertools import chain
from pathlib import Path

from pyfocl import Rulebook
from pyfocl.formats.table import table_text
from pyfocl.formats.transfer_clauses import rule_clause
from pyfocl.model.transfer import Span, learned_rule
from pyfocl.review.server import create_app
from pyfocl.review.session import Session

PAIRS = 20_000


def generate(folder, size):
    """Phrases and templates over 5,000 words, and sentences made of the phrases."""
    chance = random.Random(0)
    rules, phrases = {}, []
    while len(rules) < size:
        numbers = chance.sample(range(5000), chance.randint(1, 4))
        source, target = [f"wort{n}" for n in numbers], [f"sanä{n}" for n in numbers]
        phrases.append((source, target))
        slot, count = [Span(0)] * (len(rules) % 2), 2 + 100_000 // (len(rules) + 100)
        counts = {"count": count, "right": chance.randint(1, count)}
        rule = learned_rule("de", source + slot, "fi", slot + target, **counts)
        rules[rule.id] = rule
    sentences = (zip(*chance.sample(phrases[:2000], 3), strict=True) for _ in range(PAIRS))
    rows = ([" ".join(chain(*side)) for side in sides] for sides in sentences)
    for name, text in {
        "learned/translation.de.fi.rules.pl": "".join(map(rule_clause, rules.values())),
        "examples/translation/pairs.csv": table_text(["de", "fi"], rows),
    }.items():
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text(text, "utf-8")


def main(size):
    with tempfile.TemporaryDirectory() as folder:
        generate(Path(folder), size)
        book = Rulebook(folder)
        client = create_app(Session(book)).test_client()

        def timed(label, *requests):
            start = time.process_time()
            for path, form in requests:
                response = client.post(path, data=form) if form else client.get(path)
                assert response.status_code == 200, response.text
            print(f"{label:32}{time.process_time() - start:6.2f} s")

        page = ("/", None)
        timed("first page, from a cold start", page)
        first, second, third = ({"id": r.id, "was": r.text} for r in book.rules(limit=3))
        edit = {"change": "edit", "text": book.rule(first["id"]).editable, **first}
        timed("another rule", (f"/?id={second['id']}", None))
        timed("search", ("/?search=wort123", None))
        timed("another order", ("/?order=errors&page=900", None))
        timed("check an edit", ("/check", edit))
        timed("first preview", ("/preview", edit))
        timed("preview", ("/preview", edit))
        timed("save an edit, and show the list", ("/save", edit), page)
        timed("accept, and show the list", ("/accept", second | {"sure": ""}), page)
        timed("reject, and show the list", ("/reject", third), page)
        timed("undo, and show the list", ("/undo", {"from": "rules"}), page)
        timed("first sentence tried", ("/try?text=wort1 wort2 wort3", None))
        timed("try a sentence", (f"/try?text={book.rule(third['id']).sides[0][1]}", None))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
