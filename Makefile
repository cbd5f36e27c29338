PYTHON ?= python3
BIN := .venv/bin
# Each of these files records that .venv holds what one kind of command needs.
RUN := .venv/.ready-run
DEMO := .venv/.ready-demo
DEV := .venv/.ready-dev
NEW_ENOUGH := import sys; sys.version_info >= (3, 11) or sys.exit("Upcard needs Python 3.11 or later, and this is " \
	+ sys.version.split()[0] + ". Install a newer one, and name it: make $(MAKECMDGOALS) PYTHON=python3.11")

.PHONY: demo run doctor test quick check bench soak screenshots

demo: $(DEMO)
	$(BIN)/upcard demo

run: $(RUN)
	$(BIN)/upcard run

doctor: $(RUN)
	$(BIN)/upcard doctor

test: $(DEV)
	$(BIN)/pytest --numprocesses 3 --dist worksteal

quick: $(DEV)
	$(BIN)/pytest --numprocesses logical --dist worksteal -m "not process"

check: $(DEV)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(DEV)
	@$(BIN)/python -m bench

soak: $(DEV)
	$(BIN)/python -m tests.simulation --operations 1000000
	$(BIN)/python -m tests.reliability.kills --kills 1000

screenshots: $(DEV)
	$(BIN)/python scripts/screenshots.py

$(RUN): EXTRA :=
$(RUN): INCLUDED :=
$(DEMO): EXTRA := [demo]
$(DEMO): INCLUDED := $(RUN)
$(DEV): EXTRA := [dev]
$(DEV): INCLUDED := $(RUN) $(DEMO)
$(RUN) $(DEMO) $(DEV): pyproject.toml constraints.txt
	@$(BIN)/python -c 'import pip; $(NEW_ENOUGH)' 2>/dev/null \
		|| { $(PYTHON) -c '$(NEW_ENOUGH)' && $(PYTHON) -m venv --clear .venv; }
	$(BIN)/python -m pip install --quiet -c constraints.txt -e ".$(EXTRA)"
	touch $@ $(INCLUDED)
