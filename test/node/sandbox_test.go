//go:build linux

package node

import (
	"net"
	"os"
	"strings"
	"testing"

	realnode "github.com/syncstate/syncstate/hack/node"
)

func TestAPodRunsBeneathTheNodesOwnCgroup(t *testing.T) {
	namespace := newNamespace(t)
	kubectl(t, "run", "--namespace", namespace, "probe", "--image="+realnode.BusyboxImage, "--", "sleep", "3600")
	kubectl(t, "wait", "--namespace", namespace, "pod/probe", "--for=condition=Ready", "--timeout="+patience.String())
	id := kubectl(t, "get", "--namespace", namespace, "pod/probe", "--output=jsonpath={.status.containerStatuses[0].containerID}")
	// Under cgroup v2 a container sees only its own cgroup, so this looks from the node. The path is relative to the sandbox's
	// cgroup namespace, and would start with "/.." outside it.
	want := ":/k8s.io/" + strings.TrimPrefix(strings.TrimSpace(id), "containerd://")
	shell(t, "grep --quiet --no-messages %s /proc/[0-9]*/cgroup", want).ends(t, 0)
}

func TestTheNodeHasNoRouteOut(t *testing.T) {
	table, err := os.ReadFile("/proc/net/route")
	check(t, err)
	routes := strings.Split(strings.TrimSpace(string(table)), "\n")[1:]
	// 10.244.0.0 with no gateway, in the kernel's byte order.
	if len(routes) != 1 || holds(routes[0], "cni0 0000F40A 00000000") != nil {
		t.Errorf("want only the route to the pods, got:\n%s", table)
	}
	interfaces, err := net.Interfaces()
	check(t, err)
	for _, device := range interfaces {
		private := device.Name == "lo" || device.Name == "cni0" || strings.HasPrefix(device.Name, "veth")
		if !private && device.Flags&net.FlagUp != 0 {
			t.Errorf("%s is up, want only the loopback, the bridge and the pods' links", device.Name)
		}
	}
}
