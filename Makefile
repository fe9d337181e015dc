PYTHON ?= python3
BIN := .venv/bin
# These kill the servers that other tests use, so they run alone.
CRASH_TESTS := tests/engines/remote/test_failures.py

.PHONY: setup demo lint test bench pins

setup: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[all,dev]"
	$(BIN)/python -m compileall -q src
	touch $@

demo: setup
	$(BIN)/askproof ask --demo "What is the total revenue by product category?"

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test: lint
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --ignore $(CRASH_TESTS)
	$(BIN)/pytest $(CRASH_TESTS)

bench: setup
	$(BIN)/python -m compileall -q src
	$(BIN)/python -m benchmarks

# Rewrites constraints.txt after a change of dependencies; needs uv.
pins:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file constraints.txt
