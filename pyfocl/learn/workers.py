"""Independent pieces of work, and how far they have got."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")
Progress = Callable[[Iterable[Any], int, str], Iterable[Any]]
"""Passes on the given items, of which there are so many, while showing the label."""


@dataclass(frozen=True)
class Workers:
    """Runs work through the caller's executor, or in this thread."""

    executor: Executor | None = None
    progress: Progress | None = None

    def map(
        self, function: Callable[[Item], Result], items: Sequence[Item], label: str = ""
    ) -> list[Result]:
        """Apply a function to each item. Both must survive pickling."""
        run = self.executor.map if self.executor and len(items) > 1 else map
        return list(self.track(run(function, items), len(items), label))

    def start(self, function: Callable[..., Result], *arguments: Any) -> Callable[[], Result]:
        """Begin one call beside other work. Calling what is returned gives its result."""
        if self.executor:
            return self.executor.submit(function, *arguments).result
        return cache(partial(function, *arguments))

    def track(self, items: Iterable[Item], total: int, label: str) -> Iterable[Item]:
        """Show progress through work that is done in this thread."""
        return self.progress(items, total, label) if self.progress and label else items
