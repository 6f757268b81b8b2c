package install

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/syncstate/syncstate/hack/cluster"
)

type dashboard struct {
	Templating struct {
		List []struct{ Name, Type, Query string }
	}
	Panels []struct {
		Title   string
		Targets []struct{ Expr string }
	}
}

// serveExample runs the server behind a control plane. Of the example's four Toys, two are synced and one has failed.
func serveExample(t *testing.T) (*cluster.Cluster, *cluster.Replica) {
	t.Helper()
	plane, err := cluster.Start(t.Context(), t.TempDir())
	check(t, err)
	t.Cleanup(plane.Stop)
	address, err := cluster.FreeAddress()
	check(t, err)
	check(t, plane.Install(t.Context(), address.Port))
	check(t, plane.LoadExample(t.Context()))
	replica, err := plane.StartReplica(t.Context(), cluster.ReplicaOptions{
		Address: address, Args: []string{"--config=" + root + "/artifacts/example/config.yaml"},
	})
	check(t, err)
	check(t, replica.AwaitAggregation(t.Context()))
	editAndSync(t, plane)
	return plane, replica
}

// editAndSync gives the Toy robot a new generation, and reports that synced.
func editAndSync(t *testing.T, plane *cluster.Cluster) {
	t.Helper()
	generation, err := plane.Kubectl(t.Context(), "", "patch", "toy/robot", "--namespace=demo", "--type=merge",
		fmt.Sprintf(`--patch={"spec":{"color":"%d"}}`, time.Now().UnixNano()), "--output=jsonpath={.metadata.generation}")
	check(t, err)
	_, err = plane.Kubectl(t.Context(), "", "syncstate", "set", "toy/robot", "--namespace=demo", "--phase=Finished", "--generation="+generation)
	check(t, err)
}

func TestQueriesAgainstAPrometheusThatScrapesTheServer(t *testing.T) {
	plane, replica := serveExample(t)
	server := startPrometheus(t, plane, replica)
	// Rates need requests and syncs between two scrapes, and a counter of errors needs an error.
	request := func(name string) {
		_, _ = replica.Get(t.Context(), "/apis/syncstate.dev/v1alpha1/namespaces/demo/syncstates/"+name)
	}
	request("toys.example.com:missing")
	hasNumber := func(samples []sample) error {
		request("toys.example.com:robot")
		if !slices.ContainsFunc(samples, func(s sample) bool { return s.text() != "NaN" }) {
			editAndSync(t, plane)
			return errors.New("every sample is NaN, want a number")
		}
		return nil
	}

	var board dashboard
	check(t, json.Unmarshal([]byte(readFile(t, "artifacts/components/monitoring/dashboard.json")), &board))
	variables := strings.NewReplacer("$job", "syncstate", "$resource", ".*", "$__rate_interval", "1m")
	wantValues := map[string]string{
		"Objects": "4", "Unsynced": "2", "Failing": "1", "Replicas up": "1", "Bindings not Ready": "0", "Unreadable kinds": "0",
	}
	for _, panel := range board.Panels {
		want, exact := wantValues[panel.Title]
		delete(wantValues, panel.Title)
		for _, target := range panel.Targets {
			t.Run("panel "+panel.Title, func(t *testing.T) {
				server.awaitSamples(t, variables.Replace(target.Expr), 0, func(samples []sample) error {
					if exact && samples[0].text() != want {
						return fmt.Errorf("the value is %s, want %s", samples[0].text(), want)
					}
					return hasNumber(samples)
				})
			})
		}
	}
	if len(wantValues) > 0 {
		t.Errorf("the dashboard lacks the panels %v", wantValues)
	}

	for _, variable := range board.Templating.List {
		if variable.Type != "query" {
			continue
		}
		t.Run("variable "+variable.Name, func(t *testing.T) {
			parts := regexp.MustCompile(`^label_values\((.+), (\w+)\)$`).FindStringSubmatch(variables.Replace(variable.Query))
			if parts == nil {
				t.Fatalf("the query is %q, want label_values(selector, label)", variable.Query)
			}
			server.awaitSamples(t, parts[1], 0, hasLabel(parts[2], map[string]string{"job": "syncstate", "resource": "toys.example.com"}[parts[2]]))
		})
	}

	_, rules := writeRules(t, t.TempDir())
	for _, rule := range rules {
		t.Run("alert "+rule.Alert, func(t *testing.T) {
			for _, metric := range regexp.MustCompile(`(syncstate|aggregator)_\w+|up\{.*?\}`).FindAllString(rule.Expr, -1) {
				server.awaitSamples(t, metric, 0, hasNumber)
			}
			if rule.Alert == "SyncstateObjectUnsynced" {
				server.awaitSamples(t, rule.Expr, 16*time.Minute, hasLabel("namespace", "demo"))
			}
		})
	}

	t.Run("the manual lists every metric", func(t *testing.T) {
		manual := readFile(t, "docs/monitoring.md")
		const names = `count by (__name__) ({__name__=~"syncstate_.*", __name__!~".*_(bucket|sum|count)"})`
		server.awaitSamples(t, names, 0, func(samples []sample) error {
			for _, s := range samples {
				if name := strings.TrimPrefix(s.Labels["__name__"], "syncstate_"); !strings.Contains(manual, "`"+name+"`") {
					t.Errorf("%s is missing from docs/monitoring.md", name)
				}
			}
			return nil
		})
	})
}

func hasLabel(name, want string) func([]sample) error {
	return func(samples []sample) error {
		if got := samples[0].Labels[name]; got != want {
			return fmt.Errorf("the label %s is %q, want %q", name, got, want)
		}
		return nil
	}
}
