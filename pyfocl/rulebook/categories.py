"""The hierarchy as a person browses it, and naming the categories that were invented."""

import difflib
import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from pyfocl.formats.prolog import atom
from pyfocl.formats.selection_clauses import list_text, rules_text
from pyfocl.formats.text import clean
from pyfocl.learn.categories.naming import members_of
from pyfocl.model.errors import InputError
from pyfocl.model.hierarchy import Hierarchy, parents_of
from pyfocl.model.knowledge import Knowledge, Link
from pyfocl.rulebook import decisions
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.decisions import ACCEPTED_PROLOG, REJECTED, Decision, Patch
from pyfocl.rulebook.draft import Draft
from pyfocl.rulebook.selection_rules import is_known, stored_rules
from pyfocl.rulebook.selection_theory import files_naming, invented_links, named_categories
from pyfocl.rulebook.selection_topic import (
    CATEGORIES,
    HEADER,
    NAMES,
    RULES,
    SELECTION,
    categories_text,
)
from pyfocl.rulebook.transfer_rules import ATOM

_LIST = re.compile(r"\[(?:'(?:[^'\\]|\\.)*'|[^\[\]'])*\]")


class Category(NamedTuple):
    """A category or word. `members` are the words in it, at any depth, the nearest first."""

    name: str
    invented: bool
    parents: list[str]
    children: list[str]
    members: list[str]


class Categories:
    """The user's hierarchy and lexicon, with what was invented."""

    def __init__(self, contents: Contents) -> None:
        self._files = knowledge_files(contents)
        knowledge, invented = contents.knowledge, invented_links(contents)
        links = [*knowledge.is_a, *invented]
        self.invented = {link.parent for link in invented}
        self._up = Hierarchy(Knowledge(links, knowledge.sense))
        self._down = Hierarchy(Knowledge([Link(parent, name) for name, parent in links]))
        self._words = parents_of(Link(sense.category, sense.word) for sense in knowledge.sense)
        self._categories = {*self._up.parents, *self._down.parents, *self._words}
        tops = self._categories - self._up.parents.keys()
        self.roots = sorted(tops, key=lambda name: (name not in self.invented, name))

    def fits(self, contents: Contents) -> bool:
        return self._files == knowledge_files(contents)

    def children(self, name: str) -> list[str]:
        return sorted(set(self._down.parents.get(name, ())))

    def parents(self, name: str) -> list[str]:
        above = [*self._up.senses.get(name, ()), *self._up.parents.get(name, ())]
        return [parent for parent in dict.fromkeys(above) if parent != name]

    def path(self, name: str) -> list[str]:
        """One way down from a root to it."""
        path = [name]
        while above := [parent for parent in self.parents(path[0]) if parent not in path]:
            path.insert(0, above[0])
        return path

    def search(self, text: str) -> list[str]:
        """The categories and words whose names hold a text, the closest first."""
        wanted = clean(text).strip().casefold()
        found = (n for n in self._categories.union(self._up.senses) if wanted in n.casefold())
        return sorted(found, key=lambda n: (not n.casefold().startswith(wanted), len(n), n))

    def __getitem__(self, name: str) -> Category:
        if name not in self._categories and name not in self._up:
            raise InputError(f"{name} is no known word or category")
        below = self._down.ancestors(name)
        # Where no lexicon says otherwise, the leaves of a hierarchy are its words.
        leaves = (n for n in below[1:] if n not in self._down.parents and n not in self._words)
        words = [*(word for n in below for word in self._words.get(n, ())), *leaves]
        about = self.parents(name), self.children(name), list(dict.fromkeys(words))
        return Category(name, name in self.invented, *about)


def knowledge_files(contents: Contents) -> list[bytes]:
    names = [*contents.names("*.pl"), *contents.names("knowledge/*"), *contents.names(CATEGORIES)]
    return [contents.files[name] for name in names if name != REJECTED]


def rename(draft: Draft, old: str, new: str, undone: Decision | None) -> None:
    """Rename an invented category in the learned rules, the accepted ones and the journal."""
    old, new, before = clean(old).strip(), clean(new).strip(), draft.contents
    # The review's own files are mended below, so they must not stand in the way.
    _rename_learned(draft, before.changed({ACCEPTED_PROLOG: None, REJECTED: None}), old, new)
    if ACCEPTED_PROLOG in before.files:
        text = _renamed(before.text(ACCEPTED_PROLOG), old, new)
        decisions.rewrite(draft, ACCEPTED_PROLOG, text)
    made = None if undone else Decision("rename", new, f"{old} to {new}", rule=old)
    journal = decisions.revised(decisions.read_decisions(before), made, undone)
    journal = [replace(each, patches=_following(each.patches, old, new)) for each in journal]
    decisions.write_decisions(draft, journal)


def _rename_learned(draft: Draft, contents: Contents, old: str, new: str) -> None:
    engine, names, links = contents.engine(SELECTION), {old: new}, invented_links(contents)
    members = members_of(links)
    _check_renaming(contents, old, new, members)
    rules = [stored.rule.renamed(names) for stored in stored_rules(engine) if stored.learned]
    named = named_categories(engine) | {new: members[old]}
    named.pop(old, None)
    draft.replace(RULES, HEADER + rules_text(rules))
    draft.replace(CATEGORIES, HEADER + categories_text([link.renamed(names) for link in links]))
    lines = (f"category_name({atom(n)},\n{list_text(m, 4)}).\n" for n, m in named.items())
    draft.replace(NAMES, "".join(lines))


def _check_renaming(contents: Contents, old: str, new: str, invented: Collection[str]) -> None:
    if old not in invented:
        close = difflib.get_close_matches(old, invented)
        hint = f"Did you mean {' or '.join(close)}?" if close else None
        raise InputError(f"{old} is not an invented category", hint=hint)
    if not new or re.search(r"[\x00-\x1f]", new):
        raise InputError("a category's name is one line of plain text")
    columns = SELECTION.examples(contents).roles.values()
    if any(new in words for words in columns) or is_known(contents.engine(SELECTION), new):
        raise InputError(f"{new} is already a word or a category")
    for file in files_naming(contents, old):
        if file != NAMES:
            hint = f"Write {atom(new)} there first."
            raise InputError(f"your own file uses {old}", contents.label(file), hint=hint)


def _following(patches: Iterable[Patch], old: str, new: str) -> tuple[Patch, ...]:
    return tuple(
        patch._replace(
            added=_renamed(patch.added, old, new), removed=_renamed(patch.removed, old, new)
        )
        if patch.file == ACCEPTED_PROLOG
        else patch
        for patch in patches
    )


def _renamed(prolog: str, old: str, new: str) -> str:
    """Only within lists, where categories stand: a head or a role may have the same name."""

    def name(found: re.Match[str]) -> str:
        return atom(new) if found[0] == atom(old) else found[0]

    return _LIST.sub(lambda found: re.sub(ATOM, name, found[0]), prolog)
