"""Learn with one part of the default method left out at a time.

Usage: python benchmarks/translation_ablation.py FOLDER

FOLDER holds train.tsv and test.tsv. Every row has the starting weights, with nothing tuned.
"""

import sys
from pathlib import Path

import sacrebleu
from timing import rows

from pyfocl import Rulebook

VARIANTS = {
    "everything": {},
    "no guards": {"guards": False},
    "guards on invented classes": {"cluster": True},
    "no expected words": {"expectation": False},
    "no slot rules": {"slots": False},
    "no templates": {"templates": 0},
    "no fluency model or expected words": {"order": 0},
}


def main(data):
    sources, wanted = zip(*(row.values() for row in rows(Path(data, "test.tsv"))), strict=True)
    for name, changes in VARIANTS.items():
        options, book = {"held_out": 0, **changes}, Rulebook()
        book.learn(Path(data, "train.tsv"), cluster=options.pop("cluster", None), options=options)
        texts = [translation.text for translation in book.translate(sources)]
        exact = sum(map(str.__eq__, texts, wanted)) / len(texts)
        score = sacrebleu.corpus_chrf(texts, [wanted]).score
        print(f"{name:36} exact {exact:6.1%}  chrF {score:.1f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
