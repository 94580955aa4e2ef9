"""Learn readable translation rules from examples and run them as Prolog."""

from pyfocl.model.errors import InputError, PyfoclError, SetupError
from pyfocl.rulebook import Rulebook
from pyfocl.rulebook.aligning import align

__all__ = ["InputError", "PyfoclError", "Rulebook", "SetupError", "align"]
