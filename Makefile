# `make run` plays, `make test` tests, `make help` lists the rest.

VERSION ?= $(shell scripts/version.sh)
PREFIX  ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
export VERSION PREFIX DESTDIR

# Go's own installer leaves the toolchain here, and many people never add it to PATH.
export PATH := $(PATH):/usr/local/go/bin

BINARY := bin/duskbloom$(if $(filter Windows_NT,$(OS)),.exe)
E2E    := ./cmd/app/e2e
UNITS   = $$(go list ./... | grep -v /cmd/app/e2e$$)

.PHONY: build run test test-units test-e2e test-zink test-mesa test-portable race soak lint art generate samples screens text fonts bench balance install uninstall dist app store help go

build: go ## Build bin/duskbloom
	@scripts/packages.sh build
	@test -e $(BINARY) || echo "The first build compiles GLFW and the OpenGL bindings: about a minute."
	CGO_ENABLED=1 go build -ldflags "-X main.version=$(VERSION)" -o $(BINARY) ./cmd/app

run: build ## Build and play; ARGS= passes flags
	$(BINARY) $(ARGS)

test: ## Run every test; needs no display or sound card
	@$(MAKE) --no-print-directory test-units
	@$(MAKE) --no-print-directory test-e2e

# `make lint` vets the code, so the tests do not do it again.
test-units: go ## Run every test but the end-to-end ones
	@scripts/packages.sh build test
	go test -vet=off $(UNITS)

# These build the game themselves, which Go's test cache cannot see: hence -count=1.
test-e2e: go ## Play the real binary in a real window; RUN= picks tests, and SKIP= leaves some out
	@scripts/packages.sh build test
	go test -vet=off -count=1 -timeout 20m -run '$(RUN)' -skip '$(SKIP)' $(E2E)

test-zink: go ## Run the renderer's tests on a second OpenGL driver, on Linux
	@scripts/packages.sh build test zink
	@scripts/zink.sh

test-mesa: go ## Run the renderer's tests on a current Mesa, from conda-forge; needs micromamba
	@scripts/packages.sh build test
	@scripts/mesa.sh

test-portable: go ## Check that the rules need no cgo and play alike on other processors
	@scripts/packages.sh emulate
	scripts/portable.sh

race: go ## Run every test, and the game under test, with the race detector
	@scripts/packages.sh build test
	go test -race -short -timeout 60m $(UNITS)
	go test -race -count=1 -parallel 2 -timeout 60m $(E2E)

soak: go ## Let a bot play for an hour, or FOR=10m, and check for leaks
	@scripts/packages.sh build test
	go test -count=1 -timeout 0 -v -run Soak $(E2E) -soak $(or $(FOR),1h)

lint: go ## Type-check, vet and lint all code and tests
	@scripts/packages.sh build
	go build ./...
	go vet ./...
	"$$(scripts/linter.sh)" run ./...
	@if pkg-config --exists sdl2; then linter="$$(scripts/linter.sh)" && cd render/peers && echo "In render/peers:" && "$$linter" run ./...; \
	else echo "Left out render/peers, a module of its own: it needs the engines that make bench installs."; fi

art: go ## Bake the SVG sources into the atlas
	@scripts/packages.sh art
	go run ./assets/internal/bake

text: go ## Gather what players read into the translators' template, and merge it into the catalogues
	@scripts/packages.sh text
	template="$$(go run ./game/internal/text/extract)" && printf '%s\n' "$$template" > assets/locale/duskbloom.pot
	@for po in $(wildcard assets/locale/*.po); do \
		msgmerge --quiet --no-wrap --previous "$$po" assets/locale/duskbloom.pot | msgattrib --no-wrap --no-obsolete -o "$$po.new" && mv "$$po.new" "$$po" || exit; done

fonts: ## Cut the Japanese, Korean and Chinese fonts again, on Debian
	@scripts/packages.sh fonts
	scripts/fonts.sh

generate: art text ## After adding content: renew the art, the template, the guide, the samples and the screens
	go test ./game/internal/describe -run Guide -update
	@$(MAKE) --no-print-directory samples screens

samples: go ## After changing an unreleased edition: renew the codes' pool and the sample recordings
	go test ./game/internal/progress ./game/internal/replay -run 'Generation|Samples' -update

screens: go ## Record the screens' pictures again; look at each one that changes
	@scripts/packages.sh build test
	go test ./render -run EachScreenLooks -record

bench: go ## Measure the renderer beside its peers
	@scripts/packages.sh build test bench
	cd render/peers && go run . $(ARGS)

balance: go ## Print the balance table
	go run ./game/internal/balance/cmd $(ARGS)

install: build ## Install under PREFIX: ~/.local, or /usr/local for root
	@scripts/install.sh $(BINARY)

uninstall: ## Take that away again; settings and scores stay
	@scripts/install.sh --remove

dist: go ## Build the Linux, Debian and Windows packages in dist/
	@scripts/packages.sh build dist
	@scripts/dist.sh

app: go ## Build dist/Duskbloom.app, on a Mac
	@scripts/packages.sh build
	@scripts/macos-app.sh

store: build ## Remake the itch.io page's pictures, and the manual's
	@scripts/packages.sh store
	@scripts/store.sh $(BINARY)

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' Makefile

go:
	@scripts/check-go.sh
