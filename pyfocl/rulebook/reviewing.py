"""The queues of a review, on top of the decisions about rules."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

from pyfocl.formats.selection_clauses import clause_text
from pyfocl.formats.table import table_text
from pyfocl.formats.text import StrPath, clean
from pyfocl.model.errors import InputError
from pyfocl.model.selection import Condition, SelectionRule
from pyfocl.model.suggestions import Suggestion
from pyfocl.rulebook.classifying import DECISIONS, Classifying
from pyfocl.rulebook.deciding import Deciding
from pyfocl.rulebook.decisions import Decision, Patch, pairs_file
from pyfocl.rulebook.selection_topic import SELECTION

if TYPE_CHECKING:
    from pyfocl.rulebook.queues import DoubtfulPair, ProposedChange


class Waiting(Protocol):
    """An item of any queue."""

    @property
    def id(self) -> str: ...


Item = TypeVar("Item", bound=Waiting)


class Reviewing(Deciding, Classifying):
    def doubtful_pairs(self, *files: StrPath, encoding: str | None = None) -> list["DoubtfulPair"]:
        """Undecided rows of these files, and of those that `align` left beside learned pairs."""
        from pyfocl.rulebook.queues import doubtful_files, read_doubtful

        codings: dict[Path, str | None] = dict.fromkeys(doubtful_files(self.contents()))
        codings |= {Path(file).resolve(): encoding for file in files}
        return self._undecided(pair for item in codings.items() for pair in read_doubtful(*item))

    def accept_pair(
        self, pair: "DoubtfulPair", source: str | None = None, target: str | None = None
    ) -> Decision:
        """Store a pair, with either side mended, as an example for the next `learn`."""
        texts = (
            pair.source if source is None else source,
            pair.target if target is None else target,
        )
        source, target = (" ".join(clean(text).replace("\0", "").split()) for text in texts)
        if not (source and target):
            raise InputError("a pair needs text in both languages")
        patch = Patch(pairs_file(*pair.languages), table_text([source, target], []))
        summary = str(pair._replace(source=source, target=target))
        return self._record(Decision("accept", pair.id, summary, (patch,)))

    def proposed_changes(self) -> list["ProposedChange"]:
        """The undecided `proposals`, each with the id of its rule."""
        from pyfocl.rulebook.queues import ProposedChange

        if not SELECTION.has_examples(self.contents()):
            return []
        return self._undecided(
            ProposedChange(
                self.rule_at(p.written.file, p.written.line).id, *vars(p.revision).values()
            )
            for p in self.proposals()
        )

    def accept_change(self, change: "ProposedChange") -> Decision:
        return self.edit(change.rule_id, clause_text(change.new))

    def decide_class(self, suggestion: Suggestion, *, accepted: bool) -> Decision:
        """As `accept_class` or `reject_class`, but so that it can be undone."""
        trial = self.copy()
        (trial.accept_class if accepted else trial.reject_class)(suggestion)
        patch = Patch(DECISIONS, trial.contents().text(DECISIONS).split("\n")[-2] + "\n")
        summary = f"the class {suggestion.category} for “{suggestion.word}”"
        action = "accept" if accepted else "dismiss"
        return self._record(Decision(action, suggestion.id, summary, (patch,)))

    def dismiss(self, item: "DoubtfulPair | ProposedChange") -> Decision:
        """Take an item out of its queue for good."""
        return self._record(Decision("dismiss", item.id, str(item)))

    def correct_frame(self, row: Mapping[str, str], target: str) -> Decision:
        """Add a rule for a row's head and words, ahead of every accepted or learned rule."""
        words = {role: clean(word).strip() for role, word in row.items() if word.strip()}
        target, head = clean(target).strip(), words.get("head")
        tests = tuple(Condition(role, (word,)) for role, word in words.items() if role != "head")
        if not (head and tests and target):
            raise InputError("a correction needs a head, a word in some role, and a target")
        text = clause_text(SelectionRule(head, tests, target))
        made = self._planned("edit", None, text, None).decision
        self.explain([words])  # refuses a faulty row while nothing is saved
        self._record(replace(made, patches=(made.patches[0]._replace(line=1),)))
        (answer,) = self.explain([words])
        if answer.target != target and answer.rule:
            self.undo(made.subject)
            raise InputError("this rule of yours comes first; edit it", answer.rule.place)
        return made

    def roles(self) -> list[str]:
        """Those that the examples fill or the selection rules test."""
        tested = (c.role for stored in self.selection_rules() for c in stored.rule.conditions)
        return list(dict.fromkeys([*SELECTION.examples(self.contents()).roles, *tested]))

    def _undecided(self, items: Iterable[Item]) -> list[Item]:
        decided = {made.subject for made in self.decisions()}
        return list({item.id: item for item in items if item.id not in decided}.values())

    def _record(self, made: Decision) -> Decision:
        self._save(made.patches, made, None)
        return made
