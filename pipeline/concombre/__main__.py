"""The `concombre` program."""


def run() -> None:
    from concombre.cli.main import main

    main(prog_name="concombre")


if __name__ == "__main__":
    run()
