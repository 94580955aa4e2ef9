"""The correct and erroneous frequencies of the network's nodes (§4).

A correct translation is a correct node. Going back from it over correct arcs, each node is
correct too (the first heuristic); one more step, over an erroneous arc, reaches an erroneous
node (the second). Nodes on the way need not be stored, so the arcs can be judged together.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pyfocl.learn.transfer.ga_ilmt.fitness import Fitness
from pyfocl.learn.transfer.ga_ilmt.templates import Template, bindings


class Frequency(NamedTuple):
    correct: int = 0
    erroneous: int = 0


def frequency(
    node: Template, examples: Iterable[Template], parts: Mapping[Template, Fitness]
) -> Frequency:
    """How often a sentence rule is judged each way in the networks of these examples."""
    verdicts = [_verdict(node, example, parts) for example in examples]
    return Frequency(verdicts.count(True), verdicts.count(False))


def _verdict(node: Template, example: Template, parts: Mapping[Template, Fitness]) -> bool | None:
    cuts = bindings(node, example)
    if cuts is None:
        return None
    arcs = [parts.get(part) if (part := example.part(cut)) else None for cut in cuts]
    doubtful = [arc for arc in arcs if not arc or not arc.is_correct]
    if not doubtful:
        return True
    return False if len(doubtful) == 1 and doubtful[0] and doubtful[0].is_erroneous else None
