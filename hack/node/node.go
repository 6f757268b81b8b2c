//go:build linux

package node

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/hack/cluster"
)

// Name is the Node's name.
const Name = "node1"

// Node is a running node and its control plane. Of all cluster IPs, only kube-apiserver's works from a pod, and there is
// no DNS. kube-apiserver reaches webhooks and aggregated servers through their endpoints.
type Node struct {
	Cluster *cluster.Cluster
	runtime string
	kubelet *cluster.Process
}

const cniConfig = `{
  "cniVersion": "0.4.0",
  "name": "pods",
  "plugins": [{
    "type": "bridge", "bridge": "` + bridge + `", "isGateway": true,
    "ipam": {"type": "host-local", "subnet": "` + podCIDR + `", "routes": [{"dst": "0.0.0.0/0"}]}
  }]
}`

// containerdConfig takes the directories of the CNI plugins and of their config.
const containerdConfig = `version = 2
# This one would create /opt/containerd.
disabled_plugins = ["io.containerd.internal.v1.opt"]

[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "` + pauseImage + `"
# Neither lowering a score below the caller's nor loading a profile into the kernel is ours to do.
restrict_oom_score_adj = true
disable_apparmor = true
cni = {bin_dir = %q, conf_dir = %q}
`

// kubeletConfig takes the CA's file.
const kubeletConfig = `apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
authentication: {x509: {clientCAFile: %q}}
maxPods: 240
resolvConf: ""
# Nothing answers there, but with no address every pod gets a Warning event.
clusterDNS: [10.96.0.10]
volumePluginDir: /var/lib/volume-plugins
# The machine is not the node's own to manage.
cgroupsPerQOS: false
enforceNodeAllocatable: []
failSwapOn: false
protectKernelDefaults: true
makeIPTablesUtilChains: false
oomScoreAdj: 0
localStorageCapacityIsolation: false
# An image that was removed could not be pulled again, and other programs' use of memory must evict nothing.
imageGCHighThresholdPercent: 100
evictionHard: {memory.available: "0%%"}
`

func start(ctx context.Context, s sandbox) (*Node, error) {
	file := func(name string) string { return filepath.Join(s.Dir, name) }
	c, err := cluster.StartWith(ctx, s.Dir, cluster.Options{
		Assets: s.Assets, APIServerPort: 443, APIServerIPs: []net.IP{net.ParseIP(apiServerIP)},
		APIServerArgs: []string{
			"--bind-address=0.0.0.0", "--advertise-address=" + IP, "--service-cluster-ip-range=" + serviceCIDR,
			"--enable-aggregator-routing", "--kubelet-preferred-address-types=InternalIP",
			"--kubelet-client-certificate=" + file("admin.crt"), "--kubelet-client-key=" + file("admin.key"),
		},
	})
	if err != nil {
		return nil, err
	}
	n := &Node{Cluster: c, runtime: s.Runtime}
	if err := errors.Join(
		os.Mkdir(file("cni"), 0o700),
		os.WriteFile(file("cni/pods.conflist"), []byte(cniConfig), 0o600),
		os.WriteFile(file("containerd.toml"), fmt.Appendf(nil, containerdConfig, filepath.Join(s.Runtime, "cni"), file("cni")), 0o600),
		os.WriteFile(file("kubelet.yaml"), fmt.Appendf(nil, kubeletConfig, file("ca.crt")), 0o600),
	); err != nil {
		return nil, err
	}
	if err := n.startContainerd(ctx, file("containerd.toml")); err != nil {
		return nil, err
	}
	scheduler := exec.Command(filepath.Join(s.Assets, "kube-scheduler"),
		"--kubeconfig="+c.Kubeconfig, "--leader-elect=false", "--secure-port=0")
	if _, err := c.Run("kube-scheduler", scheduler); err != nil {
		return nil, err
	}
	kubelet := exec.Command(filepath.Join(s.Assets, "kubelet"),
		"--config="+file("kubelet.yaml"), "--kubeconfig="+c.Kubeconfig, "--node-ip="+IP, "--hostname-override="+Name)
	if n.kubelet, err = c.Run("kubelet", kubelet); err != nil {
		return nil, err
	}
	return n, n.kubelet.Await(ctx, n.checkSchedulable)
}

func (n *Node) startContainerd(ctx context.Context, config string) error {
	bin := filepath.Join(n.runtime, "bin")
	command := exec.Command(filepath.Join(bin, "containerd"), "--config", config)
	command.Env = append(os.Environ(), "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	containerd, err := n.Cluster.Run("containerd", command)
	if err != nil {
		return err
	}
	if err := containerd.Await(ctx, func(ctx context.Context) error { return n.ctr(ctx, nil, "version") }); err != nil {
		return err
	}
	busybox := filepath.Join(bin, "busybox")
	return errors.Join(
		n.LoadImage(ctx, Image{Name: pauseImage, Program: busybox, User: "65535", Entrypoint: []string{"/busybox", "sleep", "2147483647"}}),
		n.LoadImage(ctx, Image{Name: BusyboxImage, Program: busybox, Entrypoint: []string{"/busybox"}}),
	)
}

func (n *Node) checkSchedulable(ctx context.Context) error {
	core := n.Cluster.Client.CoreV1()
	node, err := core.Nodes().Get(ctx, Name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	// A Node is created with a taint that goes when it is Ready.
	if len(node.Spec.Taints) > 0 {
		return fmt.Errorf("the node has the taint %s", node.Spec.Taints[0].Key)
	}
	_, err = core.ServiceAccounts(corev1.NamespaceDefault).Get(ctx, "default", metav1.GetOptions{})
	return err
}
