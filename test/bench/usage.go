package main

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
)

// metrics are in Prometheus' text format.
type metrics string

func (b *bench) serverMetrics(ctx context.Context) (metrics, error) {
	text, err := b.server.Get(ctx, "/metrics")
	return metrics(text), err
}

func (b *bench) kubeAPIServerMetrics(ctx context.Context) (metrics, error) {
	text, err := b.cluster.Client.Discovery().RESTClient().Get().AbsPath("/metrics").DoRaw(ctx)
	return metrics(text), err
}

// sum adds up the series of a metric that have all the labels, which are written like verb="LIST".
func (m metrics) sum(name string, labels ...string) (total float64) {
	for _, value := range m.byResource(name, labels...) {
		total += value
	}
	return total
}

// byResource is sum for each value of the label resource.
func (m metrics) byResource(name string, labels ...string) map[string]float64 {
	totals := map[string]float64{}
	for line := range strings.Lines(string(m)) {
		matches := strings.HasPrefix(line, name+"{") || strings.HasPrefix(line, name+" ")
		for _, label := range labels {
			matches = matches && strings.Contains(line, label)
		}
		if matches {
			_, rest, _ := strings.Cut(line, `resource="`)
			resource, _, _ := strings.Cut(rest, `"`)
			value, _ := strconv.ParseFloat(strings.TrimSpace(line[strings.LastIndexByte(line, ' '):]), 64)
			totals[resource] += value
		}
	}
	return totals
}

// upstreamRequests counts the server's requests about targets.
func (b *bench) upstreamRequests(ctx context.Context) (float64, error) {
	m, err := b.serverMetrics(ctx)
	return m.sum("syncstate_upstream_request_duration_seconds_count"), err
}

// memory describes the server's. It is known on Linux alone.
func (b *bench) memory() string {
	peak := processBytes(b.server.PID(), "VmHWM")
	if peak == 0 {
		return "memory unknown"
	}
	return fmt.Sprintf("%s resident, %s at the peak", mebibytes(processBytes(b.server.PID(), "VmRSS")), mebibytes(peak))
}

// processBytes reads a size from a process's status on Linux, and is 0 elsewhere.
func processBytes(pid int, field string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), field+":")
	number, _, _ := strings.Cut(rest, "kB")
	kibibytes, _ := strconv.ParseFloat(strings.TrimSpace(number), 64)
	return kibibytes * (1 << 10)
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
