# Each target sets up what it needs in .venv. Options for a build go in ARGS: make kits ARGS="--paper letter"
PYTHON ?= python3
WINE_DIR ?= build/wine
BIN := .venv/bin

.PHONY: kits site test verapdf lint bench wheels wine clean

kits: .venv/.has-kitpress
	$(BIN)/kitpress build $(ARGS)

site: .venv/.has-kitpress
	for kit in $(notdir $(wildcard content/*)); do $(BIN)/kitpress export $$kit --to site $(ARGS) || exit; done

test: .venv/.has-dev
	$(BIN)/python -m compileall -q generator
	$(BIN)/pytest -q -n auto $(ARGS)

# Checks the bundled rulebooks and print guides for PDF/UA-1. veraPDF must be on the PATH.
verapdf: .venv/.has-dev
	KITPRESS_NEEDS_PROGRAMS=1 $(BIN)/pytest -q -m verapdf tests/render $(ARGS)

lint: .venv/.has-dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict generator
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc

bench: .venv/.has-bench
	$(BIN)/python bench/run.py $(ARGS)

wheels: .venv/.has-tools
	$(BIN)/python tools/wheels.py

wine: .venv/.has-tools
	$(BIN)/python tools/wine.py "$(WINE_DIR)" $(ARGS)

clean:
	rm -rf .venv node_modules build dist *.egg-info

# Only the lint target needs Node.
node_modules/.installed: package.json package-lock.json
	npm ci --silent --no-audit --no-fund
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(None if (3, 11) <= sys.version_info < (3, 15) else "kitpress needs Python 3.11 to 3.14. Name one, as in: make kits PYTHON=python3.14")'
	$(PYTHON) -m venv .venv

.venv/.has-kitpress: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@ .venv/.has-kitpress
