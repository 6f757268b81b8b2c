//go:build linux

package operators

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/syncstate/syncstate/hack/cluster"
)

// Further exit codes of a wait.
const (
	exitOther    = 1
	exitReplaced = 6
)

// pipeline runs shell commands as a CI job does: in a folder, as some user, and with the story's namespace as the default.
type pipeline struct {
	*story
	workDir, kubeconfig string
}

// pipeline is the administrator's, in the story's own folder.
func (s *story) pipeline() pipeline { return pipeline{s, s.dir, s.kubeconfigOf(plane.Admin)} }

func (s *story) kubeconfigOf(config *rest.Config) string {
	s.Helper()
	file := filepath.Join(s.TempDir(), "kubeconfig")
	s.check(cluster.WriteKubeconfig(file, config))
	written, err := clientcmd.LoadFromFile(file)
	s.check(err)
	written.Contexts[written.CurrentContext].Namespace = s.namespace
	s.check(clientcmd.WriteToFile(*written, file))
	return file
}

// newUser returns the config of a service account that has some rules in the whole cluster.
func (s *story) newUser(name, rules string) *rest.Config {
	s.Helper()
	// For a List, kubectl would download the schemas of all kinds, which can time out on a busy machine.
	s.apply(fmt.Sprintf(`---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: %[1]s}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: %[2]s-%[1]s}, rules: [%[3]s]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: %[2]s-%[1]s},
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: %[2]s-%[1]s},
  subjects: [{kind: ServiceAccount, name: %[1]s, namespace: %[2]s}]}`, name, s.namespace, rules))
	config, err := plane.ServiceAccount(s.Context(), s.namespace, name)
	s.check(err)
	return config
}

// asReader returns a pipeline that may read all of some API groups, and nothing else.
func (p pipeline) asReader(groups string) pipeline {
	p.kubeconfig = p.kubeconfigOf(p.newUser("reader", `{apiGroups: [`+groups+`], resources: ["*"], verbs: [get, list, watch]}`))
	return p
}

func (p pipeline) write(content files) {
	p.Helper()
	for name, text := range content {
		file := filepath.Join(p.workDir, name)
		p.check(os.MkdirAll(filepath.Dir(file), 0o700))
		p.check(os.WriteFile(file, []byte(text), 0o600))
	}
}

// job is one command of a pipeline.
type job struct {
	story              *story
	script, outputFile string
	ended              chan struct{}
	// fault says how it has not ended as it should.
	fault error
}

// jobs run side by side.
type jobs []*job

// start starts a script. The truth is taken the moment it ends.
func (p pipeline) start(want ending, script string) jobs {
	p.Helper()
	j := &job{story: p.story, script: script, outputFile: filepath.Join(p.TempDir(), "output"), ended: make(chan struct{})}
	output, err := os.Create(j.outputFile)
	p.check(err)
	defer output.Close()
	ctx, cancel := context.WithTimeout(p.Context(), *patience)
	command := exec.CommandContext(ctx, "bash", "-c", script)
	command.Dir, command.Stdout, command.Stderr = p.workDir, output, output
	command.Env = append(plane.Env(p.kubeconfig), "HOME="+filepath.Dir(p.kubeconfig), "GIT_CONFIG_NOSYSTEM=1")
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
	p.Cleanup(cancel)
	p.check(command.Start())
	began := time.Now()
	go func() {
		defer close(j.ended)
		// The exit code says all that the error would.
		_ = command.Wait()
		if code := command.ProcessState.ExitCode(); code != want.code {
			j.fault = fmt.Errorf("it exited with %d after %v, want %d", code, time.Since(began).Round(time.Second), want.code)
		} else if want.truth != nil {
			j.fault = want.truth(p.Context())
		}
		j.fault = errors.Join(j.fault, holds(j.printed(), want.says...))
	}()
	return jobs{j}
}

// run runs a script that must succeed, and returns its output.
func (p pipeline) run(script string) string {
	p.Helper()
	started := p.start(ending{}, script)
	started.finish()
	return started[0].printed()
}

// waits starts one wait through the server and one without it.
func (p pipeline) waits(want ending, args string) jobs {
	p.Helper()
	return append(p.start(want, "kubectl-syncstate wait --source=auto "+args), p.start(want, "kubectl-syncstate wait --source=local "+args)...)
}

func (j *job) printed() string {
	// A file that cannot be read holds nothing that is looked for.
	output, _ := os.ReadFile(j.outputFile)
	return string(output)
}

// await returns once each job has printed the parts.
func (all jobs) await(parts ...string) jobs {
	for _, j := range all {
		j.story.Helper()
		j.story.eventually(func(context.Context) error {
			select {
			case <-j.ended:
				if err := holds(j.printed(), parts...); err != nil {
					j.story.Fatalf("%s: it has ended, and %v:\n%s", j.script, err, j.printed())
				}
			default:
			}
			if err := holds(j.printed(), parts...); err != nil {
				return fmt.Errorf("%s: %w:\n%s", j.script, err, j.printed())
			}
			return nil
		})
	}
	return all
}

// finish waits for the jobs, and for some others, to end as they should.
func (all jobs) finish(others ...jobs) {
	for _, more := range others {
		all = append(all, more...)
	}
	s := all[0].story
	s.Helper()
	for _, j := range all {
		if <-j.ended; j.fault != nil {
			s.Errorf("%s: %v\n%s", j.script, j.fault, j.printed())
		}
	}
	if s.Failed() {
		s.FailNow()
	}
}

func passes(truth truth, says ...string) ending {
	return ending{code: exitPassed, truth: truth, says: says}
}

func exits(code int, says ...string) ending { return ending{code: code, says: says} }

func either(one, other truth) truth {
	return func(ctx context.Context) error {
		if one(ctx) == nil {
			return nil
		}
		return other(ctx)
	}
}
