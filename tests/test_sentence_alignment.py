import random

import numpy as np
import pytest

from pyfocl.formats.sentences import split_lines, split_sentences
from pyfocl.learn.alignment.band import Band
from pyfocl.learn.alignment.documents import Document, Vocabulary
from pyfocl.learn.alignment.lattice import Lattice
from pyfocl.learn.alignment.lexicon import Lexicon
from pyfocl.learn.alignment.sentences import align_sentences
from pyfocl.learn.alignment.weighted import WeightedMatch
from pyfocl.model.knowledge import Entry, Knowledge, Sense

LANGUAGES = ("sv", "fi")


def invented_pairs(count, seed=0):
    """Word-for-word translations between two alphabets: no cognates but the numbers."""
    generator = random.Random(seed)
    words = [
        [
            "".join(generator.choices(letters, k=generator.randint(3, 8)))
            for letters in ("abcdefgh", "pqrstuvw")
        ]
        for _ in range(300)
    ] + [[str(number)] * 2 for number in range(40)]
    sentences = (generator.sample(words, generator.randint(3, 14)) for _ in range(count))
    return [[" ".join(side) + "." for side in zip(*chosen, strict=True)] for chosen in sentences]


def beads_of(source, target, **options):
    texts = [(split_lines("\n".join(source)), split_lines("\n".join(target)))]
    return align_sentences(texts, LANGUAGES, **options)


def numbers(beads):
    return [(bead.source, bead.target) for bead in beads]


@pytest.mark.parametrize("method", [None, "webtran"])
def test_every_kind_of_bead(method):
    source, target = map(list, zip(*invented_pairs(150), strict=True))
    source[120:122] = [source[120] + " " + source[121]]
    target[60:62] = [target[60] + " " + target[61]]
    del target[30], source[10]
    found = numbers(beads_of(source, target, method=method))
    odd = [bead for bead in found if tuple(map(len, bead)) != (1, 1)]
    assert odd[2:] == [((59, 60), (59,)), ((119,), (118, 119))]
    # The paper's score hardly notices a short sentence too many, and merges it.
    assert method or odd[:2] == [((), (10,)), ((29,), ())]


def test_a_sentence_end_in_another_place_gives_a_two_to_two_bead():
    pairs = invented_pairs(150)
    source, target = map(list, zip(*pairs, strict=True))
    source[50:52] = [pairs[3][0], pairs[7][0] + " " + pairs[9][0] + " " + pairs[11][0]]
    target[50:52] = [pairs[3][1] + " " + pairs[7][1] + " " + pairs[9][1], pairs[11][1]]
    assert ((50, 51), (50, 51)) in numbers(beads_of(source, target))


@pytest.mark.parametrize("side", [0, 1])
def test_an_untranslated_chapter_leaves_the_rest_aligned(side):
    pairs = invented_pairs(700)
    sides = [
        [pair[n] for pair in (pairs if n == side else pairs[:100] + pairs[400:])] for n in (0, 1)
    ]
    found = {(bead.source_text, bead.target_text) for bead in beads_of(*sides) if bead.is_sure()}
    assert len(found ^ set(map(tuple, pairs[:100] + pairs[400:]))) <= 4


def test_unrelated_documents_give_few_sure_pairs():
    source = [pair[0] for pair in invented_pairs(120, seed=1)]
    target = [pair[1] for pair in invented_pairs(120, seed=2)]
    assert sum(bead.is_sure() for bead in beads_of(source, target)) < len(source) / 4


@pytest.mark.parametrize("method", [None, "webtran"])
@pytest.mark.parametrize("sizes", [(0, 0), (0, 3), (2, 0), (1, 1), (1, 90), (90, 1), (3, 2)])
def test_each_sentence_is_in_exactly_one_bead(sizes, method):
    pairs = invented_pairs(90)
    source, target = ([pair[side] for pair in pairs[:size]] for side, size in enumerate(sizes))
    beads = beads_of(source, target, method=method)
    assert [n for bead in beads for n in bead.source] == list(range(sizes[0]))
    assert [n for bead in beads for n in bead.target] == list(range(sizes[1]))
    assert all(0 <= bead.score <= 1 for bead in beads)


