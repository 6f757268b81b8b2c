package integration

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// patience bounds every wait. It is no assertion about speed.
const patience = 90 * time.Second

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// must is used as must(f())(t), since Go cannot pass t beside a pair of results.
func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func errorOf[T any](_ T, err error) error { return err }

func eventually(t testing.TB, condition func() error) {
	t.Helper()
	deadline := time.After(patience)
	for poll := time.Tick(50 * time.Millisecond); ; <-poll {
		err := condition()
		if err == nil {
			return
		}
		select {
		case <-deadline:
			t.Fatalf("still failing after %v: %v", patience, err)
		default:
		}
	}
}

func receive[T any](t testing.TB, from <-chan T) T {
	t.Helper()
	select {
	case value := <-from:
		return value
	case <-time.After(patience):
		t.Fatalf("received nothing in %v", patience)
		panic("unreachable")
	}
}

func same[T any](got, want T) error {
	if diff := cmp.Diff(want, got); diff != "" {
		return fmt.Errorf("-want +got:\n%s", diff)
	}
	return nil
}

func holds(text string, parts ...string) error {
	for _, part := range parts {
		if !strings.Contains(text, part) {
			return fmt.Errorf("%q is missing from:\n%s", part, text)
		}
	}
	return nil
}

func lacks(text string, parts ...string) error {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return fmt.Errorf("%q must not be in:\n%s", part, text)
		}
	}
	return nil
}

// is checks an error against a predicate such as apierrors.IsConflict.
func is(err error, predicate func(error) bool) error {
	if !predicate(err) {
		return fmt.Errorf("not the expected kind of error: %v", err) //nolint:errorlint // err may be nil.
	}
	return nil
}
