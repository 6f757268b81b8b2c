// Package decide is the state machine of a wait. It has no clock and no network, and parses no message: its driver gives it
// plans, updates and the time, and does what Decide says.
//
// A wait goes in rounds. Each asks the clusters anew what they serve, reads every scope, and goes on with watches. A watch can
// stall and a timer proves nothing, so only a round's first look at an object can end the wait: at what the round has read,
// by the time at which it began. Whatever else would end the wait starts another round.
package decide

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// anyName stands in for the objects of a kind that was named and is not read.
const anyName = "*"

// Machine is one wait. It is not safe for concurrent use.
type Machine struct {
	policy Policy
	// deadline is zero for none.
	deadline time.Time
	clusters []*cluster
	scopes   map[*Scope]*scope
	objects  []*object
	round    round
	// roundsPaidUntil moves on by roundInterval with each round.
	roundsPaidUntil time.Time
	// fatal is an error that waiting does not help with.
	fatal error
}

type round struct {
	began time.Time
	// answered is when every read had been answered, or zero.
	answered time.Time
	// disturbed says that the round has seen something other than success.
	disturbed bool
}

type cluster struct {
	name string
	Plan
	scopes []*scope
	// planned says that the plan is this round's. If not, err may say why.
	planned bool
	err     error
	// sawObjects stays set when a live set becomes empty.
	sawObjects bool
	// lastMatch is when an object last came to be what its manifest says.
	lastMatch time.Time
}

type scope struct {
	*Scope
	cluster *cluster
	objects map[Ref]*object
	heard   bool
	// err is that of the last read, and partial its warning. Either keeps the wait from passing.
	err     error
	partial string
	// refusal is set if some objects are refused whose names are unknown.
	refusal *Refusal
}

// New returns a Machine that awaits its first round.
func New(policy Policy, deadline time.Time) *Machine {
	return &Machine{policy: policy, deadline: deadline, scopes: map[*Scope]*scope{}}
}

// BeginRound asks for a plan of each cluster. Until that comes, the scopes of its last plan may go on delivering.
func (m *Machine) BeginRound(now time.Time, clusters ...string) {
	m.round, m.roundsPaidUntil = round{began: now}, latest(m.roundsPaidUntil, now).Add(roundInterval)
	for _, name := range clusters {
		m.cluster(name).planned = false
	}
	for _, o := range m.objects {
		o.firstLook = ""
	}
}

func (m *Machine) cluster(name string) *cluster {
	if index := slices.IndexFunc(m.clusters, func(c *cluster) bool { return c.name == name }); index >= 0 {
		return m.clusters[index]
	}
	m.clusters = append(m.clusters, &cluster{name: name})
	return m.clusters[len(m.clusters)-1]
}

// Abort ends the wait at the next decision, unless err is nil.
func (m *Machine) Abort(err error) { m.fatal = cmp.Or(m.fatal, err) }

// PlanFailed says why a cluster has no plan for this round yet.
func (m *Machine) PlanFailed(name string, err error) {
	m.cluster(name).err, m.round.disturbed = err, true
}

// Planned replaces a cluster's scopes. What is known of an object moves to the scope that has it now.
func (m *Machine) Planned(name string, plan Plan) {
	type key struct{ selection, resource string }
	c, byKey := m.cluster(name), map[key]*scope{}
	for _, old := range c.scopes {
		delete(m.scopes, old.Scope)
	}
	c.Plan, c.scopes, c.planned, c.err = plan, nil, true, nil
	for _, planned := range plan.Scopes {
		s := &scope{Scope: planned, cluster: c, objects: map[Ref]*object{}}
		c.scopes, m.scopes[planned], byKey[key{s.Selection, s.Resource}] = append(c.scopes, s), s, s
	}
	m.objects = slices.DeleteFunc(m.objects, func(o *object) bool {
		if o.Cluster != name {
			return false
		}
		o.scope = cmp.Or(byKey[key{o.scope.Selection, o.Resource}], byKey[key{o.scope.Selection, ""}])
		if o.scope == nil || !o.scope.Selects(o.Name) && o.Name != anyName {
			return true
		}
		o.scope.objects[o.Ref] = o
		return false
	})
	for _, s := range c.scopes {
		for _, name := range s.Names {
			if !s.ImpliedReporter {
				m.object(s, s.Resource, s.Namespace, name)
			}
		}
	}
}

