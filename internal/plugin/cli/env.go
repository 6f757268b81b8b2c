// Package cli is what the plugin's commands share: flags, clients, streams and exit codes.
package cli

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned"
)

// These bound the requests of a caller who may not list, and so polls each object.
const (
	requestsPerSecond = 200
	requestBurst      = 1000
)

// Env is the environment of one run of the plugin.
type Env struct {
	genericiooptions.IOStreams
	Flags *genericclioptions.ConfigFlags

	// These are set by Connect.
	Config    *rest.Config
	Clientset versioned.Interface
	States    *client.Client
	Namespace string

	// lifetime ends with Ctrl-C.
	lifetime  context.Context
	discovery atomic.Pointer[Discovery]

	mutex  sync.Mutex
	warned map[string]bool
}

// NewEnv returns an Env that is not connected.
func NewEnv(ctx context.Context, streams genericiooptions.IOStreams) *Env {
	return &Env{IOStreams: streams, Flags: genericclioptions.NewConfigFlags(true), lifetime: ctx, warned: map[string]bool{}}
}

// Connect builds the clients from the flags, unless it has already. It sends no request.
func (e *Env) Connect() error {
	if e.States != nil {
		return nil
	}
	config, err := e.Flags.ToRESTConfig()
	if err != nil {
		return err
	}
	e.Config = rest.CopyConfig(config)
	e.Config.QPS, e.Config.Burst = requestsPerSecond, requestBurst
	e.Config.WarningHandlerWithContext = e
	e.Namespace, _, err = e.Flags.ToRawKubeConfigLoader().Namespace()
	if err != nil {
		return err
	}
	e.Clientset, err = versioned.NewForConfig(e.Config)
	if err != nil {
		return err
	}
	e.States = client.New(e.Clientset)
	return nil
}

// ListWarnings are the warnings that change what one response means.
type ListWarnings struct {
	// Partial says why objects may be missing, or is empty.
	Partial  string
	NotBound bool
}

type listWarningsKey struct{}

// CollectListWarnings returns a context for one request, whose ListWarnings are collected and not printed.
func CollectListWarnings(ctx context.Context) (context.Context, *ListWarnings) {
	warnings := &ListWarnings{}
	return context.WithValue(ctx, listWarningsKey{}, warnings), warnings
}

// HandleWarningHeaderWithContext prints each of the server's warnings once.
func (e *Env) HandleWarningHeaderWithContext(ctx context.Context, _ int, _, message string) {
	warnings, collecting := ctx.Value(listWarningsKey{}).(*ListWarnings)
	switch {
	case collecting && strings.HasPrefix(message, v1alpha1.PartialListWarning):
		warnings.Partial = strings.TrimPrefix(warnings.Partial+"\n"+message, "\n")
	case collecting && strings.HasPrefix(message, views.NotBoundWarning):
		warnings.NotBound = true
	default:
		e.Warn(message)
	}
}

// Warn prints a warning, unless it has been printed already.
func (e *Env) Warn(message string) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if !e.warned[message] {
		e.warned[message] = true
		fmt.Fprintln(e.ErrOut, "Warning:", text.Inert(message))
	}
}
