// Command apiserver is the syncstate aggregated API server.
package main

import (
	"fmt"
	"os"

	genericserver "k8s.io/apiserver/pkg/server"
	"k8s.io/component-base/cli"
	_ "k8s.io/component-base/logs/json/register" // --logging-format=json

	"github.com/syncstate/syncstate/internal/server/app"
)

func main() {
	command := app.NewCommand()
	command.SetContext(genericserver.SetupSignalContext())
	// Printed as it is: a log line would fold a config file's validation errors into one quoted string.
	if err := cli.RunNoErrOutput(command); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
