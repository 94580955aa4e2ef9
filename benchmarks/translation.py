"""Time learning and translating beside translate-toolkit's `pretranslate`.

Usage: python benchmarks/translation.py FOLDER [SHARE ...]

FOLDER holds train.tsv and test.tsv. Each SHARE (default 1) of the training pairs is learned, to
show growth. Times are whole-process CPU seconds. Install rapidfuzz, which speeds the peer up.
"""

import sys
import tempfile
from pathlib import Path

import sacrebleu
from timing import cost
from translate.storage import po

PYFOCL = (sys.executable, "-m", "pyfocl")


def rows(path):
    return [line.split("\t") for line in path.read_text("utf-8").split("\n")[:-1]]


def write_rows(path, table):
    path.write_text("".join("\t".join(row) + "\n" for row in table), "utf-8")


def write_po(path, pairs):
    catalogue = po.pofile()
    for source, target in pairs:
        catalogue.addsourceunit(source).target = target
    catalogue.savefile(str(path))


def compare(folder, header, train, test):
    write_rows(folder / "train.tsv", [header, *train])
    write_rows(folder / "new.txt", [[source] for source, _ in test])
    write_po(folder / "memory.po", train)
    write_po(folder / "new.po", [(source, "") for source, _ in test])
    new, book = folder / "new.po", folder / "book"
    options = ["--progress=none", f"--tm={folder / 'memory.po'}", "-t", new]
    peer = cost("pretranslate", *options, new, folder / "filled.po")
    learning = cost(*PYFOCL, "learn", book, folder / "train.tsv")
    translating = cost(*PYFOCL, "translate", book, folder / "new.txt", "--no-marks")
    answers = translating.output.split("\n")[:-1]
    right = sum(answer == target for answer, (_, target) in zip(answers, test, strict=True))
    score = sacrebleu.corpus_chrf(answers, [[target for _, target in test]]).score
    size = sum(path.read_bytes().count(b"\ntransfer(") for path in book.glob("learned/*"))
    print(f"{len(train):,} pairs, {size:,} rules")
    print(f"  {right / len(test):.1%} exactly right, chrF {score:.1f}")
    print(f"  pretranslate {peer}")
    print(f"  learn        {learning}  {learning.seconds / peer.seconds:.1f} times as long")
    print(f"  translate    {translating}  {peer.seconds / translating.seconds:.2f} times as fast")


def main(data, *shares):
    (header, *train), (_, *test) = rows(Path(data, "train.tsv")), rows(Path(data, "test.tsv"))
    for share in map(float, shares or [1]):
        with tempfile.TemporaryDirectory() as folder:
            compare(Path(folder), header, train[: int(share * len(train))], test)


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
