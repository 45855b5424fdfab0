PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run test test-quick lint benchmark check-qwen check-models

run: $(VENV)/.app
	$(BIN)/mdcr-explore

test: $(VENV)/.test
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses 2 --dist worksteal

test-quick: $(VENV)/.test
	$(BIN)/python -m pytest --numprocesses 2 --dist worksteal -m quick

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --yes @biomejs/biome@2 check --error-on-warnings
	npx --yes --package typescript@7 tsc

benchmark: $(VENV)/.test
	$(BIN)/python -m benchmarks

check-qwen: $(VENV)/.models
	$(BIN)/python -m pytest tests/real_models/check_qwen.py

check-models: $(VENV)/.models
	$(BIN)/python -m pytest -rP --show-capture=stdout tests/real_models/check_models.py

$(VENV)/.app: requirements.txt pyproject.toml
	$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'Python 3.11 or newer is needed: make PYTHON=python3.11')"
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install -r requirements.txt -e .
	$(BIN)/python -m compileall -q mdcr_explore
	touch $@

$(VENV)/.test: $(VENV)/.app
	$(BIN)/python -m pip install -e ".[test]"
	if command -v npm >/dev/null; then npm install --prefix $(VENV) --no-save --no-package-lock axe-core@4; fi
	touch $@

$(VENV)/.models: $(VENV)/.test
	$(BIN)/python -m pip install -e ".[models]" "transformers[serving]"
	touch $@

$(VENV)/.lint: $(VENV)/.test
	$(BIN)/python -m pip install -e ".[lint]"
	touch $@
