"""The rulebook: a folder of readable files, and the public API over it."""

from pyfocl.rulebook.classifying import Classifying
from pyfocl.rulebook.exports import Exporting
from pyfocl.rulebook.feedback import Correcting
from pyfocl.rulebook.filling import Filler
from pyfocl.rulebook.interlingua import Analysing
from pyfocl.rulebook.learning import Learning
from pyfocl.rulebook.querying import Querying
from pyfocl.rulebook.reviewing import Reviewing
from pyfocl.rulebook.selection import Selecting
from pyfocl.rulebook.translation import Translating


# A part that builds on another stands before it.
class Rulebook(
    Reviewing,
    Classifying,
    Correcting,
    Analysing,
    Filler,
    Translating,
    Selecting,
    Learning,
    Exporting,
    Querying,
):
    """Rules and the knowledge behind them. Each command is a method.

    `Rulebook(path)` is a folder, which `learn` or `import_` creates; `Rulebook()` lives in
    memory. Several can be open at once, and each can be used from several threads.
    """
