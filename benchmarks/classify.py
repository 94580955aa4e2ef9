"""Hide some words' classes, learn by the Webtran method, and score the suggested classes.

Usage: python benchmarks/classify.py PAIRS.tsv SOURCE-FORMS.tsv [TARGET-FORMS.tsv]

Parts of speech stand in for classes: every fifth source form is left out of the lexicon.
"""

import sys

from timing import rows

from pyfocl import Rulebook


def main():
    pairs, forms, *others = (list(rows(name)) for name in sys.argv[1:])
    source, target = pairs[0]
    hidden = {word: set() for word in sorted({row["form"] for row in forms})[::5]}
    for row in forms:
        hidden.get(row["form"], set()).add(row["pos"])
    lexicon = [row | {"language": source} for row in forms if row["form"] not in hidden]
    lexicon += [row | {"language": target} for table in others for row in table]
    book = Rulebook()
    print(book.learn(pairs, lexicon=lexicon, method="webtran"))
    found = [each for each in book.classify(min_score=0) if each.word in hidden]
    print(f"{len(hidden)} words hidden")
    for least in (0, 1, 2, 5):
        right = [each.category in hidden[each.word] for each in found if each.score >= least]
        print(f"score {least} or more: {len(right)} suggested, {sum(right)} right")


if __name__ == "__main__":
    main()
