"""SWI-Prolog, behind the only module that uses pyswip."""

import atexit
import ctypes
import itertools
import json
import signal
import threading
import weakref
from collections import defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

from pyfocl.formats.program import link
from pyfocl.formats.prolog import check_nesting, string, term
from pyfocl.model.errors import InputError, SetupError

MAX_INFERENCES = 20_000_000  # for one item: a few seconds, so only a loop gets this far
# The search bounds itself; this only stops a loop in a selection rule that someone wrote.
SENTENCE_INFERENCES = 300_000_000
INSTALL_ADVICE = """SWI-Prolog 9 or later is needed, and no working `swipl` is on the PATH.
Install it with one of:
  sudo apt-get install swi-prolog-nox
  brew install swi-prolog
  micromamba install -c conda-forge swi-prolog"""

_BATCH = 1000
_LOCK = threading.RLock()  # pyswip allows one open query in a process
# Prolog keeps stacks for each thread that ever called it, so other threads share this one.
_CALLER = ThreadPoolExecutor(1, "prolog")
_NUMBERS = itertools.count(1)
_SPARE: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)


def _compile_goal(module: str, modules: Sequence[str], base: str) -> str:
    program = link(modules)
    header = f":- {program.header(module)}.\n:- set_module(base({base})).\n"
    text = header + program.declarations + program.source
    return (
        f"open_string({string(text).text}, _In),"
        f"load_files({module}, [stream(_In), imports([]), optimise(true)]), close(_In)"
    )


@cache
def _prolog() -> Any:
    try:
        import pyswip
    except Exception as error:  # pyswip's own error class cannot be imported without Prolog
        raise SetupError(INSTALL_ADVICE) from error
    # Freeing every clause one by one only delays the exit.
    atexit.unregister(pyswip.core.cleanupProlog)
    list(pyswip.Prolog.query(_compile_goal("pyfocl_host", ["bridge"], "system")))
    return pyswip.core


def _query(goal: str, data: bytes, interruptible: bool) -> bytes:
    # Through the C interface, so that a long text is neither quoted nor parsed on its way.
    with _LOCK:
        core = _prolog()
        if core.PL_thread_self() == -1:
            core.PL_thread_attach_engine(None)
        frame = core.PL_open_foreign_frame()
        try:
            first, reply = core.PL_new_term_refs(4), ctypes.c_char_p()
            given = (goal.encode(), data, term(interruptible).encode())
            kinds = (core.PL_STRING | core.REP_UTF8, core.PL_ATOM, core.PL_ATOM)
            for at, (kind, text) in enumerate(zip(kinds, given, strict=True)):
                core.PL_put_chars(first + at, kind, len(text), text)
            predicate = core.PL_predicate("answer_json", 4, "pyfocl_host")
            core.PL_call_predicate(None, core.PL_Q_NODEBUG, predicate, first)
            core.PL_get_chars(first + 3, ctypes.byref(reply), core.CVT_STRING | core.REP_UTF8)
            return reply.value or b'{"error": "Prolog gave no answer"}'
        finally:
            core.PL_discard_foreign_frame(frame)


def _call(goal: str, data: bytes = b"") -> Any:
    """Run a goal once, with `PassedBytes` bound, and return its `Result`, or None if it fails."""
    if threading.current_thread() is not threading.main_thread():
        answer = _CALLER.submit(_query, goal, data, False).result()
    else:
        handler = signal.getsignal(signal.SIGINT)
        interruptible = handler is signal.default_int_handler
        try:
            answer = _query(goal, data, interruptible)
        finally:
            if interruptible:
                signal.signal(signal.SIGINT, handler)
    reply = json.loads(answer, strict=False)
    if "interrupted" in reply:
        raise KeyboardInterrupt
    if "error" in reply:
        raise InputError(reply["error"], reply.get("file"), reply.get("line"))
    return reply.get("result")


class Engine:
    """A private Prolog module holding the library and one rulebook's clauses.

    Results cross as JSON: atoms and strings become `str`, and lists, numbers, dicts,
    `@(true)`, `@(false)` and `@(null)` their Python likes. Other terms cannot cross.
    """

    def __init__(self, modules: Iterable[str]) -> None:
        library = tuple(modules)
        try:
            self.module = _SPARE[library].pop()
            _call(f"pyfocl_host:unload_clauses({self.module})")
        except IndexError:
            self.module = f"pyfocl_book_{next(_NUMBERS)}"
            _call(_compile_goal(self.module, library, "pyfocl_host"))
        # Prolog cannot drop a module, so the next engine takes this one over.
        weakref.finalize(self, _SPARE[library].append, self.module)

    def load(self, text: str, name: str, *, traced: bool = False) -> None:
        """Add clauses, running none. For `traced` ones `clause_origin/5` knows file and line."""
        check_nesting(text, name)
        shown = name.encode(errors="replace").decode()  # a path need not be valid Unicode
        call = f"load_bytes({self.module}, PassedBytes, {term(shown)}, {term(traced)})"
        _call(f"pyfocl_host:{call}", text.encode())

    def check(self) -> None:
        """Refuse rules that call a predicate that no loaded file defines."""
        self.ask(f"check_clauses({self.module})")

    def ask(self, goal: str) -> Any:
        """Return the variable `Result` in the goal's first solution, or None if it has none."""
        return _call(f"{self.module}:({goal})")

    def findall(self, template: str, goal: str) -> list[Any]:
        found: list[Any] = self.ask(f"findall({template}, ({goal}), Result)")
        return found

    def map(self, goal: str, items: Iterable[object], limit: int = MAX_INFERENCES) -> list[Any]:
        """Return `call(Goal, Item, Result)` for each item, in batches; None where it fails."""
        results: list[Any] = []
        remaining = iter(items)
        while batch := list(itertools.islice(remaining, _BATCH)):
            results += self.ask(f"map_items({goal}, {limit}, {term(batch)}, Result)")
        return results
