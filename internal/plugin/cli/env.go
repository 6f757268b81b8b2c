// Package cli is what the plugin's commands share: flags, clients, streams and exit codes.
package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/text"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned"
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

	mutex   sync.Mutex
	warned  map[string]bool
	partial bool
}

// NewEnv returns an Env that is not connected.
func NewEnv(streams genericiooptions.IOStreams) *Env {
	return &Env{IOStreams: streams, Flags: genericclioptions.NewConfigFlags(true), warned: map[string]bool{}}
}

// Connect builds the clients from the flags. It sends no request.
func (e *Env) Connect() (err error) {
	if e.Config, err = e.Flags.ToRESTConfig(); err != nil {
		return err
	}
	e.Config = rest.CopyConfig(e.Config)
	// A manifest's objects are all asked for at once.
	e.Config.QPS, e.Config.Burst = 100, 500
	e.Config.WarningHandlerWithContext = e
	if e.Clientset, err = versioned.NewForConfig(e.Config); err != nil {
		return err
	}
	e.States = client.New(e.Clientset)
	e.Namespace, _, err = e.Flags.ToRawKubeConfigLoader().Namespace()
	return err
}

// HandleWarningHeaderWithContext prints each of the server's warnings once.
func (e *Env) HandleWarningHeaderWithContext(_ context.Context, _ int, _, message string) {
	e.Warn(message)
}

// Warn prints a warning, unless it has been printed already.
func (e *Env) Warn(message string) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.partial = e.partial || strings.HasPrefix(message, v1alpha1.PartialListWarning)
	if !e.warned[message] {
		e.warned[message] = true
		fmt.Fprintln(e.ErrOut, "Warning:", text.Printable(message))
	}
}

func (e *Env) RefusePartialList() error {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.partial {
		return errors.New("the list is partial, so there may be more that is not synced: fix what the warnings name")
	}
	return nil
}
