// Command catalog writes what is generated from the catalog: artifacts/bindings and docs/kinds.md. It runs in the module's root.
package main

import (
	"log"
	"os"
	"path/filepath"
)

const bindingsFolder = "artifacts/bindings"

func main() {
	files := bindingFiles()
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