func (m *Machine) object(s *scope, resource, namespace, name string) *object {
	ref := Ref{Cluster: s.cluster.name, Resource: resource, Namespace: namespace, Name: name}
	if s.objects[ref] == nil {
		o := &object{Ref: ref, scope: s}
		s.objects[ref], m.objects = o, append(m.objects, o)
	}
	return s.objects[ref]
}

// Observe takes news of a scope. That of an earlier plan's is dropped.
func (m *Machine) Observe(from *Scope, update Update, now time.Time) {
	s := m.scopes[from]
	if s == nil {
		return
	}
	s.heard = true
	refusal, refused := errors.AsType[*Refusal](update.Err)
	switch err := update.Err; {
	case refused:
		m.replace(s, &follow.Snapshot[*v1alpha1.SyncState]{Refused: map[string]error{anyName: refusal}}, now)
	case apierrors.IsUnauthorized(err), apierrors.IsBadRequest(err):
		m.Abort(err)
	case err != nil:
		s.err, m.round.disturbed = err, m.round.disturbed || s.cluster.planned
		for _, o := range s.objects {
			o.loseSight(now)
		}
	case update.Snapshot != nil:
		m.replace(s, update.Snapshot, now)
	default:
		o, changed := m.put(s, update.Object, now)
		o.absent = o.absent || update.Deleted
		if s.cluster.planned && (changed || update.Deleted) {
			o.firstLook, m.round.disturbed = Pending, true
		}
	}
}

func (m *Machine) replace(s *scope, snapshot *follow.Snapshot[*v1alpha1.SyncState], now time.Time) {
	s.err, s.partial = nil, snapshot.Partial
	m.round.disturbed = m.round.disturbed || s.cluster.planned && s.partial != ""
	s.refusal, _ = errors.AsType[*Refusal](snapshot.Refused[anyName])
	if s.refusal != nil && len(s.Names) == 0 && !s.Implied && !s.ImpliedReporter {
		m.object(s, s.Resource, s.Namespace, anyName)
	}
	present := sets.New[*object]()
	for _, state := range snapshot.Items {
		o, _ := m.put(s, state, now)
		present.Insert(o)
	}
	for _, o := range s.objects {
		refusal, _ := errors.AsType[*Refusal](snapshot.Refused[o.Name])
		switch refusal = cmp.Or(refusal, s.refusal); {
		case present.Has(o):
		case s.partial != "":
			o.loseSight(now)
		case refusal != nil && refusal.Reason == ReasonNotBound && o.state != nil:
			m.Abort(refusal)
		default:
			o.pauseFailure(now)
			o.refusal, o.absent, o.unreadable = refusal, refusal == nil, false
		}
	}
}

func (m *Machine) put(s *scope, state *v1alpha1.SyncState, now time.Time) (o *object, changed bool) {
	o = m.object(s, state.Spec.Target.Resource, state.Namespace, state.Spec.Target.Name)
	s.cluster.sawObjects = true
	if isBound(o.state) && !isBound(state) && o.state.Spec.Target.UID == state.Spec.Target.UID && !o.expect().Deleted {
		// A binding that is being replaced must not let the built-in rule pass the object meanwhile.
		m.Abort(fmt.Errorf("%s is not bound any more, so another rule would judge it: restore its binding, or wait again", o.Ref))
	}
	return o, o.put(state, now)
}

func isBound(state *v1alpha1.SyncState) bool {
	return state != nil && state.Status.Evidence.Rule == v1alpha1.RuleBinding
}
