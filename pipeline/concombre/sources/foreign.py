"""pyspellchecker's counted word forms, for the languages that players slip into."""

import gzip
import json

import pandas as pd

from concombre.sources.manifest import check_rows, data_files


def read_foreign() -> pd.DataFrame:
    """`word`, `language` (en, es, de, it) and `rank`, 1 being that language's commonest form."""
    tables = []
    for path in data_files("foreign"):
        counts: dict[str, int] = json.loads(gzip.decompress(path.read_bytes()))
        words = sorted(sorted(counts), key=counts.__getitem__, reverse=True)
        language = path.name.partition(".")[0]
        tables.append(pd.DataFrame({"word": words, "language": language, "rank": range(1, len(words) + 1)}))
    table = pd.concat(tables, ignore_index=True)
    check_rows("foreign", len(table))
    return table
