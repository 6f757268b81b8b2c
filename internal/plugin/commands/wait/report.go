package wait

import (
	"encoding/json"
	"io"
	"time"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
)

// report is what -o json prints. Its text is inert, like that of the progress.
type report struct {
	ExitCode int `json:"exitCode"`
	// Message is the count of outcomes, or the error.
	Message         string         `json:"message"`
	DurationSeconds float64        `json:"durationSeconds"`
	Objects         []objectReport `json:"objects"`
	Notes           []string       `json:"notes,omitempty"`
}

type objectReport struct {
	Resource   string  `json:"resource"`
	Namespace  string  `json:"namespace,omitempty"`
	Name       string  `json:"name"`
	Generation int64   `json:"generation,omitempty"`
	Outcome    outcome `json:"outcome"`
	Reason     string  `json:"reason,omitempty"`
	Message    string  `json:"message,omitempty"`
	// DurationSeconds is the time that the object took to reach its outcome.
	DurationSeconds float64      `json:"durationSeconds"`
	Causes          []pods.Cause `json:"causes,omitempty"`
	Tree            *pods.Node   `json:"tree,omitempty"`
}

func (r *runner) newReport(exit *cli.ExitError) *report {
	ended := time.Now()
	secondsUntil := func(t time.Time) float64 { return float64(t.Sub(r.started).Milliseconds()) / 1000 }
	rep := &report{DurationSeconds: secondsUntil(ended), Objects: []objectReport{}, Notes: r.notes()}
	if exit != nil {
		rep.ExitCode, rep.Message = exit.Code, text.Inert(exit.Message)
	} else {
		rep.Message = r.gate.summary()
	}
	if r.gate == nil {
		return rep
	}
	for _, o := range append(r.gate.counted(), r.gate.with(outcomeSkipped)...) {
		j := &o.judgement
		entry := objectReport{
			Resource: o.target.Resource, Namespace: o.target.Namespace, Name: text.Inert(o.target.Name), Outcome: j.outcome,
			Reason: j.reason, Message: text.Inert(j.message), DurationSeconds: rep.DurationSeconds, Causes: j.causes, Tree: r.trees[o],
		}
		if j.outcome != outcomePending && !j.inGrace {
			entry.DurationSeconds = secondsUntil(o.judgedAt)
		}
		if o.state != nil {
			entry.Generation = o.state.Generation
		}
		rep.Objects = append(rep.Objects, entry)
	}
	return rep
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
