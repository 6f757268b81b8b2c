// Package printer prints sync states and manifests for the plugin's commands.
package printer

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/printers"
	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Output prints states as -o asks.
type Output struct {
	flags *genericclioptions.PrintFlags
	Table Table
	// mutex lets the watches of several contexts print.
	mutex sync.Mutex
	// Both of these are nil for a table.
	printer printers.ResourcePrinter
	columns *customColumns
}

// NewOutput adds -o and its companions to a command.
func NewOutput(command *cobra.Command, out io.Writer) *Output {
	o := &Output{flags: genericclioptions.NewPrintFlags(""), Table: Table{out: out}}
	o.flags.AddFlags(command)
	formats := append([]string{"wide", "custom-columns"}, o.flags.AllowedFormats()...)
	command.Flags().Lookup("output").Usage = "Output format. One of: " + strings.Join(formats, ", ") + "."
	// Views have no managedFields.
	command.Flags().Lookup("show-managed-fields").Hidden = true
	cobra.CheckErr(command.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp)))
	return o
}

// Complete checks the flags. It must be called before Print.
func (o *Output) Complete() (err error) {
	format, argument, _ := strings.Cut(*o.flags.OutputFormat, "=")
	switch {
	case *o.flags.OutputFormat == "wide":
		o.Table.wide = true
	case format == "custom-columns":
		o.columns, err = parseCustomColumns(argument)
	case format != "", *o.flags.TemplatePrinterFlags.TemplateArgument != "":
		o.printer, err = o.flags.ToPrinter()
	}
	return err
}

// IsTable reports whether the output is for a person.
func (o *Output) IsTable() bool { return o.printer == nil && o.columns == nil }

// ShowNamespaces gives a table that column.
func (o *Output) ShowNamespaces() {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.Table.WithNamespace = true
}

// Print prints a table, a List, or with asList false each state by itself.
func (o *Output) Print(states []v1alpha1.SyncState, asList bool) error {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if o.IsTable() {
		return o.Table.print(states)
	}
	list := &unstructured.UnstructuredList{Object: map[string]any{"apiVersion": "v1", "kind": "List"}}
	var objects []runtime.Unstructured
	for _, state := range states {
		state.APIVersion, state.Kind = v1alpha1.SchemeGroupVersion.String(), "SyncState"
		if state.Namespace == "" {
			state.Kind = "ClusterSyncState"
		}
		state.Status = maskStatus(&state.Status)
		content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&state)
		if err != nil {
			return err
		}
		object := unstructured.Unstructured{Object: content}
		list.Items, objects = append(list.Items, object), append(objects, &object)
	}
	if o.columns != nil {
		return o.columns.print(o.Table.out, objects)
	}
	if asList {
		objects = []runtime.Unstructured{list}
	}
	var buffer bytes.Buffer
	for _, object := range objects {
		if err := o.printer.PrintObj(object, &buffer); err != nil {
			return err
		}
	}
	_, err := o.Table.out.Write(guardTerminal(o.Table.out, buffer.Bytes()))
	return err
}

func maskStatus(original *v1alpha1.SyncStateStatus) v1alpha1.SyncStateStatus {
	status := original.DeepCopy()
	status.Detail = text.Mask(status.Detail)
	for i := range status.Conditions {
		status.Conditions[i].Message = text.Mask(status.Conditions[i].Message)
	}
	return *status
}

// PrintCount closes a table.
func (o *Output) PrintCount(states []v1alpha1.SyncState) {
	counts := countSeverities(states)
	o.closeTable(fmt.Sprintf("%d of %d synced", counts[Synced], len(states)), counts)
}

// PrintUnsyncedCount closes a table whose synced states were not all read.
func (o *Output) PrintUnsyncedCount(states []v1alpha1.SyncState) {
	counts := countSeverities(states)
	o.closeTable(fmt.Sprintf("%d not synced", counts[Failed]+counts[Pending]), counts)
}

func countSeverities(states []v1alpha1.SyncState) map[Severity]int {
	counts := map[Severity]int{}
	for i := range states {
		counts[SeverityOf(&states[i])]++
	}
	return counts
}

func (o *Output) closeTable(line string, counts map[Severity]int) {
	if !o.IsTable() {
		return
	}
	if o.Table.headed {
		fmt.Fprintln(o.Table.out)
	}
	if counts[Failed] > 0 {
		line += fmt.Sprintf(", %d failed", counts[Failed])
	}
	if counts[Pending] > 0 {
		line += fmt.Sprintf(", %d pending", counts[Pending])
	}
	// An unknown state may well be synced, so it stands apart from those that are not.
	if counts[Unknown] > 0 {
		line += fmt.Sprintf("; %d unknown", counts[Unknown])
	}
	fmt.Fprintln(o.Table.out, line)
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
