// Package mutations shows that the gate's simulation can fail: it puts faults into the gate, and the simulation must find each.
package mutations
