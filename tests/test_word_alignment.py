import itertools
import random

import numpy as np
import pytest

from pyfocl.learn.alignment import hmm
from pyfocl.learn.alignment.words import MAX_TOKENS, align_words

COLOURS = {"red": "punainen", "blue": "sininen", "green": "vihreä", "black": "musta"}
THINGS = {"skirt": "hame", "bag": "laukku", "coat": "takki", "shirt": "paita", "shoe": "kenkä"}


def reversed_pairs():
    return [
        (["a", colour, thing], [THINGS[thing], COLOURS[colour]])
        for colour, thing in itertools.product(COLOURS, THINGS)
    ]


def test_reordered_words_are_linked():
    for links in align_words(reversed_pairs()).sure:
        assert links == ((1, 1), (2, 0))


def test_dictionary_and_probabilities():
    found = align_words(reversed_pairs())
    assert {pair.source: pair.target for pair in found.dictionary()} == COLOURS | THINGS
    assert found.forward["red"]["punainen"] > 0.9
    assert found.backward["hame"]["skirt"] > 0.9


def test_words_seen_once_are_linked_by_their_place():
    pairs = [*reversed_pairs(), (["a", "pink", "hat"], ["hattu", "roosa"])]
    assert align_words(pairs).sure[-1] == ((1, 1), (2, 0))


def test_a_given_dictionary_decides_between_unseen_words():
    pairs = [*reversed_pairs(), (["hat", "pink"], ["hattu", "roosa"])]
    known = [("pink", "roosa"), ("hat", "hattu")]
    assert align_words(pairs, known).sure[-1] == ((0, 0), (1, 1))


def test_a_misaligned_pair_scores_lowest():
    generator = random.Random(0)
    sources = [[f"s{n}" for n in generator.sample(range(40), 6)] for _ in range(200)]
    pairs = [(words, [word.replace("s", "t") for word in words]) for words in sources]
    pairs[7] = (pairs[7][0], pairs[90][1])
    scores = align_words(pairs).scores
    assert scores[7] < 0.5 < min(scores[:7] + scores[8:])


@pytest.mark.parametrize("pair", [([], []), ([], ["a"]), (["a"] * (MAX_TOKENS + 1), ["b"])])
def test_empty_and_overlong_pairs_get_no_links(pair):
    assert align_words([pair]).links == [()]
    assert align_words([pair, *reversed_pairs()]).links[0] == ()


def test_repeats_change_nothing():
    once, twice = align_words(reversed_pairs()), align_words(reversed_pairs() * 2)
    assert (twice.links, twice.forward) == (once.links * 2, once.forward)


def test_every_word_has_one_position_when_none_may_be_empty():
    emission = np.random.default_rng(0).random((5, 3, 4), np.float32)
    found = hmm.ordered(emission, np.zeros((5, 3), np.float32), np.full(3, 4), hmm.even_jumps())
    assert found.links[1:].sum(2) == pytest.approx(1, abs=1e-4)
    assert found.jumps.sum() == pytest.approx(4 * 3, abs=1e-3)
