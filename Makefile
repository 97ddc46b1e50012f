PYTHON ?= python3
BIN := .venv/bin
# The tests start Python many times over, so they keep its bytecode even where an image says not to.
PYTEST := env -u PYTHONDONTWRITEBYTECODE $(BIN)/pytest -n 2

.PHONY: run setup test test-slow test-postgres lint catalogues

run: setup
	@$(BIN)/python manage.py start $(ARGS)

setup: .venv/product-installed

test: .venv/tests-installed node_modules/installed
	$(PYTEST) --dist worksteal -m "not slow" $(ARGS)

# The browser, cluster, wheel and fuzz tests. A file stays with one process, so that only one cluster is started.
test-slow: .venv/tests-installed node_modules/installed
	$(PYTEST) --dist loadfile -m slow $(ARGS)

# The tests that touch the database, again, on a throwaway PostgreSQL.
test-postgres: .venv/tests-installed node_modules/installed
	$(BIN)/python -m tests.on_postgres $(PYTEST) --dist worksteal -m database $(ARGS)

lint: .venv/tests-installed node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings
	npm run --silent check

# Brings what visitors read into conversations/locale/, compiles it, and lists what is left to translate.
catalogues: .venv/tests-installed
	$(BIN)/python -m tests.catalogues

.venv/product-installed: requirements.txt
	@echo "Installing into .venv, which takes a minute or two."
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt
	@touch $@

.venv/tests-installed: .venv/product-installed tests/requirements.txt
	$(BIN)/pip install --quiet -r tests/requirements.txt
	@touch $@

# Without Node, the few tests that need it are skipped, and say so.
node_modules/installed: package-lock.json
	@if command -v npm >/dev/null; then npm ci --silent --no-audit --no-fund && touch $@; fi
