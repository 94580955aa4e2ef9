"""Other tools doing our jobs, and the files that they need. `jobs.py` calls these by name."""

import json
import sys
from collections import defaultdict
from functools import cache

from timing import lines, rows, write


@cache
def _parents():
    return {row["category"]: row["parent"] for row in rows("hierarchy.tsv")}


@cache
def _above(role, word):
    return {f"{role}_{word}": 1} | (_above(role, _parents()[word]) if word in _parents() else {})


def _features(row):
    """A peer that knows no hierarchy is told every category of every word."""
    return {name: 1 for role in list(row)[1:-1] for name in _above(role, row[role])}


def tree(table, test=None):
    """Fit a decision tree for each head and, given a test table, print its answers."""
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.tree import DecisionTreeClassifier

    def narrow(matrix):
        matrix.indices, matrix.indptr = (a.astype("int32") for a in (matrix.indices, matrix.indptr))
        return matrix

    train, asked, answers = defaultdict(list), defaultdict(dict), {}
    for row in rows(table):
        train[row["head"]].append(row)
    for number, row in enumerate(rows(test) if test else ()):
        asked[row["head"]][number] = row
    for head, own in train.items():
        coder, model = DictVectorizer(), DecisionTreeClassifier(criterion="entropy", random_state=0)
        model.fit(narrow(coder.fit_transform(map(_features, own))), [row["target"] for row in own])
        if head in asked:
            found = model.predict(narrow(coder.transform(map(_features, asked[head].values()))))
            answers |= zip(asked[head], found, strict=True)
    print(*(answers[number] for number in sorted(answers)), sep="\n")


def arff():
    """Both tables for Weka, with an attribute for each word or category in each role."""
    tables = {name: list(rows(f"{name}.tsv")) for name in ("train", "test")}
    names = sorted({name for row in tables["train"] for name in _features(row)})
    targets = sorted({row["target"] for table in tables.values() for row in table})
    header = ["@relation examples", *(f"@attribute {name} {{0,1}}" for name in names)]
    header += [f"@attribute target {{{','.join(targets)}}}", "@data"]

    def line(row):
        held = _features(row)
        return ",".join([*("01"[name in held] for name in names), row["target"]])

    for name, table in tables.items():
        write(f"{name}.arff", [*header, *map(line, table)])


def stream(table):
    """Print each row as a sentence from Apertium's bilingual dictionary."""
    for row in rows(table):
        words = (row[role] for role in ("subject", "object", "oblique"))
        verb = f"^{row['head']}<vblex>/t0<vblex>/t1<vblex>/t2<vblex>/t3<vblex>$"
        print(verb, *(f"^{word}<n>/x<n>$" for word in words), "^.<sent>/.<sent>$")


def aligner(*documents):
    from nltk.translate.gale_church import align_blocks

    for i, j in align_blocks(*(list(map(len, lines(name))) for name in documents)):
        print(json.dumps({"source": [i], "target": [j]}))


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
