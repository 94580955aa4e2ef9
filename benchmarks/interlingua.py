"""Measure the interlingua.

Usage: python benchmarks/interlingua.py DATA MEASURE [VALUE ...]

DATA holds hierarchy.tsv and, for each language L, train.L.conllu, test.L.conllu and lexicon.L.tsv;
translations share a sent_id. The measures and their values are these; the last four use English.

  translation METHOD    forms LANGUAGE    size SENTENCES    upkeep THRESHOLD
  clauses RELATION      speed SENTENCES (times are CPU seconds)
"""

import random
import resource
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from pyfocl import Rulebook
from pyfocl.evaluate.interlingua import analysis_scores, generation_scores, language_scores
from pyfocl.formats.conllu import parse_conllu, write_conllu
from pyfocl.formats.prolog import compound, term
from pyfocl.formats.text import read_text
from pyfocl.learn.examples.training import FOLDS, fold_of
from pyfocl.rulebook.example_base import INTERLINGUA


def sentences(data, part, language):
    path = data / f"{part}.{language}.conllu"
    return [replace(s, language=language) for s in parse_conllu(read_text(path), path.name)]


def languages_in(data):
    return sorted(path.name.split(".")[1] for path in data.glob("train.*.conllu"))


def knowledge(data, languages):
    book = Rulebook()
    book.import_(data / "hierarchy.tsv")
    for language in languages:
        book.import_(data / f"lexicon.{language}.tsv", language=language)
    return book


def learned(base, corpus, **settings):
    book = base.copy()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "corpus.conllu")
        path.write_text(write_conllu(corpus, languages=True), "utf-8")
        return book, book.learn(path, **settings).details["interlingua"]["sentences"]


def show(label, figures):
    cells = (f"{name} {value:.1f}" for name, value in figures.items() if value is not None)
    print(label, *cells, sep="  ", flush=True)


def translation(data, methods):
    languages = languages_in(data)
    base = knowledge(data, languages)
    corpus = [s for language in languages for s in sentences(data, "train", language)]
    tests = {language: sentences(data, "test", language) for language in languages}
    for method in methods or ["default", "eb-mmt"]:
        book, _ = learned(base, corpus, method=method)
        for language, gold in tests.items():
            show(f"{method} {language}", language_scores(book, gold, language))
        for target, gold in tests.items():
            wanted = {sentence.id: sentence for sentence in gold}
            others = (s for own in tests.values() if own is not gold for s in own)
            given = [sentence.untagged() for sentence in others if sentence.id in wanted]
            found = book.generate(given, target=target)
            scores = generation_scores(found, [wanted[sentence.id] for sentence in given])
            show(f"{method} {len(given)} into {target}", scores)


def english_scores(data, runs):
    base, gold = knowledge(data, ["en"]), sentences(data, "test", "en")
    for label, corpus, options in runs:
        for method in ("default", "eb-mmt"):
            book, kept = learned(base, corpus, method=method, options=options)
            found = book.analyse(gold, retag=True, graphs=False)
            show(f"{method} {label}: {kept['en']} kept", analysis_scores(found, gold))


def size(data, sizes):
    corpus = sentences(data, "train", "en")
    random.Random(0).shuffle(corpus)
    counts = map(int, sizes or [250, 1000, len(corpus)])
    english_scores(data, ((n, corpus[:n], {"register": "off", "delete": "off"}) for n in counts))


def upkeep(data, thresholds):
    corpus = sentences(data, "train", "en")
    limits = thresholds or ["0.9", "0.8"]
    english_scores(data, ((t, corpus, {"register": t, "delete": t}) for t in limits))


