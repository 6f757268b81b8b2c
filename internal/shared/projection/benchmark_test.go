package projection

import (
	"strings"
	"testing"
)

// benchmarkTarget is about 4 KB, as in the benchmark of the server.
var benchmarkTarget = []byte(`{"apiVersion":"example.com/v1","kind":"Toy","metadata":{"name":"robot","namespace":"demo","generation":2,
"uid":"0b1f6f0e-5a53-4c0b-9d55-2f3c1c1d7a10","resourceVersion":"4711","creationTimestamp":"2024-01-01T00:00:00Z","labels":{"app":"robot"},
"managedFields":[{"manager":"kubectl","operation":"Update","time":"2024-01-01T00:00:00Z","fieldsV1":{"f:spec":{"f:parts":{}}}},
{"manager":"agent","operation":"Update","subresource":"status","time":"2024-01-01T00:01:00Z","fieldsV1":{"f:status":{"f:conditions":{}}}}]},
"spec":{"replicas":3,"parts":[` + strings.Repeat(`{"name":"wheel","size":12,"color":"green"},`, 75) + `{}]},
"status":{"observedGeneration":2,"readyReplicas":3,"conditions":[
{"type":"Built","status":"True","reason":"Done","message":"built","observedGeneration":2,"lastTransitionTime":"2024-01-01T00:01:00Z"},
{"type":"Ready","status":"True","reason":"Done","message":"ready","observedGeneration":2,"lastTransitionTime":"2024-01-01T00:01:00Z"}]}}`)

func BenchmarkProject(b *testing.B) {
	for _, state := range []struct{ name, text string }{
		{"conditions", "{type: conditions}"},
		{"rules", `{type: rules, rulesConfig: {
			suspended: [{field: spec.paused}],
			failed: [{condition: Stalled, final: true}, {condition: Ready, status: "False", reasons: ["*Failed"]}],
			working: [{condition: Reconciling}],
			synced: [{condition: Built}, {condition: Ready}, {field: status.readyReplicas|0, equals: spec.replicas|1}]}}`},
	} {
		b.Run(state.name, func(b *testing.B) {
			p := projector(b, state.text)
			b.ReportAllocs()
			for b.Loop() {
				if record, err := p.Project(benchmarkTarget); err != nil || !record.Synced() {
					b.Fatalf("got %+v, %v; want it synced", record, err)
				}
			}
		})
	}
}
