"""The example base: naming its sentences, and the paper's criteria for keeping them (3.2c)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pyfocl.engine import MAX_INFERENCES, Engine
from pyfocl.formats.prolog import term
from pyfocl.formats.tree_terms import example_clause
from pyfocl.model.errors import InputError
from pyfocl.model.settings import Settings
from pyfocl.model.trees import Sentence

PAPER_METHOD = "eb-mmt"
_OFF = "off"
_NEVER = 2.0  # no similarity reaches it


def inference_limit(size: int) -> int:
    """For one sentence, which may be the first to need an index over `size` bytes of examples."""
    return 10 * MAX_INFERENCES + 100 * size


def load_examples(engine: Engine, clauses: str) -> None:
    """Replace the examples of a private engine."""
    engine.ask("retractall(tagged_sentence(_, _, _))")
    engine.load(clauses, "examples")


def named_uniquely(sentences: Iterable[Sentence]) -> list[Sentence]:
    """Number the sentences that have no id, or one that their language has used."""
    named: list[Sentence] = []
    taken = set()
    for number, sentence in enumerate(sentences, 1):
        name = sentence.id
        while not name or (sentence.language, name) in taken:
            name = f"{name}#{number}"
        taken.add((sentence.language, name))
        named.append(sentence if name == sentence.id else replace(sentence, id=name))
    return named


@dataclass(frozen=True)
class Thresholds:
    """Each is a pair: for the similarity of sentences, and of their concept graphs."""

    register: tuple[float, float]
    delete: tuple[float, float]

    @classmethod
    def of(cls, settings: Settings) -> "Thresholds":
        # The default method counts examples, so to it a repeated one is evidence.
        usual = "0.99" if settings.method == PAPER_METHOD else _OFF
        delete = _threshold_pair(settings, "delete", usual)
        register = _threshold_pair(
            settings, "register", usual if "delete" not in settings.options else _OFF
        )
        if any(_NEVER > low > high for low, high in zip(register, delete, strict=True)):
            raise InputError("--set register: this may not be above the threshold `delete`")
        return cls(register, delete)


def _threshold_pair(settings: Settings, name: str, default: str) -> tuple[float, float]:
    sentences = settings.option(name, default)
    graphs = settings.option(f"{name}-graph", sentences)
    if sentences == _OFF != graphs:
        raise InputError(f"--set {name}-graph: this needs --set {name} too")
    return _threshold(name, sentences), _threshold(f"{name}-graph", graphs)


def _threshold(name: str, text: str) -> float:
    try:
        if text == _OFF or 0 < float(text) <= 1:
            return _NEVER if text == _OFF else float(text)
    except ValueError:
        pass
    raise InputError(f"--set {name}: expected off, or a number above 0 and up to 1, not {text}")


class LeftOut(NamedTuple):
    """A sentence that failed a criterion, and the example that makes it needless."""

    language: str
    id: str
    criterion: str
    witness: str


def left_out(engine: Engine, sentences: Sequence[Sentence], limits: Thresholds) -> list[LeftOut]:
    """Apply the registration criterion in order, and then the deletion criterion."""
    if min(limits.register[0], limits.delete[0]) == _NEVER:
        return []
    load_examples(engine, "".join(map(example_clause, sentences)))
    found = []
    for language in dict.fromkeys(sentence.language for sentence in sentences):
        register = term([*limits.register, language])[1:-1]
        goals = {"registration": f"registered_sentences({register}, Result)"}
        if limits.delete[0] != _NEVER:
            goals["deletion"] = f"deleted_sentences({term(limits.delete)[1:-1]}, Result)"
        for criterion, goal in goals.items():
            found += [LeftOut(language, name, criterion, other) for name, other in engine.ask(goal)]
    return found
