package integration

import (
	"testing"
)

func TestPluginSet(t *testing.T) {
	serve(t, setup{})
	robot := toys.create(t, newNamespace(t), "robot")
	u := toyWriter(t, robot.namespace)
	set := func(flags string) *command {
		return u.shell(t, "kubectl syncstate set toy/robot -n %s %s", robot.namespace, flags)
	}

	set("--phase Finished").ends(t, 1, "requires --generation")
	set("--phase Done").ends(t, 1, "Progressing, Finished")
	set("--phase Finished --generation 2").ends(t, 1, "above metadata.generation")
	set("--phase Finished --generation 1 --uid other").ends(t, 1, "another uid")
	set("--phase Finished --generation 1 --dry-run").ends(t, 0, "Dry run", "True")
	check(t, robot.statusIs(t, "null"))
	check(t, lacks(set("--phase Error --detail 'no glue'").ends(t, 0, "no glue"), "Warning"))
	check(t, robot.statusIs(t, "syncStatus: {phase: Error, detail: no glue}"))
	set("--phase Finished --generation 1").ends(t, 0)
	check(t, robot.statusIs(t, `syncStatus: {lastSyncedGeneration: 1, phase: Finished, detail: ""}`))
}
