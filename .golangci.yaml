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
    # Imports point one way. The server and the plugin rest on shared code, and that on the API types.
    depguard:
      rules:
        server:
          files: ["**/internal/server/**", "**/pkg/registry/**", "**/cmd/apiserver/**"]
          deny:
          - pkg: github.com/syncstate/syncstate/internal/plugin
        plugin:
          files: ["**/internal/plugin/**", "**/cmd/kubectl-syncstate/**"]
          deny:
          - pkg: github.com/syncstate/syncstate/internal/server
          - pkg: github.com/syncstate/syncstate/pkg/registry
        shared:
          files: ["**/internal/shared/**", "**/pkg/{apis,client,evaluate,gate,generated}/**", "**/kstatus/**"]
          deny:
          - pkg: github.com/syncstate/syncstate/internal/server
          - pkg: github.com/syncstate/syncstate/pkg/registry
          - pkg: github.com/syncstate/syncstate/internal/plugin
          - pkg: github.com/spf13/cobra
            desc: shared code is a library, and has no flags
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
        light:
          files: ["**/internal/shared/wait/decide/**", "**/pkg/client/**", "!$test"]
          deny:
          - pkg: github.com/syncstate/syncstate/internal/shared/catalog
            desc: programs that import pkg/client must not link the rules
          - pkg: github.com/syncstate/syncstate/internal/shared/projection
            desc: programs that import pkg/client must not link the rules
          - pkg: github.com/syncstate/syncstate/internal/shared/binding
            desc: programs that import pkg/client must not link the rules
        decide:
          files: ["**/internal/shared/wait/decide/**"]
          deny:
          - pkg: k8s.io/client-go
            desc: the deciding code is pure
          - pkg: net/http
            desc: the deciding code is pure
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
