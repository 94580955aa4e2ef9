"""The method of Tenni et al.: aligned pairs become rules, which are split and generalised."""

from collections.abc import Iterator, Mapping, Sequence

from pyfocl.formats.prolog import knowledge_facts
from pyfocl.learn.alignment.known import word_pairs
from pyfocl.learn.transfer.task import Learned, Task
from pyfocl.learn.transfer.webtran.clusters import cluster_terms
from pyfocl.learn.transfer.webtran.evidence import Evidence, Trials
from pyfocl.learn.transfer.webtran.examples import Example, aligned_examples
from pyfocl.learn.transfer.webtran.generalise import Generaliser, Thresholds
from pyfocl.learn.transfer.webtran.patterns import WIDEST, is_verbatim_slot
from pyfocl.learn.transfer.webtran.split import Part, default_split_words
from pyfocl.learn.transfer.webtran.templates import Template, surface_rules
from pyfocl.learn.transfer.webtran.terms import Terms
from pyfocl.learn.transfer.webtran.variants import punctuation_variants
from pyfocl.learn.transfer.webtran.words import Words, term
from pyfocl.model.knowledge import ANY, Knowledge, Sense
from pyfocl.model.tokens import detokenise, keys, tokenise
from pyfocl.model.transfer import (
    EDGE,
    Guard,
    Head,
    Rule,
    Span,
    learned_rule,
    probability_cost,
    slots,
)
from pyfocl.model.wording import counted

MIN_MATCH = 0.4  # the share of linked words from which a pair becomes a rule
LEAST_RIGHT, LEAST_RIGHT_FRAME = 0.2, 0.5  # of a surface rule's matches
ANYWHERE = 0.9  # an opening rule that is this nearly as right elsewhere holds everywhere
WORD_COST, SPAN_COST = 20, 150  # so that the more specific of two rules wins
PRIOR = 0.4  # the share of right answers expected of a rule that was never tried


def learn(task: Task) -> Learned:
    option, knowledge = task.settings.option, task.knowledge
    limits = Thresholds(
        option("word_threshold", Thresholds.word),
        option("sentence_threshold", Thresholds.sentence),
        option("tolerance", Thresholds.tolerance),
    )
    words, target_words = Words(knowledge, task.source), Words(knowledge, task.target)
    entries = [(term(a), tokenise(b)) for a, b in word_pairs(knowledge, task.source, task.target)]
    examples, pruned = aligned_examples(
        task.pairs, entries, (words, target_words), option("min_match", MIN_MATCH)
    )
    stated = set(term(option(f"split.{task.source}", "").replace(",", " ")))
    split_words = stated or default_split_words([example.source for example in examples], words)
    terms = Terms(examples, split_words, words, target_words, dict(reversed(entries)))
    classes = _classes(task, terms, words, split_words)
    words = Words(knowledge + classes, task.source)
    trials = Trials(examples, terms, words)

    open_examples = _uncovered(task, examples) if option("focus", True) else examples
    tracked = task.workers.track(open_examples, len(open_examples), "Splitting")
    surface = _reliable(surface_rules(tracked, split_words, option("frames", True)), terms, trials)
    generaliser = Generaliser(terms, words, trials, limits)
    general = generaliser.generalise(surface) if option("generalise", True) else list(surface)
    kept = dict.fromkeys(_wherever_right(rule, trials) for rule in general)
    word_rules = list(_word_rules(task, terms, target_words, open_examples))
    respelled = (rule for rule in punctuation_variants(open_examples) if rule not in kept)
    variants = [_rule(task, rule, Evidence(0, 0)) for rule in respelled]

    covered = len(examples) - len(open_examples)
    shrunk = 1 - len(kept) / len(surface) if surface else 0
    invented = len({sense.category for sense in classes.sense})
    summary = [
        pruned and f"left out {counted(pruned, 'pair')} whose words match too little",
        covered and f"your own rules already translate {counted(covered, 'pair')}",
        f"splitting {counted(len(open_examples), 'pair')} gave {counted(len(surface), 'rule')}",
        f"generalising left {len(kept):,}, {shrunk:.0%} fewer",
        generaliser.refused and f"refused {counted(generaliser.refused, 'step')} that broke a pair",
        f"the dictionary found in the pairs has {counted(len(word_rules), 'term')}",
        variants and f"added {counted(len(variants), 'sentence')} with other hyphens or commas",
        invented and f"clustered {counted(invented, 'class', 'classes')} of terms",
    ]
    rules = [*(_rule(task, rule, trials(rule)) for rule in kept), *variants, *word_rules]
    return Learned(
        rules, knowledge_facts(classes), [line for line in summary if isinstance(line, str)]
    )


def _classes(task: Task, terms: Terms, words: Words, split_words: set[str]) -> Knowledge:
    """Invent classes if asked to, or if the user's lexicon has none."""
    classed = set(filter(words.given_classes, words.listed()))
    if task.settings.cluster is False or (task.settings.cluster is None and classed):
        return Knowledge()
    found = cluster_terms(terms, classed | {(word,) for word in split_words})
    return Knowledge(
        sense=[Sense(detokenise(w), name, ANY, task.source) for w, name in found.items()]
    )


def _uncovered(task: Task, examples: list[Example]) -> list[Example]:
    """The pairs that the user's own rules do not yet translate as they stand."""
    rules = [rule for rule in task.user_rules if (task.source, task.target) in rule.directions()]
    if not rules:
        return examples
    found = task.trial(rules).translate(example.source for example in examples)
    return [
        example
        for example, given in zip(examples, found, strict=True)
        if given.gap_positions or keys(given.tokens) != keys(example.target)
    ]


def _reliable(
    surface: Mapping[Template, Part], terms: Terms, trials: Trials
) -> dict[Template, Part]:
    """Drop the rules that are mostly wrong, and those that would compete with the dictionary."""
    return {
        rule: part
        for rule, part in surface.items()
        if (rule.opens or rule.source not in terms.usual)
        and trials(rule).share >= (LEAST_RIGHT_FRAME if part.hole else LEAST_RIGHT)
    }


def _wherever_right(rule: Template, trials: Trials) -> Template:
    free = rule._replace(opens=False)
    return free if trials(free).share >= ANYWHERE * trials(rule).share else rule


def _rule(task: Task, rule: Template, evidence: Evidence) -> Rule:
    variables = [slot for slot in slots(rule.source) if not is_verbatim_slot(slot)]
    spans = sum(isinstance(slot, Span) for slot in variables)
    looseness = SPAN_COST * spans + WORD_COST * (len(variables) - spans)
    return learned_rule(
        task.source,
        rule.source,
        task.target,
        rule.target,
        cost=looseness + probability_cost((evidence.right + PRIOR) / (evidence.matches + 1)),
        count=evidence.matches,
        right=evidence.right,
        widest=WIDEST if spans else None,
        guards=(Guard("before", (EDGE,)),) if rule.opens else (),
    )


def _word_rules(
    task: Task, terms: Terms, target: Words, examples: Sequence[Example]
) -> Iterator[Rule]:
    """The extracted dictionary. As rules, its entries yield to the user's own terms."""
    met = (e.source[slice(*place)] for e in examples for place, _ in terms.found[e])
    for word in dict.fromkeys(met):
        usual = terms.usual[word]
        inflects = len(usual) > 1 and usual[-1] in target.forms
        rule = Template(word, (*usual[:-1], Head(usual[-1])) if inflects else usual)
        yield _rule(task, rule, Evidence(terms.counts[word], terms.translations[word][usual]))
