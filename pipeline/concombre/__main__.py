"""The `concombre` program."""

import os
import sys

from concombre.system.collector import collect_garbage_seldom


def run() -> None:
    if sys.getfilesystemencoding() == "ascii" and os.environ.get("PYTHONUTF8") != "1":
        # Under an ASCII locale Python can neither read an accented argument nor open an accented file.
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], os.environ | {"PYTHONUTF8": "1"})
    collect_garbage_seldom()
    try:
        from concombre.cli.guard import guarded
    except KeyboardInterrupt:
        sys.exit(130)
    command, *words = [argument for argument in sys.argv[1:] if argument != "--json"] or [""]
    # Importing Click takes a third of a look-up's time, and bare words need no parsing.
    if command == "check" and words and not any(word.startswith("-") for word in words):
        with guarded():
            from concombre.cli.verdicts import check_bare_words

            status = check_bare_words(words, as_json="--json" in sys.argv)
        os._exit(status)  # All is written, and tidying up would add a twentieth.
    with guarded():
        from concombre.cli.main import main

        main(prog_name="concombre", windows_expand_args=False)


if __name__ == "__main__":
    run()
