"""Write a random hierarchy, and examples drawn from random hidden rules, to the working folder.

Usage: python benchmarks/selection_data.py EXAMPLES-PER-RULE [LEAVES [SEED [HEADS]]]
"""

import random
import sys

from timing import write, write_table

from pyfocl import Rulebook
from pyfocl.evaluate.artificial import generate
from pyfocl.formats.selection_clauses import rules_text
from pyfocl.model.selection import Condition, SelectionRule

ROLES = ("subject", "object", "oblique")
NOISE = 0.05  # the share of targets that are drawn again in noisy.tsv


def random_tree(chance, leaves):
    """Links from halving the leaves unevenly, and the categories of a middling size."""
    links, middling, pending = [], [], [("root", range(leaves))]
    while pending:
        name, own = pending.pop()
        if leaves / 100 <= len(own) <= leaves / 6:
            middling.append(name)
        if len(own) < 6:
            links += [(f"w{leaf}", name) for leaf in own]
            continue
        cut = chance.randint(2, len(own) - 2)
        for part in (own[:cut], own[cut:]):
            pending.append((f"c{len(links)}", part))
            links.append((f"c{len(links)}", name))
    return links, middling


def random_rules(chance, categories, heads):
    for head in range(heads):
        for target in range(3):
            roles = chance.sample(ROLES, chance.choice((1, 1, 2)))
            sets = (tuple(chance.sample(categories, chance.randint(1, 3))) for _ in roles)
            yield SelectionRule(f"v{head}", tuple(map(Condition, roles, sets)), f"t{target}")
        yield SelectionRule(f"v{head}", (), "t3")


def main(per_rule, leaves=2000, seed=0, heads=25):
    chance = random.Random(seed)
    links, middling = random_tree(chance, leaves)
    write_table("hierarchy.tsv", ("category", "parent"), links)
    rules = random_rules(chance, chance.sample(middling, 50), heads)
    write("hidden.pl", [rules_text(list(rules))])
    book = Rulebook()
    book.import_("hierarchy.tsv", "hidden.pl")
    made = generate(book, per_rule, seed=seed)
    header, rows = list(made.rows[0]), [list(row.values()) for row in made.rows]
    write_table("train.tsv", header, rows[len(rows) // 10 :])
    noisy = (
        [*row[:-1], f"t{chance.randrange(4)}" if chance.random() < NOISE else row[-1]]
        for row in rows[len(rows) // 10 :]
    )
    write_table("noisy.tsv", header, noisy)
    write_table("test.tsv", header, rows[: len(rows) // 10])
    write_table("incomplete.tsv", ("category", "parent"), made.incomplete_hierarchy)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
