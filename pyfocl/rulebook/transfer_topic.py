"""Sentence pairs: how a rulebook stores them, learns from them and loads what was learned."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pyfocl.engine import Engine
from pyfocl.formats.corrections import Correction, read_corrections
from pyfocl.formats.languages import Direction
from pyfocl.formats.prolog import comment, compound, fact
from pyfocl.formats.table import Table, language_columns, table_text
from pyfocl.learn.transfer import methods
from pyfocl.learn.workers import Workers
from pyfocl.model.errors import InputError
from pyfocl.model.knowledge import Knowledge
from pyfocl.model.settings import Settings
from pyfocl.model.wording import counted
from pyfocl.rulebook.contents import Contents
from pyfocl.rulebook.inputs import Input
from pyfocl.rulebook.topic import Learned, Summary, Topic, rejected_ids

if TYPE_CHECKING:
    from pyfocl.learn.transfer.sentences import Corpus
    from pyfocl.model.transfer import Pair

CORRECTIONS = "corrections.tsv"

# A glossary that the pairs contradict in more entries than this is a general dictionary.
_MOST_CONTRADICTED = 50


class TransferTopic(Topic[Table]):
    """A stored table's first two columns are the direction that it was given for."""

    name = "translation"
    kind = "pairs"
    methods = methods()
    modules = ("translate",)
    tools = ("lint",)

    def parse(self, source: Input, settings: Settings) -> Table:
        table = source.table
        languages = language_columns(table.header)
        for code in filter(None, (settings.source, settings.target)):
            if code not in languages:
                cause = f"no column for the language {code}; there are: {', '.join(languages)}"
                raise InputError(cause, table.name, table.header_line)
        first = settings.source or next(code for code in languages if code != settings.target)
        second = settings.target or next(code for code in languages if code != first)
        if first == second:
            raise InputError("--from and --to name the same language")
        if not any(map(all, zip(table.column(first), table.column(second), strict=True))):
            raise InputError(f"no row has text in both {first} and {second}", table.name)
        kept = [name for name in ("context", "plural form") if name in table.header]
        columns = {name: table.column(name) for name in (first, second, *languages, *kept)}
        return Table(table.name, columns, table.lines, table.header_line)

    def dump(self, examples: Table) -> str:
        return table_text(examples.header, examples.cells())

    def has_examples(self, contents: Contents) -> bool:
        return CORRECTIONS in contents.files or super().has_examples(contents)

    def directions(self, contents: Contents) -> list[Direction]:
        """Those that have been learned."""
        parts = (name.split(".") for name in contents.names("learned/translation.*.*.rules.pl"))
        return [(part[1], part[2]) for part in parts]

    def corrections(self, contents: Contents) -> list[Correction]:
        if CORRECTIONS not in contents.files:
            return []
        return read_corrections(contents.text(CORRECTIONS), contents.label(CORRECTIONS))

    def pairs(self, contents: Contents, source: str, target: str) -> list[tuple[str, str]]:
        """The stored pairs, with each corrected sentence's latest correction in their place."""
        tables = (t for t in contents.examples(self) if {source, target} <= set(t.header))
        rows = (row for t in tables for row in zip(t.column(source), t.column(target), strict=True))
        mended = {
            c.source: c.target for c in self.corrections(contents) if c[:2] == (source, target)
        }
        return [row for row in rows if all(row) and row[0] not in mended] + list(mended.items())

    def learn(self, contents: Contents, settings: Settings, workers: Workers) -> Learned:
        from pyfocl.learn.transfer.sentences import read_corpus

        wanted = {(table.header[0], table.header[1]) for table in contents.examples(self)}
        wanted |= {correction[:2] for correction in self.corrections(contents)}
        if settings.source and settings.target:
            wanted.add((settings.source, settings.target))
        learned = Learned({}, Summary())
        for source, target in sorted(wanted.union(self.directions(contents))):
            corpus = read_corpus(source, target, self.pairs(contents, source, target), workers)
            if corpus.written:
                _learn_direction(contents, corpus, settings, workers, learned)
        return learned

    def load(self, contents: Contents, engine: Engine) -> None:
        for name, text in self._stated(contents):
            engine.load(text, contents.label(name))

    def check_imported(self, contents: Contents, engine: Engine) -> None:
        # Rules may be imported before any lexicon; then `translate` makes this check.
        if contents.names("*.ale") and any(vars(contents.knowledge).values()):
            from pyfocl.rulebook.grammars import check_restrictions

            check_restrictions(contents, engine)

    def present(self, contents: Contents) -> bool:
        if any(map(contents.names, ("learned/translation*", "*.ale", CORRECTIONS))):
            return True
        return bool(contents.engine().ask("transfer(_, _, _) ; memory(_, _, _, _, _, _, _)"))

    def export(self, contents: Contents) -> str:
        return "".join(text for _, text in self._stated(contents))

    def needs(self, contents: Contents, knowledge: Knowledge) -> Knowledge:
        # Any word may turn up in a sentence, but only a restriction or a guard looks it up.
        engine = contents.engine(self)
        return knowledge if knowledge.dictionary or engine.ask("uses_lexicon") else Knowledge()

    def exports_examples(self, contents: Contents) -> bool:
        return bool(contents.names("learned/translation*.memory.pl") or self.corrections(contents))

    def _stated(self, contents: Contents) -> Iterable[tuple[str, str]]:
        """The clauses of each file, in order of precedence."""
        if CORRECTIONS in contents.files:
            yield CORRECTIONS, self._correction_facts(contents)
        if contents.names("*.ale"):
            from pyfocl.rulebook.grammars import grammars

            yield from ((grammar.file, grammar.clauses) for grammar in grammars(contents))
        yield from (
            (name, contents.text(name)) for name in contents.names("learned/translation*.pl")
        )

    def _correction_facts(self, contents: Contents) -> str:
        from pyfocl.learn.transfer.translator import correction_fact

        return "".join(
            correction_fact(*correction[:2], correction_pair(contents, correction))
            for correction in self.corrections(contents)
        )


