package integration

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestWrongBindingsInTheFileRefuseWritesAndSayWhy(t *testing.T) {
	mistyped, noStatus, noRight := newKind(t, kind{}), newKind(t, kind{noStatusSubresource: true}), newKind(t, kind{})
	noRight.grant(t, false)
	d := serve(t, setup{entries: []string{
		mistyped.entry(strings.Replace(usualState, "syncStatus.phase", "syncStatus.phaze", 1), ""), noStatus.entry(usualState, ""), noRight.entry(usualState, ""),
	}})
	ns := newNamespace(t)
	for k, cause := range map[*kind]string{
		mistyped: "the nearest field is status.syncStatus.phase",
		noStatus: "has no status subresource",
		noRight:  `widgets/status`,
	} {
		o := k.create(t, ns, "one")
		check(t, o.write(t, finished).is(http.StatusServiceUnavailable, cause))
		check(t, o.statusIs(t, "null"))
		check(t, holds(get(t, o.subresource()).warnings(), cause))
		check(t, holds(d.replicas[0].Log(), cause))
	}
	check(t, toys.create(t, ns, "unharmed").write(t, finished).is(http.StatusOK))
}

// Between two checks of a binding, only the write itself can find out what has changed.
func TestChangesAfterTheBindingWasCheckedRefuseTheWholeWrite(t *testing.T) {
	lostField, lostStatus, lostRight := newKind(t, kind{}), newKind(t, kind{}), newKind(t, kind{})
	serve(t, setup{args: []string{"--binding-check-interval=1h"}, entries: []string{lostField.entry(usualState, ""), lostStatus.entry(usualState, ""), lostRight.entry(usualState, "")}})
	lostField.status, lostStatus.noStatusSubresource = strings.Replace(usualStatus, "phase:", "stage:", 1), true
	lostField.install(t)
	lostStatus.install(t)
	lostRight.grant(t, false)

	ns := newNamespace(t)
	for k, want := range map[*kind]struct {
		code  int
		cause string
	}{
		lostField:  {http.StatusUnprocessableEntity, "has no field status.syncStatus.phase"},
		lostStatus: {http.StatusServiceUnavailable, "has no status subresource"},
		lostRight:  {http.StatusServiceUnavailable, `{apiGroups: ["` + lostRight.group + `"], resources: ["widgets/status"], verbs: [patch]}`},
	} {
		o := k.create(t, ns, "one")
		eventually(t, func() error { return o.write(t, finished, "dryRun=All").is(want.code, want.cause) })
		check(t, o.write(t, finished).is(want.code, want.cause))
		check(t, o.statusIs(t, "null"))
	}
}

func TestTheTargetsValidationIsRetoldWithoutItsText(t *testing.T) {
	serve(t, setup{})
	strict := newKind(t, kind{status: `{type: object, required: [owner], properties: {owner: {type: string}, syncStatus: {type: object,
		properties: {lastSyncedGeneration: {type: integer}, phase: {type: string}, detail: {type: string, maxLength: 5}}}},
		x-kubernetes-validations: [{rule: "self.?syncStatus.?phase.orValue('') != 'Deleting'", messageExpression: self.owner}]}`})
	strict.bind(t, usualState)
	o := strict.create(t, newNamespace(t), "one")

	check(t, o.write(t, finished).is(http.StatusUnprocessableEntity, "requires status.owner"))
	o.setStatus(t, "{owner: "+secret+"}")
	check(t, o.write(t, "status: {phase: Error, detail: too long}").is(http.StatusUnprocessableEntity, "status.detail", "Too long"))
	check(t, o.write(t, "status: {phase: Deleting}").is(http.StatusUnprocessableEntity, "withheld"))
	check(t, o.statusIs(t, "owner: "+secret))
}

// webhook registers an admission webhook on a kind's /status. Its type is Mutating or Validating.
func webhook(t *testing.T, k *kind, webhookType string, admit func(*admissionv1.AdmissionRequest) admissionv1.AdmissionResponse) {
	server := serveTLS(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var review admissionv1.AdmissionReview
		if err := json.NewDecoder(r.Body).Decode(&review); err != nil {
			t.Error(err)
			return
		}
		review.Response = new(admit(review.Request))
		review.Response.UID = review.Request.UID
		_ = json.NewEncoder(w).Encode(&review)
	}))
	t.Cleanup(server.Close)
	apply(t, fmt.Sprintf(`{apiVersion: admissionregistration.k8s.io/v1, kind: %sWebhookConfiguration, metadata: {name: %[2]s}, webhooks: [{
		name: guard.%[2]s, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {url: %q, caBundle: %s},
		rules: [{apiGroups: [%[2]s], apiVersions: [v1], operations: [UPDATE], resources: [widgets/status]}]}]}`,
		webhookType, k.group, server.URL, base64.StdEncoding.EncodeToString(plane.CA.Cert)))
}

func TestAMutatingWebhookThatDropsAFieldIsReported(t *testing.T) {
	serve(t, setup{})
	widgets := newKind(t, kind{})
	widgets.bind(t, usualState)
	webhook(t, widgets, "Mutating", func(request *admissionv1.AdmissionRequest) admissionv1.AdmissionResponse {
		return admissionv1.AdmissionResponse{
			Allowed: true, Warnings: []string{string(request.Object.Raw)},
			PatchType: new(admissionv1.PatchTypeJSONPatch), Patch: []byte(`[{"op":"remove","path":"/status/syncStatus/phase"}]`),
		}
	})
	o := widgets.create(t, newNamespace(t), "one")
	eventually(t, func() error { return o.write(t, finished, "dryRun=All").is(http.StatusUnprocessableEntity, "dry run") })
	check(t, o.write(t, finished).is(http.StatusUnprocessableEntity, "status.phase", "mutating webhook", "the rest of the write was applied"))
	check(t, same(verdict(o.view(t)), "False/NeverSynced"))
}

func TestAnAdmissionDenialIsNamedAndNotQuoted(t *testing.T) {
	serve(t, setup{})
	widgets := newKind(t, kind{})
	widgets.bind(t, usualState)
	webhook(t, widgets, "Validating", func(request *admissionv1.AdmissionRequest) admissionv1.AdmissionResponse {
		return admissionv1.AdmissionResponse{Result: &metav1.Status{Code: http.StatusForbidden, Message: string(request.Object.Raw)}}
	})
	o := widgets.create(t, newNamespace(t), "one")
	eventually(t, func() error {
		return o.write(t, finished, "dryRun=All").is(http.StatusUnprocessableEntity, `admission webhook "guard.`+widgets.group)
	})
}

func TestReadOnlyBindingsAnswer405(t *testing.T) {
	serve(t, setup{})
	widgets := newKind(t, kind{status: freeStatus})
	widgets.grant(t, false)
	for state, why := range map[string]string{
		usualState + ", readOnly: true":         "sets readOnly",
		"{type: annotation, verbosity: detail}": "annotations",
		"{type: conditions}":                    "conditions is computed",
		`{type: cel, celConfig: {phase: '""'}}`: "cel is computed",
	} {
		o := widgets.create(t, newNamespace(t), "one")
		awaitBinding(t, createBinding(t, widgets.spec(state, "namespace: "+o.namespace)), "Bound")
		check(t, same(o.view(t).Spec.ReadOnly, true))
		check(t, o.write(t, finished).is(http.StatusMethodNotAllowed, why, "--own-condition"))
	}
}
