"""Time learning and using selection rules, beside scikit-learn's decision tree.

Usage: python benchmarks/selection.py [EXAMPLES-PER-RULE[:LEAVES] ...]

The defaults, 300 and 3000, give about 27,000 and 270,000 training rows over 2,000 leaves.
"""

import os
import sys
import tempfile
from pathlib import Path

from timing import cost

DATA = Path(__file__).resolve().with_name("selection_data.py")
TREE = """
import csv, sys
from collections import defaultdict
from functools import cache
from sklearn.feature_extraction import DictVectorizer
from sklearn.tree import DecisionTreeClassifier

def rows(name):
    return list(csv.reader(open(name), delimiter="\\t"))[1:]
parent = dict(rows("hierarchy.tsv"))
@cache
def features(role, word):
    return {f"{role} {word}": 1} | (features(role, parent[word]) if word in parent else {})
def encoded(row):
    return {name: 1 for role, word in enumerate(row[1:-1]) for name in features(role, word)}
def narrow(matrix):
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    return matrix
def by_head(name):
    heads = defaultdict(list)
    for row in rows(name):
        heads[row[0]].append(row)
    return heads
right, test = [], by_head(sys.argv[1]) if sys.argv[1:] else {}
for head, train in by_head("train.tsv").items():
    encoder, tree = DictVectorizer(), DecisionTreeClassifier(criterion="entropy", random_state=0)
    tree.fit(narrow(encoder.fit_transform(map(encoded, train))), [row[-1] for row in train])
    if head in test:
        answers = tree.predict(narrow(encoder.transform(map(encoded, test[head]))))
        right += [answer == row[-1] for answer, row in zip(answers, test[head])]
print(right and 100 * sum(right) / len(right))
"""
API = "from pyfocl import Rulebook; "
EXPORT = """
csv_read_file('test.tsv', [Header|Rows], [convert(false)]), Header =.. [_, _, A, B, C, _],
forall(member(row(H, X, Y, Z, _), Rows), (select_target(H, [A-X, B-Y, C-Z], T), writeln(T)))
"""
LEARNERS = {
    "given": ["--hierarchy", "hierarchy.tsv"],
    "given, --method focl": ["--hierarchy", "hierarchy.tsv", "--method", "focl"],
    "none, --no-cluster": ["--no-cluster"],
    "none": [],
    "incomplete": ["--hierarchy", "incomplete.tsv"],
    "incomplete, --cluster": ["--hierarchy", "incomplete.tsv", "--cluster"],
}


def accuracy(answers):
    wanted = [line.split("\t")[-1] for line in Path("test.tsv").read_text().splitlines()[1:]]
    pairs = list(zip(answers.output.splitlines(), wanted, strict=True))
    return f"{100 * sum(given == target for given, target in pairs) / len(pairs):.2f}%"


def report(job, spent, note=""):
    print(f"  {job:42}{spent}  {note}", flush=True)


def run(size):
    cost(sys.executable, DATA, *size.split(":"))
    print(f"{len(Path('train.tsv').read_text().splitlines()) - 1:,} training rows ({size})")
    peer = cost(sys.executable, "-c", TREE)
    score = float(cost(sys.executable, "-c", TREE, "test.tsv").output)
    report("scikit-learn's tree", peer, f"{score:.2f}%")
    for number, (name, options) in enumerate(LEARNERS.items()):
        spent = cost("pyfocl", "learn", number, "train.tsv", *options)
        score = accuracy(cost("pyfocl", "select", number, "test.tsv"))
        report(f"learn, hierarchy {name}", spent, f"{score}  {peer.seconds / spent.seconds:.1f}x")
    learn = API + "Rulebook().learn('train.tsv', hierarchy='hierarchy.tsv')"
    report("learn, API", cost(sys.executable, "-c", learn))
    report("select the test tenth, command", cost("pyfocl", "select", 0, "test.tsv"))
    report("select, API", cost(sys.executable, "-c", API + "Rulebook('0').select('test.tsv')"))
    report("export", cost("pyfocl", "export", 0, "-o", "rules.pl"))
    spent = cost("swipl", "-g", EXPORT, "-t", "halt", "rules.pl")
    report("select, exported Prolog", spent, accuracy(spent))


if __name__ == "__main__":
    for size in sys.argv[1:] or ("300", "3000"):
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            run(size)
