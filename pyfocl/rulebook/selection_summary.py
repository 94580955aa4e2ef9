"""Telling the user what was learned from selection examples, and what is wrong with them."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from pyfocl.formats.table import Table
from pyfocl.learn.categories.naming import members_of
from pyfocl.learn.selection.coverage import Rows
from pyfocl.learn.selection.learner import SelectionModel
from pyfocl.model.hierarchy import Hierarchy
from pyfocl.model.knowledge import Knowledge
from pyfocl.model.wording import counted, listed
from pyfocl.rulebook.selection_theory import Theory
from pyfocl.rulebook.topic import Summary

_SHOWN = 3


def summarise(
    model: SelectionModel, rows: Rows, tables: Sequence[Table], knowledge: Knowledge, theory: Theory
) -> Summary:
    summary = Summary()
    _rules(summary, model, len(rows))
    _categories(summary, model)
    _written(summary, theory, rows)
    _contradictions(summary, rows, tables)
    _unknown_words(summary, rows, knowledge)
    _look_alikes(summary, rows)
    return summary


def _rules(summary: Summary, model: SelectionModel, examples: int) -> None:
    rules = model.rules
    heads, terms = len({rule.head for rule in rules}), sum(rule.terms for rule in rules)
    ruled = [rule for rule in rules if rule.conditions or not model.votes]
    decided, right = sum(rule.examples for rule in ruled), sum(rule.right for rule in ruled)
    summary.details |= {"examples": examples, "heads": heads, "rules": len(rules), "terms": terms}
    summary.details |= {"decided": decided, "right": right, "back_off": bool(model.votes)}
    summary.lines.append(
        f"Learned {counted(len(rules), 'selection rule')} with {counted(terms, 'term')} for"
        f" {counted(heads, 'head')} from {counted(examples, 'example')}."
        f" They decide {decided:,} of these, {right:,} rightly."
    )
    if model.votes:
        summary.lines.append("Where no rule holds, similar examples vote.")
    if model.held_out:
        right, total = model.held_out
        summary.details["held_out"] = {"right": right, "examples": total}
        summary.lines.append(
            f"The settings were chosen on {total:,} held-out examples, and got {right / total:.1%}."
        )


def _categories(summary: Summary, model: SelectionModel) -> None:
    members = members_of(model.links)
    summary.details["categories"] = members
    if not model.unclustered:
        return
    before, after = Counter[str](), Counter[str]()
    for counts, rules in ((before, model.unclustered), (after, model.rules)):
        for rule in rules:
            counts[rule.head] += rule.terms
    shorter = {head: [before[head], after[head]] for head in before if after[head] < before[head]}
    summary.details["shorter"] = shorter
    summary.lines.append(f"Invented {counted(len(members), 'category', 'categories')}:")
    uses = Counter(name for rule in model.rules for name in rule.categories)
    for name in sorted(members, key=lambda name: (-uses[name], name))[:_SHOWN]:
        summary.lines.append(f"  {name}: {listed(members[name])}")
    if shorter:
        heads = sorted(shorter, key=lambda head: after[head] - before[head])
        changes = [f"{head} ({before[head]} terms to {after[head]})" for head in heads]
        summary.lines.append(f"Rules got shorter for {listed(changes, _SHOWN)}.")


def _written(summary: Summary, theory: Theory, rows: Rows) -> None:
    if not theory.rules:
        return
    decided, proposals = int((theory.deciders >= 0).sum()), theory.proposals(rows)
    summary.details["written"] = {"decided": decided, "right": decided - theory.wrong}
    summary.details["proposals"] = [str(proposal) for proposal in proposals]
    summary.lines.append(
        f"Your own rules decide {counted(decided, 'example')}, {decided - theory.wrong:,} rightly;"
        " the learned rules are for the rest."
    )
    summary.lines += map(str, proposals)


def _contradictions(summary: Summary, rows: Rows, tables: Sequence[Table]) -> None:
    frames, width = rows.frames(), len(rows.target_names)
    keys, firsts, sizes = np.unique(frames * width + rows.targets, True, False, True)
    clashing = np.flatnonzero(np.bincount(keys // width)[keys // width] > 1)
    starts = np.cumsum([0, *map(len, tables)])
    found: dict[int, dict[str, Any]] = {}
    for key, row, size in zip(keys[clashing], firsts[clashing], sizes[clashing], strict=True):
        number = int(np.searchsorted(starts, row, "right")) - 1
        place = f"{tables[number].name}:{tables[number].lines[row - starts[number]]}"
        words = zip(rows.role_names, rows.words[:, row], strict=True)
        frame = {role: rows.word_names[word] for role, word in words if word}
        blank = {"head": rows.head_names[rows.heads[row]], "frame": frame, "targets": []}
        said = {"target": rows.target_names[key % width], "examples": int(size), "first": place}
        found.setdefault(key // width, blank)["targets"].append(said)
    worst = sorted(found.values(), key=lambda c: -sum(t["examples"] for t in c["targets"]))
    summary.details["contradictions"] = worst
    if worst:
        summary.lines.append(f"Examples contradict each other on {counted(len(worst), 'frame')}:")
    for clash in worst[:_SHOWN]:
        frame_text = ", ".join(f"{role} {word}" for role, word in clash["frame"].items())
        targets = [f"{t['target']} ×{t['examples']} ({t['first']})" for t in clash["targets"]]
        summary.lines.append(f"  {clash['head']} [{frame_text}]: {listed(targets, _SHOWN)}")


def _unknown_words(summary: Summary, rows: Rows, knowledge: Knowledge) -> None:
    hierarchy, roots = Hierarchy(knowledge), {link.parent for link in knowledge.is_a}
    counts = np.bincount(rows.words.ravel(), minlength=len(rows.word_names))
    order = np.argsort(-counts, kind="stable") if knowledge.is_a or knowledge.sense else ()
    words = (rows.word_names[number] for number in order)
    unknown = [word for word in words if word and word not in hierarchy and word not in roots]
    summary.details["unknown_words"] = unknown
    if unknown:
        lacking = counted(len(unknown), "word")
        summary.lines.append(f"The lexicon and hierarchy lack {lacking}: {listed(unknown, 8)}.")


def _look_alikes(summary: Summary, rows: Rows) -> None:
    """A slip of the keyboard makes a new head or target; only the user can tell if it was one."""
    for kind, names in (("heads", rows.head_names), ("targets", rows.target_names)):
        spellings: dict[str, list[str]] = {}
        for name in names:
            plain = unicodedata.normalize("NFKC", name).casefold().rstrip(".")
            spellings.setdefault(plain, []).append(name)
        if alike := [" / ".join(group) for group in spellings.values() if len(group) > 1]:
            cause = "differ only in letter case, width or a full stop, and were kept apart"
            summary.lines.append(f"Some {kind} {cause}: {listed(alike)}.")
