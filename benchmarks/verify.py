"""Install the last commit as users do, outside the checkout, and compare two clean builds: make verify

One install is from a wheel and one from a git URL. Each has its own environment, cache and empty folder.
"""

import hashlib
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def expect(holds: bool, claim: str) -> None:
    print(f"  {'ok' if holds else 'FAILED'}: {claim}", flush=True)
    if not holds:
        sys.exit(1)


def install_and_build(requirement: str, home: Path) -> dict[str, str]:
    """The hash of each file built."""
    print(f"Installing {requirement}", flush=True)
    scripts, folder = home / "venv" / SCRIPTS, home / "dossier vide é"
    venv.create(scripts.parent, with_pip=True)
    subprocess.run([scripts / "python", "-m", "pip", "install", "--quiet", requirement], check=True)
    folder.mkdir()

    def concombre(*arguments: str) -> subprocess.CompletedProcess[str]:
        environment = os.environ | {"CONCOMBRE_CACHE": str(home / "cache")}
        command = [scripts / "concombre", *arguments]
        result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8")
        expect(
            result.returncode == 0,
            f"concombre {' '.join(arguments)}{result.stderr * bool(result.returncode)}",
        )
        return result

    first, second = concombre("check", "concombre"), concombre("check", "concombre")
    expect("con/com/bre" in first.stdout, "concombre is con/com/bre")
    expect("Building the lexicon" in first.stderr and not second.stderr, "the first look-up alone builds")
    concombre("build")
    built = [path for path in (folder / "build").rglob("*") if path.is_file() and ".work" not in path.parts]
    return {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest() for path in built
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch, source = Path(name), f"git+{ROOT.as_uri()}"
        subprocess.run(
            [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", scratch, source], check=True
        )
        [wheel] = scratch.glob("*.whl")
        from_wheel = install_and_build(str(wheel), scratch / "wheel")
        from_git = install_and_build(source, scratch / "from git")
    print("Comparing the two builds")
    for path in sorted(from_wheel.keys() | from_git.keys()):
        expect(from_wheel.get(path) == from_git.get(path), f"{path} has the same bytes")


if __name__ == "__main__":
    main()
