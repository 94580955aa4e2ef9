"""A person's decisions about rules and categories."""

import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pyfocl.model.errors import InputError
from pyfocl.rulebook.decisions import (
    Decision,
    Patch,
    apply_patches,
    read_decisions,
    revised,
    write_decisions,
)
from pyfocl.rulebook.selection import Selecting
from pyfocl.rulebook.translation import Translating, transfer_engine

if TYPE_CHECKING:
    from pyfocl.rulebook.catalogue import Catalogue, ListedRule, Listing
    from pyfocl.rulebook.categories import Categories
    from pyfocl.rulebook.effects import Effect
    from pyfocl.rulebook.evidence import Evidence, StoredPairs
    from pyfocl.rulebook.rule_changes import Change

SENTENCES_TRIED = 40  # by a preview, which someone is waiting for


class Deciding(Translating, Selecting):
    _listed: "Catalogue | None" = None
    _pairs: "StoredPairs | None" = None
    _categories: "Categories | None" = None

    def rules(
        self,
        search: str = "",
        *,
        kind: str | None = None,
        status: str | None = None,
        order: str = "doubt",
        category: str | None = None,
        offset: int = 0,
        limit: int | None = None,
    ) -> "Listing":
        """The rules in force that hold every word of `search`, much used and uncertain ones first.

        `kind` is selection or transfer; `status` is learned, accepted, edited, written or
        rejected; `order` is doubt, uses, errors or file. With `category`, only rules that name it.
        """
        from pyfocl.rulebook.catalogue import Listing

        catalogue = self._catalogue()
        found = catalogue.search(search, kind, status, order)
        if category is not None:
            found = catalogue.naming(category, found)
        end = None if limit is None else offset + limit
        return Listing(catalogue.described(found[offset:end]), len(found))

    def rule(self, id: str) -> "ListedRule":
        return self._catalogue().rule(id)

    def rule_at(self, file: str, line: int) -> "ListedRule":
        """The selection rule that an explanation or a proposal points to."""
        return self.rule(self._catalogue().selection_id(file, line))

    def evidence(self, id: str) -> "Evidence":
        """The stored examples that a rule gets right, and those that it gets wrong."""
        from pyfocl.rulebook.evidence import evidence

        return evidence(self.contents(), self._stored_pairs(), self.rule(id))

    def accept(self, id: str, *, was: str | None = None) -> Decision:
        """Make a learned rule the user's own, so that it stays and outranks learned ones.

        `was` is the rule's `text` as the caller last saw it. If it is different now, because
        someone has edited the file, nothing is saved. So too for `reject` and `edit`.
        """
        return self._change("accept", id, "", was)

    def reject(self, id: str, *, was: str | None = None) -> Decision:
        """Turn a rule off, now and after relearning."""
        return self._change("reject", id, "", was)

    def edit(self, id: str, text: str, *, was: str | None = None) -> Decision:
        """Put another rule in this one's place: ALE, a selection sentence or a Prolog clause."""
        return self._change("edit", id, text, was)

    def add_rule(self, text: str) -> Decision:
        """Add a rule of the user's own."""
        return self._change("edit", None, text, None)

    def preview(
        self, action: str, id: str | None, text: str = "", *, most: int = SENTENCES_TRIED
    ) -> "Effect":
        """Say which stored examples an accept, reject or edit would mend or break.

        Nothing is saved. An edit with no id is a new rule. With `most=0`, no sentence is tried.
        """
        from pyfocl.rulebook.effects import effect

        change = self._planned(action, id, text, None)
        return effect(self.contents(), self._stored_pairs(), change, most)

    def check_rule(self, id: str | None, text: str) -> str:
        """An edit in plain words, or else an `InputError`. It is quick, and saves nothing."""
        return self._planned("edit", id, text, None).decision.summary

    def check_decision(self, action: str, id: str) -> None:
        """Raise the `InputError` that an accept or reject would. It saves nothing."""
        self._planned(action, id, "", None)

    def decisions(self) -> list[Decision]:
        """Those that can be undone, oldest first."""
        return read_decisions(self.contents())

    def undo(self, subject: str | None = None) -> Decision:
        """Take back the latest decision, or the latest about one rule, item or category."""
        with self._writer:
            made = [each for each in self.decisions() if subject in (None, each.subject)]
            if not made:
                raise InputError(
                    "there is no decision to undo" + f" about {subject}" * bool(subject)
                )
            last = made[-1]
            if last.action == "rename":
                self._rename(last.subject, last.rule, last)
            else:
                self._save([patch.reversed() for patch in reversed(last.patches)], None, last)
            return last

    def categories(self) -> "Categories":
        """The hierarchy with the invented categories and the words in each, for browsing."""
        from pyfocl.rulebook.categories import Categories

        contents, known = self.contents(), self._categories
        if known is None or not known.fits(contents):
            known = self._categories = Categories(contents)
        return known

    def rename_category(self, old: str, new: str) -> None:
        """Name an invented category, in accepted rules too. The name survives relearning."""
        self._rename(old, new, None)

    def _rename(self, old: str, new: str, undone: Decision | None) -> None:
        from pyfocl.rulebook.categories import rename

        with self.editing() as draft:
            rename(draft, old, new, undone)
        for notice in draft.notices:
            warnings.warn(notice, stacklevel=3)

    def _catalogue(self) -> "Catalogue":
        from pyfocl.rulebook.catalogue import Catalogue

        contents, known = self.contents(), self._listed
        if known is None or known.contents is not contents:
            known = self._listed = Catalogue(contents)
        return known

    def _stored_pairs(self) -> "StoredPairs":
        from pyfocl.rulebook.evidence import StoredPairs

        contents, known = self.contents(), self._pairs
        if known is None or not known.fits(contents):
            known = self._pairs = StoredPairs(contents)
        return known

    def _planned(self, action: str, id: str | None, text: str, was: str | None) -> "Change":
        from pyfocl.rulebook import rule_changes

        listed = None if id is None else self.rule(id)
        if listed and was is not None and was.split() != listed.text.split():
            hint = f"Nothing was saved. It is now:\n{listed.text}"
            file = self.contents().label(listed.file)
            raise InputError("this rule has been changed meanwhile", file, listed.line, hint=hint)
        if listed and listed.status == "rejected":
            hint = f"To bring it back, undo that: pyfocl review BOOK --undo {listed.id}"
            raise InputError(f"rule {listed.id} has been rejected", hint=hint)
        if action == "edit":
            return rule_changes.editing(self._catalogue(), listed, text)
        if listed is None or action not in ("accept", "reject"):
            raise InputError("name an action, accept, reject or edit, and a rule")
        if action == "accept":
            return rule_changes.accepting(listed)
        return rule_changes.rejecting(self._catalogue(), listed)

    def _change(self, action: str, id: str | None, text: str, was: str | None) -> Decision:
        with self._writer:
            made = self._planned(action, id, text, was).decision
            self._save(made.patches, made, None)
            return made

    def _save(
        self, patches: Sequence[Patch], made: Decision | None, undone: Decision | None
    ) -> None:
        """Change the files and the journal together, unless the rulebook would no longer load."""
        from pyfocl.rulebook.grammars import grammars
        from pyfocl.rulebook.rule_changes import can_update_engine, update_engine

        keep = can_update_engine(self.contents(), patches)
        with self.editing(keep_engine=keep) as draft:
            before = draft.contents
            apply_patches(draft, patches)
            write_decisions(draft, revised(read_decisions(before), made, undone))
            grammars(draft.contents)
            if keep:
                update_engine(before, draft.contents, patches)
            else:
                transfer_engine(draft.contents)
