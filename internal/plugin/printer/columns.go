package printer

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/util/jsonpath"

	"github.com/syncstate/syncstate/internal/shared/text"
)

// customColumns is -o custom-columns. kubectl's own printer would bring all of kubectl into the module.
type customColumns struct {
	headers []string
	paths   []*jsonpath.JSONPath
	headed  bool
}

func parseCustomColumns(spec string) (*customColumns, error) {
	c := &customColumns{}
	for column := range strings.SplitSeq(spec, ",") {
		header, expression, _ := strings.Cut(column, ":")
		expression = strings.TrimPrefix(strings.TrimSuffix(strings.TrimPrefix(expression, "{"), "}"), ".")
		if expression == "" {
			return nil, fmt.Errorf("the column %q must have the form HEADER:PATH, as in -o custom-columns=NAME:.metadata.name", column)
		}
		path := jsonpath.New(header).AllowMissingKeys(true)
		if err := path.Parse("{." + expression + "}"); err != nil {
			return nil, fmt.Errorf("the column %q has no valid JSONPath: %w", column, err)
		}
		c.headers, c.paths = append(c.headers, header), append(c.paths, path)
	}
	return c, nil
}

func (c *customColumns) print(out io.Writer, objects []runtime.Unstructured) error {
	table := tabwriter.NewWriter(out, 0, 0, columnGap, ' ', 0)
	if !c.headed && len(objects) > 0 {
		c.headed = true
		fmt.Fprintln(table, strings.Join(c.headers, "\t"))
	}
	for _, object := range objects {
		cells := make([]string, len(c.paths))
		for i, path := range c.paths {
			results, err := path.FindResults(object.UnstructuredContent())
			if err != nil {
				return fmt.Errorf("the column %s: %w", c.headers[i], err)
			}
			var values []string
			for _, result := range results {
				for _, value := range result {
					values = append(values, fmt.Sprint(value.Interface()))
				}
			}
			cells[i] = cmp.Or(text.Inert(strings.Join(values, ",")), "<none>")
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	return table.Flush()
}
