"""Laying out a transition network: a row for each node, and its arcs in the margin."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any, NamedTuple

ROW, MARGIN = 52, 120  # pixels; the rows of `.network` in review.css are as high
MAX_NODES = 12


class Node(NamedTuple):
    number: int
    y: int
    on_path: bool
    about: Mapping[str, Any]
    arcs: list[Mapping[str, Any]]  # those that lead to it, the best first


class Drawing(NamedTuple):
    nodes: list[Node]
    curves: list[tuple[str, bool]]  # SVG path data, and whether it is on the best path
    left_out: int
    width: int = MARGIN + 28
    x: int = MARGIN + 14

    @property
    def height(self) -> int:
        return ROW * len(self.nodes)


def drawing(network: Mapping[str, Any]) -> Drawing:
    """Of a large network, the best path, then the nodes with arcs, then those that score most."""
    nodes, path = network["nodes"], network["path"]
    linked = {arc[end] for arc in network["arcs"] for end in ("from", "to")}
    ranked = sorted(
        range(len(nodes)), key=lambda n: (n not in path, n not in linked, -nodes[n]["total"])
    )
    heights = {
        n: ROW * row + ROW // 2 for row, n in enumerate(sorted(ranked[: max(MAX_NODES, len(path))]))
    }
    arcs = [arc for arc in network["arcs"] if arc["from"] in heights and arc["to"] in heights]
    rows = [
        Node(n, y, n in path, nodes[n], [arc for arc in arcs if arc["to"] == n])
        for n, y in heights.items()
    ]
    best = set(pairwise(path))
    ends = sorted({(arc["from"], arc["to"]) for arc in arcs}, key=lambda pair: (pair in best, pair))
    curves = [(_curve(heights[a], heights[b]), (a, b) in best) for a, b in ends]
    return Drawing(rows, curves, len(nodes) - len(rows))


def _curve(top: int, bottom: int) -> str:
    bend = MARGIN - min(MARGIN + 25, 20 + (bottom - top) // 3)
    return f"M{MARGIN + 1} {top + 4}C{bend} {top + 4} {bend} {bottom - 4} {MARGIN} {bottom - 4}"
