"""The command line. Each public module here holds one `command`, named after the module."""

import atexit
import gc
import importlib
import io
import os
import pkgutil
import signal
import sys
import warnings
from typing import Any

import click

from pyfocl.model.errors import InputError, PyfoclError
from pyfocl.rulebook.learning import COLLECT_AFTER


class Commands(click.Group):
    """Imports a command only when it is used, and turns our errors into messages."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = pkgutil.iter_modules(__path__)
        return [module.name.rstrip("_") for module in modules if module.name[0] != "_"]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = importlib.import_module(f"{__name__}.{module}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with warnings.catch_warnings():
                warnings.showwarning = lambda message, *_, **__: click.echo(message, err=True)
                return super().invoke(ctx)
        except PyfoclError as error:
            click.echo(error, err=True)
            ctx.exit(1)
        except KeyboardInterrupt:
            click.echo("\nAborted!", err=True)
            ctx.exit(128 + signal.SIGINT)
        except BrokenPipeError:
            raise  # click ends quietly, as `head` expects
        except OSError as error:  # such as standard output on a full disk
            click.echo(InputError(error.strerror or str(error), error.filename), err=True)
            ctx.exit(1)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pyfocl")
def cli() -> None:
    """Learn readable translation rules from examples, and run them as Prolog.

    \b
    Example:
      pyfocl learn book verbs.tsv --hierarchy hierarchy.tsv
      pyfocl select book new.tsv
    """


def main() -> None:
    # Our matrices are small, so more threads only cost time; --jobs is the way to more cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(COLLECT_AFTER)
    atexit.register(gc.freeze)  # a last search for cycles only delays the exit
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    cli(prog_name="pyfocl")
