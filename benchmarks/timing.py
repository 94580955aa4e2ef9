"""CPU time and peak memory, and reading and writing tables, for the benchmarks."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
# Python as users have it, whatever the shell that measures asks for.
ENVIRONMENT = os.environ | ONE_THREAD | {"PYTHONUNBUFFERED": "", "PYTHONDONTWRITEBYTECODE": ""}


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(*words, output="output.txt"):
    """Run a process in the working folder. Its peak is never less than its caller's."""
    command = list(map(str, words))
    # No run gains from an earlier one's work.
    environment = ENVIRONMENT | {"XDG_CACHE_HOME": str(Path("cache").resolve())}
    with Path(output).open("wb") as out, Path("errors.txt").open("wb") as errors:
        streams = {"stdin": subprocess.DEVNULL, "stdout": out, "stderr": errors}
        with subprocess.Popen(command, env=environment, **streams) as process:
            _, status, usage = os.wait4(process.pid, 0)
    # `pyfocl check` ends with 1 when it finds something.
    if status and not ("check" in command and Path(output).stat().st_size):
        sys.exit(f"failed: {' '.join(command)}\n{Path('errors.txt').read_text('utf-8')}")
    megabyte = 1024**2 if sys.platform == "darwin" else 1024
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / megabyte)


def timed(function, *arguments, **options):
    """A call's result, and the CPU seconds that it took in this process."""
    start = time.process_time()
    result = function(*arguments, **options)
    return result, time.process_time() - start


def lines(name):
    with Path(name).open(encoding="utf-8") as file:
        yield from (line.rstrip("\n") for line in file)


def rows(name):
    """A table's rows, as mappings from its header."""
    table = (line.split("\t") for line in lines(name))
    header = next(table)
    return (dict(zip(header, row, strict=True)) for row in table)


def write(name, texts):
    with Path(name).open("w", encoding="utf-8") as file:
        file.writelines(f"{text}\n" for text in texts)


def write_table(name, header, table):
    write(name, map("\t".join, [header, *table]))
