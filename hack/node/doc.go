// Package node runs a one-node Kubernetes with a real kubelet and containerd. It needs root, on Debian or Ubuntu, with cgroup v1 or v2.
//
// Everything runs in private network, mount, pid, IPC, UTS and cgroup namespaces. No traffic can leave, the machine's
// sysctls stay untouched, and nothing is left behind but a cache of the programs. So whatever a test downloads, such as
// another tool or an older release, it must fetch in Options.Prepare.
package node
