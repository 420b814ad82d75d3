"""Rewrite commands.md from the commands' own help. A test fails when it is out of date."""

from pathlib import Path

import click

from concombre.cli.main import main

REFERENCE = Path(__file__).with_name("commands.md")


def reference() -> str:
    group = click.Context(main, info_name="concombre", terminal_width=100, **main.context_settings)
    contexts = [group]
    contexts += [
        click.Context(main.get_command(group, name), group, name) for name in main.list_commands(group)
    ]
    sections = [f"## {context.command_path}\n\n```text\n{context.get_help()}\n```\n" for context in contexts]
    return "\n".join(["# Commands\n\nGenerated from `--help` by `docs/command_reference.py`.\n", *sections])


if __name__ == "__main__":
    REFERENCE.write_text(reference(), encoding="utf-8", newline="\n")
