PYTHON ?= python3
# Not ?=, since some shells export HOST as the name of the machine.
HOST = 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
TEMPLATES = $$(find templates -name '*.html' -o -name '*.jinja')

DATABASE_TESTS := tests/accounts tests/access tests/config/test_backups.py \
	tests/config/test_restoring_over_a_site.py tests/fuzz/test_socket_messages.py \
	$(addprefix tests/games/,features http matches web) --ignore=tests/games/features/reviews/test_analysis.py
# The tests start hundreds of processes, and each would compile the whole site.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run dev test test-all lint fuzz bench format translations pins \
	pytest-in-process pytest-smoke pytest-slow pytest-on-postgresql

run: .venv/installed-base
	@exec $(BIN)/tafel serve --host $(HOST) --port $(PORT)

# A site of its own, since a half-written migration is applied as soon as it is saved.
dev: export TAFEL_DATA ?= $(CURDIR)/.venv/dev-data
dev: .venv/installed-dev
	@exec $(BIN)/python -m tools.dev --host $(HOST) --port $(PORT)

# The parts run side by side, since each alone leaves a core idle.
ifeq ($(CI),true)
test: test-all
else
test: .venv/installed-dev
	@$(MAKE) --no-print-directory --keep-going -j3 pytest-in-process pytest-smoke lint
endif

test-all: .venv/installed-dev
	@$(MAKE) --no-print-directory --keep-going -j2 pytest-slow pytest-on-postgresql lint pytest-in-process

pytest-in-process: .venv/installed-dev
	$(BIN)/pytest -q -n 2 --dist worksteal -m 'not slow'

pytest-smoke: .venv/installed-dev
	$(BIN)/pytest -q -m smoke

pytest-slow: .venv/installed-dev
	$(BIN)/pytest -q -n 3 --dist loadgroup -m slow

pytest-on-postgresql: .venv/installed-dev
	$(BIN)/python -m tests.harness.on_postgresql -q -p no:cacheprovider $(DATABASE_TESTS)

# The checks load the settings, which must not touch a real site's data.
lint: export TAFEL_DATA := $(CURDIR)/.venv/lint-data
lint: export DATABASE_URL :=
lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/djlint templates --lint
	$(BIN)/djlint templates --lint --extension jinja --profile jinja
	$(BIN)/djhtml --tabwidth 2 --check $(TEMPLATES)
	$(BIN)/python -m tools.layout --check
	$(BIN)/tafel makemigrations --check --dry-run

fuzz: .venv/installed-dev
	EXAMPLES=$(or $(EXAMPLES),10000) $(BIN)/pytest -q -n auto tests/fuzz

bench: .venv/installed-dev
	$(BIN)/python -m tests.bench $(ONLY)

format: .venv/installed-dev
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	$(BIN)/djhtml --tabwidth 2 $(TEMPLATES)
	$(BIN)/python -m tools.layout

translations: .venv/installed-dev
	$(BIN)/python -m tools.translations

# Needs uv.
pins:
	uv pip compile -q --universal --python-version 3.11 --no-header pyproject.toml -o requirements/base.txt
	uv pip compile -q --universal --python-version 3.11 --no-header pyproject.toml --group dev -c requirements/base.txt -o requirements/dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tafel needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# Installing the project compiles its translations.
.venv/installed-%: requirements/%.txt pyproject.toml $(wildcard config/locale/*/*/*.po) | $(BIN)/pip
	@echo "Installing the pinned dependencies. This takes a minute the first time."
	@$(BIN)/pip install -q --disable-pip-version-check -r $<
	@$(BIN)/pip install -q --disable-pip-version-check --no-deps -e .
	@touch $@
