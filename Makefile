# Needs Python 3.11 or later, Node.js 20 or later and make. Every target sets up the rest itself.
PYTHON ?= python3
BIN := .venv/bin
PYTHON_READY := .venv/.ready
TESTS_READY := .venv/.tests-ready
WEB_READY := web/node_modules/.ready
PAGES := services/gateway/evenhand_gateway/static/.built
# Test files run side by side. They often wait on servers and pages, so one more worker than cores keeps the
# cores busy. WORKERS=0 keeps them in one process, as a debugger needs.
WORKERS ?= $(shell expr $$(getconf _NPROCESSORS_ONLN) + 1)
PYTEST = $(BIN)/pytest --numprocesses $(WORKERS) --maxprocesses 8 --dist loadfile --no-loadscope-reorder
# The tests start hundreds of processes, each of which would otherwise compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE
# The cluster test upgrades from this commit.
LAST_RELEASE := 4baa499288be5427c1ba96145ba8d04dc0274522
LAST_RELEASE_SOURCE := build/release-$(LAST_RELEASE)
WEB_SOURCES := $(shell find web -path web/node_modules -prune -o -type f -print)

.PHONY: run test test-browser test-slow lint format proto examples lock wheel servers nchan
.PHONY: wheels last-release image test-deploy test-cluster helm prometheus pages fonts

run: $(PYTHON_READY) $(PAGES)
	$(BIN)/evenhand up $(ARGS)

test: $(TESTS_READY) $(PAGES) servers
	cd web && npm test
	$(PYTEST) $(ARGS)

test-browser: $(TESTS_READY) $(PAGES) servers
	$(PYTEST) -m browser $(ARGS)

test-slow: $(TESTS_READY) $(PAGES) servers
	$(PYTEST) -m slow $(ARGS)

# bench-rules, bench-scoring and so on: each runs the module of that name in bench/.
bench-%: $(PYTHON_READY) $(PAGES) servers
	$(BIN)/python -m bench.$* $(ARGS)

bench-fanout: nchan

nchan:
	@scripts/install_programs.sh nchan

lint: $(PYTHON_READY) $(WEB_READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd proto && ../$(BIN)/buf lint
	cd web && npm run check

format: $(PYTHON_READY) $(WEB_READY)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	cd web && npm run format

proto: $(PYTHON_READY) $(WEB_READY)
	$(BIN)/python -m scripts.generate

# Records the examples in both APIs' descriptions from a platform of its own.
examples: $(PYTHON_READY)
	$(BIN)/python -m scripts.api_examples

lock: $(PYTHON_READY)
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--group dev pyproject.toml --output-file requirements.lock $(ARGS)
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--group cross-checks --constraint requirements.lock --output-file cross-checks.lock $(ARGS)

# Building the pages again would take them away from tests that are running.
wheel wheels: export EVENHAND_PAGES_ARE_BUILT := 1

wheel: $(PYTHON_READY) $(PAGES)
	$(BIN)/python -m hatchling build --target wheel

# Evenhand and all that it needs, for an image that is built with no network. The Redis client needs
# async-timeout only before Python 3.11.3, which the image may have where this machine has not.
wheels: $(PYTHON_READY) $(PAGES)
	rm -rf build/wheels
	$(BIN)/python -m pip wheel --quiet --constraint requirements.lock --wheel-dir build/wheels . async-timeout

# Prints the folder that holds its source and wheels, from which to build its image.
last-release: $(PYTHON_READY) $(LAST_RELEASE_SOURCE)
	@cd $(LAST_RELEASE_SOURCE) && $(CURDIR)/$(BIN)/python -m pip wheel --quiet \
		--constraint requirements.lock --wheel-dir build/wheels . async-timeout >&2 && pwd

$(LAST_RELEASE_SOURCE):
	@mkdir -p build && git archive --output $@.tar --prefix $@/ $(LAST_RELEASE) && tar -xf $@.tar && rm $@.tar

image:
	docker build --tag $(or $(IMAGE),evenhand:0.1.0) $(ARGS) .

test-deploy test-cluster helm: export PATH := $(PATH):$(CURDIR)/.venv/helm/bin

test-deploy: $(TESTS_READY) $(PAGES) servers prometheus helm
	$(PYTEST) -m deploy $(ARGS)

# There is no default context, so that it never runs on a cluster by accident.
test-cluster: $(PYTHON_READY) helm $(if $(LAST_IMAGE),$(LAST_RELEASE_SOURCE))
	$(if $(and $(CONTEXT),$(IMAGE)),,$(error Usage: make test-cluster CONTEXT=NAME IMAGE=REPOSITORY:TAG [LAST_IMAGE=...] [VALUES=FILE]))
	EVENHAND_TEST_CONTEXT='$(CONTEXT)' EVENHAND_TEST_IMAGE='$(IMAGE)' EVENHAND_TEST_VALUES='$(VALUES)' \
		EVENHAND_TEST_LAST_IMAGE='$(LAST_IMAGE)' EVENHAND_TEST_LAST_CHART='$(LAST_RELEASE_SOURCE)/deploy/helm' \
		$(BIN)/pytest -m cluster --capture=no tests/cluster $(ARGS)

helm:
	@command -v helm >/dev/null || micromamba create -q -y -p $(CURDIR)/.venv/helm -c conda-forge kubernetes-helm \
		|| { echo "Please install Helm." >&2; exit 1; }

prometheus:
	@scripts/install_programs.sh prometheus

pages: $(PAGES)

# For the PDFs. It fetches only what is missing.
fonts:
	@$(PYTHON) scripts/fonts.py

servers:
	@scripts/install_programs.sh nats-server redis-server chromium pdftotext gnugo

$(PYTHON_READY): pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Evenhand needs Python 3.11 or later.")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	test -x $(BIN)/uv || $(BIN)/python -m pip install --quiet --constraint requirements.lock uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --requirement requirements.lock
	$(BIN)/uv pip install --quiet --python $(BIN)/python --no-deps --no-build-isolation --editable .
	touch $@

# RLCard unpacks its tables when it is first imported, which two workers must not do at once.
$(TESTS_READY): $(PYTHON_READY) cross-checks.lock
	$(BIN)/uv pip install --quiet --python $(BIN)/python --requirement cross-checks.lock
	$(BIN)/python -c 'import rlcard.games.doudizhu'
	touch $@

$(WEB_READY): web/package-lock.json
	cd web && npm ci
	touch $@

$(PAGES): $(WEB_READY) $(WEB_SOURCES) | fonts
	cd web && npm run build
	touch $@
