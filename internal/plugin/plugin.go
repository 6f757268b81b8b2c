// Package plugin is `kubectl syncstate`.
package plugin

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/text"
	"github.com/syncstate/syncstate/internal/version"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned"
)

// plugin is what the commands share.
type plugin struct {
	genericiooptions.IOStreams
	flags *genericclioptions.ConfigFlags

	// These are set by connect.
	config    *rest.Config
	clientset versioned.Interface
	states    *client.Client
	namespace string

	mutex   sync.Mutex
	warned  map[string]bool
	partial bool
}

// Run runs a command line and returns its exit code.
func Run(ctx context.Context, args []string, streams genericiooptions.IOStreams) int {
	// client-go would log again, in its own format, what the commands report in one line.
	klog.SetLogger(klog.Logger{})
	p := &plugin{IOStreams: streams, flags: genericclioptions.NewConfigFlags(true), warned: map[string]bool{}}
	root := &cobra.Command{
		Use:         "kubectl-syncstate",
		Short:       "See, wait for and report whether the latest spec of an object has been synced",
		Annotations: map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl syncstate"},
		Version:     version.String(),
		Example: `  kubectl syncstate get -A --unsynced
  kubectl apply -f app.yaml && kubectl syncstate wait -f app.yaml`,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	p.flags.AddFlags(root.PersistentFlags())
	root.AddCommand(p.getCommand(), p.waitCommand(), p.setCommand(), p.previewCommand(), p.bindCommand(), p.rbacCommand(), p.canICommand())
	root.SetArgs(args)
	root.SetIn(streams.In)
	root.SetOut(streams.Out)
	root.SetErr(streams.ErrOut)

	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	exit := &exitError{exitOther, explain(err)}
	errors.As(err, &exit)
	for line := range strings.Lines(exit.message) {
		fmt.Fprintln(p.ErrOut, "error:", text.Printable(strings.TrimSuffix(line, "\n")))
	}
	return exit.code
}

func (p *plugin) connect() (err error) {
	if p.config, err = p.flags.ToRESTConfig(); err != nil {
		return err
	}
	p.config = rest.CopyConfig(p.config)
	// A manifest's objects are all asked for at once.
	p.config.QPS, p.config.Burst = 100, 500
	p.config.WarningHandlerWithContext = p
	if p.clientset, err = versioned.NewForConfig(p.config); err != nil {
		return err
	}
	p.states = client.New(p.clientset)
	p.namespace, _, err = p.flags.ToRawKubeConfigLoader().Namespace()
	return err
}

// HandleWarningHeaderWithContext prints each of the server's warnings once.
func (p *plugin) HandleWarningHeaderWithContext(_ context.Context, _ int, _, message string) {
	p.warn(message)
}

func (p *plugin) warn(message string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.partial = p.partial || strings.HasPrefix(message, v1alpha1.PartialListWarning)
	if !p.warned[message] {
		p.warned[message] = true
		fmt.Fprintln(p.ErrOut, "Warning:", text.Printable(message))
	}
}

func (p *plugin) refusePartialList() error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.partial {
		return errors.New("the list is partial, so there may be more that is not synced: fix what the warnings name")
	}
	return nil
}
