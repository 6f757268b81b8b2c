//go:build !linux

package operators

import "testing"

func TestTheOperatorsNeedLinux(t *testing.T) {
	t.Fatal("the operators run beside a real kubelet, which needs Linux: run these tests as root on Debian")
}
