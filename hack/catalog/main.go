// Command catalog writes what is generated from the catalog: artifacts/bindings, the chart's table, the component
// workloads and docs/kinds.md. It runs in the module's root.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"
)

const bindingsFolder = "artifacts/bindings"

// The other files look kinds up, so the index is written in a run of its own, and then compiled in.
var indexOnly = flag.Bool("index", false, "write the catalog's index, and nothing else")

func main() {
	if flag.Parse(); *indexOnly {
		if err := os.WriteFile("internal/shared/catalog/zz_generated.index.go", []byte(indexFile()), 0o600); err != nil {
			log.Fatal(err)
		}
		return
	}
	files := bindingFiles()
	files["artifacts/components/workloads/rbac.yaml"] = workloadsRBAC()
	files["artifacts/chart/files/catalog.yaml"] = chartTable()
	files["docs/kinds.md"] = kindsPage()

	if err := os.RemoveAll(bindingsFolder); err != nil {
		log.Fatal(err)
	}
	for name, content := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o750); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			log.Fatal(err)
		}
	}
}
