"""Small rulebooks, learned once and copied for each test."""

import itertools
import shutil
import threading
from pathlib import Path

import pytest

from pyfocl import Rulebook
from pyfocl.review import Server

EXAMPLES = Path(__file__).parents[2] / "examples"
COLOURS = {"red": "punainen", "blue": "sininen", "green": "vihreä", "black": "musta"}
THINGS = {"bag": "laukku", "skirt": "hame", "shirt": "paita", "hat": "hattu", "coat": "takki"}
FRAMES = {"the {} is new": "{} on uusi", "here is a {}": "tässä on {}", "one {}": "yksi {}"}
FOODS = ["rice", "bread", "soup", "fish", "egg", "bean", "cake", "plum"]
TOOLS = ["saw", "axe", "pen", "awl", "hoe", "fork", "knife", "drill"]
PEOPLE = ["aunt", "boy", "clerk", "nun", "king", "maid", "poet", "son", "twin"]


def pairs():
    parts = itertools.product(FRAMES.items(), COLOURS.items(), THINGS.items())
    return [
        {"en": frame.format(f"{colour} {thing}"), "fi": kehys.format(f"{väri} {esine}")}
        for (frame, kehys), (colour, väri), (thing, esine) in parts
        if (colour, thing) != ("green", "hat")
    ]


def frames():
    kinds = {"eat": FOODS, "wield": TOOLS, "meet": PEOPLE}
    return [
        {"head": head, "object": word, "target": f"{target}_{head}"}
        for head in ("toru", "yaru", "miru", "suru")
        for target, words in kinds.items()
        for word in words * 3
    ]


def learn_pairs(book):
    book.learn(pairs())


def learn_frames(book):
    book.learn(frames(), cluster=True)


def learn_verbs(book):
    folder = EXAMPLES / "verbs-ja-en"
    knowledge = {"hierarchy": folder / "hierarchy.tsv", "lexicon": folder / "lexicon.tsv"}
    book.learn(folder / "train.tsv", folder / "my-rules.pl", **knowledge)


def import_clothes(book):
    folder = EXAMPLES / "clothes-sv-fi"
    files = (folder / name for name in ("rules.ale", "hierarchy.tsv", "senses.tsv", "forms.tsv"))
    book.import_(*files, dictionary=folder / "dictionary.tsv")


@pytest.fixture(scope="session")
def originals():
    return {}


@pytest.fixture
def copy_of(originals, tmp_path_factory, tmp_path):
    def copy(make):
        if make not in originals:
            originals[make] = tmp_path_factory.mktemp("original") / "book"
            make(Rulebook(originals[make]))
        return Rulebook(shutil.copytree(originals[make], tmp_path / make.__name__))

    return copy


@pytest.fixture
def serve():
    """Starts a rulebook's page and gives its address."""
    servers = []

    def start(book):
        servers.append(Server(Rulebook(book.path)))
        threading.Thread(target=servers[-1].run, daemon=True).start()
        return servers[-1].address

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def phrases(copy_of):
    """Learned transfer rules, English to Finnish."""
    return copy_of(learn_pairs)


@pytest.fixture
def clustered(copy_of):
    """Learned selection rules with invented categories."""
    return copy_of(learn_frames)


@pytest.fixture
def verbs(copy_of):
    """Selection rules over a hierarchy, one of them hand-written."""
    return copy_of(learn_verbs)


@pytest.fixture
def clothes(copy_of):
    """Hand-written transfer rules, Swedish and Finnish."""
    return copy_of(import_clothes)
