package wait

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/pkg/client"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned"
)

func TestManifestsThatSelectNothingNeverPass(t *testing.T) {
	const hook = "{apiVersion: batch/v1, kind: Job, metadata: {generateName: migrate, annotations: {helm.sh/hook: pre-upgrade}}}"
	tests := []struct{ name, manifest, flags, wantOutput string }{
		{name: "no input"},
		{name: "no input, --for=delete", flags: "--for=delete"},
		{name: "no input, --await-creation", flags: "--await-creation"},
		{name: "no label matches", manifest: "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}", flags: "--for=delete -l app=web"},
		{name: "only a hook", manifest: hook, flags: "--for=delete", wantOutput: "Skipping hooks that do not exist: job/migrate"},
	}
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			streams, in, out, _ := genericiooptions.NewTestIOStreams()
			in.WriteString("---\n" + test.manifest)
			env := cli.NewEnv(t.Context(), streams)
			env.Config = &rest.Config{Host: server.URL}
			env.Clientset = versioned.NewForConfigOrDie(env.Config)
			env.States = client.New(env.Clientset)
			command := NewCommand(env)
			command.SilenceErrors, command.SilenceUsage = true, true
			command.SetArgs(strings.Fields("-f - " + test.flags))
			err := command.ExecuteContext(t.Context())
			exit, isExit := errors.AsType[*cli.ExitError](err)
			if !isExit || exit.Code != cli.ExitNothingBound || !strings.Contains(out.String(), test.wantOutput) {
				t.Errorf("got %v after %q, want exit code 4 after %q", err, out, test.wantOutput)
			}
		})
	}
}
