"""The command group, which imports each command only when it is called."""

from importlib import import_module
from pathlib import Path
from typing import Any

import click

from concombre.cli.guard import guarded
from concombre.cli.out_guard import with_out_guarded
from concombre.system.project import Project

# Each command, and the module of this package that defines `<command>_command`.
_COMMANDS = {
    "build": "building",
    "studio": "studio",
    "init": "designing",
    "check": "judging",
    "round": "judging",
    "rule": "ruling",
    "family": "family",
    "library": "library",
    "words": "answers",
    "draft": "drafting",
    "deck": "designing",
    "add": "designing",
    "printed": "designing",
    "audit": "proving",
    "simulate": "proving",
    "report": "report",
    "preview": "studio",
    "print": "printing",
    "calibrate": "printing",
    "kit": "printing",
    "page": "page",
    "lexicon": "lexicon",
    "export": "lexicon",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = import_module(f"concombre.cli.{_COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return with_out_guarded(command)

    def invoke(self, ctx: click.Context) -> Any:
        with guarded():  # Before Click sees Ctrl-C or a closed pipe, and exits as if a word were invalid.
            return super().invoke(ctx)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--project",
    "folder",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The project's folder (default: the current one).",
)
@click.option("--json", "as_json", is_flag=True, hidden=True)
@click.version_option(package_name="concombre")
@click.pass_context
def main(ctx: click.Context, folder: Path | None, as_json: bool) -> None:
    """Lexicon, deck builder and offline referee for a French party word game.

    \b
    Examples:
      concombre build
      concombre check concombre --syllables 3
      concombre --project noel print --layout fold
    """
    ctx.obj = Project.find(folder)
    if as_json:  # Before the command, it means what it does after it.
        command = _Commands().get_command(ctx, ctx.invoked_subcommand or "")
        if not command or "as_json" not in (option.name for option in command.params):
            raise click.NoSuchOption("--json", ctx=ctx)
        ctx.default_map = {ctx.invoked_subcommand or "": {"as_json": True}}
