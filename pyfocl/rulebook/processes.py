"""The pool behind `--jobs`, whose processes take Ctrl-C quietly."""

import gc
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from typing import Any

_interrupted = threading.Event()  # in a worker: it takes no more work


class Processes(ProcessPoolExecutor):
    """Ctrl-C reaches every process. Raised outside a task, it would print a traceback."""

    def __init__(self, jobs: int, collect_after: int) -> None:
        context = get_context("spawn")  # Prolog does not survive a fork
        super().__init__(jobs, context, _prepare, (collect_after,))

    def submit(self, function: Callable[..., Any], /, *given: Any, **named: Any) -> Future[Any]:
        with _holding_interrupts():  # a process that starts here inherits the hold
            return super().submit(_run, function, *given, **named)


@contextmanager
def _holding_interrupts() -> Iterator[None]:
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare(collect_after: int) -> None:
    gc.set_threshold(collect_after)
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:  # as in a shell's background job
        signal.signal(signal.SIGINT, lambda *_: _interrupted.set())
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])


def _run(function: Callable[..., Any], /, *given: Any, **named: Any) -> Any:
    idle = signal.getsignal(signal.SIGINT)
    try:
        if idle != signal.SIG_IGN:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        if _interrupted.is_set():
            raise KeyboardInterrupt
        return function(*given, **named)
    except KeyboardInterrupt:
        _interrupted.set()
        raise
    finally:
        signal.signal(signal.SIGINT, idle)
