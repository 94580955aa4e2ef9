"""Tree generalisation: words with a counterpart climb toward the root of their tree."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from math import prod

from pyfocl.learn.transfer.webtran.evidence import MOST_MATCHES, Trials
from pyfocl.learn.transfer.webtran.examples import Range
from pyfocl.learn.transfer.webtran.split import Part, is_punctuation, overlap
from pyfocl.learn.transfer.webtran.templates import OFTEN, Template, Variable, template
from pyfocl.learn.transfer.webtran.terms import Terms
from pyfocl.learn.transfer.webtran.words import Node, Words
from pyfocl.model.tokens import Tokens
from pyfocl.model.transfer import literals, slots


@dataclass(frozen=True)
class Thresholds:
    word: int = 3  # a word climbs at once to where this many words match it
    sentence: int = 1000  # a rule is done when this many phrases match it
    tolerance: float = 0.0  # pairs that a step may break for each one that it gains


class Generaliser:
    """Turns surface rules into general ones, and counts the steps that it refuses."""

    def __init__(self, terms: Terms, words: Words, trials: Trials, thresholds: Thresholds) -> None:
        self._terms, self._words, self._trials, self._limits = terms, words, trials, thresholds
        self._vocabulary = list(dict.fromkeys([*terms.usual, *words.listed()]))
        self._sizes: dict[Node, int] = {}
        self._trees: dict[Tokens, list[Node]] = {}
        self.refused = 0

    def generalise(self, surface: Mapping[Template, Part]) -> list[Template]:
        """The general rules. One that an earlier rule already stands for is a duplicate."""
        rules: dict[Template, None] = {}
        covered: set[tuple[Part, bool]] = set()
        for rule, part in surface.items():
            if (part, False) not in covered and (part, rule.opens) not in covered:
                general = self.climb(part)
                if general != rule and general not in rules:
                    covered.update((hit, general.opens) for hit in self._trials.hits(general))
                rules[general] = None
        return self._outermost(list(rules))

    def _outermost(self, rules: list[Template]) -> list[Template]:
        """Drop a much used rule that has only ever matched inside the matches of a longer one."""
        alike: defaultdict[object, list[tuple[Template, Part]]] = defaultdict(list)
        for rule in rules:
            evidence = self._trials(rule)
            if evidence.right >= OFTEN and evidence.matches < MOST_MATCHES:
                hit = next(self._trials.hits(rule))
                alike[evidence, hit.example, hit.hole].append((rule, hit))
        nested = {
            rule
            for group in alike.values()
            for rule, hit in group
            if any(hit.is_inside(other) for _, other in group)
        }
        return [rule for rule in rules if rule not in nested]

    def climb(self, part: Part) -> Template:
        """Take one step for each word in turn, rarest first, until the thresholds are met."""
        paths, best = self._paths(part), template(part)
        chosen: dict[Range, Variable] = {}
        while paths and prod(self._size(v.node) for v in chosen.values()) < self._limits.sentence:
            step, *above = paths.pop(0)
            if any(overlap(step.source, other) for other in chosen if other != step.source):
                continue
            wider = template(part, (chosen | {step.source: step}).values())
            if self._is_safe(best, wider) and self._is_warranted(step, best, wider, part):
                best, chosen[step.source] = wider, step
                paths += [above] if above else []
        return best

    def _paths(self, part: Part) -> list[list[Variable]]:
        """For each word with a counterpart, the nodes that meet the word threshold."""
        example, paths = part.example, []
        for source, target in self._terms.found[example]:
            word = example.source[slice(*source)]
            if part.holds(source) and (nodes := self._tree(word)):
                inflection = self._terms.inflection(word, example.target[slice(*target)])
                if inflection is not None:
                    path = [Variable(source, target, node, inflection) for node in nodes]
                    paths.append((self._terms.counts[word], path))
        return [path for _, path in sorted(paths, key=lambda item: item[0])]

    def _tree(self, word: Tokens) -> list[Node]:
        if word not in self._trees:
            fixed = is_punctuation(word[0]) or (
                len(word) == 1 and word[0] in self._terms.split_words
            )
            tree = [] if fixed else list(self._words.tree(word))
            # Of nodes that match the same words the simplest is kept, short of the root.
            by_size = {self._size(node): node for node in tree if node}
            nodes = [node for size, node in by_size.items() if size >= self._limits.word]
            self._trees[word] = [*nodes, ()] if by_size else []
        return self._trees[word]

    def _size(self, node: Node) -> int:
        if node not in self._sizes:
            self._sizes[node] = sum(self._words.meets(word, node) for word in self._vocabulary)
        return self._sizes[node]

    def _is_safe(self, rule: Template, wider: Template) -> bool:
        variables = slots(wider.source)
        anchored = len(variables) > 1 and all(variable.restrictions for variable in variables)
        if not anchored and not literals(wider.source):
            return False
        before, after = self._trials(rule), self._trials(wider)
        gained = after.right - before.right
        safe = after.right > 0 and after.wrong - before.wrong <= self._limits.tolerance * gained
        self.refused += not safe
        return safe

    def _is_warranted(self, step: Variable, rule: Template, wider: Template, part: Part) -> bool:
        """A class that the user gave is dropped only if some pair shows that it is too narrow."""
        classes = self._words.given_classes(part.example.source[slice(*step.source)])
        keeps_class = not classes or (step.node and step.node[0] in self._words.categories)
        return bool(keeps_class) or self._trials(wider).right > self._trials(rule).right
