# make              build oigo, then bundle and judge every solution
# make test         run the tests
# make conformance  run the long comparisons with Go's own behaviour
# make bench        measure speed and memory against their targets
# make dist         write release archives and their checksums to dist/
# make lint         check formatting, then run go vet and golangci-lint

OIGO := bin/oigo$(shell go env GOEXE)
SOLUTIONS := $(patsubst %/problem.yml,%,$(wildcard solutions/*/problem.yml))
BENCHMARKS := $(filter-out tests/bench/internal,$(patsubst %/,%,$(wildcard tests/bench/*/)))
GOLANGCI_LINT ?= golangci-lint

.PHONY: all build test conformance bench dist lint clean

all: build
	@for solution in $(SOLUTIONS); do \
		$(OIGO) bundle $$solution --for go >/dev/null && \
		$(OIGO) bundle $$solution --for sio >/dev/null || exit; \
	done
	$(OIGO) judge solutions/... --for go
	@if command -v g++ >/dev/null; then \
		echo "$(OIGO) judge solutions/... --for sio"; $(OIGO) judge solutions/... --for sio; \
	else \
		echo "No g++ here: the C++ files are written, but not judged."; test "$$CI" != true; \
	fi
	@echo; echo "Ready to paste:"; ls solutions/*/.oigo/main.go solutions/*/.oigo/*.cpp | sort | sed 's/^/  /'

build:
	go build -buildvcs=auto -o $(OIGO) ./cmd/oigo

test:
	go test ./...
	@command -v g++ >/dev/null || { echo "No g++ here: the tests that compile C++ were skipped."; test "$$CI" != true; }

conformance:
	go test -tags conformance -run '^TestConformance' -v -count=1 -p 1 -timeout 0 \
		$$(grep -rl --include='*_test.go' '^func TestConformance' . | sed 's|/[^/]*$$||' | sort -u)

bench:
	@status=0; for benchmark in $(BENCHMARKS); do go run ./$$benchmark || status=1; done; exit $$status

dist:
	CGO_ENABLED=0 GOFLAGS=-trimpath go run ./internal/dist $(PLATFORMS)

lint:
	@unformatted=$$(find . -name testdata -prune -o -name '.?*' -prune -o -name '*.go' -exec gofmt -l {} +) && \
		test -z "$$unformatted" || { echo "Run gofmt on:"; echo "$$unformatted"; exit 1; }
	go vet -tags conformance ./...
	$(GOLANGCI_LINT) run --build-tags conformance ./...

clean:
	rm -rf bin dist solutions/*/.oigo
