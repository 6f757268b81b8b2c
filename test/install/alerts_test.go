package install

import (
	"strings"
	"testing"

	"sigs.k8s.io/yaml"
)

type alertRule struct {
	Alert string `json:"alert"`
	Expr  string `json:"expr"`
}

// writeRules writes the PrometheusRule as the file that the Prometheus Operator makes of it, and returns its alerts.
func writeRules(t *testing.T, dir string) (path string, rules []alertRule) {
	t.Helper()
	objects := decode(t, readFile(t, "artifacts/components/monitoring/alerts.yaml"))
	content, err := yaml.Marshal(objects["PrometheusRule/syncstate"].Object["spec"])
	check(t, err)
	var file struct {
		Groups []struct {
			Rules []alertRule `json:"rules"`
		} `json:"groups"`
	}
	check(t, yaml.Unmarshal(content, &file))
	for _, group := range file.Groups {
		rules = append(rules, group.Rules...)
	}
	return writeFile(t, dir, "rules.yaml", string(content)), rules
}

func TestAlertsFireWhenTheyShouldAndOnlyThen(t *testing.T) {
	dir := t.TempDir()
	path, _ := writeRules(t, dir)
	mustRun(t, "promtool", "check", "rules", path)
	mustRun(t, "promtool", "test", "rules", writeFile(t, dir, "cases.yaml", readFile(t, "test/install/testdata/alerts.yaml")))
}

func TestEveryAlertHasCasesAndIsInTheManual(t *testing.T) {
	var cases struct {
		Tests []struct {
			Checks []struct {
				Alert  string     `json:"alertname"`
				Firing []struct{} `json:"exp_alerts"`
			} `json:"alert_rule_test"`
		} `json:"tests"`
	}
	check(t, yaml.Unmarshal([]byte(readFile(t, "test/install/testdata/alerts.yaml")), &cases))
	fires, silent := map[string]bool{}, map[string]bool{}
	for _, test := range cases.Tests {
		for _, c := range test.Checks {
			fires[c.Alert] = fires[c.Alert] || len(c.Firing) > 0
			silent[c.Alert] = silent[c.Alert] || len(c.Firing) == 0
		}
	}
	manual := readFile(t, "docs/monitoring.md")
	_, rules := writeRules(t, t.TempDir())
	for _, rule := range rules {
		if !fires[rule.Alert] || !silent[rule.Alert] {
			t.Errorf("%s: testdata/alerts.yaml needs a case in which it fires and one in which it does not", rule.Alert)
		}
		if !strings.Contains(manual, "`"+rule.Alert+"`") {
			t.Errorf("%s is missing from docs/monitoring.md", rule.Alert)
		}
	}
}
