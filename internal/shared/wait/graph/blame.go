package graph

import (
	"regexp"
	"slices"
	"strings"

	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// aboutHealth finds the errors that only pass on the trouble of what an object has made, without naming it.
var aboutHealth = regexp.MustCompile(`(?i)health|degraded|timed? ?out|deadline|\bhooks?\b|synchronization tasks|not ready|unready|unavailable`)

// blame marks an object as a root cause, unless something beneath it explains its trouble.
func (w *walk) blame(p *parent) {
	explained, leadsOn := false, false
	for _, child := range p.Children {
		if child.Relation != tree.Related && w.findCause(child) {
			leadsOn, explained = true, explained || explains(child, p)
		}
	}
	p.RootCause = p.OwnHealth.IsTrouble() && (!explained || p.standsAlone)
	w.leadsToCause[p.ID] = p.RootCause || leadsOn
}

// explains reports whether a child that leads to a cause accounts for its parent's trouble. Where that is in doubt, both are
// shown: a deployer's broken build must not hide behind a crash of what it deployed last week.
func explains(child *tree.Node, p *parent) bool {
	_, name, _ := strings.Cut(child.Name, "/")
	switch {
	case p.isDeleting():
		return child.Relation == tree.Needs || child.Relation == tree.Contains || child.Reason == v1alpha1.ReasonDeleting || child.Reason == v1alpha1.ReasonErrorDeleting
	case p.OwnHealth != tree.Failing, mentions(p.Message, name):
		return true
	case child.Relation == tree.Deploys:
		return aboutHealth.MatchString(p.Message)
	}
	return child.Health != tree.Waiting || child.Relation != tree.Needs && aboutHealth.MatchString(p.Message)
}

// findCause reports whether a root cause lies at or beneath a node.
func (w *walk) findCause(node *tree.Node) bool {
	if node.ID != "" {
		return w.leadsToCause[node.ID]
	}
	return w.blameInnermost(node)
}

// blameInnermost marks the innermost parts of a workload that are in trouble, unless an object that they need explains that.
func (w *walk) blameInnermost(node *tree.Node) (leadsToCause bool) {
	needsExplain := slices.ContainsFunc(node.Children, func(child *tree.Node) bool {
		return child.ID != "" && child.Relation != tree.Related && w.leadsToCause[child.ID]
	})
	if needsExplain {
		return true
	}
	for _, part := range node.Children {
		leadsToCause = part.ID == "" && w.blameInnermost(part) || leadsToCause
	}
	node.RootCause = !leadsToCause && node.Health.IsTrouble()
	return leadsToCause || node.RootCause
}

// mentions reports whether another program's message has a name as a word.
func mentions(message, name string) bool {
	words := strings.FieldsFunc(message, func(r rune) bool { return strings.ContainsRune(" \"'`/,;:=()[]\\", r) })
	return slices.ContainsFunc(words, func(word string) bool { return strings.TrimSuffix(word, ".") == name })
}
