"""Time `pyfocl align` beside NLTK's Gale-Church aligner, and score both.

Usage: python benchmarks/align.py PAIRS.tsv [SIZE ...]

Documents of each SIZE (default 1000) are drawn from the sentence pairs, with some sentences merged
or dropped and, from 2,000 on, an untranslated chapter. NLTK runs up to 2,000 sentences. Times are
whole-process CPU seconds.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from itertools import chain, count
from pathlib import Path

NLTK = """
import json, sys
from nltk.translate.gale_church import align_blocks
sides = ([len(line) for line in open(name, encoding="utf-8")] for name in sys.argv[1:])
for i, j in align_blocks(*sides):
    print(json.dumps({"source": [i], "target": [j]}))
"""
SHAPES = {(1, 1): 82, (2, 1): 6, (1, 2): 6, (1, 0): 3, (0, 1): 3}


def documents(pairs, size):
    """Return both sides, and the links between their sentences."""
    chance = random.Random(0)
    supply = chain(pairs, (chance.choice(pairs) for _ in count()))
    sides, links = ([], []), set()
    while min(map(len, sides)) < size:
        (shape,) = chance.choices(list(SHAPES), list(SHAPES.values()))
        if size >= 2000 and size // 3 <= len(sides[1]) < size // 3 + size // 10:
            shape = (0, 1)
        drawn = [next(supply) for _ in range(max(shape))]
        numbers = [range(len(side), len(side) + n) for side, n in zip(sides, shape, strict=True)]
        links |= {(i, j) for i in numbers[0] for j in numbers[1]}
        for side, wanted, texts in zip(sides, shape, zip(*drawn, strict=True), strict=True):
            side += texts if wanted == 2 else [" ".join(texts)] * wanted
    return sides, links


def measure(command, links):
    """Return CPU seconds, peak megabytes and the F1 of sentence links."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        beads = [json.loads(line) for line in process.stdout]
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command[1]} failed")
    found = {(i, j) for bead in beads for i in bead["source"] for j in bead["target"]}
    f1 = 200 * len(found & links) / (len(found) + len(links))
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, f1


def main():
    text = Path(sys.argv[1]).read_text("utf-8")
    (source, target), *pairs = (line.split("\t") for line in text.rstrip("\n").split("\n"))
    print(f"{'sentences':>10} {'aligner':8} {'seconds':>8} {'MB':>6} {'link F1':>8}")
    for size in map(int, sys.argv[2:] or ["1000"]):
        sides, links = documents(pairs, size)
        with tempfile.TemporaryDirectory() as folder:
            files = [Path(folder, "source.txt"), Path(folder, "target.txt")]
            for file, side in zip(files, sides, strict=True):
                file.write_text("\n".join(side) + "\n", "utf-8")
            options = ["--from", source, "--to", target, "--presplit", "--json"]
            commands = {"pyfocl": [sys.executable, "-m", "pyfocl", "align", *files, *options]}
            if size <= 2000:
                commands["NLTK"] = [sys.executable, "-c", NLTK, *files]
            for name, command in commands.items():
                seconds, megabytes, f1 = measure(command, links)
                print(f"{size:10,} {name:8} {seconds:8.2f} {megabytes:6.0f} {f1:8.1f}", flush=True)


if __name__ == "__main__":
    main()
