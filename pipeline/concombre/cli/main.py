"""The command group: it finds commands lazily and turns errors into messages."""

import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from concombre.files.errors import ConcombreError
from concombre.files.project import Project

# Each command, and the module of this package that defines `<command>_command`.
_COMMANDS = {
    "build": "building",
    "init": "designing",
    "check": "judging",
    "round": "judging",
    "rule": "ruling",
    "family": "family",
    "words": "answers",
    "draft": "answers",
    "deck": "designing",
    "printed": "designing",
    "audit": "proving",
    "simulate": "proving",
    "report": "report",
    "print": "printing",
    "calibrate": "printing",
    "kit": "printing",
    "page": "page",
    "lexicon": "lexicon",
    "export": "lexicon",
}
_INTERRUPTED = 130
_CLOSED_PIPE = 141


class _BadInput(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = import_module(f"concombre.cli.{_COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # French comes out whole whatever the locale says.
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except ConcombreError as error:
            raise _BadInput(str(error)) from error
        except BrokenPipeError:
            # Python flushes once more at exit, and would complain again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(_CLOSED_PIPE)
        except OSError as error:
            raise _BadInput(f"{error.filename or 'Output'}: {error.strerror or error}.") from error
        except KeyboardInterrupt:
            click.echo("\nInterrupted.", err=True)
            ctx.exit(_INTERRUPTED)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--project",
    "folder",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The project's folder (default: the current one).",
)
@click.version_option(package_name="concombre")
@click.pass_context
def main(ctx: click.Context, folder: Path | None) -> None:
    """Lexicon, deck builder and offline referee for a French party word game.

    \b
    Examples:
      concombre build
      concombre check concombre --syllables 3
      concombre --project noel print --layout fold
    """
    ctx.obj = Project.find(folder)
