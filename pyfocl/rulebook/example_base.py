"""Concept-tagged sentences as a topic of the rulebook."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pyfocl.formats.prolog import comment, fact, facts
from pyfocl.learn.workers import Workers
from pyfocl.model.errors import InputError
from pyfocl.model.knowledge import ANY, Knowledge
from pyfocl.model.settings import Settings
from pyfocl.model.wording import counted, listed
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.inputs import Input
from pyfocl.rulebook.topic import Learned, Summary, Topic

if TYPE_CHECKING:
    from pyfocl.learn.examples.base import LeftOut
    from pyfocl.learn.examples.weights import Weights
    from pyfocl.model.trees import Sentence

EXAMPLES = "interlingua-examples.pl"
_WEIGHTS = "interlingua-weights.pl"
_LONGEST_LIST = 32  # of answers under one cue; more are faster to look up one by one
_LANGUAGE_HINT = "Give it with --language, or in a comment `# language = en` on each sentence."


def with_language(
    sentences: Iterable["Sentence"], language: str | None, name: str
) -> list["Sentence"]:
    """Label the sentences that name no language."""
    labelled = []
    for sentence in sentences:
        if not (sentence.language or language):
            raise InputError("the language is not known", name, sentence.line, hint=_LANGUAGE_HINT)
        labelled.append(
            sentence if sentence.language else replace(sentence, language=language or "")
        )
    return labelled


class ExampleBase(Topic[list["Sentence"]]):
    name = "interlingua"
    kind = "conllu"
    suffix = ".conllu"
    methods = ("eb-mmt",)
    modules = ("generation",)
    tools = ("interlingua_tools", "corpus_upkeep")

    def parse(self, source: Input, settings: Settings) -> list["Sentence"]:
        from pyfocl.formats.conllu import parse_conllu

        sentences = parse_conllu(source.text, source.name)
        if not any(word.concept for sentence in sentences for word in sentence.words):
            hint = "Examples have tags such as Concept=key.n.01|Role=Theme in the last column."
            raise InputError("no word has a concept to learn from", source.name, hint=hint)
        return with_language(sentences, source.reading.language, source.name)

    def dump(self, examples: list["Sentence"]) -> str:
        from pyfocl.formats.conllu import write_conllu

        return write_conllu(examples, languages=True)

    def learn(self, contents: Contents, settings: Settings, workers: Workers) -> Learned:
        from pyfocl.formats.tree_terms import example_clause
        from pyfocl.learn.examples import base

        thresholds, paper = base.Thresholds.of(settings), settings.method == base.PAPER_METHOD
        header = fact("interlingua_setting", "method", settings.method)
        if paper:
            header += fact("interlingua_setting", "unseen", _unseen_setting(settings))
        sentences = base.named_uniquely(s for file in contents.examples(self) for s in file)
        engine = contents.new_engine()
        dropped = base.left_out(engine, sentences, thresholds)
        gone = {(item.language, item.id) for item in dropped}
        kept = [s for s in sentences if (s.language, s.id) not in gone]
        files = {EXAMPLES: header + "\n" + "".join(map(example_clause, kept))}
        if not paper:
            from pyfocl.learn.examples.training import learn_weights

            files[_WEIGHTS] = _weight_facts(learn_weights(engine, kept, workers))
        return Learned(files, _summary(kept, dropped))

    def needs(self, contents: Contents, knowledge: Knowledge) -> Knowledge:
        """Every link and sense: input may hold any word, and all lexicons are evidence."""
        spoken = {ANY, *contents.engine(self).ask("corpus_languages(Result)")}
        return replace(
            knowledge,
            word_form=[form for form in knowledge.word_form if form.language in spoken],
            dictionary=[entry for entry in knowledge.dictionary if spoken & set(entry[1::2])],
        )

    def exports_examples(self, contents: Contents) -> bool:
        return self.present(contents)


def _unseen_setting(settings: Settings) -> str:
    value = settings.option("unseen", "similar")
    if value not in ("similar", "frequency", "abstain"):
        raise InputError(f"--set unseen: expected similar, frequency or abstain, not {value}")
    return value


def _weight_facts(weights: "Weights") -> str:
    cues = dict(weights.cues)
    contexts: list[tuple[str, object]] = []
    for cue, answers in sorted(weights.contexts.items()):
        if len(answers) > _LONGEST_LIST:
            cues |= {f"{cue} -> {answer}": weight for answer, weight in answers.items()}
            contexts.append((cue, "by_answer"))
        else:
            contexts.append((cue, dict(sorted(answers.items(), key=lambda p: (-p[1], p[0])))))
    return (
        comment("What each cue of a candidate is worth.")
        + facts("cue_weight", sorted(cues.items()))
        + comment("What each cue of the context is worth to each answer.")
        + facts("context_weights", contexts)
    )


def _summary(kept: Sequence["Sentence"], dropped: Sequence["LeftOut"]) -> Summary:
    sizes = Counter(sentence.language for sentence in kept)
    lines = []
    for language, size in sorted(sizes.items()):
        lines.append(f"{language}: {counted(size, 'tagged sentence')} in the example base")
        for criterion in ("registration", "deletion"):
            own = [
                item for item in dropped if (item.language, item.criterion) == (language, criterion)
            ]
            if own:
                names = listed([f"{item.id} (like {item.witness})" for item in own], 3)
                lines.append(f"  {len(own):,} left out by the {criterion} criterion: {names}")
    details = {"sentences": dict(sizes), "left_out": [item._asdict() for item in dropped]}
    return Summary(lines, details)


INTERLINGUA = ExampleBase()
