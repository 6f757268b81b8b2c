// Command modelschema prints the API's OpenAPI v2 definitions, for applyconfiguration-gen.
package main

import (
	"encoding/json"
	"log"
	"os"

	"k8s.io/kube-openapi/pkg/common"
	"k8s.io/kube-openapi/pkg/validation/spec"

	"github.com/syncstate/syncstate/pkg/generated/openapi"
)

func main() {
	var document spec.Swagger
	document.Swagger = "2.0"
	document.Info = &spec.Info{InfoProps: spec.InfoProps{Title: "syncstate", Version: "unversioned"}}
	document.Definitions = spec.Definitions{}
	for name, definition := range openapi.GetOpenAPIDefinitions(func(name string) spec.Ref { return spec.MustCreateRef("#/definitions/" + name) }) {
		document.Definitions[name] = definition.Schema
		if v2, ok := definition.Schema.Extensions[common.ExtensionV2Schema].(spec.Schema); ok {
			document.Definitions[name] = v2
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(&document); err != nil {
		log.Fatal(err)
	}
}
