package catalog

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// someKinds returns kinds that an entry says it covers.
func (e *Entry) someKinds() []Kind {
	names, versions := e.Kinds, e.Versions
	if len(names) == 0 {
		names = []string{"Example"}
	}
	if len(versions) == 0 {
		versions = []string{"v99"}
	}
	var kinds []Kind
	for _, name := range names {
		for _, version := range versions {
			kind := Kind{Group: strings.Replace(e.Group, "*", "example", 1), Version: version, Kind: name}
			if e.Category != "" {
				kind.Group, kind.Categories = "example.com", []string{e.Category}
			}
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

func TestEveryEntryIsValidAndCanBeFound(t *testing.T) {
	for _, p := range Projects() {
		t.Run(p.Name, func(t *testing.T) {
			if p.Title == "" || len(p.Entries) == 0 {
				t.Error("a project needs a title and entries")
			}
			for _, entry := range p.Entries {
				if _, errs := entry.compile(); len(errs) > 0 {
					t.Fatalf("the entry for %s is invalid: %v", entry, errs)
				}
				if !slices.Contains([]Proof{ProofGeneration, ProofState, ProofExistence, ProofNone}, entry.Proof) {
					t.Errorf("the entry for %s has the proof %q, want Generation, State, Existence or None", entry, entry.Proof)
				}
				if entry.Category != "" && (entry.Group != "" || len(entry.Kinds)+len(entry.Versions) > 0) {
					t.Errorf("the entry for %s must have no group, kinds or versions", entry)
				}
				for _, kind := range entry.someKinds() {
					if found := Lookup(kind); found != entry {
						t.Errorf("%v finds the entry for %s: run make generate, and write no entry twice", kind, found)
					}
				}
			}
		})
	}
}

func TestEntriesProveWhatTheyState(t *testing.T) {
	for _, p := range Projects() {
		for _, entry := range p.Entries {
			if entry.Proof != ProofExistence || entry.Rules != nil {
				continue
			}
			if got := project(t, entry, object{"metadata": object{"generation": 3}}).Verdict.Reason; got != v1alpha1.ReasonExists {
				t.Errorf("an object of %s gives %s, want Exists", entry, got)
			}
		}
	}
	wantReasons := map[Proof]string{
		ProofGeneration: v1alpha1.ReasonSynced, ProofState: v1alpha1.ReasonPhaseOnly,
		ProofExistence: v1alpha1.ReasonExists, ProofNone: v1alpha1.ReasonNoGeneration,
	}
	eachProject(t, func(t *testing.T, _ string, sequences []sequence) {
		reasons := map[*Entry][]string{}
		for _, s := range sequences {
			for _, kind := range s.kinds() {
				for _, step := range s.Steps {
					reasons[Lookup(kind)] = append(reasons[Lookup(kind)], step.Want)
				}
			}
		}
		for entry, seen := range reasons {
			if want := wantReasons[entry.Proof]; !slices.Contains(seen, want) {
				t.Errorf("the entry for %s has the proof %s, and no step of its sequences wants %s", entry, entry.Proof, want)
			}
		}
	})
}

// A wait prints the caveat beside each object that it passes.
func TestACaveatIsOneShortSentence(t *testing.T) {
	const maxBytes = 120
	for _, p := range Projects() {
		for _, entry := range p.Entries {
			if caveat := strings.Join(entry.Caveats, " "); len(caveat) > maxBytes || strings.Contains(caveat, ". ") {
				t.Errorf("the entry for %s has the caveat %q: shorten it, or make it a note", entry, caveat)
			}
		}
	}
}

func TestTheMostSpecificEntryWins(t *testing.T) {
	ranked := []*Entry{
		{Category: "managed"},
		{Group: "*.example.com"},
		{Group: "*.cloud.example.com"},
		{Group: "db.cloud.example.com"},
		{Group: "db.cloud.example.com", Kinds: []string{"Table"}},
		{Group: "db.cloud.example.com", Kinds: []string{"Table"}, Versions: []string{"v1"}},
	}
	for i, a := range ranked {
		if !a.covers(Kind{Group: "db.cloud.example.com", Version: "v1", Kind: "Table", Categories: []string{"managed"}}) {
			t.Errorf("entry %d does not cover the kind", i)
		}
		if a.covers(Kind{Group: "db.badexample.com", Version: "v1", Kind: "Table"}) {
			t.Errorf("entry %d covers another group", i)
		}
		for j, b := range ranked {
			if got := compareSpecificity(a, b); got != cmp.Compare(i, j) {
				t.Errorf("entries %d and %d compare as %d", i, j, got)
			}
		}
	}
}

// Whoever may read a view may not see the target's spec.
func TestDetailsShowOnlyCountsOfASpec(t *testing.T) {
	count := regexp.MustCompile(`(?i)^spec\..*(replicas|instances|count|size|members|completions|partition|shards)$`)
	entries := []*Entry{Generic()}
	for _, p := range Projects() {
		entries = append(entries, p.Entries...)
	}
	shown := 0
	for _, entry := range entries {
		for _, field := range entry.FieldsShownOutsideStatus() {
			shown++
			if !count.MatchString(field) {
				t.Errorf("a detail of the entry for %s shows %s, want counts alone", entry, field)
			}
		}
	}
	if shown == 0 {
		t.Error("no detail was found to show a count, want some, such as a Deployment's replicas")
	}
}
