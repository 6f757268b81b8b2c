package integration

import (
	"os"
	"regexp"
	"strings"
	"testing"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// codeBlocks returns a page's fenced blocks of one language.
func codeBlocks(t *testing.T, page, language string) []string {
	var blocks []string
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(string(must(os.ReadFile("../../"+page))(t)), -1) {
		blocks = append(blocks, match[1])
	}
	if len(blocks) == 0 {
		t.Fatalf("%s has no %s block", page, language)
	}
	return blocks
}

func TestTheREADMEsCommandsPrintWhatItShows(t *testing.T) {
	serve(t, setup{})
	resetExample(t)
	// `make run` has shown this write by the time that it is up.
	object{toys, "demo", "robot"}.markSynced(t)
	age := regexp.MustCompile(`\b(\d+[smh])+\b`)
	normal := func(output string) string { return age.ReplaceAllString(squeeze(strings.TrimSpace(output)), "AGE") }
	for _, block := range codeBlocks(t, "README.md", "console") {
		for _, step := range strings.Split("\n"+block, "\n$ ")[1:] {
			command, want, _ := strings.Cut(step, "\n")
			// The harness has set the environment up.
			if command != ". .local/env" {
				check(t, same(normal(shell(t, "%s", command).ends(t, 0)), normal(want)))
			}
		}
	}
	targets := shell(t, "make -s help").ends(t, 0)
	for _, target := range regexp.MustCompile(`(?m)^make ([a-z-]+)`).FindAllStringSubmatch(strings.Join(codeBlocks(t, "README.md", "sh"), ""), -1) {
		check(t, holds(targets, "  "+target[1]+" "))
	}
}

func TestTheManualsExamplesWork(t *testing.T) {
	serve(t, setup{})
	for _, file := range codeBlocks(t, "docs/configuration.md", "yaml") {
		shell(t, "apiserver --check-config --config %s", writeFile(t, file)).ends(t, 0, "toys: Toy.example.com")
	}
	help := shell(t, "apiserver --help").ends(t, 0)
	for _, flag := range regexp.MustCompile("`(--[a-z0-9-]+)`").FindAllStringSubmatch(string(must(os.ReadFile("../../docs/configuration.md"))(t)), -1) {
		check(t, holds(help, flag[1]))
	}

	widgets := &kind{group: "example.com", name: "Widget", plural: "widgets", status: freeStatus}
	widgets.install(t)
	kubectl(t, "apply", "-f", writeFile(t, codeBlocks(t, "docs/bindings.md", "yaml")[0]))
	t.Cleanup(func() { deleteBinding(t, widgets.resource()) })
	awaitBinding(t, widgets.resource(), configv1alpha1.ReasonBound)
}
