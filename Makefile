# Each target makes the virtual environment that it needs.
PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
USER_ENV := .venv
DEV_ENV := .venv-dev
APP_ENV := .venv-app
DEV := $(DEV_ENV)/$(BIN)
KERNEL := $(wildcard pipeline/kidsudoku/sudoku/native/*.[ch] pipeline/kidsudoku/sudoku/native/ruled/*)

.PHONY: example studio app test test-all lint lint-pages bench words fuzz

example: $(USER_ENV)/installed
	$(USER_ENV)/$(BIN)/ks-build projects/first-steps

studio: $(USER_ENV)/has-studio
	$(USER_ENV)/$(BIN)/ks-build studio

# PyInstaller cannot follow an editable install, so this one is made anew each time.
app:
	$(PYTHON) -m venv $(APP_ENV)
	$(RM) -r build
	$(APP_ENV)/$(BIN)/python -m pip install --quiet ".[app]"
	$(APP_ENV)/$(BIN)/python -m app

test: $(DEV_ENV)/has-test
	$(DEV)/python -m pytest -n auto -m "not breadth" --hypothesis-profile=quick $(TESTS)
	@echo "Left out: the tests marked breadth, and three in four random examples. 'make test-all' runs everything."

test-all: $(DEV_ENV)/installed
	$(DEV)/python -m pytest -n auto $(TESTS)

lint: $(DEV_ENV)/installed
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	$(DEV)/lint-imports

# Only this needs Node, 22.18 or later.
lint-pages: node_modules/installed
	npx eslint --max-warnings 0 pipeline plugins
	npx prettier --check "{pipeline,plugins}/**/*.{js,css}" eslint.config.mjs

bench: $(DEV_ENV)/installed
	$(DEV)/python -m benchmarks $(BENCH)

words: $(DEV_ENV)/installed
	$(DEV)/python tools/catalogues.py

fuzz: $(DEV_ENV)/installed
	$(DEV)/python -m pip install --quiet atheris
	$(DEV)/python -m tools.fuzz $(FUZZ)

$(USER_ENV)/installed: pyproject.toml $(KERNEL)
	$(PYTHON) -m venv $(USER_ENV)
	$(USER_ENV)/$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(USER_ENV)/has-studio: $(USER_ENV)/installed
	$(USER_ENV)/$(BIN)/python -m pip install --quiet --editable ".[studio]"
	touch $@

# uv takes a quarter of pip's time, but knows nothing of pip's settings, such as a mirror.
$(DEV_ENV)/has-test: pyproject.toml $(KERNEL)
	$(PYTHON) -m venv $(DEV_ENV)
	$(DEV)/python -m pip install --quiet uv
	$(DEV)/python -m uv pip install --quiet --editable ".[test]" || $(DEV)/python -m pip install --quiet --editable ".[test]"
	touch $@

$(DEV_ENV)/installed: pyproject.toml $(KERNEL)
	$(PYTHON) -m venv $(DEV_ENV)
	$(DEV)/python -m pip install --quiet --editable ".[dev]"
	touch $@ $(DEV_ENV)/has-test

node_modules/installed: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@
