package main

import (
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"fmt"
	"strings"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

//go:embed crd.yaml
var crdTemplate string

const (
	namespace  = "bench"
	benchGroup = "bench.example.com"
	apiRoot    = "/apis/syncstate.dev/v1alpha1"
	// allViews are those of every namespace, and benchViews those of the namespace bench.
	allViews     = apiRoot + "/syncstates"
	benchViews   = apiRoot + "/namespaces/" + namespace + "/syncstates"
	cached       = "?resourceVersion=0"
	onlyUnsynced = "?fieldSelector=" + v1alpha1.FieldSynced + "%3Dfalse"
	// unsyncedEvery says how many objects there are for each one that is not synced.
	unsyncedEvery = 100
)

// kind is a custom kind, and its objects.
type kind struct {
	group, name, category string
	objects               int
	// namespaces is how many the objects are spread over. With 0 they are all in the namespace bench.
	namespaces int
	// settings is how many entries a spec has, and settingBytes how long each is. 32 of 64 bytes make an object of 4 to 5 KB.
	settings, settingBytes int
}

// ordinaryKind is in Crossplane's category, so that the catalog has a rule for it.
func ordinaryKind(name string, objects int) kind {
	return kind{group: benchGroup, name: name, category: "managed", objects: objects, settings: 32, settingBytes: 64}
}

func smallKind(name string, objects int) kind {
	k := ordinaryKind(name, objects)
	k.settings = 1
	return k
}

func (b *bench) widgets() kind { return ordinaryKind("Widget", b.options.sized(10_000)) }

func (k kind) plural() string   { return strings.ToLower(k.name) + "s" }
func (k kind) resource() string { return k.plural() + "." + k.group }

func (k kind) crd() string {
	return strings.NewReplacer("$RESOURCE", k.resource(), "$GROUP", k.group, "$KIND", k.name, "$PLURAL", k.plural(), "$CATEGORY", k.category).
		Replace(crdTemplate)
}

func objectName(i int) string { return fmt.Sprintf("object-%06d", i) }

func teamNamespace(i int) string { return fmt.Sprintf("team-%02d", i) }

func (k kind) namespaceOf(i int) string {
	if k.namespaces == 0 || i < templates {
		return namespace
	}
	return teamNamespace(i % k.namespaces)
}

// allTargets is the path of the kind in every namespace.
func (k kind) allTargets() string { return "/apis/" + k.group + "/v1/" + k.plural() }

// targets and views are the paths of the kind's lists in the namespace bench.
func (k kind) targets() string {
	return "/apis/" + k.group + "/v1/namespaces/" + namespace + "/" + k.plural()
}
func (k kind) views() string { return apiRoot + "/namespaces/" + namespace + "/" + k.resource() }

func (k kind) target(i int) string { return k.targets() + "/" + objectName(i) }
func (k kind) view(i int) string   { return k.views() + "/" + objectName(i) + "/syncstate" }

func isUnsynced(i int) bool { return i%unsyncedEvery == 1 }

func (k kind) unsynced() int { return (k.objects + unsyncedEvery - 2) / unsyncedEvery }

// settingsOf gives each object values of its own, which compress as badly as ids and hashes do.
func (k kind) settingsOf(i int) map[string]string {
	settings := make(map[string]string, k.settings)
	for j := range k.settings {
		hash := sha256.Sum256(fmt.Append(nil, k.name, i, j))
		settings[fmt.Sprintf("setting-%02d", j)] = strings.Repeat(hex.EncodeToString(hash[:]), k.settingBytes/hex.EncodedLen(len(hash)))
	}
	return settings
}

// statusOf is what a controller writes. The catalog's rule, the generic rule, CEL, paths and kstatus agree on it.
func (k kind) statusOf(i int) string {
	status, reason, phase, message := "True", "Available", "Finished", ""
	if isUnsynced(i) {
		status, reason, phase, message = "False", "Creating", "Progressing", "waiting for the external resource to become available"
	}
	const condition = `{"type":%q,"status":%q,"reason":%q,"message":%q,"observedGeneration":1,"lastTransitionTime":"2026-01-01T00:00:00Z"}`
	second := fmt.Sprintf(condition, "Synced", "True", "ReconcileSuccess", "")
	if strings.HasSuffix(k.group, ackSuffix) {
		second = fmt.Sprintf(condition, "ACK.ResourceSynced", status, reason, message)
	}
	return fmt.Sprintf(`{"syncStatus":{"lastSyncedGeneration":1,"phase":%q,"detail":%q},"conditions":[%s,%s]}`,
		phase, message, fmt.Sprintf(condition, "Ready", status, reason, message), second)
}
