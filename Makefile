# Sets up the environment and calls `concombre`, which knows what is out of date.
PYTHON ?= python3
VENV ?= .venv
ifeq ($(OS),Windows_NT)
BIN := $(VENV)/Scripts
else
BIN := $(VENV)/bin
endif
INSTALL := "$(BIN)/python" -m pip install --disable-pip-version-check --quiet --editable
# The install notes the checkout's full path, which Python cannot read under an ASCII locale if it has accents.
RELATIVE_PATH := "$(PYTHON)" -c "import os, pathlib, sys; [note.write_text(os.path.relpath('pipeline', note.resolve().parent)) for note in pathlib.Path(sys.argv[1]).rglob('*concombre.pth')]" "$(VENV)"

.PHONY: cards test lint bench accuracy verify clean

cards: $(VENV)/installed
	@"$(BIN)/concombre" build

test: $(VENV)/installed-dev
	"$(BIN)/python" -m pytest

lint: $(VENV)/installed-dev
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"

bench: $(VENV)/installed-dev
	"$(BIN)/python" benchmarks/speed.py

# make accuracy TABLES=folder
accuracy: $(VENV)/installed-dev
	"$(BIN)/python" benchmarks/accuracy.py "$(TABLES)"

verify: $(VENV)/installed
	"$(BIN)/python" benchmarks/verify.py

clean:
	"$(PYTHON)" -c "import shutil; shutil.rmtree('build', ignore_errors=True)"

$(VENV)/installed: pyproject.toml
	@"$(PYTHON)" -c "import sys; sys.exit('Concombre needs Python 3.11 or later: try make PYTHON=python3.12' if sys.version_info < (3, 11) else 0)"
	@echo "Installing Concombre and its dictionaries in $(VENV) (about 1 GB, once)..."
	@"$(PYTHON)" -m venv "$(VENV)"
	@$(INSTALL) .
	@$(RELATIVE_PATH)
	@"$(BIN)/python" -m compileall -q pipeline
	@echo done > "$@"

$(VENV)/installed-dev: $(VENV)/installed
	@echo "Installing the test tools..."
	@$(INSTALL) ".[dev]"
	@$(RELATIVE_PATH)
	@echo done > "$@"
