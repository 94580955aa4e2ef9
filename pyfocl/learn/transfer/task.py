"""What a learner of transfer rules is given, and what it gives back."""

import importlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from pyfocl.engine import Engine
from pyfocl.formats.prolog import knowledge_facts
from pyfocl.formats.transfer_clauses import rule_clause
from pyfocl.learn.transfer.translator import Translator
from pyfocl.learn.workers import Workers
from pyfocl.model.knowledge import Knowledge
from pyfocl.model.settings import Settings
from pyfocl.model.transfer import Pair, Rule


@dataclass(frozen=True)
class Task:
    """One direction to learn.

    `pairs` are in stored order, with repeats. A first word has its capital only if it has
    one inside sentences too; the engine puts sentence capitals back.
    """

    source: str
    target: str
    pairs: Sequence[Pair]
    knowledge: Knowledge = field(default_factory=Knowledge)
    settings: Settings = field(default_factory=Settings)
    user_rules: Sequence[Rule] = ()
    rejected: frozenset[str] = frozenset()  # ids of rules that must not be used
    workers: Workers = field(default_factory=Workers)
    written: Sequence[Pair] = ()  # the pairs with their sentence capitals
    habits: str = ""  # the facts by which the engine restores those

    def trial(self, rules: Iterable[Rule], facts: str = "") -> Translator:
        """A fresh engine with candidate rules and facts, and no memory of sentences."""
        engine = Engine(["translate"])
        known = knowledge_facts(self.knowledge)
        engine.load(known + facts + "".join(map(rule_clause, rules)), "candidates")
        return Translator(engine, self.source, self.target)


@dataclass
class Learned:
    rules: Sequence[Rule]
    facts: str = ""  # Prolog text that is stored and exported with the rules
    summary: Sequence[str] = ()
    files: dict[str, str] = field(default_factory=dict)  # by suffix, such as "classes.tsv"


Learner = Callable[[Task], Learned]


def learner(method: str) -> Learner:
    name = method.replace("-", "_")
    entry: Learner = importlib.import_module(f"pyfocl.learn.transfer.{name}").learn
    return entry
