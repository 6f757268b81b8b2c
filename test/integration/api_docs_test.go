package integration

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

func TestTheCurlExamplesListWatchAndWrite(t *testing.T) {
	serve(t, setup{})
	robot := toys.create(t, newNamespace(t), "robot")
	u := newUser(t, robot.namespace, rule("toys.example.com", "list, watch"), rule("toys.example.com/syncstate", "patch"))
	proxy := u.shell(t, "kubectl proxy --port 0")
	proxy.awaitOutput(t, "Starting to serve on 127.0.0.1:")
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(proxy.printed(t))
	localize := strings.NewReplacer("127.0.0.1:8001", address, "/demo/", fmt.Sprintf("/%s/", robot.namespace))
	blocks := codeBlocks(t, "docs/api.md", "sh")
	listAndWatch := localize.Replace(blocks[0])
	setAddress, _, _ := strings.Cut(listAndWatch, "\n")

	watching := shell(t, "%s", listAndWatch)
	watching.awaitOutput(t, "robot NeverSynced")
	shell(t, "%s\n%s", setAddress, blocks[1]).ends(t, 0)
	watching.awaitOutput(t, "MODIFIED robot Synced")
}
