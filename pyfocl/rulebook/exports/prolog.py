"""One self-contained Prolog file: the rules, the knowledge that they reach, and the library."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from pyfocl.formats.program import link
from pyfocl.formats.prolog import comment, knowledge_facts
from pyfocl.model.errors import InputError
from pyfocl.model.knowledge import Knowledge
from pyfocl.rulebook.contents import Contents, loaded_knowledge
from pyfocl.rulebook.exports import Export, Request
from pyfocl.rulebook.topic import Topic

RULES_MARK = "% ---- Rules and knowledge ----\n"
LIBRARY_MARK = "% ---- The pyfocl library ----\n"
_STYLE = ("style_check(-discontiguous)", "style_check(-singleton)")
_WITH_EXAMPLES = "This export includes stored examples."


def _only_swi(*directives: str) -> str:
    lines = "".join(f":- {directive}.\n" for directive in directives)
    return f":- if(current_prolog_flag(dialect, swi)).\n{lines}:- endif.\n"


def export(request: Request) -> Export:
    contents = request.book.contents()
    return Export(program_text(contents, request.name), _notes(contents))


def _notes(contents: Contents) -> list[str]:
    return [_WITH_EXAMPLES] if any(t.exports_examples(contents) for t in contents.topics) else []


def program_text(contents: Contents, name: str, *, whole: bool = False) -> str:
    """The program; with `whole`, all of the knowledge and library, reachable or not."""
    engine = contents.engine(*contents.topics)
    topics = [topic for topic in contents.topics if whole or topic.present(contents)]
    if not topics and not whole:
        raise InputError("the rulebook has no rules to export", contents.place)
    program = link(["hierarchy", *(module for topic in topics for module in topic.modules)])
    engine.ask(f"check_exportable({engine.module})")
    knowledge = loaded_knowledge(engine)
    sections = [
        _only_swi("encoding(utf8)"),
        comment("\n".join(["Translation rules exported by pyfocl.", *_notes(contents)])),
        _only_swi(program.header(f"pyfocl_export_{name}"), *_STYLE),
        program.declarations + ":- set_prolog_flag(double_quotes, atom).\n",
        RULES_MARK,
        *_written_clauses(engine.ask(f"program_clauses({engine.module}, Result)")),
        *(topic.export(contents) for topic in topics),
        knowledge_facts(knowledge if whole else _reachable(contents, topics, knowledge)),
        LIBRARY_MARK,
        _only_swi("set_prolog_flag(double_quotes, string)", "set_prolog_flag(optimise, true)"),
        program.source,
    ]
    return "\n".join(filter(None, sections))


def _written_clauses(clauses: list[list[str]]) -> list[str]:
    """Traced clauses as they were written, with their comments, a predicate at a time."""
    rules = (clause for clause in clauses if clause[0] not in vars(Knowledge()))
    return [
        "\n".join(f"{note}\n{text}\n".lstrip("\n") for _, note, text in group)
        for _, group in groupby(rules, key=lambda clause: clause[0])
    ]


def _reachable(contents: Contents, topics: Sequence[Topic[Any]], whole: Knowledge) -> Knowledge:
    needed = sum((topic.needs(contents, whole) for topic in topics), Knowledge())
    kept = {name: set(rows) for name, rows in vars(needed).items()}
    return Knowledge(**{n: [r for r in rows if r in kept[n]] for n, rows in vars(whole).items()})
