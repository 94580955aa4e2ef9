"""Selection examples in a rulebook: storing, learning, loading and exporting."""

from collections.abc import Sequence
from dataclasses import replace

from pyfocl.engine import Engine
from pyfocl.formats.prolog import comment, facts, term
from pyfocl.formats.selection_clauses import rules_text, table_examples, votes_text
from pyfocl.formats.table import Table, table_text
from pyfocl.learn.workers import Workers
from pyfocl.model.errors import InputError
from pyfocl.model.hierarchy import children_of, reaching
from pyfocl.model.knowledge import Knowledge, Link
from pyfocl.model.selection import Examples
from pyfocl.model.settings import Settings
from pyfocl.model.wording import counted, listed
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.inputs import Input
from pyfocl.rulebook.selection_rules import stored_rules
from pyfocl.rulebook.topic import Learned, Topic, rejected_ids

RULES = "learned/selection.pl"
CATEGORIES = "learned/selection-categories.pl"
VOTES = "learned/selection-votes.pl"
NAMES = "category-names.pl"
HEADER = (
    "% Written by `pyfocl learn`, which replaces this file. Your own rules go one folder up.\n\n"
)


def categories_text(links: Sequence[Link]) -> str:
    children = children_of(links)
    return "\n".join(
        comment(f"{name}, {counted(len(own), 'member')}: {listed(own)}")
        + facts("is_a", ((member, name) for member in own))
        for name, own in sorted(children.items())
    )


class SelectionTopic(Topic[Table]):
    name = kind = "selection"
    methods = ("focl",)
    modules = ("selection",)
    tools = ("explanation",)

    def parse(self, source: Input, settings: Settings) -> Table:
        if not len(table_examples(source.table)):
            raise InputError("there are no examples under the header", source.name)
        return source.table

    def dump(self, examples: Table) -> str:
        return table_text(examples.header, examples.cells())

    def examples(self, contents: Contents) -> Examples:
        return Examples.join([table_examples(table) for table in contents.examples(self)])

    def learn(self, contents: Contents, settings: Settings, workers: Workers) -> Learned:
        from pyfocl.learn.selection.coverage import Rows
        from pyfocl.learn.selection.learner import learn_selection
        from pyfocl.rulebook.selection_summary import summarise
        from pyfocl.rulebook.selection_theory import Theory

        examples, knowledge = self.examples(contents), contents.knowledge
        rows, theory = Rows.of(examples), Theory(contents, examples)
        model = learn_selection(
            rows.take(theory.deciders < 0), knowledge, settings, workers, theory.named
        )
        model = replace(model, rules=[r for r in model.rules if r.id not in theory.rejected])
        texts = {
            RULES: rules_text(model.rules),
            CATEGORIES: categories_text(model.links),
            VOTES: votes_text(model.votes),
        }
        files = {
            name.removeprefix("learned/"): HEADER + text for name, text in texts.items() if text
        }
        summary = summarise(model, rows, contents.examples(self), knowledge, theory)
        if settings.cluster and not model.unclustered:
            summary.lines.append("No new category pays for itself on these examples.")
        if written := [contents.label(name) for name, text in texts.items() if text]:
            summary.lines.append(f"Wrote {', '.join(written)}.")
        return Learned(files, summary)

    def load(self, contents: Contents, engine: Engine) -> None:
        for name in contents.names("learned/selection*.pl"):
            engine.load(contents.text(name), contents.label(name), traced=name != VOTES)
        if rejected := sorted(rejected_ids(engine)):
            engine.ask(f"erase_rejected({term(rejected)})")

    def present(self, contents: Contents) -> bool:
        return bool(contents.engine(self).ask("clause(selects(_, _, _), _)"))

    def export(self, contents: Contents) -> str:
        return contents.text(VOTES).removeprefix(HEADER) if VOTES in contents.files else ""

    def needs(self, contents: Contents, knowledge: Knowledge) -> Knowledge:
        engine = contents.engine(self)
        rules = stored_rules(engine)
        if not all(stored.plain for stored in rules):
            return knowledge
        named = [name for stored in rules for name in stored.rule.categories]
        return reaching(knowledge, named + engine.findall("C", "category_votes(C, _, _, _)"))

    def exports_examples(self, contents: Contents) -> bool:
        return VOTES in contents.files


SELECTION = SelectionTopic()
