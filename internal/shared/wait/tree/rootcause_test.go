package tree

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func objectNode(name string, health Health, children ...*Node) *Node {
	return &Node{ID: name, Name: name, Namespace: "shop", Relation: Needs, Health: health, RootCause: len(children) == 0, Children: children}
}

func TestTheWorstAndWidestCauseComesFirst(t *testing.T) {
	vault := objectNode("secretstore/vault", Failing)
	vault.Message, vault.ForSeconds = "the vault is sealed", 720
	secret := objectNode("secret/db", Failing, objectNode("externalsecret/db", Failing, vault))
	secret.Reason = ReasonMissing
	node, doubtful := objectNode("node/a", Waiting), objectNode("secret/registry", Failing)
	node.Namespace, doubtful.Relation = "", Related
	alone := objectNode("job/alone", Failing, doubtful)
	alone.RootCause = true
	roots := []*Node{alone, objectNode("service/fine", Healthy)}
	for i := range 5 {
		roots = append(roots, objectNode(fmt.Sprint("deployment/d", i), Failing, secret), objectNode(fmt.Sprint("ingress/i", i), Waiting, node))
	}

	causes, _ := Analyze(roots)
	want := `✗ secretstore/vault in shop, for 12m: the vault is sealed
└─ holds back externalsecret/db, so secret/db is missing
   └─ holds back 5 deployments: d0, d1, d2 and 2 more

✗ job/alone in shop

… node/a
└─ holds back 5 ingresses: i0 in shop, i1 in shop, i2 in shop and 2 more
`
	if diff := cmp.Diff(want, RenderCauses(causes, Style{Width: 80})); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

// Each level doubles the paths, so this ends only if every object is visited once.
func TestSharedObjectsAreVisitedOnce(t *testing.T) {
	const levels = 300
	root := objectNode("a/bottom", Failing)
	for i := range levels {
		root = objectNode(fmt.Sprint("a/top", i), Failing, objectNode(fmt.Sprint("a/left", i), Failing, root), objectNode(fmt.Sprint("a/right", i), Failing, root))
	}
	causes, graph := Analyze([]*Node{root})
	if len(causes) != 1 || causes[0].width() != 3*levels {
		t.Errorf("got %d causes, want one that holds back all else", len(causes))
	}
	if got := Render(Trim(root), Style{}); !strings.Contains(got, "a tree shows 100 objects") {
		t.Errorf("the tree does not say what it leaves out:\n%s", got)
	}
	if got := Mermaid(graph, causes); !strings.Contains(got, `n0["✗ a/bottom in shop"]:::rootCause`) || !strings.Contains(got, "701 objects") {
		t.Errorf("the drawing does not start at the cause, or does not say what it leaves out:\n%s", got)
	}
}

func TestADrawingTakesNamesAsText(t *testing.T) {
	causes, graph := Analyze([]*Node{objectNode("role/a\"]-->x<img>`", Failing)})
	if got, want := Mermaid(graph, causes), `n0["✗ role/a#34;#93;--#62;x#60;img#62;#96; in shop"]`; !strings.Contains(got, want) {
		t.Errorf("got:\n%s\nwant %s", got, want)
	}
}

func TestAWarningThatMakesOthersFailRanksAsAFailure(t *testing.T) {
	causes, _ := Analyze([]*Node{objectNode("job/alone", Failing), objectNode("deployment/web", Failing, objectNode("service/webhook", Warning))})
	if causes[0].Name != "service/webhook" {
		t.Errorf("%s comes first", causes[0].Name)
	}
}
