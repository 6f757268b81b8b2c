package cli

import (
	"strings"
	"testing"
)

func TestReadBindings(t *testing.T) {
	const (
		object = "apiVersion: config.syncstate.dev/v1alpha1\nkind: SyncStateBinding\nmetadata: {name: toys}\n"
		spec   = "resource: {group: example.com, kind: Toy}, state: {type: auto}"
		role   = "---\n{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: toys}}\n"
		config = "storageDefinitions: [{password: hunter2}]\nsyncConfigs: [{id: toys, " + spec + "}]\n"
	)
	asOnWindows := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
	for _, test := range []struct{ name, input, wantError string }{
		{name: "an object beside its role", input: object + "spec: {" + spec + "}\n" + role},
		{name: "an object with BOM and CRLF", input: asOnWindows(object + "spec: {" + spec + "}\n")},
		{name: "a config file", input: config},
		{name: "a config file with BOM and CRLF", input: asOnWindows(config)},
		{name: "an unknown field", input: object + "spec: {" + spec + ", readonly: true}\n", wantError: "spec.readonly"},
		{name: "an invalid type", input: object + "spec: {resource: {kind: Toy}, state: {type: magic}}\n", wantError: "spec.state.type"},
		{name: "a misspelt config file", input: strings.Replace(config, "syncConfigs", "synConfigs", 1), wantError: "syncConfigs"},
		{name: "no binding", input: role, wantError: "neither a SyncStateBinding nor syncConfigs"},
	} {
		t.Run(test.name, func(t *testing.T) {
			sources, err := ReadBindings(t.Context(), strings.NewReader(test.input), []string{"-"})
			switch {
			case test.wantError == "" && (err != nil || len(sources) != 1 || sources[0].Name != "toys"):
				t.Errorf("got %v and the error %v, want the binding toys", sources, err)
			case test.wantError != "" && (err == nil || !strings.Contains(err.Error(), test.wantError) || strings.Contains(err.Error(), "hunter2")):
				t.Errorf("got the error %v, want one that names %q and quotes no credential", err, test.wantError)
			}
		})
	}
}
