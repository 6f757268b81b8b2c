package wait

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/gate"
)

const formatJSON, formatJUnit, formatMarkdown = "json", "junit", "markdown"

var formatOfExtension = map[string]string{".json": formatJSON, ".xml": formatJUnit, ".md": formatMarkdown}

// report is what -o json prints. Its text is inert, like that of the progress.
type report struct {
	ExitCode int    `json:"exitCode"`
	Outcome  string `json:"outcome"`
	// Message is the count of outcomes, or the error.
	Message         string            `json:"message"`
	Revision        string            `json:"revision,omitempty"`
	DurationSeconds float64           `json:"durationSeconds"`
	Contexts        []contextReport   `json:"contexts,omitempty"`
	Objects         []objectReport    `json:"objects"`
	RootCauses      []rootCauseReport `json:"rootCauses,omitempty"`
	Notes           []string          `json:"notes,omitempty"`

	causes string
}

type contextReport struct {
	Name     string `json:"name"`
	Revision string `json:"revision,omitempty"`
	Outcome  string `json:"outcome"`
}

type rootCauseReport struct {
	Context string `json:"context,omitempty"`
	gate.RootCause
}

type objectReport struct {
	Context        string       `json:"context,omitempty"`
	Resource       string       `json:"resource"`
	Namespace      string       `json:"namespace,omitempty"`
	Name           string       `json:"name"`
	AppliedBy      string       `json:"appliedBy,omitempty"`
	Generation     int64        `json:"generation,omitempty"`
	Revision       string       `json:"revision,omitempty"`
	WantedRevision string       `json:"wantedRevision,omitempty"`
	Outcome        gate.Outcome `json:"outcome"`
	Reason         string       `json:"reason,omitempty"`
	Message        string       `json:"message,omitempty"`
	// DurationSeconds is the time that the object took to reach its outcome.
	DurationSeconds float64      `json:"durationSeconds"`
	Causes          []gate.Cause `json:"causes,omitempty"`
	Tree            *gate.Node   `json:"tree,omitempty"`

	shortName string
	blocks    bool
}

func newReport(endings []*ending, exit *cli.ExitError) *report {
	r := &report{Outcome: outcomeWord(exit), Objects: []objectReport{}}
	var summaries []string
	for _, e := range endings {
		r.add(e)
		summaries = append(summaries, e.env.Prefixed(e.summary()))
	}
	if r.Message = strings.Join(summaries, "\n"); exit != nil {
		r.ExitCode, r.Message = exit.Code, exit.Message
	}
	r.Message = strings.Join(describeAll(strings.Split(r.Message, "\n"), text.Inert), "\n")
	return r
}

func (r *report) add(e *ending) {
	context := text.Inert(e.env.Context)
	secondsUntil := func(t time.Time) float64 { return float64(t.Sub(e.started).Milliseconds()) / 1000 }
	r.DurationSeconds = max(r.DurationSeconds, secondsUntil(e.ended))
	r.Notes = append(r.Notes, describeAll(e.notes(), e.env.Prefixed)...)
	r.causes += e.env.Prefixed(describeCauses(e.result, tree.Style{}))
	if context == "" {
		r.Revision = e.revisions()
	} else {
		r.Contexts = append(r.Contexts, contextReport{Name: context, Revision: e.revisions(), Outcome: outcomeWord(e.exit())})
	}
	for _, cause := range e.result.RootCauses[""] {
		r.RootCauses = append(r.RootCauses, rootCauseReport{Context: context, RootCause: cause})
	}
	names := namesIn(&e.result.Status)
	for _, o := range e.result.Objects {
		entry := objectReport{
			Context: context, Resource: text.Inert(o.Resource), Namespace: o.Namespace, Name: text.Inert(o.Name), WantedRevision: text.Inert(o.Wanted),
			Outcome: o.Outcome, Reason: text.Inert(string(o.Reason)), Message: text.Inert(o.Message), DurationSeconds: secondsUntil(o.Since),
			Causes: o.Causes, Tree: e.result.Trees[o.Ref], shortName: e.env.Prefixed(names.of(&o)), blocks: o.Blocks,
		}
		if o.Outcome == gate.Pending {
			entry.DurationSeconds = secondsUntil(e.ended)
		}
		if o.State != nil {
			entry.Generation, entry.Revision = o.State.Generation, text.Inert(o.State.Status.Revision)
		}
		if o.Parent != nil {
			entry.AppliedBy = text.Inert(o.Parent.String())
		}
		r.Objects = append(r.Objects, entry)
	}
}

func (r *report) write(out io.Writer, format string) error {
	switch format {
	case formatJSON:
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		return encoder.Encode(r)
	case formatJUnit:
		return r.writeJUnit(out)
	case formatMarkdown:
		return r.writeMarkdown(out)
	}
	return nil
}

// createReportFiles comes before the wait, so that no verdict is lost to a wrong path, and no earlier report passes for this one.
func createReportFiles(names []string) (files []*os.File, err error) {
	if i := slices.IndexFunc(names, func(name string) bool { return formatOf(name) == "" }); i >= 0 {
		return nil, fmt.Errorf("--report %q must end in .json, .xml (JUnit) or .md", names[i])
	}
	for _, name := range names {
		file, err := os.Create(name)
		if err != nil {
			return nil, fmt.Errorf("--report: %w: name a file in a folder that exists", err)
		}
		files = append(files, file)
	}
	return files, nil
}

func formatOf(name string) string { return formatOfExtension[strings.ToLower(filepath.Ext(name))] }

func (r *report) writeFiles(files []*os.File) (err error) {
	for _, file := range files {
		err = errors.Join(err, r.write(file, formatOf(file.Name())), file.Close())
	}
	return err
}
