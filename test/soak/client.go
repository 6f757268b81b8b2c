package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/test/soak/audit"
)

// errUnavailable is a failure that a disruption explains. Any other error ends the soak.
var errUnavailable = errors.New("the request failed")

// client makes requests one after another, each to an endpoint of its choice, and records the answers.
type client struct {
	random    *rand.Rand
	recorder  *recorder
	endpoints []*endpoint
}

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

func (c *client) failure(r request, answer response) error {
	switch answer.code {
	case http.StatusBadRequest, http.StatusMethodNotAllowed, http.StatusUnprocessableEntity:
		return fmt.Errorf("%+v is valid, and was refused with %d: %s", r, answer.code, answer.body)
	}
	c.recorder.countFailure(answer.code)
	return fmt.Errorf("%w with %d: %s", errUnavailable, answer.code, answer.body)
}

// backOff waits after errUnavailable, and returns any other error.
func backOff(ctx context.Context, err error) error {
	if !errors.Is(err, errUnavailable) {
		return err
	}
	sleep(ctx, 200*time.Millisecond)
	return nil
}

func sleep(ctx context.Context, duration time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(duration):
	}
}

func (c *client) anyTarget() audit.Query {
	return audit.Query{Resource: pick(c.random, resources).Name, Namespace: pick(c.random, namespaces), Name: pick(c.random, names)}
}

// reconcile acts as a controller: it reads a view, which may be stale, and reports on that generation.
func (c *client) reconcile(ctx context.Context) error {
	read, err := c.read(ctx, readOptions{query: c.anyTarget(), form: asGet, cached: c.random.IntN(3) == 0})
	if err != nil || len(read.Views) == 0 {
		return err
	}
	wanted := read.Views[0]
	if c.random.IntN(3) == 0 {
		return c.write(ctx, wanted, "Finished")
	}
	wanted.Revision = 0
	if err := c.write(ctx, wanted, "Progressing"); err != nil {
		return err
	}
	return c.write(ctx, wanted, pick(c.random, []string{"Finished", "Finished", "Finished", "Error"}))
}

func (c *client) write(ctx context.Context, wanted audit.View, phase string) error {
	wanted.Report = audit.Report{Phase: phase, Detail: fmt.Sprint("write ", c.recorder.now()), Generation: wanted.Generation}
	status := fmt.Sprintf(`"phase":%q,"detail":%q,"observedGeneration":%d`, phase, wanted.Report.Detail, wanted.Generation)
	if phase == "Finished" {
		status += fmt.Sprintf(`,"lastSyncedGeneration":%d`, wanted.Generation)
	}
	metadata := ""
	if wanted.Revision != 0 {
		metadata = fmt.Sprintf(`"resourceVersion":"%d"`, wanted.Revision)
	}
	r := request{
		method: http.MethodPatch, patchType: types.MergePatchType,
		path: subresourcePath(wanted.Resource.Name, wanted.Namespace, wanted.Name),
		body: fmt.Sprintf(`{"metadata":{%s},"spec":{"target":{"uid":%q}},"status":{%s}}`, metadata, wanted.UID, status),
	}
	write := audit.Write{Wanted: wanted, Span: audit.Span{Sent: c.recorder.now()}}
	answer := pick(c.random, c.endpoints).send(ctx, r)
	write.Span.Answered = c.recorder.now()

	var err error
	switch answer.code {
	case http.StatusOK:
		write.Outcome = audit.Acknowledged
		write.Answer, err = decodeView(answer.body)
		if wanted.Resource.Slot == "" {
			c.recorder.countOperation("acknowledged writes of type status")
		} else {
			c.recorder.countOperation("acknowledged writes of an owned condition")
		}
	case http.StatusNotFound, http.StatusConflict:
		write.Outcome = audit.Refused
		c.recorder.countOperation("writes refused with 404 or 409")
	default:
		err = c.failure(r, answer)
	}
	c.recorder.record(func(journal *audit.Journal) { journal.Writes = append(journal.Writes, write) })
	return err
}

// changeTarget acts as a target's owner, past the server. etcd's history tells what came of it.
func (c *client) changeTarget(ctx context.Context, kubeAPIServer *endpoint) error {
	plural, name := pick(c.random, plurals), pick(c.random, names)
	collection := fmt.Sprintf("/apis/%s/v1/namespaces/%s/%s", group, pick(c.random, namespaces), plural)
	r := request{method: http.MethodPatch, path: collection + "/" + name}
	switch choice := c.random.IntN(10); {
	case choice == 0:
		r.method = http.MethodDelete
	case choice < 4 && plural == widgets.Plural:
		// A kubelet reorders conditions too, and a write that went by the index alone would hit another reporter's.
		r.path, r.patchType = r.path+"/status", types.JSONPatchType
		r.body = `[{"op":"move","from":"/status/conditions/1","path":"/status/conditions/0"}]`
	default:
		r.patchType, r.body = types.MergePatchType, fmt.Sprintf(`{"spec":{"edit":%d}}`, c.recorder.now())
	}
	answer := kubeAPIServer.send(ctx, r)
	if answer.code == http.StatusNotFound || r.method == http.MethodDelete {
		body := fmt.Sprintf(`{"apiVersion":"%s/v1","kind":%q,"metadata":{"name":%q}}`, group, kindOf(plural), name)
		answer = kubeAPIServer.send(ctx, request{method: http.MethodPost, path: collection, body: body})
	}
	if answer.code == 0 {
		return errUnavailable
	}
	return nil
}
