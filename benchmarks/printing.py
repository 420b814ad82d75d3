"""The size of the default deck's PDF and the time it takes. Run: python benchmarks/printing.py"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent
RUNS = 5


def report() -> list[str]:
    """Each run is a new process, so start-up and the reading of every picture are counted."""
    with tempfile.TemporaryDirectory() as folder:
        pdf = Path(folder) / "cartes.pdf"
        command = [sys.executable, "-m", "concombre", "--project", str(ROOT), "print", "--out", str(pdf)]
        seconds = []
        for _ in range(RUNS):
            start = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            seconds.append(time.perf_counter() - start)
        return [
            f"Default deck, size: {pdf.stat().st_size / 1000:.0f} KB (target: under 600 KB)",
            f"Default deck, time: {statistics.median(seconds):.1f} s, median of {RUNS} (target: about 2 s)",
        ]


if __name__ == "__main__":
    print(*report(), sep="\n")
