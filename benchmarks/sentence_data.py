"""Write sentences of two invented languages, in several formats, to the working folder.

Usage: python benchmarks/sentence_data.py SENTENCES [SEED [PAIRS.tsv]]

`xx` has articles and prepositions, and puts its verb second; `yy` has case endings, and puts its
verb last. Words are as unevenly frequent as real ones, and a verb's translation depends on its
object's class. PAIRS.tsv, real sentence pairs, takes their place in the files of plain text.
"""

import json
import random
import sys
from itertools import accumulate, chain, count, product
from typing import NamedTuple

import polib
from timing import rows, write, write_table

from pyfocl.formats.conllu import parse_conllu
from pyfocl.formats.prolog import facts
from pyfocl.formats.tree_terms import tree_term
from pyfocl.model.tokens import tokenise

CLASSES = 12
SIZES = {"NOUN": 5000, "VERB": 500, "ADJ": 500}
# Each role's relation, its preposition in xx and its ending in yy.
ROLES = {
    "agent": ("nsubj", "", ""),
    "object": ("obj", "", "n"),
    "place": ("obl", "at", "ssa"),
    "means": ("obl", "by", "lla"),
    "goal": ("obl", "to", "lle"),
}
# How often an aligner meets so many sentences on each side.
SHAPES = {(1, 1): 82, (2, 1): 6, (1, 2): 6, (1, 0): 3, (0, 1): 3}


class Word(NamedTuple):
    lemma: str
    pos: str
    relation: str
    head: str  # a role, "verb", or "" for the root
    ending: str = ""
    concept: str = ""
    role: str = ""


class Languages:
    def __init__(self, chance):
        self.chance, self.lemmas = chance, {}
        for code, letters in {"xx": "bdfgrstw", "yy": "hjklmnpv"}.items():
            syllables = list(map("".join, product(letters, "aeiou")))
            words = iter(chance.sample(list(map("".join, product(syllables, repeat=3))), 7000))
            for pos, size in SIZES.items():
                self.lemmas |= {(code, pos, number): next(words) for number in range(size)}
        for number in range(1, SIZES["VERB"], 2):  # one verb of xx for two of yy
            self.lemmas["xx", "VERB", number] = self.lemmas["xx", "VERB", number - 1]
        self.weights = list(accumulate(1 / rank for rank in range(2, SIZES["NOUN"] + 2)))

    def draw(self, pos):
        size = SIZES[pos]
        return self.chance.choices(range(size), cum_weights=self.weights[:size])[0]

    def pair(self):
        """One sentence in both languages."""
        roles = ["agent", "object", *self.chance.sample(list(ROLES)[2:], self.chance.randint(0, 2))]
        nouns = {role: self.draw("NOUN") for role in roles}
        adjectives = {role: self.draw("ADJ") for role in roles if self.chance.random() < 0.4}
        verb = self.draw("VERB") // 2 * 2 + (nouns["object"] % CLASSES < 4)
        sides = []
        for code in ("xx", "yy"):
            phrases = [self.phrase(code, role, nouns[role], adjectives.get(role)) for role in roles]
            root = self.word(code, "VERB", verb, "root", "")
            phrases.insert(1 if code == "xx" else len(phrases), [root])
            sides.append([*chain(*phrases), Word(".", "PUNCT", "punct", "verb")])
        return sides

    def word(self, code, pos, number, relation, head, ending="", role=""):
        concept = f"{pos.lower()}{number}"
        return Word(self.lemmas[code, pos, number], pos, relation, head, ending, concept, role)

    def phrase(self, code, role, noun, adjective):
        relation, preposition, ending = ROLES[role]
        if code == "xx":
            ending = ""
            yield from [Word(preposition, "ADP", "case", role)] * bool(preposition)
            yield Word("the", "DET", "det", role)
        if adjective is not None:
            yield self.word(code, "ADJ", adjective, "amod", role, ending, "quality")
        yield self.word(code, "NOUN", noun, relation, "verb", ending, role)


def text(words):
    return " ".join(word.lemma + word.ending for word in words[:-1]).capitalize() + "."


