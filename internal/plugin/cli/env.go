// Package cli is what the plugin's commands share: flags, clients, streams and exit codes.
package cli

import (
	"context"
	"fmt"
	"sync"

	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/pkg/client"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned"
)

// Env is the environment of one run of the plugin.
type Env struct {
	genericiooptions.IOStreams
	Flags *genericclioptions.ConfigFlags

	// Context is set, and kubeconfig takes the place of Flags, for one of a command's --contexts.
	Context    string
	kubeconfig clientcmd.ClientConfig

	// These are set by Connect.
	Config    *rest.Config
	Clientset versioned.Interface
	States    *client.Client
	Namespace string

	// lifetime ends with Ctrl-C.
	lifetime context.Context
	kinds    *kinds.Set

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
	if e.kubeconfig == nil {
		e.kubeconfig = e.Flags.ToRawKubeConfigLoader()
	}
	config, err := e.kubeconfig.ClientConfig()
	if err != nil {
		return err
	}
	e.Config = rest.CopyConfig(config)
	e.Config.DisableCompression = *e.Flags.DisableCompression || config.DisableCompression
	e.Config.WarningHandlerWithContext = e
	e.Namespace, _, err = e.kubeconfig.Namespace()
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

// HandleWarningHeaderWithContext prints each of the server's warnings once.
func (e *Env) HandleWarningHeaderWithContext(_ context.Context, _ int, _, message string) {
	e.Warn(message)
}

// Warn prints a warning, unless it has been printed already.
func (e *Env) Warn(message string) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if !e.warned[message] {
		e.warned[message] = true
		fmt.Fprintln(e.ErrOut, e.Prefixed("Warning: "+text.Inert(message)))
	}
}
