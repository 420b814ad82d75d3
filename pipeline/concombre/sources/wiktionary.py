"""French Wiktionary: headwords and their definitions."""

import gzip

import pandas as pd

from concombre.sources.manifest import check_rows, data_files

SENSE_SEPARATOR = " | "


def read_wiktionary() -> pd.DataFrame:
    """One row for each `headword`, spelt as in the source, with its `senses` in one string."""
    [path] = data_files("wiktionary")
    with gzip.open(path, "rt", encoding="utf-8", newline="\n") as lines:
        rows = [line.rstrip("\n").partition("\t")[::2] for line in lines]
    check_rows("wiktionary", len(rows))
    return pd.DataFrame(rows, columns=["headword", "senses"])
