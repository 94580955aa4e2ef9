"""Aligning the words of the sentence pairs, a shard of the corpus at a time."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, compress, groupby, pairwise
from math import ceil
from typing import NamedTuple

from pyfocl.learn.alignment.words import MAX_TOKENS, Links, align_words
from pyfocl.learn.transfer.default.conversions import with_conversions
from pyfocl.learn.transfer.default.pair import COPIED, NUMBER_SLOT, PLACEHOLDER_SLOT, Aligned
from pyfocl.learn.transfer.default.screening import are_parallel, without_untranslated
from pyfocl.learn.workers import Workers
from pyfocl.model.tokens import Tokens, is_number, is_verbatim, keys
from pyfocl.model.transfer import Pair

_COMPANY = 0.3
_SHARD_CELLS = 12_000_000  # source words times target words; they bound the aligner's memory


@dataclass
class AlignedCorpus:
    pairs: list[Aligned]
    chances: list[dict[tuple[str, str], float]]  # of a word pair's target word, and its source word
    untranslated: int
    misaligned: int


def align(
    pairs: Sequence[Pair], dictionary: Sequence[tuple[str, str]], workers: Workers
) -> AlignedCorpus:
    """Align the distinct pairs, leaving out those that should teach nothing."""
    distinct = [pair for pair in dict.fromkeys(pairs) if max(map(len, pair)) <= MAX_TOKENS]
    translated = without_untranslated(distinct)
    shards = workers.map(partial(_align_shard, dictionary), _shards(translated), "Aligning words")
    sound = [pair for shard in shards for pair in shard.pairs]
    chances = [_pooled(shards, side) for side in (0, 1)]
    return AlignedCorpus(
        sound, chances, len(distinct) - len(translated), len(translated) - len(sound)
    )


def _shards(pairs: Sequence[Pair]) -> list[Sequence[Pair]]:
    """Equal shares of the work. Stored neighbours stay together, since they share rare words."""
    cells = list(accumulate((len(s) + 2) * (len(t) + 2) for s, t in pairs))
    if not cells or cells[-1] <= _SHARD_CELLS:
        return [pairs]
    count = 2 * ceil(cells[-1] / _SHARD_CELLS / 2)
    ends = [bisect(cells, cells[-1] * number // count) for number in range(count + 1)]
    return [pairs[start:end] for start, end in pairwise(ends)]


class _Shard(NamedTuple):
    pairs: list[Aligned]
    chances: Sequence[dict[str, dict[str, float]]]  # given each source word, and each target word
    words: list[Counter[str]]


def _align_shard(dictionary: Sequence[tuple[str, str]], pairs: Sequence[Pair]) -> _Shard:
    drafts = [_with_slots(pair) for pair in pairs]
    sides = [(draft.source, keys(draft.target)) for draft in drafts]
    induced = _differences(sides)
    known = [(s[i], t[j]) for (s, t), links in zip(sides, induced, strict=True) for i, j in links]
    words = align_words(sides, [*dictionary, *sorted(set(known))])
    linked = map(_with_links, drafts, words.links, induced)
    parallel = compress(linked, are_parallel(sides, words.sure, dictionary))
    seen = [Counter(word for pair in sides for word in pair[side]) for side in (0, 1)]
    attached = _with_attachments([pair for pair in parallel if pair.links])
    rare = min(6, len(pairs) // 150)  # in a few pairs, even a particle is seldom seen
    sound = with_conversions([_with_rare_words(pair, seen, rare) for pair in attached])
    return _Shard(sound, (words.forward, words.backward), seen)


def _pooled(shards: Sequence[_Shard], side: int) -> dict[tuple[str, str], float]:
    """The mean of the shards' probabilities, each by how often it has the given word."""
    seen = sum((shard.words[side] for shard in shards), Counter[str]())
    chances: defaultdict[tuple[str, str], float] = defaultdict(float)
    for shard in shards:
        for given, row in shard.chances[side].items():
            weight = shard.words[side][given] / seen[given]
            for word, chance in row.items():
                chances[(word, given) if side else (given, word)] += weight * chance
    return chances


def _differences(pairs: Sequence[tuple[Tokens, Tokens]]) -> list[set[tuple[int, int]]]:
    """Links by GA-ILMT's induction: two pairs differ in just one word on each side."""
    found: list[set[tuple[int, int]]] = [set() for _ in pairs]
    frames: dict[tuple[Tokens, Tokens, int], int] = {}
    for number, (source, target) in enumerate(pairs):
        for at in range(len(source) if 2 < len(source) <= 12 and len(target) > 2 else 0):
            other = frames.setdefault((source[:at], source[at + 1 :], len(target)), number)
            words, theirs = pairs[other]
            if words[at] != source[at]:
                differing = [t for t, word in enumerate(target) if word != theirs[t]]
                if len(differing) == 1:
                    found[number].add((at, differing[0]))
                    found[other].add((at, differing[0]))
    return found


