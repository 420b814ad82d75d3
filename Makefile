# Sets up the environment and calls `concombre`, which knows what is out of date.
# Without PYTHON=..., the first supported one that is installed.
SUPPORTED := import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))
CANDIDATES := python3 python3.13 python3.12 python3.11 python3.14 python
PYTHON ?= $(shell for p in $(CANDIDATES); do $$p -c "$(SUPPORTED)" 2>/dev/null && echo $$p && exit; done; echo python3)
VENV ?= .venv
ifeq ($(OS),Windows_NT)
BIN := $(VENV)/Scripts
else
BIN := $(VENV)/bin
endif
# uv installs several times faster than pip, but does not read pip's settings: behind a mirror, pip takes over.
PIP := "$(BIN)/python" -m pip install --disable-pip-version-check --quiet --constraint constraints.txt
UV := "$(BIN)/uv" pip install --quiet --python "$(VENV)" --constraint constraints.txt
install = $(UV) --editable $(1) || { echo "uv failed. Trying with pip..."; $(PIP) --editable $(1); }
# uv compiles no bytecode, so the first build must be allowed to keep what it compiles.
unexport PYTHONDONTWRITEBYTECODE
# The install notes the checkout's full path, which Python cannot read under an ASCII locale if it has accents.
RELATIVE_PATH := "$(BIN)/python" -c "import os, pathlib, sys; [note.write_text(os.path.relpath('pipeline', note.resolve().parent)) for note in pathlib.Path(sys.argv[1]).rglob('*concombre.pth')]" "$(VENV)"

.PHONY: cards studio test test-quick lint bench accuracy verify constraints clean

cards: $(VENV)/installed
	@"$(BIN)/concombre" build

studio: $(VENV)/installed
	@"$(BIN)/concombre" studio

test: $(VENV)/installed-dev
	"$(BIN)/python" -m pytest --numprocesses 2

test-quick: $(VENV)/installed-dev
	"$(BIN)/python" -m pytest --numprocesses 2 -m "not slow and not browser"

lint: $(VENV)/installed-dev
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"

# make bench PARTS="edits look-ups" AGAINST=commit
bench: $(VENV)/installed-dev
	"$(BIN)/python" benchmarks/speed.py $(PARTS) $(if $(AGAINST),--against $(AGAINST))

# make accuracy TABLES=folder
accuracy: $(VENV)/installed-dev
	"$(BIN)/python" benchmarks/accuracy.py "$(TABLES)"

verify: $(VENV)/installed
	"$(BIN)/python" benchmarks/verify.py

# Pins the newest releases that pyproject.toml allows. Run the tests before committing the result.
constraints: $(VENV)/installed
	"$(BIN)/uv" pip compile pyproject.toml --all-extras --universal --python-version 3.11 --upgrade \
		--no-header --no-annotate --quiet --output-file constraints.txt

clean:
	"$(PYTHON)" -c "import shutil; shutil.rmtree('build', ignore_errors=True)"

$(VENV)/installed: pyproject.toml constraints.txt
	@"$(PYTHON)" -c "$(SUPPORTED)" || { echo "Concombre needs Python 3.11 to 3.14, and $(PYTHON) is not one. Install one, or name it: make PYTHON=python3.13" >&2; exit 1; }
	@echo "Installing Concombre and its dictionaries in $(VENV) (about 1 GB, once)..."
	@# An environment that is broken, or where another Python failed to install, cannot be mended in place.
	@"$(BIN)/python" -c "import pip; $(SUPPORTED)" 2>/dev/null \
		&& { [ -f "$@" ] || [ "$$("$(BIN)/python" -V)" = "$$("$(PYTHON)" -V)" ]; } \
		|| "$(PYTHON)" -m venv $(if $(wildcard $(VENV)/pyvenv.cfg),--clear) "$(VENV)"
	@$(PIP) uv || true
	@$(call install,.)
	@$(RELATIVE_PATH)
	@"$(BIN)/python" -m compileall -q pipeline
	@echo done > "$@"

$(VENV)/installed-dev: $(VENV)/installed
	@echo "Installing the test tools..."
	@$(call install,".[dev]")
	@$(RELATIVE_PATH)
	@echo done > "$@"
