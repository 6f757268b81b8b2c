package core

import (
	"fmt"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/internal/shared/projection"
)

func expect[T comparable](t *testing.T, function, object string, want T) {
	t.Helper()
	var self map[string]any
	if err := yaml.Unmarshal([]byte(object), &self); err != nil {
		t.Fatal(err)
	}
	expression, err := Compile("dyn("+function+"(self))", projection.ResultText)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := expression.Evaluate(self, nil); err != nil || got != any(want) {
		t.Errorf("%s gives %v, %v; want %v", function, got, err, want)
	}
}

func TestTheComparedCopyIsHeldAgainstTheSpec(t *testing.T) {
	const hydrator = "sourceHydrator: {drySource: {repoURL: r}, syncSource: {path: web, targetBranch: prod}}"
	for _, test := range []struct {
		name, spec, comparedTo string
		wantHas, wantMayHave   bool
	}{
		{"nothing compared", "source: {path: a}", "null", false, false},
		{"the same", "source: {path: a}", "{source: {path: a}}", true, true},
		{"another path", "source: {path: b}", "{source: {path: a}}", false, false},
		{"a field that was removed", "source: {path: a}", "{source: {path: a, helm: {skipCrds: true}}}", false, false},
		{"empty fields", "source: {chart: a, path: '', helm: {parameters: [{name: p, forceString: false}]}}", "{source: {repoURL: '', chart: a, helm: {parameters: [{name: p}]}}}", true, true},
		{"a list beside an empty source", "sources: [{path: a}, {path: b}]", "{source: {repoURL: ''}, sources: [{path: a}, {path: b}]}", true, true},
		{"another order", "sources: [{path: b}, {path: a}]", "{sources: [{path: a}, {path: b}]}", false, false},
		{"a value that is false", "source: {helm: {valuesObject: {a: 1, b: false}}}", "{source: {helm: {valuesObject: {a: 1}}}}", false, false},
		{"a value that is null", "source: {helm: {valuesObject: {a: 1, b: null}}}", "{source: {helm: {valuesObject: {a: 1}}}}", false, true},
		{"a server that was filled in", "destination: {name: east}", "{destination: {name: east, server: s}}", true, true},
		{"another namespace", "destination: {server: s, namespace: b}", "{destination: {server: s, namespace: a}}", false, false},
		{"a hydrated branch", hydrator, "{source: {repoURL: r, path: web, targetRevision: prod}}", true, true},
		{"another hydrated branch", hydrator, "{source: {repoURL: r, path: web, targetRevision: test}}", false, false},
	} {
		t.Run(test.name, func(t *testing.T) {
			object := fmt.Sprintf("{spec: {%s}, status: {sync: {comparedTo: %s}}}", test.spec, test.comparedTo)
			expect(t, "argocd.hasCompared", object, test.wantHas)
			expect(t, "argocd.mayHaveCompared", object, test.wantMayHave)
		})
	}
}

func TestAnOperationIsCurrentWhileItsRevisionsAndSourcesAre(t *testing.T) {
	for _, test := range []struct {
		name, sync, result string
		want               bool
	}{
		{"the same", "revision: a, comparedTo: {source: {path: p}}", "revision: a, source: {path: p}", true},
		{"another commit", "revision: b", "revision: a", false},
		{"another path", "revision: a, comparedTo: {source: {path: q}}", "revision: a, source: {path: p}", false},
		{"one of several commits", "revisions: [a, c]", "revisions: [a, b]", false},
		{"no revision", "status: OutOfSync, revision: a", "", true},
		{"no revision, and nothing left to do", "status: Synced, revision: a", "", false},
	} {
		t.Run(test.name, func(t *testing.T) {
			expect(t, "argocd.lastSyncIsCurrent", fmt.Sprintf("status: {sync: {%s}, operationState: {syncResult: {%s}}}", test.sync, test.result), test.want)
		})
	}
}

func TestTheComparedRevision(t *testing.T) {
	const hydrated = `{spec: {sourceHydrator: {}}, status: {sync: {status: Synced, revision: %s},
  sourceHydrator: {lastSuccessfulOperation: {drySHA: dry, hydratedSHA: wet}}}}`
	for object, want := range map[string]string{
		"status: {sync: {status: OutOfSync, revision: a}}":        "a",
		"status: {sync: {status: Synced, revisions: [a, 1.2.0]}}": "a,1.2.0",
		"status: {sync: {status: Unknown, revision: main}}":       "",
		fmt.Sprintf(hydrated, "wet"):                              "wet,dry",
		fmt.Sprintf(hydrated, "older"):                            "older",
	} {
		expect(t, "argocd.comparedRevision", object, want)
	}
}

func TestTheRevisionBeforeAFailure(t *testing.T) {
	const status = `status: {history: [{revision: a}, {revision: b}], operationState: {phase: %s, startedAt: "2026-01-01T10:00:00Z"},
  health: {status: %s, lastTransitionTime: "2026-01-01T%s:00:00Z"}}`
	for object, want := range map[string]string{
		fmt.Sprintf(status, "Failed", "Healthy", "09"):  "b",
		fmt.Sprintf(status, "Failed", "Healthy", "11"):  "",
		fmt.Sprintf(status, "Failed", "Degraded", "09"): "",
		fmt.Sprintf(status, "Running", "Healthy", "09"): "",
	} {
		expect(t, "argocd.revisionBeforeFailure", object, want)
	}
}
