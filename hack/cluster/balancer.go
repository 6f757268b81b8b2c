package cluster

import (
	"io"
	"net"
	"sync"
)

// Balancer does what kube-proxy does: it spreads new connections over the ready replicas, and leaves
// open ones alone.
type Balancer struct {
	listener *net.TCPListener

	mutex    sync.Mutex
	backends []*Replica
	next     int
}

// NewBalancer listens on a free loopback port until the program ends.
func NewBalancer() (*Balancer, error) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return nil, err
	}
	b := &Balancer{listener: listener}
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

// Port is what Install takes.
func (b *Balancer) Port() int { return int(b.listener.Addr().(*net.TCPAddr).AddrPort().Port()) }

// Route sets the replicas that get new connections.
func (b *Balancer) Route(backends ...*Replica) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.backends = append([]*Replica(nil), backends...)
}

func (b *Balancer) forward(client net.Conn) {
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
