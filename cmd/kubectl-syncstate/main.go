// Command kubectl-syncstate is the kubectl plugin.
package main

import (
	"context"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	_ "k8s.io/client-go/plugin/pkg/client/auth" // The kubeconfig providers that kubectl has.

	"github.com/syncstate/syncstate/internal/plugin"
)

func main() {
	args := os.Args[1:]
	// kubectl asks a program of this name, here a link, to complete a plugin's arguments.
	if strings.HasPrefix(filepath.Base(os.Args[0]), "kubectl_complete-") {
		args = append([]string{cobra.ShellCompRequestCmd}, args...)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A wait still explains itself after the first signal. A second one ends it at once.
	context.AfterFunc(ctx, stop)
	code := plugin.Run(ctx, args, genericiooptions.IOStreams{In: os.Stdin, Out: os.Stdout, ErrOut: os.Stderr})
	stop()
	os.Exit(code)
}
