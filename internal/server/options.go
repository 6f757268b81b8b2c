package server

import (
	"errors"
	"fmt"
	"time"

	"k8s.io/apiserver/pkg/server/options"
	cliflag "k8s.io/component-base/cli/flag"
	logsapi "k8s.io/component-base/logs/api/v1"

	"github.com/syncstate/syncstate/internal/binding"
	"github.com/syncstate/syncstate/internal/certificates"
)

// Options are the server's flags. There are none for etcd, admission or priority and fairness: the
// server stores nothing, and the other two start informers that a tight role would refuse.
type Options struct {
	kubeconfig           string
	configFile           string
	bindingCheckInterval time.Duration
	profiling            bool
	certificates         certificates.Options

	generic        *options.ServerRunOptions
	serving        *options.SecureServingOptionsWithLoopback
	authentication *options.DelegatingAuthenticationOptions
	authorization  *options.DelegatingAuthorizationOptions
	audit          *options.AuditOptions
	logging        *logsapi.LoggingConfiguration

	fileSources []*binding.Source
}

// NewOptions returns the defaults.
func NewOptions() *Options {
	o := &Options{
		bindingCheckInterval: 3 * time.Second,
		certificates:         certificates.DefaultOptions(),
		generic:              options.NewServerRunOptions(),
		serving:              options.NewSecureServingOptions().WithLoopback(),
		authentication:       options.NewDelegatingAuthenticationOptions(),
		authorization:        options.NewDelegatingAuthorizationOptions(),
		audit:                options.NewAuditOptions(),
		logging:              logsapi.NewLoggingConfiguration(),
	}
	o.generic.MaxRequestBodyBytes, o.generic.JSONPatchMaxCopyBytes = maxBodyBytes, maxBodyBytes
	o.serving.BindPort = 10250
	o.serving.ServerCert.CertDirectory = ""
	// Over HTTP/2 kube-apiserver sends everything down one connection to one replica, and cannot resend
	// a write that races with that replica's GOAWAY.
	o.serving.DisableHTTP2Serving = true
	return o
}

// Flags returns the flags, grouped for --help.
func (o *Options) Flags() cliflag.NamedFlagSets {
	var sets cliflag.NamedFlagSets
	own := sets.FlagSet("syncstate")
	own.StringVar(&o.configFile, "config", "", "A file of bindings, in k8syncer's format. It is read once, at start-up. SyncStateBindings work with or without it.")
	own.StringVar(&o.kubeconfig, "kubeconfig", "", "The cluster to serve, and the default of --authentication-kubeconfig and --authorization-kubeconfig. Leave it out inside a pod.")
	own.DurationVar(&o.bindingCheckInterval, "binding-check-interval", o.bindingCheckInterval, "How often bindings are checked against the cluster's kinds, schemas and rights.")
	own.BoolVar(&o.profiling, "profiling", false, "Serve /debug/pprof to authorized callers.")

	o.certificates.AddFlags(sets.FlagSet("managed certificates (off with --tls-cert-file)"))
	o.generic.AddUniversalFlags(sets.FlagSet("generic"))
	serving := sets.FlagSet("secure serving")
	o.serving.AddFlags(serving)
	serving.Lookup("tls-cert-file").Usage = "A serving certificate, followed by its chain. It is reloaded when it changes, and turns the managed certificates off."
	// The server never writes certificates to disk.
	serving.Lookup("cert-dir").Hidden = true
	o.authentication.AddFlags(sets.FlagSet("authentication"))
	o.authorization.AddFlags(sets.FlagSet("authorization"))
	o.audit.AddFlags(sets.FlagSet("audit"))
	logsapi.AddFlags(o.logging, sets.FlagSet("logging"))
	return sets
}

// Complete fills in what follows from other flags, and turns logging on.
func (o *Options) Complete() error {
	if o.authentication.RemoteKubeConfigFile == "" {
		o.authentication.RemoteKubeConfigFile = o.kubeconfig
	}
	if o.authorization.RemoteKubeConfigFile == "" {
		o.authorization.RemoteKubeConfigFile = o.kubeconfig
	}
	return errors.Join(o.generic.ComponentGlobalsRegistry.Set(), logsapi.ValidateAndApply(o.logging, nil))
}

// Validate reads the config file, and reports every fault in it and in the flags.
func (o *Options) Validate() error {
	errs := o.generic.Validate()
	errs = append(errs, o.serving.Validate()...)
	errs = append(errs, o.authentication.Validate()...)
	errs = append(errs, o.authorization.Validate()...)
	errs = append(errs, o.audit.Validate()...)
	errs = append(errs, o.certificates.Validate()...)
	if o.bindingCheckInterval < 100*time.Millisecond {
		errs = append(errs, fmt.Errorf("--binding-check-interval is %v and must be at least 100ms", o.bindingCheckInterval))
	}
	if pair := o.serving.ServerCert.CertKey; (pair.CertFile == "") != (pair.KeyFile == "") {
		errs = append(errs, errors.New("--tls-cert-file and --tls-private-key-file go together: set both or neither"))
	}
	if o.configFile != "" {
		var err error
		o.fileSources, err = binding.LoadFile(o.configFile)
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}
