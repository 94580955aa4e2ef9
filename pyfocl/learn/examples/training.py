"""Learning what each piece of evidence is worth, from sentences that are held out in turn."""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence

from pyfocl.engine import Engine
from pyfocl.formats.prolog import compound
from pyfocl.formats.tree_terms import example_clause, tree_term
from pyfocl.learn.examples.base import inference_limit, load_examples
from pyfocl.learn.examples.weights import Questions, Weights, add_questions, fit_weights
from pyfocl.learn.workers import Workers
from pyfocl.model.trees import Sentence

FOLDS = 5
# Sentences of one language. More would cost time and memory, and hardly move the weights.
MOST_HELD_OUT = 4000
MOST_EXAMPLES = 20_000
_BATCH = 100  # a sentence's questions take some 20 kB
PENALTIES = {"sense": (6.0, 12.0), "role": (2.0, 1.0), "word": (4.0, 4.0), "slot": (2.0, 1.0)}

# Where the weights start, so that a corpus too small to move them still follows its examples.
PRIORS = {
    **{f"sense behind nearest {pos}": -2.0 for pos in ("VERB", "NOUN")},
    **{f"sense share {pos}": 0.8 for pos in ("VERB", "NOUN", "ADJ", "ADV", "PROPN", "PRON")},
    **{f"sense tagged {pos}": 0.5 for pos in ("VERB", "NOUN", "ADJ", "ADV")},
    "sense rank": -0.5,
    "sense fits word": 1.0,
    "sense fits concept": 0.5,
    "sense namesake": 1.0,
    **{
        f"role share {key} {sort}": 0.5
        for key in ("word", "concept")
        for sort in ("bare", "marked")
    },
    "role nearest same": 0.7,
    "role nearest other": 0.3,
    "role taken": -1.0,
    "word tagged": 2.0,
    "word count": 1.0,
    "word behind": -1.0,
    "word rank": -0.5,
    "word named": 1.0,
    "slot share role": 1.0,
    "slot share word_role": 1.0,
    "slot nearest": 0.5,
}


def learn_weights(engine: Engine, sentences: Sequence[Sentence], workers: Workers) -> Weights:
    weights = Weights(dict(PRIORS))
    for kind, questions in held_out_questions(engine, sentences, workers).items():
        fitted = fit_weights(questions, PRIORS, PENALTIES[kind])
        weights.cues |= fitted.cues
        weights.contexts |= fitted.contexts
    # Lexicons are often completed from the corpus, so a word's last sense is suspiciously often
    # right for held-out sentences. These cues absorb that, and would mislead on new text.
    weights.cues = {cue: w for cue, w in weights.cues.items() if cue.split()[1] != "appended"}
    return weights


def held_out_questions(
    engine: Engine, sentences: Sequence[Sentence], workers: Workers
) -> dict[str, Questions]:
    """Ask each fold's questions of the other folds, as new text will ask them of the corpus."""
    kinds: dict[str, Questions] = {}
    sentences = _bounded(sentences)
    clauses = [(fold_of(sentence), example_clause(sentence)) for sentence in sentences]
    limit, folds = inference_limit(sum(len(text) for _, text in clauses)), list(_samples(sentences))
    for fold, sample in workers.track(folds, len(folds), "Weighing the evidence"):
        load_examples(engine, "".join(text for own, text in clauses if own != fold))
        items = [compound("held_out", one.language, tree_term(one)) for one in sample]
        for start in range(0, len(items), _BATCH):
            for text in engine.map("training_questions", items[start : start + _BATCH], limit):
                add_questions(kinds, text)
    return kinds


def fold_of(sentence: Sentence) -> int:
    """Translations share an id, and so a fold: one must not give away another's answers."""
    return zlib.crc32(sentence.id.encode()) % FOLDS


def _bounded(sentences: Sequence[Sentence]) -> list[Sentence]:
    """Chosen by id, so that translations stay together."""
    sizes = Counter(sentence.language for sentence in sentences)
    return [
        sentence
        for sentence in sentences
        if zlib.crc32(sentence.id.encode()) * sizes[sentence.language] < MOST_EXAMPLES << 32
    ]


def _samples(sentences: Sequence[Sentence]) -> Iterator[tuple[int, list[Sentence]]]:
    taken: Counter[str] = Counter()
    for fold in range(FOLDS):
        sample = []
        members = (sentence for sentence in sentences if fold_of(sentence) == fold)
        for sentence in sorted(members, key=lambda member: zlib.crc32(member.text.encode())):
            if taken[sentence.language] < MOST_HELD_OUT:
                taken[sentence.language] += 1
                sample.append(sentence)
        if sample:
            yield fold, sample
