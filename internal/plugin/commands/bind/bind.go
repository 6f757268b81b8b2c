// Package bind is `kubectl syncstate bind`.
package bind

import (
	"errors"
	"time"

	"github.com/spf13/cobra"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/binding"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// schemaTimeout allows for a document of tens of megabytes over a slow link.
const schemaTimeout = 2 * time.Minute

type options struct {
	all, readOnly, trustPhase bool
	ownCondition, reporter    string
}

// NewCommand returns the bind command.
func NewCommand(env *cli.Env) *cobra.Command {
	o := &options{}
	command := &cobra.Command{
		Use:   "bind (--all | KIND [--own-condition TYPE] [--reporter NAME])",
		Short: "Print bindings for the whole cluster or for one kind, and the least ClusterRole for the server",
		Long: `Print SyncStateBindings and the least ClusterRole that the server needs for them. Nothing is applied.

With --all they cover every kind of the cluster that reports a state. For one kind, the rule comes from the built-in
catalog, or else from the kind's schema and its live objects. With --own-condition the binding is writable, and the
roles for its callers are printed too.`,
		Example: `  kubectl syncstate bind --all | kubectl apply -f -

  kubectl syncstate bind widgets.example.com > binding.yaml
  kubectl get widgets -A -o yaml | kubectl syncstate preview --binding binding.yaml -f -
  kubectl apply -f binding.yaml

  kubectl syncstate bind pods --own-condition example.com/registered --reporter lb`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(command *cobra.Command, args []string) error { return o.run(command, env, args) },
	}
	flags := command.Flags()
	flags.BoolVar(&o.all, "all", false, "Bind every kind of the cluster that reports a state.")
	flags.BoolVar(&o.readOnly, "read-only", false, "Propose a read-only binding even where the kind could be written.")
	flags.BoolVar(&o.trustPhase, "trust-phase", false,
		"Set trustPhase, for a kind that reports no generation. A Synced can then be about an older spec.")
	flags.StringVar(&o.ownCondition, "own-condition", "", "Make the entry of status.conditions with this type writable as a sync state.")
	cli.AddReporterFlag(command, &o.reporter)
	return command
}

func (o *options) run(command *cobra.Command, env *cli.Env, args []string) error {
	switch {
	case o.all == (len(args) == 1):
		return errors.New("name one kind, as in `kubectl syncstate bind widgets.example.com`, or pass --all, but not both")
	case o.all && (o.ownCondition+o.reporter != "" || o.trustPhase):
		return errors.New("--own-condition, --reporter and --trust-phase are about one kind: name it in place of --all")
	case command.Flags().Changed("own-condition") && o.ownCondition == "":
		return errors.New("--own-condition is empty: name the type of a condition, such as example.com/registered")
	}
	if err := env.Connect(); err != nil {
		return err
	}
	if o.all {
		return bindAll(command.Context(), env)
	}
	return o.bindKind(command.Context(), env, args[0])
}

// discover reads discovery as the server does, and not from kubectl's cache, which can be hours old.
func newSchemaClient(env *cli.Env) *binding.SchemaClient {
	return binding.NewSchemaClient(env.Clientset.Discovery().RESTClient(), schemaTimeout)
}

func newBinding(name string, spec *configv1alpha1.SyncStateBindingSpec) *configv1alpha1.SyncStateBinding {
	return &configv1alpha1.SyncStateBinding{
		TypeMeta:   metav1.TypeMeta{APIVersion: configv1alpha1.SchemeGroupVersion.String(), Kind: "SyncStateBinding"},
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec:       *spec,
	}
}

func newServerRole(name string, rules []rbacv1.PolicyRule) *rbacv1.ClusterRole {
	return &rbacv1.ClusterRole{
		TypeMeta:   metav1.TypeMeta{APIVersion: rbacv1.SchemeGroupVersion.String(), Kind: "ClusterRole"},
		ObjectMeta: metav1.ObjectMeta{Name: "syncstate-target-" + name, Labels: map[string]string{configv1alpha1.AggregateToServerLabel: "true"}},
		Rules:      rules,
	}
}
