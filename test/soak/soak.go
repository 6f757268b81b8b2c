package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/syncstate/syncstate/hack/cluster"
	"github.com/syncstate/syncstate/test/soak/audit"
)

const (
	replicaCount    = 2
	readerCount     = 8
	controllerCount = 8
)

type soak struct {
	seed       uint64
	operations int64
	started    time.Time

	cluster  *cluster.Cluster
	balancer *cluster.Balancer
	replicas []*cluster.Replica
	// endpoints are kube-apiserver, and then each replica. kube-apiserver keeps to one connection, and so to one replica.
	endpoints []*endpoint

	recorder    *recorder
	clientCount uint64
	inspector   *client
	watchers    []*watcher
	// Clients hold a gate for reading while they make requests: readGate for consistent reads, and writeGate for the rest.
	readGate, writeGate sync.RWMutex

	// absent has the resources whose binding or CRD is deleted now.
	absent     map[*audit.Resource]bool
	timelines  []*timeline
	restoredAt int64
}

// timeline lasts from the start or a restore to the next restore or the end. It has no history until it has ended.
type timeline struct {
	journal *audit.Journal
	history *audit.History
}

func (s *soak) progress(format string, args ...any) {
	fmt.Printf("[%4.0fs, %6d operations] %s\n", time.Since(s.started).Seconds(), s.recorder.operations.Load(), fmt.Sprintf(format, args...))
}

func (s *soak) prepare(ctx context.Context) (err error) {
	s.balancer, err = cluster.NewBalancer()
	if err != nil {
		return err
	}
	if err := s.cluster.Install(ctx, s.balancer.Port()); err != nil {
		return err
	}
	if err := eventually(ctx, func() error {
		_, err := s.cluster.Kubectl(ctx, allManifests(), "apply", "-f", "-")
		return err
	}); err != nil {
		return err
	}
	kubeAPIServer, err := newEndpoint(s.cluster.Admin)
	if err != nil {
		return err
	}
	s.endpoints = []*endpoint{kubeAPIServer}
	for range replicaCount {
		if err := s.addReplica(ctx); err != nil {
			return err
		}
	}
	s.balancer.Route(s.replicas...)
	s.inspector = s.newClient()
	if err := s.awaitBindings(ctx); err != nil {
		return err
	}
	_, err = s.beginTimeline(ctx)
	return err
}

func (s *soak) addReplica(ctx context.Context) error {
	replica, err := s.startReplica(ctx, nil)
	if err != nil {
		return err
	}
	config, err := replica.Direct(ctx, s.cluster.Admin)
	if err != nil {
		return err
	}
	direct, err := newEndpoint(config)
	s.replicas, s.endpoints = append(s.replicas, replica), append(s.endpoints, direct)
	return err
}

func (s *soak) startReplica(ctx context.Context, address *net.TCPAddr) (*cluster.Replica, error) {
	return s.cluster.StartReplica(ctx, cluster.ReplicaOptions{Address: address, Args: []string{"--shutdown-delay-duration=1s"}})
}

func (s *soak) newClient() *client {
	s.clientCount++
	return &client{random: rand.New(rand.NewPCG(s.seed, s.clientCount)), recorder: s.recorder, endpoints: s.endpoints}
}

func (s *soak) beginTimeline(ctx context.Context) (*audit.History, error) {
	history, revision, err := readHistory(ctx, s.cluster.EtcdURL())
	if err != nil {
		return nil, err
	}
	s.timelines = append(s.timelines, &timeline{journal: s.recorder.beginJournal(revision)})
	return history, nil
}

func (s *soak) endTimeline(ctx context.Context) (*audit.History, error) {
	history, _, err := readHistory(ctx, s.cluster.EtcdURL())
	s.timelines[len(s.timelines)-1].history = history
	return history, err
}

// load runs the clients until the disruptions are over and the operations are done.
func (s *soak) load(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	repeat := func(gate *sync.RWMutex, step func(*client) error) {
		c := s.newClient()
		group.Go(func() error {
			for ctx.Err() == nil {
				gate.RLock()
				err := step(c)
				gate.RUnlock()
				if err := backOff(ctx, err); err != nil {
					return err
				}
			}
			return nil
		})
	}
	for range readerCount {
		repeat(&s.readGate, func(c *client) error {
			_, err := c.read(ctx, c.anyRead())
			return err
		})
	}
	for range controllerCount {
		repeat(&s.writeGate, func(c *client) error {
			switch c.random.IntN(4) {
			case 0:
				return c.changeTarget(ctx, s.endpoints[0])
			case 1:
				options := c.anyRead()
				options.cached = true
				_, err := c.read(ctx, options)
				return err
			default:
				return c.reconcile(ctx)
			}
		})
	}
	for _, query := range watchedQueries {
		w := &watcher{client: s.newClient(), query: query}
		s.watchers = append(s.watchers, w)
		group.Go(func() error { return w.run(ctx, s.readGate.RLocker()) })
	}
	group.Go(func() error {
		defer stop()
		return s.disrupt(ctx)
	})
	return group.Wait()
}

func (s *soak) disrupt(ctx context.Context) error {
	schedule := s.schedule(rand.New(rand.NewPCG(s.seed, 0)))
	for i, d := range schedule {
		if err := s.awaitOperations(ctx, s.operations*int64(i+1)/int64(len(schedule)+2)); err != nil {
			return err
		}
		s.progress("%s", d.name)
		if err := d.run(ctx); err != nil {
			return fmt.Errorf("%s: %w", d.name, err)
		}
		if err := s.awaitRecovery(ctx); err != nil {
			return fmt.Errorf("no recovery after %s: %w", d.name, err)
		}
		s.recorder.count("disruptions: "+d.name, 1)
	}
	if err := s.awaitOperations(ctx, s.operations); err != nil {
		return err
	}
	return s.awaitRecovery(ctx)
}
