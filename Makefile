PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup build run test lint deploy bench docs lock

setup: .venv/.installed

.venv/.installed: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements.lock
	$(BIN)/pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

build: setup
	$(BIN)/python build.py

run: setup
	$(BIN)/skctl tour

deploy: setup
	$(BIN)/skctl deploy

bench: setup
	$(BIN)/python -m benchmarks

docs: setup
	$(BIN)/python -m sheeternetes.compiler.subset_page docs/python.md

test: lint
	$(BIN)/pytest --numprocesses auto

# mypy runs twice because pods know runtime_py/sheetpod under its installed name, sheetpod.
lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy build.py sheeternetes runtime_py benchmarks/*.py
	$(BIN)/mypy pods
	$(BIN)/lint-imports

lock:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --no-header --no-annotate --output-file requirements.lock
