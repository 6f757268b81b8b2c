package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"syscall"
	"time"

	"github.com/syncstate/syncstate/test/soak/audit"
)

const (
	// operationsPerRound is how many operations there are for each round of disruptions.
	operationsPerRound = 25_000
	// undoneOperations come between a backup and its restore. They keep the revision of the restored etcd, to which a
	// starting control plane adds, below the one that the clients have seen.
	undoneOperations = 2000
)

type disruption struct {
	name string
	run  func(context.Context) error
}

// schedule returns whole rounds, each with every disruption in an order of its own.
func (s *soak) schedule(random *rand.Rand) []disruption {
	var all []disruption
	for range max(s.operations/operationsPerRound, 1) {
		killed, stopped, pause := random.IntN(replicaCount), random.IntN(replicaCount), time.Duration(2+random.IntN(12))*time.Second
		round := []disruption{
			{name: "a replica is killed", run: func(ctx context.Context) error { return s.replaceReplica(ctx, killed, syscall.SIGKILL) }},
			{name: "a replica is restarted", run: func(ctx context.Context) error { return s.replaceReplica(ctx, stopped, syscall.SIGTERM) }},
			{name: "kube-apiserver is killed", run: s.killAPIServer},
			{name: "etcd is paused", run: func(ctx context.Context) error { return s.pauseEtcd(ctx, pause) }},
			{name: "etcd is restored", run: s.restoreEtcd},
			{name: "a reporter comes or goes", run: func(ctx context.Context) error { return s.toggle(ctx, widgetsBackup) }},
			{name: "a binding comes or goes", run: func(ctx context.Context) error { return s.toggle(ctx, gizmos) }},
			{name: "a CRD comes or goes", run: func(ctx context.Context) error { return s.toggle(ctx, comets) }},
		}
		random.Shuffle(len(round), func(i, j int) { round[i], round[j] = round[j], round[i] })
		all = append(all, round...)
	}
	return all
}

func (s *soak) replaceReplica(ctx context.Context, index int, signal syscall.Signal) error {
	s.balancer.Route(slices.Delete(slices.Clone(s.replicas), index, index+1)...)
	old := s.replicas[index]
	old.Signal(signal)
	select {
	case <-old.Exited():
	case <-time.After(recoveryTimeout):
		return fmt.Errorf("the replica was still running after %v", recoveryTimeout)
	}
	replica, err := s.startReplica(ctx, old.Address)
	if err != nil {
		return err
	}
	s.replicas[index] = replica
	s.balancer.Route(s.replicas...)
	return nil
}

func (s *soak) killAPIServer(ctx context.Context) error {
	s.cluster.APIServer.Kill()
	return s.cluster.StartAPIServer(ctx)
}

func (s *soak) pauseEtcd(ctx context.Context, pause time.Duration) error {
	s.cluster.Etcd.Signal(syscall.SIGSTOP)
	defer s.cluster.Etcd.Signal(syscall.SIGCONT)
	sleep(ctx, pause)
	return ctx.Err()
}

func (s *soak) toggle(ctx context.Context, resource *audit.Resource) error {
	s.recorder.markChanging(resource)
	verb := "delete"
	if s.absent[resource] {
		verb = "create"
	}
	s.absent[resource] = !s.absent[resource]
	_, err := s.cluster.Kubectl(ctx, "---\n"+transientManifest(resource), verb, "-f", "-")
	return err
}

// restoreEtcd undoes writes, and changes of bindings too. The replicas keep running, and so do watches and consistent reads.
func (s *soak) restoreEtcd(ctx context.Context) error {
	backup, err := s.cluster.BackUpEtcd()
	if err != nil {
		return err
	}
	absentInBackup := maps.Clone(s.absent)
	if err := errors.Join(s.toggle(ctx, widgetsBackup), s.toggle(ctx, gizmos)); err != nil {
		return err
	}
	if err := s.awaitOperations(ctx, s.recorder.operations.Load()+undoneOperations); err != nil {
		return err
	}
	if err := s.awaitRecovery(ctx); err != nil {
		return err
	}

	// Once the revision has overtaken a client's old one, nothing can tell the two timelines apart. Writers therefore wait
	// until every watch has been made to list again.
	s.writeGate.Lock()
	defer s.writeGate.Unlock()
	if err := s.switchTimeline(ctx, backup); err != nil {
		return err
	}
	s.absent = absentInBackup
	if err := s.awaitBindings(ctx); err != nil {
		return err
	}
	return s.awaitWatchers(ctx)
}

func (s *soak) switchTimeline(ctx context.Context, backup string) error {
	s.readGate.Lock()
	defer s.readGate.Unlock()
	abandoned, err := s.endTimeline(ctx)
	if err != nil {
		return err
	}
	s.recorder.markChanging(widgetsBackup)
	s.recorder.markChanging(gizmos)
	if err := s.cluster.RestoreEtcd(ctx, backup); err != nil {
		return err
	}
	restored, err := s.beginTimeline(ctx)
	if err != nil {
		return err
	}
	undone := abandoned.Len() - restored.Len()
	if undone <= 0 {
		return errors.New("the restore has undone nothing")
	}
	s.recorder.count("versions of targets that restores undid", undone)
	s.restoredAt = s.recorder.now()
	return nil
}