def _with_slots(pair: Pair) -> Aligned:
    source, target = list(keys(pair.source)), list(pair.target)
    waiting: defaultdict[str, list[int]] = defaultdict(list)
    for at, word in enumerate(source):
        if is_verbatim(word):
            waiting[word].append(at)
    copies = {}
    for at, word in enumerate(keys(pair.target) if waiting else ()):
        if waiting.get(word):
            copies[at] = waiting[word].pop(0)
            source[copies[at]] = target[at] = NUMBER_SLOT if is_number(word) else PLACEHOLDER_SLOT
    return Aligned(pair, tuple(source), tuple(target), (), copies)


def _with_links(draft: Aligned, links: Links, induced: set[tuple[int, int]]) -> Aligned:
    """A copied token is linked to its copy and to nothing else, and so is an induced link's."""
    certain = [(s, t) for t, s in draft.copies.items()]
    certain += [(s, t) for s, t in induced if not {draft.source[s], draft.target[t]} & {*COPIED}]
    sources, targets = {s for s, _ in certain}, {t for _, t in certain}
    kept = [(s, t) for s, t in links if s not in sources and t not in targets]
    return draft._replace(links=tuple(sorted(kept + certain)))


def _with_attachments(pairs: Sequence[Aligned]) -> list[Aligned]:
    """Link each unlinked run of target words to a source word that it keeps company with.

    One word often has several far apart, as `discard` has `lege ... ab`, which a model of
    neighbouring links misses.
    """
    runs = [dict(_unlinked_runs(pair)) for pair in pairs]
    words = Counter(word for pair in pairs for word in set(pair.source))
    seen = Counter(run for found in runs for run in set(found.values()))
    together = Counter(
        (word, run)
        for pair, found in zip(pairs, runs, strict=True)
        for run in set(found.values())
        if seen[run] >= 3
        for word in set(pair.source)
    )

    def company(word: str, run: Tokens) -> float:
        # The correlation of the two; it is 0 for a word that every sentence has.
        size, both = len(pairs), together.get((word, run), 0)
        spread = words[word] * seen[run] * (size - words[word]) * (size - seen[run])
        return (size * both - words[word] * seen[run]) / spread**0.5 if both > 2 and spread else 0

    def attached(pair: Aligned, found: dict[int, Tokens]) -> Aligned:
        links = list(pair.links)
        for start, run in found.items():
            scores = [(company(w, run), -at) for at, w in enumerate(pair.source) if w not in COPIED]
            best, at = max(scores, default=(0, 0))
            if best >= _COMPANY and pair.source.count(pair.source[-at]) == 1:
                links += [(-at, start + offset) for offset in range(len(run))]
        return pair._replace(links=tuple(sorted(links)))

    return list(map(attached, pairs, runs))


def _with_rare_words(pair: Aligned, seen: Sequence[Counter[str]], rare: int) -> Aligned:
    """Link each rare word that has no link to the rarest word that is free or linked nearby.

    Else a name would stay in a template whose slot has replaced its source.
    """
    sides, links = (pair.source, keys(pair.target)), list(pair.links)
    for side, other in ((1, 0), (0, 1)):
        linked = {link[side] for link in links}
        for at, word in enumerate(sides[side]):
            if at not in linked and seen[side][word] <= rare and word.isalpha():
                free = set(range(len(sides[other]))).difference(link[other] for link in links)
                near = [(abs(link[side] - at), link[other]) for link in links]
                partners = [
                    (seen[other][sides[other][place]], distance, place)
                    for distance, place in near + [(0, place) for place in free]
                    if distance <= 2 and sides[other][place].isalpha()
                ]
                if partners and min(partners)[0] <= 5 * rare:
                    place = min(partners)[2]
                    links.append((place, at) if side else (at, place))
    return pair._replace(links=tuple(sorted(links)))


def _unlinked_runs(pair: Aligned) -> Iterator[tuple[int, Tokens]]:
    linked = {t for _, t in pair.links}
    for is_linked, group in groupby(range(len(pair.target)), linked.__contains__):
        places = list(group)
        run = pair.target[places[0] : places[-1] + 1]
        if not is_linked and any(map(str.isalpha, run)):
            yield places[0], run
