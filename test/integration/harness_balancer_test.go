package integration

import (
	"io"
	"net"
	"sync"

	"github.com/syncstate/syncstate/hack/cluster"
)

// balancer does what kube-proxy does: it spreads new connections over the ready replicas, and leaves
// open ones alone.
type balancer struct {
	listener *net.TCPListener

	mutex    sync.Mutex
	backends []*cluster.Replica
	next     int
}

func newBalancer() (*balancer, error) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return nil, err
	}
	b := &balancer{listener: listener}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go b.forward(client)
		}
	}()
	return b, nil
}

func (b *balancer) port() int { return int(b.listener.Addr().(*net.TCPAddr).AddrPort().Port()) }

func (b *balancer) route(backends ...*cluster.Replica) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.backends = append([]*cluster.Replica(nil), backends...)
}

func (b *balancer) forward(client net.Conn) {
	defer client.Close()
	b.mutex.Lock()
	backends, turn := b.backends, b.next
	b.next++
	b.mutex.Unlock()
	if len(backends) == 0 {
		return
	}
	server, err := net.DialTCP("tcp", nil, backends[turn%len(backends)].Address)
	if err != nil {
		return
	}
	defer server.Close()
	go func() {
		_, _ = io.Copy(server, client)
		_ = server.CloseWrite()
	}()
	_, _ = io.Copy(client, server)
}
