PYTHON ?= python3
BIN := .venv/bin

.PHONY: run setup test lint

run: setup
	@$(BIN)/python manage.py start $(ARGS)

setup: .venv/product-installed

test: .venv/tests-installed
	$(BIN)/pytest -n 2 --dist loadfile $(ARGS)

lint: .venv/tests-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings

.venv/product-installed: requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt
	@touch $@

.venv/tests-installed: .venv/product-installed tests/requirements.txt
	$(BIN)/pip install --quiet -r tests/requirements.txt
	@touch $@
