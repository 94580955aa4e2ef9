"""Learners of transfer rules: one package for each method, with a function `learn`."""

import pkgutil


def methods() -> tuple[str, ...]:
    """The names that `--method` takes for sentence pairs, beside the default."""
    names = (module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)
    return tuple(name.replace("_", "-") for name in names if name != "default")
