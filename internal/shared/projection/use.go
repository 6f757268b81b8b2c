package projection

// Use is a field of the target that a binding depends on, for checking against the kind's schema.
type Use struct {
	// Path starts at the object's root. It may hold EachEntry.
	Path Path
	// Setting is the binding's setting that names the field, relative to its state.
	Setting string
	Holds   Content
	// Values must all be allowed by the field's enum, if it has one.
	Values []string
	// Optional says that the binding is valid whatever the schema says of this field.
	Optional bool
}

// EachEntry is the step of a Use's path that leads from a list into its entries. No field name can be spelled so.
const EachEntry = "[]"

// Content is what a used field must be able to hold.
type Content int

// The contents of used fields.
const (
	HoldsAnything Content = iota
	HoldsGeneration
	HoldsText
	// HoldsList is a list. The Use's values are about the "type" of its entries.
	HoldsList
)
