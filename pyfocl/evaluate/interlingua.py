"""Scoring analysis and generation against tagged sentences."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from pyfocl.evaluate.report import Grid, Report
from pyfocl.model.analysis import Analysis, Generated
from pyfocl.model.errors import InputError, require
from pyfocl.model.trees import Sentence
from pyfocl.rulebook import Rulebook
from pyfocl.rulebook.example_base import INTERLINGUA

if TYPE_CHECKING:
    from pyfocl.evaluate import Request

CONTENT = ("NOUN", "VERB", "ADJ", "ADV")
Figures = dict[str, float | None]


def evaluate(request: "Request") -> Report:
    """Analyse the test sentences without their tags, and generate them from their tags."""
    if request.test is None or request.online or request.conditions:
        raise InputError(
            "tagged sentences are scored on a test file, without --online or --condition"
        )
    gold = INTERLINGUA.parse(request.test, request.settings)
    languages = {}
    for language in dict.fromkeys(sentence.language for sentence in gold):
        own = [sentence for sentence in gold if sentence.language == language]
        languages[language] = language_scores(request.book, own, language)
    names = list(next(iter(languages.values())))
    rows = [[name.replace("_", " "), *(own[name] for own in languages.values())] for name in names]
    grid = Grid("Analysis, and generation from the right concepts", ["", *languages], rows)
    return Report(request.test.name, {"languages": languages}, [grid])


def language_scores(book: Rulebook, gold: Sequence[Sentence], language: str) -> Figures:
    found = book.analyse(gold, language, retag=True, graphs=False)
    meanings = [analysis.meaning for analysis in book.analyse(gold, language)]
    generated = book.generate(meanings, target=language)
    return (
        {"sentences": len(gold)} | analysis_scores(found, gold) | generation_scores(generated, gold)
    )


def analysis_scores(found: Sequence[Analysis], gold: Sequence[Sentence]) -> Figures:
    """Concepts count for content words only, since those of names and pronouns are easy."""
    judged = [
        (choice, word, choice.answer == wanted)
        for analysis, sentence in zip(found, gold, strict=True)
        for choice in analysis.choices
        if (wanted := getattr(word := sentence.words[(choice.position or 0) - 1], choice.kind))
    ]
    concepts = [(word.pos, right) for choice, word, right in judged if choice.kind == "concept"]
    return {
        "concepts": _share(right for pos, right in concepts if pos in CONTENT),
        "verb_concepts": _share(right for pos, right in concepts if pos == "VERB"),
        "noun_concepts": _share(right for pos, right in concepts if pos == "NOUN"),
        "roles": _share(right for choice, _, right in judged if choice.kind == "role"),
        "calibration_error": _miscalibration([(c.confidence, right) for c, _, right in judged]),
    }


def generation_scores(found: Sequence[Generated], gold: Sequence[Sentence]) -> Figures:
    """The F1 of the lemmas of content words and adpositions, chrF, and exact match."""
    common = total = 0
    for answer, sentence in zip(found, gold, strict=True):
        given = Counter(lemma.lower() for lemma, pos in answer.words if pos in (*CONTENT, "ADP"))
        wanted = Counter(
            word.lemma.lower()
            for word in sentence.words
            if word.pos in CONTENT or (word.pos, word.relation) == ("ADP", "case")
        )
        common += (given & wanted).total()
        total += given.total() + wanted.total()
    texts, references = [answer.text for answer in found], [sentence.text for sentence in gold]
    return {
        "lemma_f1": 200 * common / total if total else None,
        "chrf": require("sacrebleu", "evaluate").corpus_chrf(texts, [references]).score,
        "exact": _share(text == wanted for text, wanted in zip(texts, references, strict=True)),
    }


def _share(hits: Iterable[bool]) -> float | None:
    found = list(hits)
    return 100 * sum(found) / len(found) if found else None


def _miscalibration(judged: list[tuple[float, bool]]) -> float | None:
    """The mean gap between confidence and accuracy, in five bins of equal size."""
    ranked, size = sorted(judged, key=lambda pair: pair[0]), len(judged)
    bins = (ranked[k * size // 5 : (k + 1) * size // 5] for k in range(5))
    miss = sum(abs(sum(share - right for share, right in rows)) for rows in bins)
    return 100 * miss / size if size else None
