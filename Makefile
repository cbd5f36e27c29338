PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
NEW_ENOUGH := import sys; sys.version_info >= (3, 11) or sys.exit("Upcard needs Python 3.11 or later, and this is " \
	+ sys.version.split()[0] + ". Install a newer one, and name it: make $(MAKECMDGOALS) PYTHON=python3.11")

.PHONY: demo run doctor test quick check bench soak screenshots

demo: $(READY)
	$(BIN)/upcard demo

run: $(READY)
	$(BIN)/upcard run

doctor: $(READY)
	$(BIN)/upcard doctor

test: $(READY)
	$(BIN)/pytest --numprocesses 3 --dist worksteal

quick: $(READY)
	$(BIN)/pytest --numprocesses logical --dist worksteal -m "not process"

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
	@$(BIN)/python -c 'import pip; $(NEW_ENOUGH)' 2>/dev/null \
		|| { $(PYTHON) -c '$(NEW_ENOUGH)' && $(PYTHON) -m venv --clear .venv; }
	$(BIN)/python -m pip install --quiet -c constraints.txt -e ".[dev]"
	touch $@
