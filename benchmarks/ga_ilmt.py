"""The ablation of `--method ga-ilmt`, and the time that learning and correcting take.

Usage: python benchmarks/ga_ilmt.py ablation FOLDER [ONLINE-VARIANT ...]
       python benchmarks/ga_ilmt.py speed FOLDER [SIZE ...]

FOLDER holds train.tsv and test.tsv. The ablation scores every variant frozen, or only the named
ones online. Speed learns from the first SIZE pairs, then corrects 20 test sentences in a rulebook
that is open. Times are CPU seconds.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from timing import rows, timed

from pyfocl import Rulebook
from pyfocl.evaluate import evaluate
from pyfocl.evaluate.verdicts import ONE_UNKNOWN

VARIANTS = {
    "full": {},
    "no-network": {"network": False},
    "no-genetic": {"genetic": False},
    "neither": {"network": False, "genetic": False},
    "no-partners": {"partners": False},
}


def ablation(folder, online):
    print("variant\tmode\trules\tlearning s\texact %\tone unknown word %\tchrF")
    for name in online or VARIANTS:
        book, options = Rulebook(), VARIANTS[name]
        summary, spent = timed(book.learn, folder / "train.tsv", method="ga-ilmt", options=options)
        (learned,) = summary.details["translation"].values()
        found = evaluate(book, folder / "test.tsv", online=bool(online)).figures
        unknown = 100 * found["classes"][ONE_UNKNOWN] / found["sentences"]
        figures = (f"{figure:.1f}" for figure in (spent, found["exact"], unknown, found["chrf"]))
        mode = "online" if online else "frozen"
        print(name, mode, learned["rules"], *figures, sep="\t", flush=True)


def speed(folder, sizes):
    print("pairs\tlearning s\topening s\tfirst correction s\tmedian s\tslowest s")
    test = [tuple(row.values()) for row in rows(folder / "test.tsv")][:20]
    train = list(rows(folder / "train.tsv"))
    for size in map(int, sizes or ["2000", "20000"]):
        with tempfile.TemporaryDirectory() as place:
            book = Rulebook(place)
            _, learning = timed(book.learn, train[:size], method="ga-ilmt")
            _, opening = timed(book.translate, test[0][0])
            times = [timed(book.correct, *pair)[1] for pair in test]
        figures = learning, opening, times[0], statistics.median(times), max(times)
        print(size, *(f"{figure:.2f}" for figure in figures), sep="\t", flush=True)


if __name__ == "__main__":
    {"ablation": ablation, "speed": speed}[sys.argv[1]](Path(sys.argv[2]), sys.argv[3:])
