// Package printer prints sync states and manifests for the plugin's commands.
package printer

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/printers"
	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Output prints states as -o asks.
type Output struct {
	flags *genericclioptions.PrintFlags
	Table Table
	// printer is nil for a table.
	printer printers.ResourcePrinter
}

// NewOutput adds -o and its companions to a command.
func NewOutput(command *cobra.Command, out io.Writer) *Output {
	o := &Output{flags: genericclioptions.NewPrintFlags(""), Table: Table{out: out}}
	o.flags.AddFlags(command)
	formats := append([]string{"wide"}, o.flags.AllowedFormats()...)
	command.Flags().Lookup("output").Usage = "Output format. One of: " + strings.Join(formats, ", ") + "."
	// Views have no managedFields.
	command.Flags().Lookup("show-managed-fields").Hidden = true
	cobra.CheckErr(command.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp)))
	return o
}

// Complete checks the flags. It must be called before Print.
func (o *Output) Complete() (err error) {
	o.Table.wide = *o.flags.OutputFormat == "wide"
	if !o.Table.wide && (*o.flags.OutputFormat != "" || *o.flags.TemplatePrinterFlags.TemplateArgument != "") {
		o.printer, err = o.flags.ToPrinter()
	}
	return err
}

// Print prints a table, a List, or with asList false each state by itself.
func (o *Output) Print(states []v1alpha1.SyncState, asList bool) error {
	if o.printer == nil {
		return o.Table.print(states)
	}
	list := &unstructured.UnstructuredList{Object: map[string]any{"apiVersion": "v1", "kind": "List"}}
	var buffer bytes.Buffer
	for _, state := range states {
		state.APIVersion, state.Kind = v1alpha1.SchemeGroupVersion.String(), "SyncState"
		if state.Namespace == "" {
			state.Kind = "ClusterSyncState"
		}
		content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&state)
		if err != nil {
			return err
		}
		if asList {
			list.Items = append(list.Items, unstructured.Unstructured{Object: content})
		} else if err := o.printer.PrintObj(&unstructured.Unstructured{Object: content}, &buffer); err != nil {
			return err
		}
	}
	if asList {
		if err := o.printer.PrintObj(list, &buffer); err != nil {
			return err
		}
	}
	_, err := o.Table.out.Write(guardTerminal(o.Table.out, buffer.Bytes()))
	return err
}

// PrintCount closes a table.
func (o *Output) PrintCount(states []v1alpha1.SyncState) {
	if o.printer != nil {
		return
	}
	if o.Table.headed {
		fmt.Fprintln(o.Table.out)
	}
	fmt.Fprintln(o.Table.out, count(states))
}

// PrintManifests prints objects for kubectl apply, after a comment.
func PrintManifests(out io.Writer, comment []string, objects ...runtime.Object) error {
	var buffer bytes.Buffer
	for _, line := range comment {
		fmt.Fprintln(&buffer, "#", line)
	}
	for i, object := range objects {
		data, err := yaml.Marshal(object)
		if err != nil {
			return err
		}
		if i > 0 {
			buffer.WriteString("---\n")
		}
		buffer.Write(data)
	}
	_, err := out.Write(guardTerminal(out, buffer.Bytes()))
	return err
}
