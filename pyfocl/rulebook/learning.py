"""Adding examples and knowledge to a rulebook, and learning from them."""

import gc
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from pyfocl.formats.table import Renaming
from pyfocl.learn.workers import Progress, Workers
from pyfocl.model.errors import InputError
from pyfocl.model.settings import DEFAULT_METHOD, Settings, refuse_unused
from pyfocl.rulebook.book import Book
from pyfocl.rulebook.draft import Draft
from pyfocl.rulebook.importing import add_knowledge
from pyfocl.rulebook.inputs import Input, Reading, Source, join_parallel, open_inputs
from pyfocl.rulebook.topic import Summary, Topic

Sources = Source | Iterable[Source] | None

# Our work makes millions of lasting objects and few cycles, so looking for cycles often is waste.
COLLECT_AFTER = 200_000


@contextmanager
def start_workers(
    jobs: int = 1, executor: Executor | None = None, progress: Progress | None = None
) -> Iterator[Workers]:
    """The caller's executor, or for several jobs a pool of processes."""
    if executor or jobs <= 1:
        yield Workers(executor, progress)
        return
    from pyfocl.rulebook.processes import Processes

    pool = Processes(jobs, COLLECT_AFTER)
    try:
        yield Workers(pool, progress)
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    usual = gc.get_threshold()
    gc.set_threshold(COLLECT_AFTER if usual[0] else 0)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def given_settings(
    reading: Reading, options: Mapping[str, Any] | None, **stated: object
) -> dict[str, Any]:
    """The arguments of `Settings` that the caller has not left open."""
    stated |= {"language": reading.language, "source": reading.source, "target": reading.target}
    stated["options"] = options or None
    return {name: value for name, value in stated.items() if value is not None}


class Learning(Book):
    def learn(
        self,
        *files: Source,
        hierarchy: Sources = None,
        lexicon: Sources = None,
        dictionary: Sources = None,
        language: str | None = None,
        source: str | None = None,
        target: str | None = None,
        method: str | None = None,
        cluster: bool | None = None,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
        columns: Mapping[str, str] | None = None,
        encoding: str | None = None,
        jobs: int = 1,
        executor: Executor | None = None,
        progress: Progress | None = None,
    ) -> Summary:
        """Store the files and relearn the kinds of knowledge that they hold examples of.

        Without examples, relearn everything with the settings that it was last learned with.
        `columns` maps a table's column names to ours; one mapped to "" is ignored.
        """
        reading = self.reading(encoding, columns, language=language, source=source, target=target)
        inputs = join_parallel([item for file in files for item in _open_all(file, reading)])
        inputs += _knowledge_inputs(replace(reading, rename={}), hierarchy, lexicon, dictionary)
        given = given_settings(reading, options, method=method, cluster=cluster, seed=seed)
        with self.editing() as draft, start_workers(jobs, executor, progress) as workers:
            kinds = {topic.kind for topic in self.topics}
            summary = add_knowledge(draft, [item for item in inputs if item.kind not in kinds])
            fresh = _store_examples(draft, inputs, Settings(**given))
            summary.lines += [note for item in inputs if item.kind in kinds for note in item.notes]
            if isinstance(reading.rename, Renaming) and reading.rename:
                reading.rename.refuse_unused()
                draft.manifest["columns"] = dict(reading.rename)
            plan = _plan(draft, fresh, given)
            _learn_all(draft, plan, workers, summary)
            refuse_unused(options or (), plan.values(), "this method")
            summary.lines += draft.notices
        return summary

    def import_(
        self,
        *files: Source,
        dictionary: Sources = None,
        language: str | None = None,
        encoding: str | None = None,
    ) -> Summary:
        """Add hierarchies, lexicons, dictionaries, ALE and Prolog as they are."""
        reading = Reading(encoding, language=language)
        inputs = [item for file in files for item in _open_all(file, reading)]
        inputs += _knowledge_inputs(reading, None, None, dictionary)
        if not inputs:
            raise InputError("nothing to import: name at least one file")
        with self.editing() as draft:
            summary = add_knowledge(draft, inputs)
            summary.lines += draft.notices
        return summary


def _open_all(file: Source, reading: Reading) -> list[Input]:
    if inputs := open_inputs(file, reading):
        return inputs
    raise InputError("there are no rows")


def _knowledge_inputs(
    reading: Reading, hierarchy: Sources, lexicon: Sources, dictionary: Sources
) -> list[Input]:
    return [
        *open_inputs(hierarchy, reading, ("hierarchy",)),
        *open_inputs(lexicon, reading, ("senses", "forms")),
        *open_inputs(dictionary, reading, ("dictionary",)),
    ]


def _store_examples(draft: Draft, inputs: Sequence[Input], settings: Settings) -> list[Topic[Any]]:
    """Return the topics that got examples."""
    fresh = []
    for topic in draft.contents.topics:
        for item in inputs:
            if item.kind == topic.kind:
                examples = topic.parse(item, settings)
                folder = f"examples/{topic.name}/"
                draft.store(item, folder, topic.suffix, topic.dump(examples), examples)
                fresh.append(topic)
    return list(dict.fromkeys(fresh))


def _plan(
    draft: Draft, fresh: Sequence[Topic[Any]], given: Mapping[str, Any]
) -> dict[Topic[Any], Settings]:
    """Each topic to learn, with its settings."""
    contents = draft.contents
    topics = fresh or [t for t in contents.topics if t.has_examples(contents)]
    if not topics:
        hint = "Name a file of examples. `pyfocl import` adds knowledge without learning."
        raise InputError("there are no examples to learn from", hint=hint)
    methods = [DEFAULT_METHOD, *(method for topic in topics for method in topic.methods)]
    if given.get("method", DEFAULT_METHOD) not in methods:
        cause = f"method {given['method']} does not learn from these examples"
        raise InputError(cause, hint=f"The methods that do: {', '.join(methods)}.")
    plan = {}
    for topic in topics:
        last = {} if fresh else draft.manifest.get("learn", {}).get(topic.name, {})
        own = dict(given)
        if own.get("method") not in (DEFAULT_METHOD, *topic.methods):
            own.pop("method", None)  # it is meant for another topic
        plan[topic] = Settings(**(last | own))
    return plan


@_collecting_seldom()
def _learn_all(
    draft: Draft, plan: Mapping[Topic[Any], Settings], workers: Workers, summary: Summary
) -> None:
    for topic, settings in plan.items():
        learned = topic.learn(draft.contents, settings, workers)
        files = {f"learned/{name}": text for name, text in learned.files.items()}
        for name in dict.fromkeys([*topic.learned_names(draft.contents), *files]):
            draft.replace(name, files.get(name))
        used = {name: value for name, value in settings.options.items() if name in settings.asked}
        draft.manifest.setdefault("learn", {})[topic.name] = replace(
            settings, options=used
        ).stated()
        summary.lines += learned.summary.lines
        summary.details[topic.name] = learned.summary.details
