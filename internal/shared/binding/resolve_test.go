package binding

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/kube-openapi/pkg/validation/spec"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/kinds"
)

const (
	toy        = "group: example.com, kind: Toy"
	wholeGroup = "group: example.com, kind: '*'"
)

func ownedCondition(resource, reporter, conditionType string) string {
	return fmt.Sprintf("resource: {%s}, reporter: %q, state: {type: ownedCondition, ownedConditionConfig: {type: %s}}",
		resource, reporter, conditionType)
}

// resolveIn gives Toy the usual conditions and Note no status. The server may do anything but read Locks.
func resolveIn(t *testing.T, d *kinds.Set, limit int, specs ...string) *Set {
	t.Helper()
	version := schema.GroupVersion{Group: "example.com", Version: "v1"}
	r := &resolver{
		schemas: Schemas{
			version.WithKind("Toy"):    schemaOf(t, "phase: {type: string}, "+conditionsWith("properties: {"+usualCondition+"}")),
			version.WithKind("Legacy"): schemaOf(t, ""),
			version.WithKind("Note"):   NewSchema(&spec.Schema{}),
		},
		allows: func(rule rbacv1.PolicyRule, _ string) (bool, error) { return rule.Resources[0] != "locks", nil },
		limit:  cmp.Or(limit, MaxBindings),
	}
	set, err := r.resolve(expand(sourcesOf(t, specs...), d))
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// summarize gives lines such as "toys.example.com@v1 by a in demo, unservable".
func summarize(set *Set) (bindings, statuses []string) {
	for _, b := range set.Bindings {
		line := fmt.Sprintf("%s@%s by %s", b.Resource, b.GVR.Version, strings.Split(b.Source, `"`)[1])
		if b.Namespace != "" {
			line += " in " + b.Namespace
		}
		if len(b.Except) > 0 {
			line += " except " + strings.Join(b.Except, ",")
		}
		if b.Unservable != "" {
			line += ", unservable"
		}
		bindings = append(bindings, line)
	}
	if set.Incomplete != "" {
		bindings = append(bindings, "incomplete")
	}
	for _, declared := range set.Declared {
		line := fmt.Sprint(declared.Status.Conditions[0].Reason, " ", declared.Status.ServedKinds)
		for _, unserved := range declared.Status.UnservedKinds {
			line += " -" + unserved.Resource
		}
		statuses = append(statuses, line)
	}
	return bindings, statuses
}

func TestSourcesAndDiscoveryGiveBindings(t *testing.T) {
	for _, test := range []struct {
		name                       string
		before, cluster, specs     []string
		limit                      int
		wantBindings, wantStatuses []string
	}{{
		name: "the preferred version", cluster: []string{"example.com/v2 Toy", "example.com/v1 Toy"}, specs: []string{auto(toy)},
		wantBindings: []string{"toys.example.com@v2 by a"}, wantStatuses: []string{"Bound 1"},
	}, {
		name: "a kind that is not installed", cluster: []string{"example.com/v1 Ball"}, specs: []string{auto(toy)},
		wantStatuses: []string{"KindNotServed 0"},
	}, {
		name: "a version that is gone", cluster: []string{"example.com/v2 Toy"}, specs: []string{auto(toy + ", version: v1")},
		wantBindings: []string{"toys.example.com@v2 by a, unservable"}, wantStatuses: []string{"VersionNotServed 0 -toys.example.com"},
	}, {
		name: "discovery that became stale", before: []string{"example.com/v1 Toy"}, cluster: []string{"example.com/v1 (stale)"},
		specs:        []string{auto(toy)},
		wantBindings: []string{"toys.example.com@v1 by a, unservable"}, wantStatuses: []string{"DiscoveryStale 0 -toys.example.com"},
	}, {
		name: "discovery that was stale from the start", cluster: []string{"example.com/v1 (stale)"},
		specs:        []string{auto(toy), auto(wholeGroup)},
		wantBindings: []string{"incomplete"}, wantStatuses: []string{"DiscoveryStale 0", "DiscoveryStale 0"},
	}, {
		name: "stale discovery of another group", cluster: []string{"example.com/v1 Toy:managed", "metrics.k8s.io/v1 (stale)"},
		specs:        []string{auto("category: managed, kind: '*'")},
		wantBindings: []string{"toys.example.com@v1 by a"}, wantStatuses: []string{"Bound 1"},
	}, {
		name: "over the limit", cluster: []string{"example.com/v1 Ball Toy"}, specs: []string{auto(wholeGroup), auto(toy)}, limit: 1,
		wantBindings: []string{"balls.example.com@v1 by a, unservable", "toys.example.com@v1 by b"},
		wantStatuses: []string{"LimitExceeded 0 -balls.example.com", "Bound 1"},
	}, {
		name: "a namespace on a cluster-scoped kind", cluster: []string{"example.com/v1 Toy:cluster"},
		specs:        []string{auto(toy + ", namespace: demo")},
		wantBindings: []string{"toys.example.com@v1 by a, unservable"}, wantStatuses: []string{"InvalidSpec 0 -toys.example.com"},
	}, {
		name:    "a group skips what has no status or no watch, and names what is not permitted",
		cluster: []string{"example.com/v1 Toy Lock Note:nostatus Legacy:nostatus Metric:nowatch"}, specs: []string{auto(wholeGroup)},
		wantBindings: []string{"legacys.example.com@v1 by a", "locks.example.com@v1 by a, unservable", "toys.example.com@v1 by a"},
		wantStatuses: []string{"MissingPermission 2 -locks.example.com"},
	}, {
		name: "the core group has no Secrets", cluster: []string{"/v1 Pod Secret ConfigMap ServiceAccount"}, specs: []string{auto("kind: '*'")},
		wantBindings: []string{"pods.core@v1 by a"}, wantStatuses: []string{"Bound 1"},
	}, {
		name: "the most specific wins, whatever its age",
		cluster: []string{
			"example.com/v1 Toy:managed Ball:managed", "a.b.example.com/v1 Cup:managed", "c.example.com/v1 Hat:managed",
			"notexample.com/v1 Pen:managed Ink",
		},
		specs: []string{
			auto("category: managed, kind: '*'"), auto("group: '*.example.com', kind: '*'"), auto("group: '*.b.example.com', kind: '*'"),
			auto(wholeGroup), auto(toy),
		},
		wantBindings: []string{
			"balls.example.com@v1 by d", "cups.a.b.example.com@v1 by c", "hats.c.example.com@v1 by b", "pens.notexample.com@v1 by a",
			"toys.example.com@v1 by e",
		},
		wantStatuses: []string{"PartlyOverlapped 1", "PartlyOverlapped 1", "Bound 1", "PartlyOverlapped 1", "Bound 1"},
	}, {
		name: "a specific binding takes its namespace alone", cluster: []string{"example.com/v1 Toy"},
		specs:        []string{auto(wholeGroup), auto(toy + ", namespace: demo")},
		wantBindings: []string{"toys.example.com@v1 by a except demo", "toys.example.com@v1 by b in demo"},
		wantStatuses: []string{"PartlyOverlapped 1", "Bound 1"},
	}, {
		name: "of equals the first that can work wins, and only another rule is a conflict", cluster: []string{"example.com/v1 Toy"},
		specs:        []string{auto(toy + ", version: v0"), auto(toy), auto(toy), "resource: {" + toy + "}, state: {type: conditions}"},
		wantBindings: []string{"toys.example.com@v1 by b"},
		wantStatuses: []string{"VersionNotServed 0", "Bound 1", "PartlyOverlapped 0", "Overlap 0"},
	}, {
		name: "reporters overlap only with themselves", cluster: []string{"example.com/v1 Toy"},
		specs:        []string{auto(toy), ownedCondition(toy, "lb", "A"), ownedCondition(toy, "dns", "B"), ownedCondition(toy, "lb", "C")},
		wantBindings: []string{"toys.example.com@v1 by a", "toys.example.com~dns@v1 by c", "toys.example.com~lb@v1 by b"},
		wantStatuses: []string{"Bound 1", "Bound 1", "Bound 1", "Overlap 0"},
	}, {
		name: "two reporters write one field only in different namespaces", cluster: []string{"example.com/v1 Toy"},
		specs: []string{
			ownedCondition(toy+", namespace: east", "x", "A"), ownedCondition(toy+", namespace: west", "y", "A"), ownedCondition(toy, "z", "A"),
		},
		wantBindings: []string{"toys.example.com~x@v1 by a in east", "toys.example.com~y@v1 by b in west", "toys.example.com~z@v1 by c"},
		wantStatuses: []string{"Bound 1", "Bound 1", "Overlap 0 -toys.example.com"},
	}} {
		t.Run(test.name, func(t *testing.T) {
			d := discoveryOf(discoveryOf(nil, test.before...), test.cluster...)
			bindings, statuses := summarize(resolveIn(t, d, test.limit, test.specs...))
			if !slices.Equal(bindings, test.wantBindings) {
				t.Errorf("the bindings are %q, want %q", bindings, test.wantBindings)
			}
			if !slices.Equal(statuses, test.wantStatuses) {
				t.Errorf("the statuses are %q, want %q", statuses, test.wantStatuses)
			}
		})
	}
}

func TestABindingThatDoesNotMatchTheSchemaIsNeverGreen(t *testing.T) {
	const object = `{"metadata": {"name": "robot", "uid": "1", "resourceVersion": "1", "generation": 1}, "status": {"phase": "Up"}}`
	for field, want := range map[string]metav1.ConditionStatus{"phase": metav1.ConditionTrue, "fase": metav1.ConditionUnknown} {
		t.Run(field, func(t *testing.T) {
			phase := "self.?status.?" + field + `.orValue("") == "Down" ? "Error" : "Finished"`
			state := "{type: cel, trustPhase: true, celConfig: {phase: '" + phase + "'}}"
			set := resolveIn(t, discoveryOf(nil, "example.com/v1 Toy"), 0, "resource: {"+toy+"}, state: "+state)
			record, err := set.Bindings[0].Project([]byte(object))
			if err != nil || record.Verdict.Status != want {
				t.Errorf("got %+v and %v, want Synced to be %s", record, err, want)
			}
		})
	}
}

func TestTheIDCoversTheResolvedRule(t *testing.T) {
	idOf := func(kind, spec string) string {
		return resolveIn(t, discoveryOf(nil, "example.com/v1 "+kind), 0, spec).Bindings[0].ID
	}
	if catalog.Lookup(catalog.Kind{Categories: []string{"managed"}}).IsGeneric() {
		t.Fatal("this test needs the catalog to have a rule for the category managed")
	}
	usual := idOf("Toy", auto(toy))
	for _, test := range []struct {
		name, id string
		wantSame bool
	}{
		{"the same rule from another source", idOf("Toy", auto(wholeGroup)), true},
		{"the same spec with another rule of the catalog", idOf("Toy:managed", auto(toy)), false},
		{"another verbosity", idOf("Toy", "resource: {"+toy+"}, state: {type: auto, verbosity: phase}"), false},
		{"an unservable binding", idOf("Toy", auto(toy+", version: v0")), false},
	} {
		if (test.id == usual) != test.wantSame {
			t.Errorf("%s has the ID %s beside %s, want sameness to be %t", test.name, test.id, usual, test.wantSame)
		}
	}
}
