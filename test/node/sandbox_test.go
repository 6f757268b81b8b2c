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
	kubectl(t, "run", "--namespace", namespace, "probe", "--restart=Never", "--image="+realnode.BusyboxImage,
		"--", "cat", "/proc/self/cgroup")
	kubectl(t, "wait", "--namespace", namespace, "pod/probe", "--for=jsonpath={.status.phase}=Succeeded", "--timeout="+patience.String())
	// The path is relative to the sandbox's cgroup namespace, and would start with "/.." outside it.
	shell(t, "kubectl logs --namespace %s probe", namespace).ends(t, 0, ":memory:/k8s.io/")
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
