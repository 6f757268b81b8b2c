package integration

import (
	"net/http"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

func TestADetailThatYAMLCannotHoldIsStoredWithReplacements(t *testing.T) {
	serve(t, setup{})
	robot := toys.create(t, newNamespace(t), "robot")
	for _, test := range []struct{ name, sent, want string }{
		{"a mis-decoded apostrophe", `can\u00e2\u0080\u0099t`, "canâ\uFFFD\uFFFDt"},
		{"DEL and a noncharacter", `a\u007fb\ufffe`, "a\uFFFDb\uFFFD"},
		{"replacements beyond the limit", strings.Repeat(`\u007f`, v1alpha1.MaxDetailBytes), strings.Repeat("\uFFFD", v1alpha1.MaxDetailBytes/3)},
	} {
		t.Run(test.name, func(t *testing.T) {
			body := `{"status":{"phase":"Error","detail":"` + test.sent + `"}}`
			answer := call(t, plane.Admin, http.MethodPatch, robot.subresource()+"?fieldValidation=Strict", types.MergePatchType, body)
			check(t, same(answer.view(t).Status.Detail, test.want))
			check(t, holds(answer.warnings(), "status.detail", "U+FFFD"))
			check(t, robot.statusIs(t, "syncStatus: {phase: Error, detail: "+test.want+"}"))
			kubectl(t, "get", "toy", "robot", "-n", robot.namespace, "-o", "yaml")
		})
	}
}

func TestAFailureIsCutToTheTargetsLimit(t *testing.T) {
	serve(t, setup{})
	for _, test := range []struct{ name, status, state string }{
		{"status", strings.Replace(usualStatus, "detail: {type: string}", "detail: {type: string, maxLength: 5}", 1), usualState},
		{"ownedCondition", strings.Replace(keyedConditionsStatus, "32768", "5", 1), ownedConditionState("Painted")},
	} {
		t.Run(test.name, func(t *testing.T) {
			widgets := newKind(t, kind{status: test.status})
			widgets.bind(t, test.state)
			o, states := widgets.create(t, newNamespace(t), "one"), client.New(admin)
			check(t, o.write(t, "status: {phase: Error, detail: too long}").is(http.StatusUnprocessableEntity, "status.detail", "more than 5 "))
			check(t, states.MarkSynced(t.Context(), o.target(t)))

			check(t, states.MarkFailed(t.Context(), o.target(t), "déjà vu"))
			check(t, same(verdict(o.view(t))+" "+o.view(t).Status.Detail, "False/Error déjà "))
			shell(t, "kubectl syncstate set %s/one -n %s --phase Error --detail 'no more glue'", widgets.resource(), o.namespace).
				ends(t, 0, "cut to 5 characters")
			check(t, same(o.view(t).Status.Detail, "no mo"))
		})
	}
}

func TestAFailureThatTheBindingCannotCarryIsAnError(t *testing.T) {
	serve(t, setup{})
	widgets := newKind(t, kind{})
	widgets.bind(t, "{type: status, verbosity: generation, statusConfig: {generationPath: syncStatus.lastSyncedGeneration}}")
	o, states := widgets.create(t, newNamespace(t), "one"), client.New(admin)
	check(t, states.MarkProgressing(t.Context(), o.target(t), ""))
	check(t, states.MarkSynced(t.Context(), o.target(t)))
	check(t, is(states.MarkFailed(t.Context(), o.target(t), "no glue"), wraps(client.ErrPhaseNotStored)))
	shell(t, "kubectl syncstate set %s/one -n %s --phase Error", widgets.resource(), o.namespace).ends(t, 1, "raise the binding's verbosity")
}

func TestALateMarkLeavesANewerReportAlone(t *testing.T) {
	serve(t, setup{})
	for _, test := range []struct{ name, status, state string }{
		{"without observedGeneration", usualStatus, usualState},
		{"with observedGeneration", usualStatus, observedState},
		{"ownedCondition", keyedConditionsStatus, ownedConditionState("Painted")},
	} {
		t.Run(test.name, func(t *testing.T) {
			widgets := newKind(t, kind{status: test.status})
			widgets.bind(t, test.state)
			o, states := widgets.create(t, newNamespace(t), "one"), client.New(admin)
			old := o.target(t)
			o.changeSpec(t)
			check(t, states.MarkSynced(t.Context(), o.target(t)))
			synced := o.get(t)

			for _, phase := range v1alpha1.Phases() {
				check(t, is(errorOf(states.Mark(t.Context(), old, phase, "late")), wraps(client.ErrSuperseded)))
			}
			check(t, same(o.get(t), synced))
			check(t, states.MarkFailed(t.Context(), o.target(t), "drifted"))
			check(t, same(verdict(o.view(t)), "False/Error"))
		})
	}
}

func TestTheWriteLogSaysWhoReportedWhatAndHasNoDetail(t *testing.T) {
	d := serve(t, setup{})
	robot := toys.create(t, newNamespace(t), "robot")
	u := toyWriter(t, robot.namespace)
	must(must(client.NewForConfig(u.Config))(t).Mark(t.Context(), robot.target(t), v1alpha1.PhaseFinished, "for readers only"))(t)
	check(t, robot.write(t, "status: {phase: for readers only}").is(http.StatusUnprocessableEntity))

	_, line, _ := strings.Cut(d.replicas[0].Log(), `"Write" caller="`+u.name+`"`)
	line, _, _ = strings.Cut(line, "\n")
	check(t, holds(line, "code=200", `phase="Finished"`, "generation=1", "lastSyncedGeneration=1"))
	check(t, lacks(d.replicas[0].Log(), "for readers only"))
}
