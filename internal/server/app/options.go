package app

import (
	"errors"
	"fmt"
	"time"

	genericoptions "k8s.io/apiserver/pkg/server/options"
	cliflag "k8s.io/component-base/cli/flag"
	logsapi "k8s.io/component-base/logs/api/v1"

	"github.com/syncstate/syncstate/internal/server/certificates"
	"github.com/syncstate/syncstate/internal/shared/binding"
)

// options are the server's flags. There are none for etcd, since the server stores nothing, and none for priority and
// fairness, which kube-apiserver has applied already.
type options struct {
	kubeconfig           string
	configFile           string
	bindingCheckInterval time.Duration
	initialLoadTimeout   time.Duration
	admission            bool
	profiling            bool
	certificates         certificates.Options

	generic        *genericoptions.ServerRunOptions
	serving        *genericoptions.SecureServingOptionsWithLoopback
	authentication *genericoptions.DelegatingAuthenticationOptions
	authorization  *genericoptions.DelegatingAuthorizationOptions
	audit          *genericoptions.AuditOptions
	logging        *logsapi.LoggingConfiguration

	extraConfigFiles []string
	catalogProjects  []string
	fileSources      []*binding.Source
}

// newOptions returns the defaults.
func newOptions() *options {
	o := &options{
		bindingCheckInterval: 3 * time.Second,
		initialLoadTimeout:   time.Minute,
		certificates:         certificates.DefaultOptions(),
		generic:              genericoptions.NewServerRunOptions(),
		serving:              genericoptions.NewSecureServingOptions().WithLoopback(),
		authentication:       genericoptions.NewDelegatingAuthenticationOptions(),
		authorization:        genericoptions.NewDelegatingAuthorizationOptions(),
		audit:                genericoptions.NewAuditOptions(),
		logging:              logsapi.NewLoggingConfiguration(),
	}
	o.generic.MaxRequestBodyBytes, o.generic.JSONPatchMaxCopyBytes = maxBodyBytes, maxBodyBytes
	o.serving.BindPort = 10250
	o.serving.ServerCert.CertDirectory = ""
	// HTTP/2 would fail writes in a rolling restart; see "Choices" in docs/architecture.md.
	o.serving.DisableHTTP2Serving = true
	return o
}

// Flags returns the flags, grouped for --help.
func (o *options) Flags() cliflag.NamedFlagSets {
	var sets cliflag.NamedFlagSets
	own := sets.FlagSet("syncstate")
	own.StringVar(&o.configFile, "config", "",
		"A file of SyncStateBindings, or one in k8syncer's format. It is read once, at start-up.")
	own.StringSliceVar(&o.catalogProjects, "catalog", nil,
		"The catalog's projects to bind, such as flux,kubernetes. The server must be permitted to read their kinds.")
	own.StringVar(&o.kubeconfig, "kubeconfig", "",
		"The cluster to serve, and the default of --authentication-kubeconfig and --authorization-kubeconfig. Leave it out inside a pod.")
	own.DurationVar(&o.bindingCheckInterval, "binding-check-interval", o.bindingCheckInterval,
		"How often bindings are checked against the cluster's kinds, schemas and permissions.")
	own.DurationVar(&o.initialLoadTimeout, "initial-load-timeout", o.initialLoadTimeout,
		"How long after its start a replica stays unready while bound kinds are still being loaded.")
	own.BoolVar(&o.admission, "admission", true,
		"Run the cluster's ValidatingAdmissionPolicies and validating webhooks on writes. The server must be permitted to read them.")
	own.BoolVar(&o.profiling, "profiling", false, "Serve /debug/pprof to authorized callers.")
	own.StringArrayVar(&o.extraConfigFiles, "extra-config", nil,
		"A further file like --config, whose entries come after it. It can be repeated.")

	o.certificates.AddFlags(sets.FlagSet("managed certificates (off with --tls-cert-file)"))
	o.generic.AddUniversalFlags(sets.FlagSet("generic"))
	serving := sets.FlagSet("secure serving")
	o.serving.AddFlags(serving)
	serving.Lookup("tls-cert-file").Usage = "A serving certificate, followed by its chain. " +
		"It is reloaded when it changes, and turns the managed certificates off."
	// The server never writes certificates to disk.
	serving.Lookup("cert-dir").Hidden = true
	o.authentication.AddFlags(sets.FlagSet("authentication"))
	o.authorization.AddFlags(sets.FlagSet("authorization"))
	o.audit.AddFlags(sets.FlagSet("audit"))
	logsapi.AddFlags(o.logging, sets.FlagSet("logging"))
	return sets
}

// Complete fills in what follows from other flags, and turns logging on.
func (o *options) Complete() error {
	if o.authentication.RemoteKubeConfigFile == "" {
		o.authentication.RemoteKubeConfigFile = o.kubeconfig
	}
	if o.authorization.RemoteKubeConfigFile == "" {
		o.authorization.RemoteKubeConfigFile = o.kubeconfig
	}
	return errors.Join(o.generic.ComponentGlobalsRegistry.Set(), logsapi.ValidateAndApply(o.logging, nil))
}

// Validate reads the config file, and reports every error in it and in the flags.
func (o *options) Validate() error {
	errs := o.generic.Validate()
	errs = append(errs, o.serving.Validate()...)
	errs = append(errs, o.authentication.Validate()...)
	errs = append(errs, o.authorization.Validate()...)
	errs = append(errs, o.audit.Validate()...)
	errs = append(errs, o.certificates.Validate()...)
	if o.bindingCheckInterval < 100*time.Millisecond {
		errs = append(errs, fmt.Errorf("--binding-check-interval is %v and must be at least 100ms", o.bindingCheckInterval))
	}
	if o.initialLoadTimeout < 0 {
		errs = append(errs, fmt.Errorf("--initial-load-timeout is %v and must not be negative", o.initialLoadTimeout))
	}
	if pair := o.serving.ServerCert.CertKey; (pair.CertFile == "") != (pair.KeyFile == "") {
		errs = append(errs, errors.New("--tls-cert-file and --tls-private-key-file go together: set both or neither"))
	}
	var err error
	o.fileSources, err = loadFixedBindings(append([]string{o.configFile}, o.extraConfigFiles...), o.catalogProjects)
	return errors.Join(append(errs, err)...)
}