def forms(data, languages):
    """Inflect the words of each fold of the training sentences, knowing only the other folds."""
    goal = "doubtful_form(Word, Features, Basis, _), inflected_word(Word, Features, '', Form, _)"
    for language in languages or languages_in(data):
        corpus, hits = sentences(data, "train", language), defaultdict(list)
        for fold in range(FOLDS):
            known = [s for s in corpus if fold_of(s) != fold]
            book, _ = learned(Rulebook(), known, method="eb-mmt", options={"delete": "off"})
            engine = book.contents().engine(INTERLINGUA)
            held = {w[1:5] for s in corpus if fold_of(s) == fold for w in s.words[1:]}
            for form, lemma, pos, features in held:
                given = f"{compound('lexeme', lemma, pos, language).text}-{term(features)}"
                if found := engine.ask(f"Word-Features = {given}, {goal}, Result = [Form, Basis]"):
                    hits[found[1]].append(found[0].lower() == form.lower())
        for basis, own in sorted(hits.items()):
            show(f"{language} {len(own)} {basis}", {"right": 100 * sum(own) / len(own)})


def joined(first, second, relation):
    """One tree, in which the second sentence is a clause of the first."""
    own = first.words[:-1] if first.words[-1].pos == "PUNCT" else first.words
    root, shift = first.children()[0][0].position, len(own)
    moved = (
        word._replace(position=word.position + shift, head=word.head + shift)
        if word.head
        else word._replace(position=word.position + shift, head=root, relation=relation)
        for word in second.words
    )
    return replace(first, words=(*own, *moved))


def clauses(data, relations):
    """A fifth of the training sentences, held out and analysed alone, then joined in pairs."""
    corpus = sentences(data, "train", "en")
    book, _ = learned(knowledge(data, ["en"]), [s for s in corpus if fold_of(s)])
    alone = [s for s in corpus if not fold_of(s)]
    pairs = list(zip(alone[::2], alone[1::2], strict=False))
    for relation in ["alone", *(relations or ["conj", "advcl", "ccomp"])]:
        gold = alone if relation == "alone" else [joined(*pair, relation) for pair in pairs]
        found = book.analyse(gold, retag=True, graphs=False)
        show(f"{len(gold)} {relation}", analysis_scores(found, gold))


def grown(corpus, count):
    """The corpus, then copies of its sentences with other nouns."""
    chance = random.Random(0)
    nouns = [word for sentence in corpus for word in sentence.words if word.pos == "NOUN"]
    lines = {word: s.lines[-len(s.words) :][word[0] - 1] for s in corpus for word in s.words}
    yield from corpus[:count]
    for number in range(len(corpus), count):
        model, rows = chance.choice(corpus), [f"# sent_id = grown-{number}"]
        for word in model.words:
            cells = lines[word].split("\t")
            if word.pos == "NOUN":
                noun = chance.choice(nouns)
                cells[1:3] = noun.form, noun.lemma
                cells[9] = f"Concept={noun.concept}|Role={word.role}"
            rows.append("\t".join(cells))
        yield replace(parse_conllu("\n".join(rows), "grown")[0], language="en")


def timed(action):
    start = time.process_time()
    result = action()
    return result, time.process_time() - start


def speed(data, sizes):
    base, corpus = knowledge(data, ["en"]), sentences(data, "train", "en")
    given = [sentence.untagged() for sentence in grown(sentences(data, "test", "en"), 5000)]
    for count in map(int, sizes or [len(corpus), 20_000]):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "corpus.conllu")
            with path.open("w", encoding="utf-8") as file:
                file.writelines(write_conllu([s], languages=True) for s in grown(corpus, count))
            show(count, times(base.copy(), path, given))


def times(book, corpus, given):
    def rate(part):
        return len(part) / timed(lambda: book.analyse(part, graphs=False))[1]

    return {
        "learn": timed(lambda: book.learn(corpus))[1],
        "peak MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
        "open": timed(lambda: book.analyse([]))[1],
        "first sentence": 1 / rate(given[:1]),
        "first 1000/s": rate(given[1:1001]),
        "later/s": rate(given[1001:]),
        "first translation": timed(lambda: book.generate(given[:1], target="en"))[1],
        "translated/s": 500 / timed(lambda: book.generate(given[1:501], target="en"))[1],
    }


if __name__ == "__main__":
    measures = {run.__name__: run for run in (translation, forms, size, upkeep, clauses, speed)}
    if len(sys.argv) < 3 or sys.argv[2] not in measures:
        sys.exit(__doc__)
    measures[sys.argv[2]](Path(sys.argv[1]), sys.argv[3:])
