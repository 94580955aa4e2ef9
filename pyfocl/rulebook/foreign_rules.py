"""Rule files that a rulebook cannot hold as they are: exports, the paper's clauses and LRX."""

from collections import Counter

from pyfocl.formats.prolog import comment
from pyfocl.formats.selection_clauses import clause_text
from pyfocl.model.errors import InputError
from pyfocl.model.wording import counted, listed
from pyfocl.rulebook.inputs import Input


def own_rules(item: Input) -> tuple[str, list[str]]:
    """The text to keep for a file of rules, and notes on how it differs from the file."""
    from pyfocl.formats.verb_clauses import as_selects
    from pyfocl.rulebook.exports.prolog import LIBRARY_MARK, RULES_MARK

    if item.kind == "lrx":
        return _lrx_clauses(item)
    if item.kind == "ale":
        return item.text, []
    header, exported, rest = item.text.partition("\n" + RULES_MARK)
    if exported:
        # Blank lines stand for the header, so that a fault is reported at its own line.
        blank = "\n" * (header + exported).count("\n")
        return blank + rest.partition("\n" + LIBRARY_MARK)[0], ["  without its copy of the library"]
    text, count = as_selects(item.text)
    return text, [f"  with {counted(count, 'clause')} rewritten as selects/3"] * bool(count)


def _lrx_clauses(item: Input) -> tuple[str, list[str]]:
    from pyfocl.formats.lrx import read_lrx

    assert isinstance(item.data, bytes)
    rules, unmapped = read_lrx(item.data, item.name, item.reading.encoding)
    notes = [
        f"  {counted(count, 'rule')} left out, as each {reason}: line "
        + listed([str(line) for line, own in unmapped if own == reason])
        for reason, count in Counter(reason for _, reason in unmapped).most_common()
    ]
    if not rules:
        raise InputError("none of this maps to selection rules", item.name, hint="\n".join(notes))
    roles = ", ".join(sorted({test.role for rule in rules for test in rule.conditions})) or "none"
    kept = [
        f"  {counted(len(rules), 'selection rule')}; their roles: {roles}",
        "  The heaviest rule now wins, where LRX adds weights up; parts of speech are not tested.",
    ]
    listing = "".join(
        comment(f"Left out: the rule at line {n}, which {why}.") for n, why in unmapped
    )
    return "".join(f"{clause_text(rule)}\n" for rule in rules) + listing, kept + notes
