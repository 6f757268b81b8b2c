package main

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
)

func (b *bench) memory(ctx context.Context) string {
	metrics, err := b.server.Get(ctx, "/metrics")
	if err != nil {
		return "memory unknown: " + err.Error()
	}
	text := fmt.Sprintf("%.0f MiB resident", sum(metrics, `^process_resident_memory_bytes `)/(1<<20))
	if peak, known := b.peakMebibytes(); known {
		text += fmt.Sprintf(" (peak %.0f)", peak)
	}
	return text
}

// peakMebibytes is known on Linux alone.
func (b *bench) peakMebibytes() (float64, bool) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", b.server.PID()))
	return sum(strings.ReplaceAll(string(status), " kB", ""), `^VmHWM:`) / (1 << 10), err == nil
}

// cpuSeconds is known on Linux alone, and 0 elsewhere.
func cpuSeconds(pid int) float64 {
	const userField, systemField, ticksPerSecond = 13, 14, 100
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	fields := strings.Fields(string(stat))
	if len(fields) <= systemField {
		return 0
	}
	user, _ := strconv.ParseFloat(fields[userField], 64)
	system, _ := strconv.ParseFloat(fields[systemField], 64)
	return (user + system) / ticksPerSecond
}

// sum adds up the numbers that end the matching lines.
func sum(text, pattern string) float64 {
	total, matcher := 0.0, regexp.MustCompile(pattern)
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); matcher.MatchString(line) {
			value, _ := strconv.ParseFloat(words[len(words)-1], 64)
			total += value
		}
	}
	return total
}
