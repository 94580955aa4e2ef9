"""Analysing into concepts, and generating from them."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from pyfocl.formats.languages import short_code
from pyfocl.formats.notations import notation
from pyfocl.formats.prolog import Code, check_nesting, compound, string, term
from pyfocl.formats.text import StrPath, read_text
from pyfocl.formats.tree_terms import example_start, graph_term, tree_term
from pyfocl.model.analysis import UNTRANSLATED, Analysis, Choice, Generated, Witness
from pyfocl.model.errors import InputError
from pyfocl.model.trees import Concept, Meaning, Sentence
from pyfocl.rulebook.book import Book
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.example_base import EXAMPLES, INTERLINGUA, with_language
from pyfocl.rulebook.inputs import Input


class Analysing(Book, topic=INTERLINGUA):
    def analyse(
        self,
        sentences: StrPath | Input | Iterable[Sentence],
        language: str | None = None,
        *,
        retag: bool = False,
        graphs: bool = True,
        explain: bool = False,
        encoding: str | None = None,
    ) -> list[Analysis]:
        """Give each word of a CoNLL-U file, or of parsed sentences, its concept and role.

        Tags that are there already stay, unless `retag` is set.
        """
        asker = _Asker(self.contents(), explain, graphs)
        if isinstance(sentences, str | os.PathLike | Input):
            name, text = _named_text(sentences, encoding)
            parsed = asker.labelled(_parsed(text, name), language, name)
        else:
            parsed = asker.labelled(sentences, language)
        if retag:
            parsed = [sentence.untagged() for sentence in parsed]
        replies = asker.about_trees("analysis_reply", parsed)
        return [asker.analysis(*pair) for pair in zip(parsed, replies, strict=True)]

    def generate(
        self,
        given: StrPath | Input | Iterable[Sentence] | Iterable[Meaning],
        source: str | None = None,
        target: str | None = None,
        *,
        explain: bool = False,
        encoding: str | None = None,
    ) -> list[Generated]:
        """Translate parsed sentences, or say meanings, in the target language.

        A file is CoNLL-U, PENMAN or Prolog terms, as its name or else its first lines show.
        """
        asker = _Asker(self.contents(), explain)
        if not target:
            raise InputError("the target language is not known", hint="Give it with --to.")
        target = asker.known_language(short_code(target))
        if isinstance(given, str | os.PathLike | Input):
            name, text = _named_text(given, encoding)
            items: Sequence[Any] = asker.read(text, name)
        else:
            name, items = "sentences", list(given)
        if all(isinstance(item, Meaning) for item in items):
            goal = compound("generation_reply", target, asker.options).text
            replies = asker.map(goal, (graph_term(meaning.graph) for meaning in items))
        else:
            items = asker.labelled(items, source, name)
            replies = asker.about_trees("translation_reply", items, target)
        return [asker.generated(*pair) for pair in zip(items, replies, strict=True)]


def _named_text(file: StrPath | Input, encoding: str | None) -> tuple[str, str]:
    if isinstance(file, Input):
        return file.name, file.text
    return os.fspath(file), read_text(file, encoding)


def _parsed(text: str, name: str) -> list[Sentence]:
    from pyfocl.formats.conllu import parse_conllu

    return parse_conllu(text, name)


class _Asker:
    """One command's questions to the example base, and its replies as Python values."""

    def __init__(self, contents: Contents, explain: bool, graphs: bool = False) -> None:
        self._contents, self._file = contents, f"learned/{EXAMPLES}"
        self._engine = contents.engine(INTERLINGUA)
        self.options = ["explain"] * explain + ["graph"] * graphs
        self._lines = contents.text(self._file).split("\n") if explain and self._stored else []
        starts = (line.partition("word(")[0] for line in self._lines)
        self._places = {start: number for number, start in enumerate(starts, 1)}

    @property
    def _stored(self) -> bytes:
        return self._contents.files.get(self._file, b"")

    def known_language(self, language: str) -> str:
        if self._engine.ask(f"tagged_sentence({term(language)}, _, _)"):
            return language
        known = self._engine.ask("corpus_languages(Result)")
        hint = f"It has them in: {', '.join(known)}." if known else "`pyfocl learn` takes CoNLL-U."
        raise InputError(f"no tagged sentences in {language}", self._contents.place, hint=hint)

    def labelled(
        self, given: Iterable[Sentence], language: str | None, name: str = "sentences"
    ) -> list[Sentence]:
        """Each with an id, and with a language that has examples."""
        labelled = with_language(given, language and short_code(language), name)
        for code in dict.fromkeys(sentence.language for sentence in labelled):
            self.known_language(code)
        return [s if s.id else replace(s, id=str(n)) for n, s in enumerate(labelled, 1)]

    def read(self, text: str, name: str) -> list[Sentence] | list[Meaning]:
        kind = notation(name, text)
        if kind == "penman":
            from pyfocl.formats.penman import parse_penman

            return parse_penman(text, name)
        if kind != "prolog":
            return _parsed(text, name)
        check_nesting(text, name)
        rows = self._engine.ask(compound("read_meanings", string(text), name, Code("Result")).text)
        return [Meaning(str(label), _graph(row)) for label, row in rows]

    def map(self, goal: str, items: Iterable[object]) -> list[Any]:
        from pyfocl.learn.examples.base import inference_limit

        return self._engine.map(goal, items, inference_limit(len(self._stored)))

    def about_trees(self, name: str, sentences: Sequence[Sentence], *more: str) -> list[Any]:
        replies = []
        for language, run in groupby(sentences, lambda sentence: sentence.language):
            goal = compound(name, language, *more, self.options).text
            replies += self.map(goal, map(tree_term, run))
        return replies

    def analysis(self, sentence: Sentence, reply: list[Any]) -> Analysis:
        choices = self._choices(sentence, reply[0])
        tags = {(choice.position, choice.kind): choice.answer for choice in choices}
        words = tuple(
            word._replace(
                concept=tags[word[0], "concept"], role=tags.get((word[0], "role"), word.role)
            )
            if (word[0], "concept") in tags
            else word
            for word in sentence.words
        )
        graph = _graph(reply[1]) if reply[1] else None
        return Analysis(replace(sentence, words=words), choices, graph)

    def generated(self, item: Sentence | Meaning, reply: list[Any]) -> Generated:
        from pyfocl.model.tokens import detokenise

        tokens, words, rows = reply
        gaps = {lemma.casefold() for lemma, pos in words if pos == UNTRANSLATED}
        marked = [f"*{token}" if token.casefold() in gaps else token for token in tokens]
        choices = self._choices(item, rows)
        texts = detokenise(tokens), detokenise(marked)
        return Generated(item.id, *texts, tuple(tokens), tuple(map(tuple, words)), choices)

    def _choices(self, item: Sentence | Meaning, rows: list[list[Any]]) -> tuple[Choice, ...]:
        choices = []
        for subject, kind, answer, share, basis, *examples in rows:
            position = subject if isinstance(subject, int) else None
            if position and isinstance(item, Sentence):
                subject = item.words[position - 1].form
            witnesses = tuple(self._witness(*example) for example in examples)
            choices.append(
                Choice(subject, kind, answer, round(share, 4), basis, position, witnesses)
            )
        return tuple(choices)

    def _witness(self, language: str, name: str, similarity: float) -> Witness:
        line = self._places.get(example_start(language, name))
        text = self._lines[line - 2].removeprefix("% ") if line else ""
        file = self._contents.label(self._file) if line else None
        return Witness(language, name, round(similarity, 4), text, file, line)


def _graph(row: list[Any]) -> Concept:
    name, attributes, roles = row
    return Concept(
        name,
        tuple((key, str(value)) for key, value in attributes),
        tuple((role, _graph(filler)) for role, filler in roles),
    )
