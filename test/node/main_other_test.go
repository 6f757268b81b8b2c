//go:build !linux

package node

import "testing"

func TestTheNodeNeedsLinux(t *testing.T) {
	t.Fatal("a real kubelet needs Linux: run these tests as root on Debian")
}
