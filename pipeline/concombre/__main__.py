"""The `concombre` program."""

import gc
import sys

from concombre.cli.guard import guarded


def run() -> None:
    with guarded():
        command, *words = [argument for argument in sys.argv[1:] if argument != "--json"] or [""]
        # Importing Click takes a third of a look-up's time, and bare words need no parsing.
        if command == "check" and words and not any(word.startswith("-") for word in words):
            gc.disable()  # The process ends at once, and neither now nor then is there garbage to seek.
            from concombre.cli.verdicts import check_bare_words

            gc.freeze()
            check_bare_words(words, as_json="--json" in sys.argv)
        else:
            from concombre.cli.main import main

            main(prog_name="concombre", windows_expand_args=False)


if __name__ == "__main__":
    run()
