package source

import (
	"context"
	"errors"
	"sync"

	"github.com/syncstate/syncstate/internal/shared/wait/follow"
)

// updateBuffer lets a burst of events be taken in before it is looked at.
const updateBuffer = 1024

// Update is news of one stream.
type Update struct {
	Stream *Stream
	follow.Update
}

// ReadAll reads each stream once. The updates are in the order of the streams.
func ReadAll(ctx context.Context, streams []*Stream) []Update {
	updates := make([]Update, len(streams))
	var group sync.WaitGroup
	for i, stream := range streams {
		group.Go(func() {
			snapshot, err := stream.Read(ctx)
			updates[i] = Update{Stream: stream, Update: follow.Update{Snapshot: snapshot, Err: err}}
		})
	}
	group.Wait()
	return updates
}

// Follow reads each stream and then delivers its changes. A stream's first update is a snapshot or an error, and a
// NotCoveredError is its last. Once stop has returned, the streams can be followed anew.
func Follow(ctx context.Context, streams []*Stream) (updates <-chan Update, stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	channel := make(chan Update, updateBuffer)
	var group sync.WaitGroup
	for _, stream := range streams {
		group.Go(func() { stream.deliver(ctx, channel) })
	}
	return channel, func() {
		cancel()
		group.Wait()
	}
}

func (s *Stream) deliver(ctx context.Context, updates chan<- Update) {
	for ctx.Err() == nil {
		for update := range follow.Updates(ctx, s, follow.DefaultInterval) {
			if update.State != nil {
				selected, err := s.selects(ctx, update.State)
				if err != nil {
					// The event must not be lost, so start again from a read.
					break
				}
				if !selected {
					continue
				}
			}
			select {
			case updates <- Update{Stream: s, Update: update}:
			case <-ctx.Done():
			}
			if _, notCovered := errors.AsType[*NotCoveredError](update.Err); notCovered {
				return
			}
		}
	}
}
