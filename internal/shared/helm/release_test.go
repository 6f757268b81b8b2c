package helm

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
)

func secretOf(t *testing.T, record string) *corev1.Secret {
	t.Helper()
	var zipped bytes.Buffer
	writer := gzip.NewWriter(&zipped)
	if _, err := writer.Write([]byte(record)); err != nil || writer.Close() != nil {
		t.Fatal("cannot compress the record")
	}
	return &corev1.Secret{Data: map[string][]byte{"release": []byte(base64.StdEncoding.EncodeToString(zipped.Bytes()))}}
}

func TestOnlyTheHooksThatThisRevisionHasStartedAreItsOwn(t *testing.T) {
	hook := func(name, event, startedAt, phase string) string {
		return fmt.Sprintf(`{"name": %q, "events": [%q], "last_run": {"started_at": %q, "phase": %q},
			"manifest": "{apiVersion: batch/v1, kind: Job, metadata: {name: %[1]s}}"}`, name, event, startedAt, phase)
	}
	hooks := []string{
		hook("copied", "pre-upgrade", "2026-01-01T09:00:00.5Z", "Succeeded"),
		hook("never", "pre-delete", "", ""),
		hook("started", "pre-rollback", "2026-01-01T11:00:00.2+01:00", "Running"),
		hook("test", "test", "2026-01-01T10:05:00Z", "Failed"),
	}
	release, err := Decode(secretOf(t, `{"info": {"last_deployed": "2026-01-01T10:00:00.1Z", "status": "pending-rollback"},
		"manifest": "---\n# empty\n---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}", "hooks": [`+strings.Join(hooks, ",")+`]}`), nil)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, object := range release.Objects {
		names = append(names, object.GetName())
	}
	if want := []string{"settings", "started"}; !slices.Equal(names, want) {
		t.Errorf("the objects are %v, want %v", names, want)
	}
}

func TestAnErrorQuotesNothingOfARelease(t *testing.T) {
	for _, record := range []string{`hunter2`, `{"manifest": "password: [hunter2"}`} {
		if _, err := Decode(secretOf(t, record), nil); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s gives %v, want an error that does not quote it", record, err)
		}
	}
}
