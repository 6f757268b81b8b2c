package wait

import (
	"encoding/json"
	"io"
	"time"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/pkg/gate"
)

// report is what -o json prints. Its text is inert, like that of the progress.
type report struct {
	ExitCode int `json:"exitCode"`
	// Message is the count of outcomes, or the error.
	Message         string           `json:"message"`
	DurationSeconds float64          `json:"durationSeconds"`
	Objects         []objectReport   `json:"objects"`
	RootCauses      []gate.RootCause `json:"rootCauses,omitempty"`
	Notes           []string         `json:"notes,omitempty"`
}

type objectReport struct {
	Resource   string       `json:"resource"`
	Namespace  string       `json:"namespace,omitempty"`
	Name       string       `json:"name"`
	Generation int64        `json:"generation,omitempty"`
	Outcome    gate.Outcome `json:"outcome"`
	Reason     string       `json:"reason,omitempty"`
	Message    string       `json:"message,omitempty"`
	// DurationSeconds is the time that the object took to reach its outcome.
	DurationSeconds float64      `json:"durationSeconds"`
	Causes          []gate.Cause `json:"causes,omitempty"`
	Tree            *gate.Node   `json:"tree,omitempty"`

	blocks bool
}

func (e *ending) report(exit *cli.ExitError) *report {
	secondsUntil := func(t time.Time) float64 { return float64(t.Sub(e.started).Milliseconds()) / 1000 }
	r := &report{Message: e.summary(), DurationSeconds: secondsUntil(time.Now()), Objects: []objectReport{}, Notes: e.notes()}
	r.RootCauses = rootCauses(e.result)
	if exit != nil {
		r.ExitCode, r.Message = exit.Code, text.Inert(exit.Message)
	}
	for _, o := range e.result.Objects {
		entry := objectReport{
			Resource: text.Inert(o.Resource), Namespace: o.Namespace, Name: text.Inert(o.Name), Outcome: o.Outcome, Reason: text.Inert(string(o.Reason)),
			Message: text.Inert(o.Message), DurationSeconds: r.DurationSeconds, Causes: o.Causes, Tree: e.result.Trees[o.Ref], blocks: o.Blocks,
		}
		if o.Outcome != gate.Pending {
			entry.DurationSeconds = secondsUntil(o.Since)
		}
		if o.State != nil {
			entry.Generation = o.State.Generation
		}
		r.Objects = append(r.Objects, entry)
	}
	return r
}

func (r *report) write(out io.Writer, format string) error {
	switch format {
	case formatJSON:
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		return encoder.Encode(r)
	case formatJUnit:
		return r.writeJUnit(out)
	}
	return nil
}
