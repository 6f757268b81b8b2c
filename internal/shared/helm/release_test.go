package helm

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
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

func TestOnlyAPromptRollbackUndoesAFailure(t *testing.T) {
	tests := []struct {
		name, description, version, status string
		delay                              time.Duration
		want                               bool
	}{
		{"Helm's own", "Rollback to 1", "2", "failed", time.Second, true},
		{"Helm's own, in a busy cluster", "Rollback to 1", "2", "failed", 30 * time.Second, true},
		{"a person's", "Rollback to 1", "2", "failed", 2 * time.Minute, false},
		{"of a revision that was deployed", "Rollback to 1", "2", "superseded", time.Second, false},
		{"of another revision", "Rollback to 1", "1", "failed", time.Second, false},
		{"an upgrade that fixes it", "Upgrade complete", "2", "failed", time.Second, false},
	}
	for _, test := range tests {
		written := metav1.Now()
		earlier := &metav1.ObjectMeta{
			Labels: map[string]string{"version": test.version, "status": test.status}, ManagedFields: []metav1.ManagedFieldsEntry{{Time: &written}},
		}
		secret := secretOf(t, fmt.Sprintf(`{"info": {"description": %q}}`, test.description))
		secret.Labels, secret.CreationTimestamp = map[string]string{"version": "3"}, metav1.NewTime(written.Add(test.delay))
		if release, err := Decode(secret, nil); err != nil || release.Undoes(earlier) != test.want {
			t.Errorf("%s: want %v, and no error: %v", test.name, test.want, err)
		}
	}
}
