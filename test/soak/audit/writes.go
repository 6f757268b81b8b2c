package audit

import "k8s.io/apimachinery/pkg/util/sets"

func (a *auditor) checkWrites() {
	byDetail := map[string]Write{}
	for _, write := range a.journal.Writes {
		byDetail[write.Wanted.Report.Detail] = write
		if write.Outcome == Acknowledged {
			a.checkAcknowledged(write)
		}
	}
	applied := sets.New[string]()
	for _, v := range a.history.versions {
		before := a.history.at(v.Object, v.Revision-1)
		if v.Revision <= a.journal.Start || v.Deleted || !before.exists() {
			continue
		}
		for slot := range sets.KeySet(before.Reports).Union(sets.KeySet(v.Reports)) {
			report := v.Reports[slot]
			if report == before.Reports[slot] {
				continue
			}
			write, found := byDetail[report.Detail]
			if !found || applied.Has(report.Detail) {
				a.report(LostWrite, "revision %d of %v replaced %+v with %+v, which no new write asked for",
					v.Revision, v.Object, before.Reports[slot], report)
				continue
			}
			applied.Insert(report.Detail)
			a.checkApplied(write, slot, before, v)
		}
	}
}

func (a *auditor) checkAcknowledged(write Write) {
	wanted := write.Wanted
	v := a.history.at(wanted.object(), write.Answer.Revision)
	if !v.exists() || v.Reports[wanted.Resource.Slot] != wanted.Report {
		a.report(LostWrite, "%+v was acknowledged at revision %d, where etcd had %+v", wanted, write.Answer.Revision, v)
		return
	}
	a.checkView(write.Answer)
}

func (a *auditor) checkApplied(write Write, slot string, before, after *Version) {
	wanted := write.Wanted
	var why string
	switch {
	case write.Outcome == Refused:
		why = "it was refused"
	case wanted.object() != after.Object || wanted.Resource.Slot != slot || wanted.Report != after.Reports[slot]:
		why = "it asked for something else"
	case wanted.UID != after.UID:
		why = "it was for another uid"
	case wanted.Revision != 0 && wanted.Revision != before.Revision:
		why = "its resourceVersion was stale"
	case wanted.Revision == 0 && wanted.Report.Generation < before.Reports[slot].Generation:
		why = "a later generation had been reported"
	default:
		return
	}
	a.report(StrayWrite, "%+v turned %+v into %+v, although %s", wanted, before, after, why)
}
