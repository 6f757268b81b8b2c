package certificates

import (
	"fmt"
	"time"

	"github.com/spf13/pflag"
)

// Options configure an Issuer.
type Options struct {
	SecretName    string
	Lifetime      time.Duration
	CheckInterval time.Duration
	Overlap       time.Duration
}

// DefaultOptions returns the flags' defaults.
func DefaultOptions() Options {
	return Options{SecretName: "syncstate-ca", Lifetime: 24 * time.Hour, CheckInterval: 10 * time.Second, Overlap: time.Hour}
}

// AddFlags binds the options to flags.
func (o *Options) AddFlags(flags *pflag.FlagSet) {
	flags.StringVar(&o.SecretName, "ca-secret", o.SecretName, "The Secret that holds the CA, in the namespace of the APIService's service. It is created if it is missing.")
	flags.DurationVar(&o.Lifetime, "serving-cert-lifetime", o.Lifetime, "The lifetime of each replica's own certificate, which is renewed halfway.")
	flags.DurationVar(&o.CheckInterval, "ca-check-interval", o.CheckInterval, "How often the Secret and the APIService's caBundle are checked.")
	flags.DurationVar(&o.Overlap, "ca-overlap", o.Overlap, "How long a replaced CA stays in the caBundle.")
}

// Validate reports every option that cannot work.
func (o *Options) Validate() []error {
	var errs []error
	if o.CheckInterval <= 0 {
		errs = append(errs, fmt.Errorf("--ca-check-interval is %v and must be positive", o.CheckInterval))
	}
	// A replica needs one check to see a new CA and another to start using it.
	const checksOfRoom = 4
	if least := checksOfRoom * o.CheckInterval; o.Lifetime < least || o.Overlap < least {
		errs = append(errs, fmt.Errorf("--serving-cert-lifetime (%v) and --ca-overlap (%v) must each be at least %d times --ca-check-interval, %v", o.Lifetime, o.Overlap, checksOfRoom, least))
	}
	return errs
}
