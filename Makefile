PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: demo run test check bench soak screenshots

demo: $(READY)
	$(BIN)/upcard demo

run: $(READY)
	$(BIN)/upcard run

test: $(READY)
	$(BIN)/pytest --numprocesses 3 --dist worksteal

check: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(READY)
	@$(BIN)/python -m bench

soak: $(READY)
	$(BIN)/python -m tests.simulation --operations 1000000
	$(BIN)/python -m tests.reliability.kills --kills 1000

screenshots: $(READY)
	$(BIN)/python scripts/screenshots.py

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -c constraints.txt -e ".[dev]"
	touch $@
