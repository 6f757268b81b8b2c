package cluster

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDataRaces(t *testing.T) {
	const race = "==================\nWARNING: DATA RACE\nWrite at 0x00c000012345 by goroutine 7:\n==================\nserving\n"
	tests := []struct {
		name string
		logs []string
		want string
	}{
		{name: "no report", logs: []string{"serving\n", ""}},
		{name: "a report of an earlier replica", logs: []string{race, "serving\n"}, want: "Write at 0x00c000012345"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			c := &Cluster{}
			for _, log := range test.logs {
				file := filepath.Join(t.TempDir(), "syncstate.log")
				if err := os.WriteFile(file, []byte(log), 0o600); err != nil {
					t.Fatal(err)
				}
				c.replicas = append(c.replicas, &Process{LogFile: file})
			}
			err := c.DataRaces()
			if (err != nil) != (test.want != "") || err != nil && !strings.Contains(err.Error(), test.want) {
				t.Errorf("DataRaces() = %v, want a report with %q", err, test.want)
			}
		})
	}
}
