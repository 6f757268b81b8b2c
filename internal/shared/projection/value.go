package projection

import (
	"math"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/api/resource"
)

// fieldOf returns an object's field. It compares names itself, as gjson's Get would read them as queries.
func fieldOf(object gjson.Result, name string) gjson.Result {
	var found gjson.Result
	if object.IsObject() {
		object.ForEach(func(key, value gjson.Result) bool {
			if key.Str == name {
				found = value
			}
			return !found.Exists()
		})
	}
	return found
}

// isPresent is false for what is absent, null or empty. Zero and false are present.
func isPresent(value gjson.Result) bool {
	switch value.Type {
	case gjson.Null:
		return false
	case gjson.String:
		return value.Str != ""
	case gjson.JSON:
		return strings.TrimSpace(value.Raw[1:len(value.Raw)-1]) != ""
	default:
		return true
	}
}

func isTrue(value gjson.Result) bool {
	return value.Type == gjson.True || strings.EqualFold(value.Str, "true")
}

func isFalse(value gjson.Result) bool {
	return value.Type == gjson.False || strings.EqualFold(value.Str, "false")
}

// scalarText spells a string, a number or a boolean. Objects and lists have no text.
func scalarText(value gjson.Result) string {
	if value.Type == gjson.JSON {
		return ""
	}
	return value.String()
}

var plainQuantity = regexp.MustCompile(`^[+-]?[0-9.]{1,32}([a-zA-Z]{1,2}|[eE][0-9]{1,2})?$`)

// amount is a number, a quantity such as "3" or "1Gi", or the length of a list.
func amount(value gjson.Result) (float64, bool) {
	switch {
	case value.Type == gjson.Number:
		return value.Num, true
	case value.IsArray():
		return float64(len(value.Array())), true
	default:
		// Parsing a quantity with a huge exponent takes minutes.
		if !plainQuantity.MatchString(value.Str) {
			return 0, false
		}
		quantity, err := resource.ParseQuantity(value.Str)
		return quantity.AsApproximateFloat64(), err == nil
	}
}

func equalValues(a, b gjson.Result) bool {
	switch {
	case a.Type == gjson.JSON && b.Type == gjson.JSON:
		return a.Raw == b.Raw || reflect.DeepEqual(a.Value(), b.Value())
	case a.Type == gjson.JSON || b.Type == gjson.JSON:
		first, firstCounts := amount(a)
		second, secondCounts := amount(b)
		return firstCounts && secondCounts && first == second
	default:
		return a.String() == b.String()
	}
}

// parseGeneration takes an integer or a decimal string. It gives nil for null and for "".
func parseGeneration(value gjson.Result) (generation *int64, ok bool) {
	digits := value.Str
	switch value.Type {
	case gjson.Null:
		return nil, true
	case gjson.String:
		if digits == "" {
			return nil, true
		}
	case gjson.Number:
		digits = value.Raw
		if value.Num == math.Trunc(value.Num) && math.Abs(value.Num) < 1<<53 {
			return new(int64(value.Num)), true
		}
	}
	number, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		return nil, false
	}
	return &number, true
}

// nonNegative drops a negative generation, such as the -1 with which Flux starts.
func nonNegative(generation *int64) *int64 {
	if generation != nil && *generation < 0 {
		return nil
	}
	return generation
}

// lowest returns the lower of two generations, either of which may be absent.
func lowest(a, b *int64) *int64 {
	if a == nil || b != nil && *b < *a {
		return b
	}
	return a
}

func isBelow(reported *int64, generation int64) bool {
	return reported != nil && *reported < generation
}
