// Package hardkinds answers the questions about an object that a rule cannot state plainly. Each type has only the
// fields that its questions need. The catalog's sequences test them, through the rules that call them.
package hardkinds