def conllu(name, words, *, tagged=True):
    places = {"": 0} | {word.role or word.pos.lower(): at for at, word in enumerate(words, 1)}
    found = [f"# sent_id = {name}"]
    for at, word in enumerate(words, 1):
        tags = {"Concept": word.concept, "Role": word.role}
        misc = "|".join(f"{key}={value}" for key, value in tags.items() if value and tagged)
        cells = [at, word.lemma + word.ending, word.lemma, word.pos, "_", "_", places[word.head]]
        found.append("\t".join(map(str, [*cells, word.relation, "_", misc or "_"])))
    return "\n".join(found) + "\n"


def write_treebanks(train, test):
    for side, code in enumerate(("xx", "yy")):
        trees = (conllu(number, pair[side]) for number, pair in enumerate(train))
        write(f"train.{code}.conllu", (f"# language = {code}\n{tree}" for tree in trees))
    new = [conllu(number, pair[0], tagged=False) for number, pair in enumerate(test)]
    write("new.conllu", new)
    write("trees.pl", [facts("item", ([tree_term(s)] for s in parse_conllu("\n".join(new), "")))])


def write_knowledge(languages):
    senses = [(w, f"{pos.lower()}{n}", pos, code) for (code, pos, n), w in languages.lemmas.items()]
    write_table("lexicon.tsv", ("word", "category", "pos", "language"), senses)
    links = [(f"{p.lower()}{n}", f"{p}{n % CLASSES}") for p in SIZES for n in range(SIZES[p])]
    links += [(f"{pos}{number}", pos) for pos in SIZES for number in range(CLASSES)]
    write_table("hierarchy.tsv", ("category", "parent"), links)
    # Half of the words have no class, for `classify` to suggest.
    classes = [(w, f"{p}{n % CLASSES}", c) for (c, p, n), w in languages.lemmas.items() if n % 2]
    write_table("classes.tsv", ("word", "category", "language"), classes)


def write_analyser(words):
    entries = (f'<e><p><l>{word}</l><r>{word}<s n="n"/></r></p></e>' for word in words)
    start = '<dictionary><sdefs><sdef n="n"/></sdefs><section id="main" type="standard">'
    write("analyser.dix", [start, *entries, "</section></dictionary>"])


def write_catalogue(name, pairs, language):
    catalogue = polib.POFile()
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Language": language}
    catalogue.extend(polib.POEntry(msgid=a, msgstr=b) for a, b in dict(pairs).items())
    catalogue.save(name)


def write_documents(pairs, chance):
    """Two documents, with some sentences merged or dropped, and the links between them."""
    size, supply = len(pairs), chain(pairs, (chance.choice(pairs) for _ in count()))
    sides, links = ([], []), []
    while min(map(len, sides)) < size:
        (shape,) = chance.choices(list(SHAPES), list(SHAPES.values()))
        drawn = [next(supply) for _ in range(max(shape))]
        numbers = [range(len(side), len(side) + n) for side, n in zip(sides, shape, strict=True)]
        links.append(json.dumps({"source": list(numbers[0]), "target": list(numbers[1])}))
        for side, wanted, texts in zip(sides, shape, zip(*drawn, strict=True), strict=True):
            side += texts if wanted == 2 else [" ".join(texts)] * wanted
    write("source.txt", sides[0])
    write("target.txt", sides[1])
    write("links.json", links)


def write_texts(train, test):
    write_table("train.tsv", ("xx", "yy"), train)
    write_table("test.tsv", ("xx", "yy"), test)
    write("new.txt", (source for source, _ in test))
    write("wanted.txt", (target for _, target in test))
    write("tokens.pl", [facts("item", ([tokenise(source)] for source, _ in test))])
    write_catalogue("memory.po", train, "yy")
    write_catalogue("new.po", [(source, "") for source, _ in test], "yy")


def main(size, seed=0, real=None):
    size, chance = int(size), random.Random(int(seed))
    languages, tested = Languages(chance), max(1, size // 5)
    parsed = [languages.pair() for _ in range(size + tested)]
    write_treebanks(parsed[:size], parsed[size:])
    write_knowledge(languages)
    write_analyser(dict.fromkeys(w for (code, *_), w in languages.lemmas.items() if code == "xx"))
    pairs = [tuple(map(text, pair)) for pair in parsed]
    if real:
        pairs = [tuple(row.values())[:2] for row in rows(real)]
        if len(pairs) < len(parsed):
            sys.exit(f"{real} has {len(pairs):,} pairs, and this size needs {len(parsed):,}.")
        pairs = chance.sample(pairs, len(parsed))
    write_texts(pairs[:size], pairs[size:])
    write_documents(pairs[:size], chance)


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
