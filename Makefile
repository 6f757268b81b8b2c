# One set of build flags everywhere, so that the product, its tests and the control plane share a build cache.
export CGO_ENABLED := 0
export GOFLAGS := $(GOFLAGS) -trimpath

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
LDFLAGS := -s -w -X github.com/syncstate/syncstate/internal/shared/version.stamped=$(VERSION)
IMAGE ?= syncstate:dev
ARCH ?= $(shell go env GOARCH)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
IMAGE_REPOSITORY ?= ghcr.io/syncstate/syncstate
DOWNLOAD_URL ?= https://github.com/syncstate/syncstate/releases/download/$(VERSION)
KUBECTL ?= kubectl
DEPLOY ?= artifacts/deploy
# Operators' CRDs are not kept here. With a folder of them, the tests check the catalog against them too.
TAGS := $(if $(OPERATOR_CRDS),-tags=realcrds)
RACE_SERVER := $(CURDIR)/.local/race/apiserver

.DEFAULT_GOAL := help
.PHONY: help build run test test-unit test-simulation test-mutations test-integration test-kstatus test-node test-operators test-install fuzz bench soak gatebench whybench generate verify lint image dist uninstall clean

help: ## List the targets.
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-17s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)
	@echo 'CONTROL_PLANE=assets|conda|source chooses the Kubernetes of run, test, bench and soak.'

build: ## Build the server, the kubectl plugin and the example agent into bin/.
	@test -x bin/apiserver || echo 'The first build also compiles the Kubernetes libraries.'
	go build -ldflags '$(LDFLAGS)' -o bin/ ./cmd/... ./examples/...

run: build ## Serve the example from a local control plane, until Ctrl-C.
	@go build -o .local/tools/run ./hack/run
	@exec .local/tools/run

test: test-unit test-simulation test-integration test-kstatus ## Run the unit tests, the simulation and the integration tests.

test-unit: ## Run the unit tests with the race detector, which on Linux needs a C compiler.
	@hack/unit-tests.sh $(TAGS)

test-simulation: ## Drive the gate through 3,000 seeded histories.
	go test -count=1 -run TestSimulation ./pkg/gate -histories=3000

test-mutations: ## Put faults into the gate, and check that the simulation finds each.
	go -C test test -count=1 -timeout=30m -v ./mutations

test-integration: build ## Run the integration tests; RUN=<regexp> picks some, and RACE=1 checks the server for data races.
	$(if $(RACE),CGO_ENABLED=1 go build -race -ldflags '$(LDFLAGS)' -o '$(RACE_SERVER)' ./cmd/apiserver)
	$(if $(RACE),SYNCSTATE_SERVER='$(RACE_SERVER)') go -C test test -count=1 -timeout=60m -shuffle=on $(TAGS) -run '$(RUN)' $(TESTFLAGS) ./integration

test-kstatus: ## Test the StatusReaders through Helm's SDK and through kstatus's poller and watcher.
	go -C test test -count=1 -timeout=10m $(TESTFLAGS) ./kstatus

test-node: ## Run the tests that need a real kubelet, as root; RUN=<regexp> picks some.
	@# These tests wait for pods and not for the CPU, so more of them run at once than there are cores.
	go -C test test -count=1 -timeout=30m -shuffle=on -parallel=64 -run '$(RUN)' $(TESTFLAGS) ./node

test-operators: ## Run real operators beside a real kubelet, as root; OPERATORS=a,b or all picks them, and RECORD=1 saves recordings.
	go -C test test -count=1 -timeout=90m -parallel=24 -run '$(RUN)' ./operators -operators='$(OPERATORS)' $(if $(RECORD),-record) $(TESTFLAGS)

test-install: ## Test the chart, the alerts and the dashboard, with helm, prometheus and promtool.
	go -C test test -count=1 -timeout=20m -shuffle=on -run '$(RUN)' $(TESTFLAGS) ./install

fuzz: ## Run each fuzzer for FUZZTIME (20s).
	@hack/fuzz.sh

bench: build ## Measure the server beside direct access; BENCHFLAGS=-short for a quick look.
	go -C test run ./bench $(BENCHFLAGS)

gatebench: build ## Measure a wait for 1,000 objects beside kstatus's watcher.
	go -C test run ./gatebench $(BENCHFLAGS)

whybench: build ## Measure why -A for 5,000 pods beside kubectl get pods.
	go -C test run ./gatebench -why=5000 -rounds=5 $(BENCHFLAGS)

soak: build ## Check 100,000 operations under kills, restarts and restores; SOAKFLAGS='-seed=2 -operations=20000' varies that.
	go -C test run ./soak $(SOAKFLAGS)

generate: ## Regenerate the clients, the CRD, the ready-made bindings, the chart's files and the table of kinds.
	hack/update-codegen.sh

verify: ## Check that generated files and go.mod files are up to date.
	hack/verify-codegen.sh
	for module in . kstatus test hack/tools hack/controlplane; do go -C $$module mod tidy -diff || exit; done

lint: ## Run go vet and golangci-lint.
	go vet ./...
	hack/lint.sh

image: ## Build the image IMAGE for ARCH, with docker, podman or buildah.
	GOOS=linux GOARCH=$(ARCH) go build -ldflags '$(LDFLAGS)' -o .local/image/apiserver ./cmd/apiserver
	hack/image.sh '$(IMAGE)' '$(ARCH)'

dist: ## Build a release for PLATFORMS into dist/: archives, a krew manifest, the chart, install.yaml and the image.
	go -C hack/tools build -o ../../.local/tools/dist ./dist
	rm -rf dist
	.local/tools/dist -version '$(VERSION)' -ldflags '$(LDFLAGS)' \
	  -image-repository '$(IMAGE_REPOSITORY)' -download-url '$(DOWNLOAD_URL)' $(PLATFORMS)

uninstall: ## Remove DEPLOY, and every SyncStateBinding, from kubectl's current cluster. The namespace stays.
	@# The APIService goes first: while it points at no server, no namespace can finish deleting.
	$(KUBECTL) delete apiservice v1alpha1.syncstate.dev --ignore-not-found
	$(KUBECTL) delete -k $(DEPLOY) --selector '!syncstate.dev/keep' --ignore-not-found

clean: ## Remove what was built in this checkout.
	rm -rf bin dist .local
