package gate

import (
	"fmt"
	"slices"
	"testing"
)

func TestACausesLogIsReadForEachRunUntilItHasLines(t *testing.T) {
	tests := []struct {
		name      string
		firstLine int32
		want      []int32
	}{
		{name: "the first run has lines", want: []int32{0}},
		{name: "the first run's container is gone", firstLine: 1, want: []int32{0, 1}},
		{name: "it never logs", firstLine: 99, want: []int32{0, 1, 2}},
	}
	for _, test := range tests {
		logs := causeLogs{}
		var read []int32
		for _, restarts := range []int32{0, 0, 1, 1, 2, 3, 4} {
			if log := logs.due(&Cause{Key: "exit/1", Restarts: restarts}); log != nil {
				read = append(read, restarts)
				log.given.Store(restarts >= test.firstLine)
			}
		}
		if !slices.Equal(read, test.want) {
			t.Errorf("%s: read at %v restarts, want %v", test.name, read, test.want)
		}
	}
}

func TestOnlyTheFirstCausesHaveTheirLogsRead(t *testing.T) {
	logs := causeLogs{}
	for i := range maxLoggedCauses + 1 {
		if isRead := logs.due(&Cause{Key: fmt.Sprint("exit/", i)}) != nil; isRead != (i < maxLoggedCauses) {
			t.Errorf("cause %d is read: %v", i, isRead)
		}
	}
}
