package cache

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/syncstate/syncstate/internal/shared/binding"
)

func TestCursorsSurviveARoundTripAndNoDamage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, count := range []int{0, 1, 3, binding.MaxBindings} {
		original := cursor{fingerprint: fingerprint{1, 2, 3}}
		for i := range count {
			// Differences of the greatest length.
			original.positions = append(original.positions, uint64(i%2)*math.MaxInt64+random.Uint64N(1000))
		}
		text := original.String()
		parsed, ok := parseCursor(text)
		if !ok || parsed.fingerprint != original.fingerprint || !slices.Equal(parsed.positions, original.positions) {
			t.Fatalf("%d positions do not survive", count)
		}
		for i := range min(len(text), 200) {
			_, cutShort := parseCursor(text[:i])
			_, changed := parseCursor(text[:i] + string(text[i]^1) + text[i+1:])
			if cutShort || changed {
				t.Errorf("damage at byte %d of %.40s goes unnoticed", i, text)
			}
		}
	}
}

func FuzzParseCursor(f *testing.F) {
	f.Add(cursor{positions: []uint64{812, 7, math.MaxUint64}}.String())
	f.Add("c1.")
	f.Add("812")
	f.Fuzz(func(t *testing.T, text string) {
		if c, ok := parseCursor(text); ok && (c.String() != text || len(c.positions) > len(text)) {
			t.Errorf("%q parses as %v", text, c)
		}
	})
}