SWEDISH = ["Röd kjol.", "Blå väska.", "Grön rock.", "Gul mössa.", "Vit skjorta."]
FINNISH = ["Puna hame.", "Sini kassi.", "Kelta lakki.", "Valko paita."]
TERMS = {"kjol": "hame", "väska": "kassi", "mössa": "lakki", "skjorta": "paita"}
TERMS |= {"röd": "puna", "blå": "sini", "gul": "kelta", "vit": "valko"}


def scores_of_terms(knowledge, method):
    source, target = SWEDISH[:2] + SWEDISH[3:], FINNISH
    return np.array([b.score for b in beads_of(source, target, knowledge=knowledge, method=method)])


def test_a_dictionary_decides_where_length_cannot():
    entries = [Entry(fi, "fi", sv, "sv") for sv, fi in TERMS.items()]
    helped = beads_of(SWEDISH, FINNISH, knowledge=Knowledge(dictionary=entries))
    assert [bead.source[0] for bead in helped if bead.target][:2] == [0, 1]
    assert numbers(helped)[-1] == ((4,), (3,))
    assert helped[-1].score > beads_of(SWEDISH, FINNISH)[-1].score


@pytest.mark.parametrize("method", [None, "webtran"])
def test_shared_classes_raise_the_scores(method):
    senses = [Sense(word, sv) for sv, fi in TERMS.items() for word in (sv, fi)]
    helped = scores_of_terms(Knowledge(sense=senses), method)
    assert helped.mean() > scores_of_terms(None, method).mean()


def test_paragraphs_anchor_sentences_of_equal_length():
    source = ["aaa aaa.", "bbb bbb.", "", "ccc ccc.", "", "ddd ddd.", "eee eee."]
    target = ["ppp ppp.", "", "qqq qqq.", "", "rrr rrr.", "sss sss."]
    assert ((3,), (2,)) in numbers(beads_of(source, target))


def test_the_papers_weights_shift_to_the_dictionary_as_it_grows():
    both = Vocabulary(), Vocabulary()
    pair = tuple(
        Document(split_lines(text), words) for text, words in zip(["a b", "c d"], both, strict=True)
    )
    classes = Lexicon(both, [[document.classes] for document in pair])
    weights = [
        WeightedMatch([pair], Lexicon(both, [[d.words] for d in pair], entries), classes).weights[1]
        for entries in ([], [(0, 0)], [(0, 0), (1, 1)])
    ]
    assert 0 == weights[0] < weights[1] < weights[2]


def test_probabilities_are_shares_of_all_chains():
    lattice = Lattice(
        Band.around([(0, 0), (1, 1)], 4), [(1, 1)], np.zeros((1, 4), np.float32), -1, -1
    )
    assert lattice.best_chain()[0].probability == pytest.approx(1 / (1 + np.exp(-2)))


def texts(text, *options):
    return [(s.text, s.opens_paragraph) for s in split_sentences(text, "sv-SE", *options)]


def test_abbreviations_end_no_sentence():
    assert len(texts("Kjol. Stl. 38. Pistl. Slut.")) == 5
    assert [t for t, _ in texts("Kjol. Stl. 38. Pistl. Slut.", ["stl"])] == [
        "Kjol.",
        "Stl. 38.",
        "Pistl.",
        "Slut.",
    ]


def test_wrapped_lines_are_joined_and_paragraphs_kept():
    wrapped = "Rubrik\r\n\r\nDen här kjolen är sydd i mjuk bomull och\r\n"
    wrapped += "har fickor. Den tvättas i\tfyrtio grader i\r\nMaskin.\r\n"
    assert texts(wrapped) == [
        ("Rubrik", True),
        ("Den här kjolen är sydd i mjuk bomull och har fickor.", True),
        ("Den tvättas i fyrtio grader i Maskin.", False),
    ]


def test_without_blank_lines_each_line_is_a_paragraph():
    assert texts("Kjol\nMjuk. Ro\u0308d.") == [("Kjol", True), ("Mjuk.", True), ("Röd.", False)]


def test_presplit_sentences_keep_their_line_numbers():
    assert [(s.number, s.opens_paragraph) for s in split_lines("a\nb\n\nc\n")] == [
        (0, True),
        (1, False),
        (3, True),
    ]
