"""Learn readable translation rules from examples and run them as Prolog."""

from pyfocl.model.errors import InputError, PyfoclError, SetupError
from pyfocl.rulebook import Rulebook

__all__ = ["InputError", "PyfoclError", "Rulebook", "SetupError"]
