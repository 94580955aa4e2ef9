"""Time every command, its API call and the Prolog export beside their peers, at two sizes.

Prints a Markdown table of whole-process CPU seconds and peak megabytes. Growth is how many times
longer the tenfold input takes. Beside a peer stands how many times faster the command is, at each
size. What is right is scored on the tenfold input.
"""

import argparse
import importlib.util
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

from jobs import GROUPS, Inputs
from timing import Cost, cost

HEADER = ("Job", "Through", "Small, s", "MB", "Tenfold, s", "MB", "Growth", "Peer ÷ ours", "Right")
# Not every installer compiles what it installs, and no timed process should pay for that.
WARM_UP = """
import contextlib, pkgutil, sys, pyfocl
ours = [found.name for found in pkgutil.walk_packages(pyfocl.__path__, "pyfocl.")]
for name in ours + sys.argv[1:]:
    with contextlib.suppress(ImportError, pyfocl.SetupError):
        name.endswith("__main__") or __import__(name)
"""
PEER_MODULES = {
    "selection": ["sklearn.feature_extraction", "sklearn.tree"],
    "translation": ["translate.tools.pretranslate", "sacrebleu"],
    "alignment": ["nltk"],
}


class Result(NamedTuple):
    amount: int
    unit: str
    cost: Cost
    ratio: float | None
    score: str


def installed(name):
    """A program or a package. Our own scripts are no packages, whatever they are named."""
    found = importlib.util.find_spec(name)
    return shutil.which(name) or (found and found.submodule_search_locations is not None)


def measure(group, inputs):
    """Run a group's jobs in an empty folder, giving a result for each job and door."""
    results = {}
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for job in group(inputs):
            for door in job.doors:
                if missing := [name for name in door.needs if not installed(name)]:
                    print(f"Skipped {job.name}, {door.name}: no {missing[0]}.", file=sys.stderr)
                    continue
                for words in door.before:
                    cost(*words)
                spent = cost(*door.words)
                ours = results.get((job.name, "command"))
                ratio = spent.seconds / ours.cost.seconds if door.peer else None
                score = door.score() if door.score else ""
                results[job.name, door.name] = Result(job.amount, job.unit, spent, ratio, score)
    return results


def table_rows(small, large):
    previous = None
    for (job, door), first in small.items():
        second = large.get((job, door))
        results = [first, second] if second else [first]
        amounts = " and ".join(f"{result.amount:,}" for result in results)
        label = f"{job}: {amounts} {first.unit}" if first.unit else job
        costs = [text for r in results for text in (f"{r.cost[0]:.2f}", f"{r.cost[1]:.0f}")]
        costs += [f"{second.cost.seconds / first.cost.seconds:.1f}"] if second else [""] * 3
        ratios = ", ".join(f"{result.ratio:.1f}" for result in results if result.ratio)
        yield [label if job != previous else "", door, *costs, ratios, results[-1].score]
        previous = job


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(GROUPS)}; by default all")
    parser.add_argument("--scale", type=float, default=1, help="multiplies every size")
    parser.add_argument("--seed", type=int, default=0, help="of the generated inputs")
    parser.add_argument("--pairs", type=Path, help="a TSV of sentence pairs, for generated ones")
    parser.add_argument("--small", action="store_true", help="leave out the tenfold inputs")
    given = parser.parse_args()
    if unknown := set(given.groups) - set(GROUPS):
        parser.error(f"no such group: {', '.join(sorted(unknown))}")
    groups = given.groups or GROUPS
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        cost(sys.executable, "-c", WARM_UP, *(m for g in groups for m in PEER_MODULES.get(g, ())))
    small = Inputs(given.scale, given.seed, given.pairs and given.pairs.resolve())
    large = small._replace(scale=10 * small.scale)
    print("|", " | ".join(HEADER), "|\n|---|---|" + "--:|" * (len(HEADER) - 2))
    for name in groups:
        first = measure(GROUPS[name], small)
        second = {} if given.small or name == "start" else measure(GROUPS[name], large)
        for row in table_rows(first, second):
            print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
