"""The settings of the method, which users give as `--set name=value`."""

from dataclasses import asdict, dataclass

from pyfocl.model.errors import InputError
from pyfocl.model.settings import Settings

_LARGEST = 1_000_000


@dataclass(frozen=True)
class Options:
    network: bool = True
    alpha: float = 2.0  # these three as in §5.2
    beta: float = 1.0
    gamma: float = 5.0
    genetic: bool = True
    offspring: int = 30  # of one example, by each operator
    neighbours: int = 20  # that one example is compared with
    characters: bool = False
    partners: bool = True
    rules: int = 100_000  # the most that are kept


def read_options(settings: Settings) -> Options:
    values = {name: settings.option(name, usual) for name, usual in asdict(Options()).items()}
    for name, value in values.items():
        if not 0 <= value <= _LARGEST:
            raise InputError(f"--set {name}: expected a number from 0 to {_LARGEST:,}, not {value}")
    return Options(**values)
