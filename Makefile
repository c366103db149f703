PYTHON ?= python3
BIN := .venv/bin

# Many container images set this. The tests start hundreds of Python processes, and each would
# compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-real test-release test-llama lint bench mutants

# The gate on deepseek-flash, replayed offline.
run: .venv/.base
	$(BIN)/pytest --route deepseek-flash -q

test: .venv/.dev
	$(BIN)/pytest -q -n auto --dist worksteal

# A real harness, agent and gateway, and the built wheel. servers/install.sh caches the installs.
test-real: .venv/.real
	$(BIN)/pytest -q -n 2 --dist loadfile -m real

# Before a release: those, every other real system, and the lowest dependency versions.
test-release: .venv/.real
	$(BIN)/pytest -q -n 2 --dist loadfile -m 'real or release'

test-llama: .venv/.dev
	$(BIN)/pytest -q -m llama

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Schemathesis is a pytest plugin, so it stays out of the environment whose start-up is timed.
bench: .venv/.dev
	$(BIN)/pip install -q --upgrade --target .servers/schemathesis schemathesis==4.32.5
	$(BIN)/python -m benchmarks

# Mutation testing of the code that decides a verdict. It takes minutes, so CI leaves it out.
mutants: .venv/.dev
	$(BIN)/pip install -q --upgrade --target .servers/mutmut mutmut==3.10.0
	PYTHONPATH=$(CURDIR)/.servers/mutmut $(BIN)/python tests/mutants.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.base: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e '.[dev,deepseek-recipe,mcp]'
	touch $@ .venv/.base

.venv/.real: .venv/.dev
	$(BIN)/pip install -q -e '.[deepseek-harness,pydantic-ai]'
	touch $@