TRANSFER = TransferTopic()


def learned_spacing(contents: Contents, source: str, target: str) -> tuple[bool, bool]:
    """Whether each side of a direction's pairs came already tokenised."""
    learned = contents.files.get(f"learned/translation.{source}.{target}.memory.pl")
    # An imported Prolog export states it in one of the user's files.
    texts = [learned[:1000]] if learned else [contents.files[n] for n in contents.names("*.pl")]
    for spaced in ((True, True), (True, False), (False, True)):
        stated = fact("spacing", source, target, *spaced).rstrip().encode()
        if any(stated in text for text in texts):
            return spaced
    return False, False


def correction_pair(contents: Contents, correction: Correction) -> "Pair":
    """A correction's tokens, split as `translate` splits its sentence."""
    from pyfocl.learn.transfer.sentences import line_spacing, split_text
    from pyfocl.model.transfer import Pair

    spaced = line_spacing(correction.source, learned_spacing(contents, *correction[:2]))
    return Pair(split_text(correction.source, spaced[0]), split_text(correction.target, spaced[1]))


def _learn_direction(
    contents: Contents, corpus: "Corpus", settings: Settings, workers: Workers, learned: Learned
) -> None:
    from pyfocl.formats.transfer_clauses import rule_clause
    from pyfocl.learn.transfer.sentences import memory_facts
    from pyfocl.learn.transfer.task import Task, learner
    from pyfocl.rulebook.transfer_rules import user_rules

    source, target = corpus.source, corpus.target
    engine = contents.new_engine()
    rejected = frozenset(rejected_ids(engine))
    written = user_rules(contents, engine)
    habits, memory = (
        corpus.habit_facts(),
        workers.start(memory_facts, source, target, corpus.written),
    )
    stated = contents.knowledge, settings, written, rejected
    task = Task(source, target, corpus.plain, *stated, workers, corpus.written, habits)
    result = learner(settings.method)(task)
    rules = [rule for rule in result.rules if rule.id not in rejected]
    terms, notes = _dictionary_role(engine, corpus)
    heading = f"{source} to {target}: {counted(len(rules), 'rule')} from "
    heading += counted(len(corpus.written), "pair")
    files = {
        "memory.pl": habits + terms + memory(),
        "rules.pl": comment(f"{heading}, by the {settings.method} method.")
        + "".join(map(rule_clause, rules)),
        **({"model.pl": result.facts} if result.facts else {}),
        **result.files,
    }
    learned.files |= {f"translation.{source}.{target}.{name}": text for name, text in files.items()}
    learned.summary.lines += [heading, *(f"  {line}" for line in (*result.summary, *notes))]
    learned.summary.details[f"{source}-{target}"] = {
        "pairs": len(corpus.written),
        "rules": len(rules),
    }


def _dictionary_role(engine: Engine, corpus: "Corpus") -> tuple[str, list[str]]:
    """A glossary's terms outrank the pairs. A general dictionary would only spoil them."""
    direction = corpus.source, corpus.target
    goal = compound("pair_broken_terms", *direction).text
    if not engine.ask(compound("has_dictionary", *direction).text):
        return "", []
    sample = corpus.written[:: 1 + len(corpus.written) // 2000]
    broken = {term for terms in engine.map(goal, sample) for term in terms}
    if len(broken) <= _MOST_CONTRADICTED:
        note = f"the dictionary overrides the pairs for {counted(len(broken), 'term')}"
        return "", [note] if broken else []
    note = f"the pairs depart from {len(broken):,} dictionary entries, so it is only a last resort"
    return fact("general_dictionary", *direction), [note]
