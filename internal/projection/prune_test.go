package projection

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/json"
)

// wholeTarget has every field that a target decodes, among fields that it does not.
const wholeTarget = `{"apiVersion":"v1","data":{"status":"}\\"},"metadata":{
	"annotations":{"other":"{\"status\":{\"phase\":\"Finished\"}}","state.k8syncer.gardener.cloud/detail":"\\\"]",
		"state.k8syncer.gardener.cloud/lastSyncedGeneration":"2","state.k8syncer.gardener.cloud/phase":"Error"},
	"creationTimestamp":"2026-01-01T00:00:00Z","deletionTimestamp":"2026-01-03T00:00:00Z","finalizers":["a"],"generation":2,
	"labels":{"a":"b"},"managedFields":[{"fieldsV1":{"k:{\"time\":1}":{}},"time":"2026-01-02T00:00:00Z"},{"manager":"m"}],
	"name":"robot","namespace":"demo","resourceVersion":"7","uid":"u"},
	"spec":{"paused":true,"replicas":-1.5e3,"suspend":true,"template":{"paused":false,"list":[[],{},null]}},"status":{"s":[1,{"a":null}]}}`

func TestPruningKeepsEveryFieldOfATargetAndLittleElse(t *testing.T) {
	decoded, err := decodeTarget([]byte(wholeTarget), true)
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range []any{*decoded, decoded.Metadata, decoded.Metadata.Annotations, decoded.Metadata.ManagedFields[0], decoded.Spec} {
		for field, value := range reflect.ValueOf(part).Fields() {
			if value.IsZero() {
				t.Errorf("%s is missing from targetShape, or from this test's object", field.Name)
			}
		}
	}
	kept, _ := prune([]byte(wholeTarget), targetShape)
	for _, dropped := range []string{`"data"`, "other", "finalizers", "fieldsV1", "replicas", "template"} {
		if strings.Contains(string(kept), dropped) {
			t.Errorf("%s is in %s", dropped, kept)
		}
	}
}

func TestATargetThatIsCutOffOrRunsOnIsRefused(t *testing.T) {
	for length := range len(wholeTarget) {
		if _, err := decodeTarget([]byte(wholeTarget[:length]), false); err == nil {
			t.Fatalf("decoded %s", wholeTarget[:length])
		}
	}
	if _, err := decodeTarget([]byte(wholeTarget+"{}"), false); err == nil {
		t.Error("decoded two objects as one")
	}
}

func FuzzPruningChangesNoTarget(f *testing.F) {
	for _, seed := range []string{
		wholeTarget, `null`, `[]`, `"a"`, ` { "spec" : { "paused" : true , "a" : 1 } , "status" : 1 } ` + "\n",
		`{"st\u0061tus":1,"spec":{"p\u0061used":true}}`, `{"status":1,"status":2,"Status":3}`, `{"spec":[[{"paused":true}],1]}`,
		`{"spec":"\\","metadata":null}`, `{"metadata":{"managedFields":[null,{}],"annotations":{}}}`, `{"metadata":{"name":1}}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, object string) {
		got, err := decodeTarget([]byte(object), false)
		var anything any
		if json.Unmarshal([]byte(object), &anything) != nil {
			return
		}
		want := &target{}
		if wantErr := json.Unmarshal([]byte(object), want); (err == nil) != (wantErr == nil) || err == nil && !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v, %v; unpruned it gives %+v, %v", object, got, err, want, wantErr)
		}
	})
}

func BenchmarkDecodeTarget(b *testing.B) {
	object := []byte(strings.Replace(wholeTarget, `"replicas"`, strings.Repeat(fmt.Sprintf(`"setting":"%064d",`, 0), 50)+`"replicas"`, 1))
	b.SetBytes(int64(len(object)))
	for b.Loop() {
		if _, err := decodeTarget(object, false); err != nil {
			b.Fatal(err)
		}
	}
}
