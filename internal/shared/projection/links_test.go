package projection

import (
	"fmt"
	"strings"
	"testing"
)

func TestInvalidLinksAreRefusedWithTheirFix(t *testing.T) {
	for links, want := range map[string]string{
		"edges: [{type: Wants, kind: A, name: b}]":                                `edges[0].type: Unsupported value`,
		"edges: [{type: Needs, kind: A}]":                                         "exactly one of name, selector and inventoryID",
		"edges: [{type: Needs, name: b}]":                                         "edges[0].kind: Required",
		"edges: [{type: Deploys, kind: A, inventoryID: '{id}'}]":                  "remove those",
		"edges: [{type: Needs, kind: A, name: b, hook: true}]":                    "only for the type Deploys",
		"edges: [{type: Needs, kind: A, name: '{b'}]":                             "a brace without a path",
		"edges: [{type: Needs, kind: A, name: b, each: 'a[0]'}]":                  "list syntax",
		"edges: [{type: Needs, kind: A, name: b, when: [{condition: C}]}]":        "use field or expression",
		"edges: [" + strings.Repeat("{type: Needs, kind: A, name: b},", 33) + "]": "at most 32",
		"edges: [{type: Needs, kind: A, name: b, namespace: c, namespaces: d}]":   "remove one of them",
		"repositories: [{branch: main}]":                                          "repositories[0].url: Required",
		"refresh: {annotation: 'a b', value: now}":                                "an annotation's key",
	} {
		if _, errs := build(t, "{type: rules, rulesConfig: {passive: true, "+links+"}}"); !strings.Contains(fmt.Sprint(errs), want) {
			t.Errorf("%s gives %v, want %q", links, errs, want)
		}
	}
}

func TestAnInventoryIsNeverCutSilently(t *testing.T) {
	linker := projector(t, "{type: rules, rulesConfig: {passive: true, edges: [{type: Deploys, each: ids, inventoryID: '{id}'}]}}").Linker()
	link := func(count int, last string) (Links, error) {
		var ids strings.Builder
		for i := range count {
			fmt.Fprintf(&ids, `{"id": "a_n%d__Secret"},`, i)
		}
		target, err := ParseTarget(fmt.Appendf(nil, `{"ids": [%s {"id": %q}]}`, &ids, last))
		if err != nil {
			t.Fatal(err)
		}
		return Link(target, linker)
	}
	if links, err := link(MaxEdges, "a_n0__Secret"); err != nil || len(links.Edges) != MaxEdges {
		t.Errorf("a full inventory with a duplicate gives %d edges and %v", len(links.Edges), err)
	}
	if _, err := link(MaxEdges, "a_more__Secret"); err == nil {
		t.Error("an inventory beyond the limit is accepted")
	}
	if links, err := link(2, "Secret/a"); err == nil || len(links.Edges) != 2 {
		t.Errorf("a malformed entry gives %v and %v", links.Edges, err)
	}
}

func TestATextThatGivesNoSelectorIsAnError(t *testing.T) {
	linker := projector(t, "{type: rules, rulesConfig: {passive: true, edges: [{type: Deploys, kind: Pod, selector: 'app={app}'}]}}").Linker()
	target, err := ParseTarget([]byte(`{"app": "two words"}`))
	if err != nil {
		t.Fatal(err)
	}
	if links, err := Link(target, linker); err == nil || len(links.Edges) > 0 {
		t.Errorf("got %v and %v, want an error alone", links.Edges, err)
	}
}
