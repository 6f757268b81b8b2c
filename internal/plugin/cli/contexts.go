package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
)

const (
	maxContexts = 200
	// answerTime is how long one of several clusters gets for its first answer.
	answerTime = 15 * time.Second
)

// InContexts returns an Env for each context that a name or a pattern matches, sorted, or without patterns this one. None is
// connected.
func (e *Env) InContexts(patterns []string) ([]*Env, error) {
	if len(patterns) == 0 {
		return []*Env{e}, nil
	}
	f := e.Flags
	if *f.Context+*f.ClusterName+*f.AuthInfoName+*f.APIServer+*f.BearerToken+*f.CertFile+*f.CAFile != "" {
		return nil, errors.New("--contexts takes each cluster and its credentials from the kubeconfig: leave out --context, --server and the like")
	}
	loader := f.ToRawKubeConfigLoader()
	kubeconfig, err := loader.RawConfig()
	if err != nil {
		return nil, err
	}
	names, err := matchContexts(slices.Sorted(maps.Keys(kubeconfig.Contexts)), patterns)
	overrides := &clientcmd.ConfigOverrides{
		Context: clientcmdapi.Context{Namespace: *f.Namespace}, Timeout: *f.Timeout,
		AuthInfo: clientcmdapi.AuthInfo{Impersonate: *f.Impersonate, ImpersonateUID: *f.ImpersonateUID, ImpersonateGroups: *f.ImpersonateGroup},
	}
	var envs []*Env
	for _, name := range names {
		env := NewEnv(e.lifetime, e.IOStreams)
		env.Context, env.kubeconfig = name, clientcmd.NewNonInteractiveClientConfig(*kubeconfig.DeepCopy(), name, overrides, loader.ConfigAccess())
		envs = append(envs, env)
	}
	return envs, err
}

// matchContexts lets * match a slash too, which the names of some clouds' contexts have.
func matchContexts(all, patterns []string) ([]string, error) {
	var names []string
	for _, pattern := range patterns {
		matcher, err := regexp.Compile("^" + strings.NewReplacer(`\*`, ".*", `\?`, ".").Replace(regexp.QuoteMeta(pattern)) + "$")
		if err != nil || !slices.ContainsFunc(all, matcher.MatchString) {
			return nil, fmt.Errorf("--contexts: %q matches no context: see `kubectl config get-contexts`", pattern)
		}
		names = append(names, slices.DeleteFunc(slices.Clone(all), func(name string) bool { return !matcher.MatchString(name) })...)
	}
	slices.Sort(names)
	if names = slices.Compact(names); len(names) > maxContexts {
		return nil, fmt.Errorf("--contexts matches %d contexts, and one command takes %d: split it", len(names), maxContexts)
	}
	return names, nil
}

// InEach runs side by side. The error has a line for each Env that has failed.
func InEach(envs []*Env, run func(index int, env *Env) error) error {
	errs := make([]error, len(envs))
	var group sync.WaitGroup
	for i, env := range envs {
		group.Go(func() {
			if errs[i] = run(i, env); errs[i] != nil && env.Context != "" {
				errs[i] = errors.New(env.Prefixed(Explain(errs[i])))
			}
		})
	}
	group.Wait()
	if len(errs) == 1 {
		return errs[0]
	}
	return errors.Join(errs...)
}

// Prefixed puts the context, if the command has several, before each line.
func (e *Env) Prefixed(lines string) string {
	if e.Context == "" {
		return lines
	}
	var all strings.Builder
	for line := range strings.Lines(lines) {
		all.WriteString("[" + text.Inert(e.Context) + "] " + line)
	}
	return all.String()
}

// Plan keeps one cluster that does not answer from holding up the output of several.
func (e *Env) Plan(ctx context.Context, reader *read.Reader, items []read.Item) (*read.Plan, error) {
	if e.Context != "" {
		first, cancel := context.WithTimeout(ctx, answerTime)
		defer cancel()
		if _, err := reader.Kinds(first); err != nil {
			return nil, err
		}
	}
	return reader.Plan(ctx, items)
}
