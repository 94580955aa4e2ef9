"""The best set of terms for one condition, when each word is worth so many bits."""

import numpy as np

from pyfocl.learn.selection.clauses import Terms
from pyfocl.learn.selection.coverage import Floats, Role

_CAUTIONS = (1.0, 3.0)
_TINY = 1e-6


def best_terms(
    role: Role, current: Terms | None, values: Floats, charge: float, *, needed: bool = False
) -> Terms | None:
    """Improve on a condition, or return it as it is. None is no condition at all.

    If a condition is `needed`, None means that no terms are worth their charge.
    """
    best, most, covered = None, 0.0 if needed else float(values.sum()), values
    ceiling = float(np.maximum(values, 0).sum()) - charge

    def consider(terms: Terms | None) -> None:
        nonlocal best, most, covered
        if terms:
            inside = values[role.covered_words(terms)]
            if (worth := float(inside.sum()) - charge * len(terms)) > most + _TINY:
                best, most, covered = terms, worth, inside

    consider(current)
    if not len(role) or most >= ceiling - _TINY:
        return best
    consider(_greedy(role, values, charge, 1.0))
    # A broad term can beat each of its parts alone and lose to them together. So search
    # again with the harm that the best terms do magnified until it cancels their good.
    for caution in _CAUTIONS:
        harm = -float(np.minimum(covered, 0).sum())
        if harm <= charge:
            break
        before = most
        consider(_greedy(role, values, charge, caution * (1 + float(covered.sum()) / harm)))
        if most == before:  # the harm is noise, which no narrower terms avoid
            break
    return best


def _greedy(role: Role, values: Floats, charge: float, caution: float) -> Terms:
    terms: list[int] = []
    left = values.copy()
    for weight in dict.fromkeys((max(caution, 1.0), 1.0)):
        while float(np.maximum(left, 0).sum()) > charge:
            gains = role.propagate(np.minimum(left, weight * left))
            rivals = np.flatnonzero(gains > charge)
            if not len(rivals):
                break
            # Terms that share no word do not change each other's gain, so one count serves.
            taken = np.zeros(role.size, bool)
            for term in rivals[np.argsort(-gains[rivals].round(6), kind="stable")].tolist():
                words = role.words_of(term)
                if taken[words].any():
                    break
                taken[words] = True
                terms.append(term)
            left[taken] = 0
    return _trimmed(role, terms, values, charge)


def _trimmed(role: Role, terms: list[int], values: Floats, charge: float) -> Terms:
    """Drop terms that later ones made unprofitable."""
    if len(terms) < 2:
        return tuple(terms)
    cover = np.bincount(np.concatenate([role.words_of(term) for term in terms]), None, role.size)
    kept = []
    for term in terms:
        words = role.words_of(term)
        if values[words][cover[words] == 1].sum() > charge:
            kept.append(term)
        else:
            cover[words] -= 1
    return tuple(sorted(kept))
