package read

import (
	"context"
	"errors"
	"sync"

	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/follow"
)

// Update is news of one stream.
type Update struct {
	Stream *Stream
	decide.Update
}

// ReadAll reads each stream once. The updates are in the order of the streams.
func (p *Plan) ReadAll(ctx context.Context) []Update {
	updates := make([]Update, len(p.Streams))
	var group sync.WaitGroup
	for i, stream := range p.Streams {
		group.Go(func() {
			found, err := stream.Read(ctx)
			updates[i] = Update{Stream: stream, Update: decide.Update{Snapshot: found, Err: err}}
		})
	}
	group.Wait()
	return updates
}

// Follow reads each stream and then delivers its changes, until ctx ends. A stream's first update is a snapshot or an error,
// and a decide.Refusal is its last.
func (p *Plan) Follow(ctx context.Context, updates chan<- Update) {
	for _, stream := range p.Streams {
		go func() {
			for update := range follow.Updates(ctx, stream.reader.Follower, stream.Read) {
				select {
				case updates <- Update{Stream: stream, Update: update}:
				case <-ctx.Done():
				}
				if _, refused := errors.AsType[*decide.Refusal](update.Err); refused {
					return
				}
			}
		}()
	}
}
