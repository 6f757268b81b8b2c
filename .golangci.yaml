version: "2"
run:
  build-tags: [realcrds]
linters:
  default: standard
  enable:
  - bodyclose
  - depguard
  - errorlint
  - gocritic
  - misspell
  - nilerr
  - nolintlint
  - revive
  - unconvert
  - unparam
  - usestdlibvars
  settings:
    errcheck:
      # Closing what was only read, and printing to a terminal, have no failure worth handling.
      exclude-functions:
      - (io.Closer).Close
      - (*os.File).Close
      - (net.Conn).Close
      - (*net.conn).Close
      - fmt.Fprint
      - fmt.Fprintf
      - fmt.Fprintln
    misspell:
      ignore-rules: [creater] # The name of a field in k8s.io/apiserver.
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports point one way: server, registry, cache, upstream, binding, projection, apis.
    depguard:
      rules:
        apis:
          files: ["**/pkg/apis/**"]
          deny:
          - pkg: github.com/syncstate/syncstate/internal
        projection:
          files: ["**/internal/shared/projection/**"]
          deny:
          - pkg: github.com/syncstate/syncstate/internal/shared/binding
          - pkg: k8s.io/client-go
            desc: the projection is pure
          - pkg: k8s.io/apiserver
            desc: the projection is light; CEL comes in through internal/shared/expression
          - pkg: github.com/google/cel-go
            desc: the projection is light; CEL comes in through internal/shared/expression
        plugin:
          files: ["**/internal/plugin/**"]
          deny:
          - pkg: github.com/syncstate/syncstate/internal/server
          - pkg: github.com/syncstate/syncstate/internal/server/cache
          - pkg: github.com/syncstate/syncstate/pkg/registry
        binding:
          files: ["**/internal/shared/binding/**"]
          deny:
          - pkg: github.com/syncstate/syncstate/internal/server/upstream
  exclusions:
    rules:
    # Conversions need the internal types to have the versioned ones' names.
    - {path: pkg/apis/syncstate/types.go, linters: [revive], text: stutters}
    # These packages have their comment in a generated file.
    - {path: pkg/generated/, linters: [revive], text: package-comments}
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/syncstate/syncstate]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
