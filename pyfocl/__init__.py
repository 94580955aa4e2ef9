"""Learn readable translation rules from examples and run them as Prolog."""

from pyfocl.model.errors import InputError, PyfoclError, SetupError
from pyfocl.rulebook import Rulebook
from pyfocl.rulebook.aligning import align
from pyfocl.rulebook.corpora import extract, word_forms

__all__ = ["InputError", "PyfoclError", "Rulebook", "SetupError", "align", "extract", "word_forms"]
