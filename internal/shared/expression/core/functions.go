package core

import (
	"errors"
	"fmt"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/syncstate/syncstate/internal/shared/expression/hardkinds"
)

// functions do what would take deeply nested CEL. Copies of the catalog's rules are stored as bindings, so a name
// must keep its meaning. docs/rules.md lists them.
func functions() []cel.EnvOption {
	return []cel.EnvOption{
		unary("workload.describeReplicas", cel.StringType, hardkinds.Workload.DescribeReplicas),
		unary("workload.describeDaemons", cel.StringType, hardkinds.Workload.DescribeDaemons),
		unary("deployment.isFreeingQuota", cel.BoolType, hardkinds.Workload.IsFreeingQuota),
		unary("pod.runsPreviousImage", cel.BoolType, hardkinds.Pod.RunsPreviousImage),
		unary("argocd.hasCompared", cel.BoolType, hardkinds.Application.HasCompared),
		unary("argocd.mayHaveCompared", cel.BoolType, hardkinds.Application.MayHaveCompared),
		unary("argocd.lastSyncIsCurrent", cel.BoolType, hardkinds.Application.LastSyncIsCurrent),
		unary("argocd.comparedRevision", cel.StringType, hardkinds.Application.ComparedRevision),
		unary("argocd.revisionBeforeFailure", cel.StringType, hardkinds.Application.RevisionBeforeFailure),
		unary("configsync.hasReadSpec", cel.BoolType, hardkinds.ConfigSync.HasReadSpec),
		unary("configsync.showsWholeSpec", cel.BoolType, hardkinds.ConfigSync.ShowsWholeSpec),
		unary("externalsecrets.hasNewMetadata", cel.BoolType, hardkinds.ExternalSecret.HasNewMetadata),
		unary("carvel.fetchedRevisions", cel.StringType, hardkinds.CarvelApp.FetchedRevisions),
		unary("route.allParentsReport", cel.BoolType, hardkinds.Route.AllParentsReport),
		binary("route.isCurrentParent", cel.BoolType, hardkinds.Route.IsCurrentParent),
		binary("policy.isCurrentAncestor", cel.BoolType, hardkinds.Policy.IsCurrentAncestor),
	}
}

func unary[Object, Result any](name string, result *cel.Type, function func(Object) Result) cel.EnvOption {
	return cel.Function(name, cel.Overload(name, []*cel.Type{cel.DynType}, result, cel.UnaryBinding(func(self ref.Val) ref.Val {
		var object Object
		if err := decode(self, &object); err != nil {
			return types.WrapErr(err)
		}
		return types.DefaultTypeAdapter.NativeToValue(function(object))
	})))
}

func binary[Object, Entry, Result any](name string, result *cel.Type, function func(Object, Entry) Result) cel.EnvOption {
	return cel.Function(name, cel.Overload(name, []*cel.Type{cel.DynType, cel.DynType}, result, cel.BinaryBinding(func(self, second ref.Val) ref.Val {
		var object Object
		var entry Entry
		if err := errors.Join(decode(self, &object), decode(second, &entry)); err != nil {
			return types.WrapErr(err)
		}
		return types.DefaultTypeAdapter.NativeToValue(function(object, entry))
	})))
}

// decode fills only the fields that its result has, so a large spec costs nothing.
func decode[T any](value ref.Val, into *T) error {
	fields, isObject := value.Value().(map[string]any)
	if !isObject {
		return fmt.Errorf("got a %s, want self or entry", value.Type().TypeName())
	}
	return runtime.DefaultUnstructuredConverter.FromUnstructured(fields, into)
}
