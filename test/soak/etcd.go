package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/test/soak/audit"
)

const etcdPrefix = "/registry/" + group + "/"

// readHistory returns every version of every target, and the revision that they go up to. It asks etcd itself, because
// a watch through kube-apiserver loses events when that restarts.
func readHistory(ctx context.Context, url string) (*audit.History, int64, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	client, err := clientv3.New(clientv3.Config{Endpoints: []string{url}})
	if err != nil {
		return nil, 0, err
	}
	defer func() { _ = client.Close() }()
	// This key belongs to no kind. Its event marks the end of the history.
	const endKey = etcdPrefix + "end"
	end, err := client.Put(ctx, endKey, "")
	if err != nil {
		return nil, 0, err
	}
	var versions []*audit.Version
	for response := range client.Watch(ctx, etcdPrefix, clientv3.WithPrefix(), clientv3.WithRev(1)) {
		if err := response.Err(); err != nil {
			return nil, 0, err
		}
		for _, event := range response.Events {
			if event.Kv.ModRevision == end.Header.Revision {
				return audit.NewHistory(versions), end.Header.Revision, nil
			}
			if string(event.Kv.Key) == endKey {
				continue
			}
			version, err := decodeVersion(event)
			if err != nil {
				return nil, 0, fmt.Errorf("decoding %s: %w", event.Kv.Key, err)
			}
			versions = append(versions, version)
		}
	}
	return nil, 0, errors.Join(errors.New("etcd's history ended early"), ctx.Err())
}

type storedTarget struct {
	Metadata metav1.ObjectMeta `json:"metadata"`
	Status   struct {
		Sync struct {
			Synced   int64  `json:"synced"`
			Observed int64  `json:"observed"`
			Phase    string `json:"phase"`
			Detail   string `json:"detail"`
		} `json:"sync"`
		Conditions []metav1.Condition `json:"conditions"`
	} `json:"status"`
}

func decodeVersion(event *clientv3.Event) (*audit.Version, error) {
	path := strings.Split(strings.TrimPrefix(string(event.Kv.Key), etcdPrefix), "/")
	version := &audit.Version{
		Object:   audit.Object{Plural: path[0], Namespace: path[1], Name: path[2]},
		Revision: event.Kv.ModRevision, Deleted: event.Type == clientv3.EventTypeDelete,
	}
	if version.Deleted {
		return version, nil
	}
	var target storedTarget
	if err := json.Unmarshal(event.Kv.Value, &target); err != nil {
		return nil, err
	}
	version.UID, version.Generation = string(target.Metadata.UID), target.Metadata.Generation
	sync := target.Status.Sync
	if sync.Phase == "Finished" && sync.Synced != sync.Observed {
		return nil, fmt.Errorf("every write of Finished sets both generations alike, and yet the target holds %+v", sync)
	}
	version.Reports = map[string]audit.Report{"": {Phase: sync.Phase, Detail: sync.Detail, Generation: sync.Observed}}
	for _, condition := range target.Status.Conditions {
		if _, duplicate := version.Reports[condition.Type]; duplicate {
			return nil, fmt.Errorf("the target has two conditions of the type %s", condition.Type)
		}
		version.Reports[condition.Type] = audit.Report{
			Phase: condition.Reason, Detail: condition.Message, Generation: condition.ObservedGeneration,
		}
	}
	return version, nil
}
