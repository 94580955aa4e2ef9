"""Weights for the cues of `prolog/pyfocl/weighing.pl`, by conditional logistic regression."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
_SMALLEST = 0.05  # smaller weights are most of them, and change no figure on held-out folds


def _numbering() -> defaultdict[str, int]:
    return defaultdict(count().__next__)


class _Rows:
    """A sparse matrix that grows by a row at a time, with named columns."""

    def __init__(self) -> None:
        self.names = _numbering()
        self._columns, self._values, self._ends = array("i"), array("i"), array("i", [0])

    def add(self, names: Iterable[str], values: Iterable[int]) -> None:
        self._columns.extend(map(self.names.__getitem__, names))
        self._values.extend(values)
        self._ends.append(len(self._columns))

    def matrix(self) -> sparse.csr_array:
        parts = np.array(self._values, float), np.array(self._columns), np.array(self._ends)
        return sparse.csr_array(parts, shape=(len(self._ends) - 1, len(self.names)))


class Questions:
    """Questions of one kind, with their right answers."""

    def __init__(self) -> None:
        self.answers = _numbering()
        self.contexts, self.cues = _Rows(), _Rows()  # a row a question; a row a candidate
        self.candidates, self.starts, self.right = array("i"), array("i"), array("i")

    def __len__(self) -> int:
        return len(self.starts)

    def add(self, answer: str, context: list[str], candidates: Iterable[list[str]]) -> None:
        """Each candidate is its answer, then cues and their strengths in thousandths."""
        self.starts.append(len(self.candidates))
        self.right.append(self.answers[answer])
        self.contexts.add(context, [1] * len(context))
        for candidate, *cells in candidates:
            self.candidates.append(self.answers[candidate])
            self.cues.add(cells[::2], map(int, cells[1::2]))


def add_questions(kinds: dict[str, Questions], text: str) -> None:
    """Take in what `training_questions/2` wrote."""
    for block in text.split("\n\n")[:-1]:
        (kind, answer, *context), *rows = (line.split("\t") for line in block.split("\n"))
        if kind not in kinds:
            kinds[kind] = Questions()
        kinds[kind].add(answer, context, (row[1:] for row in rows))


@dataclass
class Weights:
    cues: dict[str, float] = field(default_factory=dict)
    contexts: dict[str, dict[str, float]] = field(default_factory=dict)


@dataclass(frozen=True)
class Design:
    """A row for each candidate; a column for each cue, then each pair of context and answer."""

    matrix: sparse.csr_array
    question: Integers  # of each row
    right: NDArray[np.bool_]
    pairs: Integers  # context * number of answers + answer


def design(questions: Questions) -> Design:
    """A context is paired only with the answers that it was seen with, which keeps few weights."""
    size, contexts = len(questions.answers), questions.contexts.matrix()
    candidates, right = np.array(questions.candidates), np.array(questions.right)
    sizes = np.diff(questions.starts, append=len(candidates))
    question = np.repeat(np.arange(len(questions)), sizes)
    seen = contexts.tocoo()
    pairs = np.unique(seen.col.astype(np.int64) * size + right[seen.row])
    offered = contexts[question].tocoo()
    keys = offered.col.astype(np.int64) * size + candidates[offered.row]
    known = np.isin(keys, pairs)
    places = offered.row[known], np.searchsorted(pairs, keys[known])
    paired = sparse.csr_array((offered.data[known], places), shape=(len(candidates), len(pairs)))
    matrix = sparse.hstack([questions.cues.matrix() / 1000, paired], format="csr")
    return Design(matrix, question, candidates == right[question], pairs)


def probabilities(scores: Floats, question: Integers) -> Floats:
    starts = np.flatnonzero(np.diff(question, prepend=-1))
    sizes = np.diff(starts, append=len(scores))
    odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
    shares: Floats = odds / np.repeat(np.add.reduceat(odds, starts), sizes)
    return shares


def regress(data: Design, centre: Floats, penalty: Floats) -> Floats:
    """The likeliest weights under a normal prior around `centre`."""
    # Common cues take smaller steps, which lets the search end in a few dozen.
    scale = 1 / np.sqrt(penalty + 0.02 * data.matrix.power(2).sum(axis=0))
    transposed = data.matrix.T.tocsr()

    def loss(steps: Floats) -> tuple[float, Floats]:
        shift = steps * scale
        shares = probabilities(data.matrix @ (centre + shift), data.question)
        misfit = -np.log(shares[data.right] + 1e-300).sum() + (penalty * shift**2).sum() / 2
        return misfit, (transposed @ (shares - data.right) + penalty * shift) * scale

    options = {"maxiter": 80, "ftol": 1e-5, "maxcor": 6}
    steps = minimize(loss, np.zeros(len(centre)), jac=True, method="L-BFGS-B", options=options).x
    weights: Floats = centre + steps * scale
    return weights


def fit_weights(
    questions: Questions, priors: Mapping[str, float], penalties: tuple[float, float]
) -> Weights:
    """`penalties` hold back the weights of candidates' cues and of contexts."""
    data, cues = design(questions), list(questions.cues.names)
    centre = np.array([priors.get(cue, 0.0) for cue in cues] + [0.0] * len(data.pairs))
    penalty = np.repeat(penalties, [len(cues), len(data.pairs)]).astype(float)
    values = regress(data, centre, penalty).round(2).tolist()
    weights = Weights(
        {
            cue: value
            for cue, value in zip(cues, values, strict=False)
            if abs(value) >= _SMALLEST or cue in priors
        }
    )
    contexts, answers = list(questions.contexts.names), list(questions.answers)
    for pair, value in zip(data.pairs.tolist(), values[len(cues) :], strict=True):
        if abs(value) >= _SMALLEST:
            context, answer = divmod(pair, len(answers))
            weights.contexts.setdefault(contexts[context], {})[answers[answer]] = value
    return weights
