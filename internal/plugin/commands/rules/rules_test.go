package rules_test

import (
	"regexp"
	"strings"
	"testing"

	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/syncstate/syncstate/internal/plugin"
	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/catalog"
)

func runRules(t *testing.T, args ...string) (code int, output string) {
	streams, _, out, errOut := genericiooptions.NewTestIOStreams()
	code = plugin.Run(t.Context(), append([]string{"rules", "--kubeconfig", "nowhere"}, args...), streams)
	return code, errOut.String() + out.String()
}

func TestRulesFindsAKindWithNoCluster(t *testing.T) {
	for _, test := range []struct {
		name, word string
		wantCode   int
		want       string
	}{
		{"a kind", "Deployment", 0, "name: deployments.apps"},
		{"a resource and its group", "certificates.cert-manager.io", 0, "Proof: Generation"},
		{"Kubernetes' own kind comes first", "service", 0, "name: services.core"},
		{"another project's", "service.serving.knative.dev", 0, "name: services.serving.knative.dev"},
		{"a version with its own rule", "horizontalpodautoscalers.v1.autoscaling", 0, "Note: This version has"},
		{"a suffix", "*.knative.dev", 0, "kind: '*'"},
		{"a member of a family", "Broker.eventing.knative.dev", 0, "kind: Broker"},
		{"an unknown kind", "Widget.example.com", 0, "The generic rule"},
		{"the generic rule", "generic", 0, "The generic rule"},
		{"several kinds", "backup", 1, "backups.velero.io"},
		{"an unknown word", "widgets", 1, "pass Kind.group"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if code, output := runRules(t, test.word); code != test.wantCode || !strings.Contains(output, test.want) {
				t.Errorf("got exit code %d and\n%s\nwant %d and %q", code, output, test.wantCode, test.want)
			}
		})
	}
}

func TestRulesListsTheCatalog(t *testing.T) {
	_, output := runRules(t)
	if want := `(?m)^Deployment +apps +Generation +kubernetes$`; !regexp.MustCompile(want).MatchString(output) {
		t.Errorf("the list has no line like %s", want)
	}
}

func TestEveryProjectsRulePrintsAsAValidBinding(t *testing.T) {
	words := []string{"generic"}
	for _, project := range catalog.Projects() {
		if kinds := project.NamedKinds(); len(kinds) > 0 {
			words = append(words, kinds[0].String())
		}
	}
	for _, word := range words {
		t.Run(word, func(t *testing.T) {
			_, output := runRules(t, word)
			if sources, err := cli.ReadBindings(t.Context(), strings.NewReader(output), []string{"-"}); err != nil || len(sources) != 1 {
				t.Errorf("got %d bindings and %v, want one valid binding in\n%s", len(sources), err, output)
			}
		})
	}
}
