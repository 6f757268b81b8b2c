package graph

import (
	"github.com/tidwall/gjson"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
)

// remark is what an object's fields say about its trouble, and its view does not. Its text is inert.
type remark struct {
	// warning makes a synced object a cause.
	warning, reason string
	// fix is shown only for an object that reports trouble, or has the warning.
	fix string
	// standsAlone says that nothing beneath the object accounts for its trouble.
	standsAlone bool
}

var remarks = map[string]func(object gjson.Result) remark{
	"nodes.core":                  remarkOnNode,
	"persistentvolumeclaims.core": remarkOnClaim,
	"applications.argoproj.io":    remarkOnApplication,
}

func (r remark) apply(p *parent) {
	if r.warning != "" && p.OwnHealth == tree.Healthy {
		p.Health, p.OwnHealth, p.Reason, p.Message = tree.Warning, tree.Warning, r.reason, r.warning
	} else if r.warning != "" || !p.OwnHealth.IsTrouble() || p.isDeleting() {
		return
	}
	p.Fix, p.standsAlone = r.fix, p.standsAlone || r.standsAlone
}

func remarkOnNode(node gjson.Result) remark {
	if !node.Get("spec.unschedulable").Bool() {
		return remark{}
	}
	return remark{reason: "Cordoned", warning: "it is cordoned, and takes no new pods", fix: text.Inert("kubectl uncordon " + node.Get("metadata.name").Str)}
}

func remarkOnClaim(claim gjson.Result) remark {
	provisioner := claim.Get(`metadata.annotations.volume\.kubernetes\.io/storage-provisioner`).Str
	switch {
	case claim.Get("spec.volumeName").Exists():
		return remark{}
	case provisioner != "":
		return remark{fix: text.Inert("it waits for the provisioner " + provisioner + ": check that this is running")}
	case !claim.Get("spec.storageClassName").Exists():
		return remark{fix: "it names no StorageClass, the cluster has no default, and no volume matches it"}
	}
	return remark{}
}

func remarkOnApplication(application gjson.Result) remark {
	automated := application.Get("spec.syncPolicy.automated")
	syncsItself := automated.IsObject() && automated.Get("enabled").Type != gjson.False
	isSyncing := application.Get("operation").Exists() || application.Get("status.operationState.phase").Str == "Running"
	if syncsItself || isSyncing || application.Get("status.sync.status").Str != "OutOfSync" {
		return remark{}
	}
	return remark{standsAlone: true, fix: text.Inert("nobody has started a sync: argocd app sync " + application.Get("metadata.name").Str)}
}
