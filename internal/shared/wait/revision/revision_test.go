package revision

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/syncstate/syncstate/internal/shared/projection"
)

const commit, digest = "9f2c1a7be0319f2c1a7be0319f2c1a7be0319f2c", "sha256:77aa77aa77aa77aa"

func TestWhatCountsWithoutAClone(t *testing.T) {
	tests := []struct {
		wanted, have string
		want         bool
	}{
		{commit, commit, true}, {commit[:7], "main@sha1:" + commit, true}, {commit, "main/" + commit, true},
		{commit, "1.2.0+" + commit[:12], true}, {commit, "1.2.0,main@sha1:" + commit, true}, {"1.2.0", "1.2.0+" + commit[:12], true},
		{"v1.2.0", "1.2.0@" + digest, true}, {digest[:14], "latest@" + digest, true},
		{commit, "main", false}, {commit, "", false}, {"1.2.0", "1.2.01", false}, {"1.2.0", "1.2.0-rc.1", false},
		{commit, commit[:7] + "@sha1:" + strings.Repeat("0", 40), false}, {digest, "1.2.0@sha256:88aa88aa", false},
	}
	clone := NewClone("", func(string) {})
	for _, test := range tests {
		goal, err := clone.Resolve(t.Context(), test.wanted)
		if err != nil {
			t.Fatal(err)
		}
		if got := clone.Counts(t.Context(), goal, Parse(test.have), nil); got != test.want {
			t.Errorf("%q counts for %q: %v, want %v", test.have, test.wanted, got, test.want)
		}
	}
	if _, err := clone.Resolve(t.Context(), "HEAD"); err == nil || !strings.Contains(err.Error(), "run this in a clone") {
		t.Errorf("HEAD without a clone gives %v, want the fix", err)
	}
}

func TestSpellingsOfOneRepository(t *testing.T) {
	repositories := [][]string{
		{"https://github.com/shop/config", "git@github.com:Shop/config.git", "ssh://git@ssh.github.com:443/shop/config.git/", "https://x:y@github.com/shop/config.git"},
		{"https://github.com/shop/config-2"},
		{"https://shop@dev.azure.com/shop/web/_git/config", "git@ssh.dev.azure.com:v3/shop/web/config"},
		{"https://git.example.com/scm/shop/config.git", "ssh://git@git.example.com:7999/shop/config.git"},
	}
	for i, spellings := range repositories {
		for j, others := range repositories {
			for _, url := range spellings {
				if same := identityOf(url) == identityOf(others[0]); same != (i == j) {
					t.Errorf("%s is %s, and %s is %s", url, identityOf(url), others[0], identityOf(others[0]))
				}
			}
		}
	}
}

func git(t *testing.T, dir string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), "git", append([]string{"-c", "user.name=Test", "-c", "user.email=test@example.com"}, args...)...)
	command.Dir = dir
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v: %s", command, err, output)
	}
	return strings.TrimSpace(string(output))
}

// newUpstream returns a repository, and a function that commits to it.
func newUpstream(t *testing.T) (url string, push func() string) {
	t.Helper()
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	dir := t.TempDir()
	git(t, dir, "init", "--initial-branch=main")
	return "file://" + dir, func() string {
		git(t, dir, "commit", "--allow-empty", "--message=Change")
		return git(t, dir, "rev-parse", "HEAD")
	}
}

func trackedGoal(t *testing.T, clone *Clone, repository projection.Repository) *Goal {
	t.Helper()
	goal, err := clone.Tracked(t.Context(), repository)
	if err != nil {
		t.Fatal(err)
	}
	return goal
}

func TestALaterCommitCounts(t *testing.T) {
	for name, checkOut := range map[string]func(t *testing.T, dir, url string){
		"a clone": func(t *testing.T, dir, url string) { git(t, dir, "clone", url, ".") },
		"a shallow and detached one": func(t *testing.T, dir, url string) {
			git(t, dir, "init")
			git(t, dir, "remote", "add", "upstream", url)
			git(t, dir, "fetch", "--depth=1", "upstream", "+main:refs/remotes/upstream/main")
			git(t, dir, "checkout", "--detach", "upstream/main")
		},
	} {
		t.Run(name, func(t *testing.T) {
			url, push := newUpstream(t)
			earlier, mine, dir := push(), push(), t.TempDir()
			checkOut(t, dir, url)
			later, references := push(), git(t, dir, "for-each-ref")
			clone, tracked := NewClone(dir, func(warning string) { t.Error(warning) }), []projection.Repository{{URL: url + ".git", Revision: "HEAD"}}
			head, err := clone.Resolve(t.Context(), "HEAD")
			if err != nil {
				t.Fatal(err)
			}
			for _, goal := range []*Goal{head, trackedGoal(t, clone, tracked[0])} {
				for have, want := range map[string]bool{earlier: false, mine: true, later: true, commit: false} {
					if got := clone.Counts(t.Context(), goal, Parse("main@sha1:"+have), tracked); got != want {
						t.Errorf("%s counts for %s: %v, want %v", have, goal.Name, got, want)
					}
				}
			}
			if !clone.Deploys(t.Context(), tracked[0], head) || clone.Deploys(t.Context(), projection.Repository{URL: url + "-other"}, head) {
				t.Error("want the clone's repository to deploy the commit, and no other")
			}
			if now := git(t, dir, "for-each-ref"); now != references {
				t.Errorf("the references are %s, want them as they were: %s", now, references)
			}
		})
	}
}

func TestTheClustersTextIsNoOptionForGit(t *testing.T) {
	url, push := newUpstream(t)
	push()
	dir, planted := t.TempDir(), filepath.Join(t.TempDir(), "planted")
	git(t, dir, "clone", url, ".")
	references, clone := git(t, dir, "for-each-ref"), NewClone(dir, func(string) {})
	goal, err := clone.Resolve(t.Context(), "HEAD")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{"--upload-pack=touch " + planted, "main:refs/heads/planted", "*:refs/heads/planted/*", "ext::touch " + planted} {
		repositories := []projection.Repository{{URL: url, Branch: text}, {URL: text, Branch: "main"}}
		if clone.Counts(t.Context(), goal, Parse(text+","+commit), repositories) || trackedGoal(t, clone, repositories[0]) != nil {
			t.Errorf("%q was taken for a revision or a branch", text)
		}
	}
	if _, err := os.Stat(planted); err == nil || git(t, dir, "for-each-ref") != references {
		t.Error("git has acted on the cluster's text")
	}
}

func TestErrorsNameTheFix(t *testing.T) {
	url, push := newUpstream(t)
	push()
	dir := t.TempDir()
	git(t, dir, "clone", url, ".")
	if _, err := NewClone(dir, nil).Resolve(t.Context(), "mian"); err == nil || !strings.Contains(err.Error(), "check its spelling") {
		t.Errorf("an unknown name gives %v", err)
	}
	t.Setenv("PATH", "")
	if _, err := NewClone(dir, nil).Resolve(t.Context(), "HEAD"); err == nil || !strings.Contains(err.Error(), "git is not on the PATH") {
		t.Errorf("a missing git gives %v", err)
	}
}

func TestACommitThatWasPushedAwayDoesNotCount(t *testing.T) {
	url, push := newUpstream(t)
	mine, dropped, dir := push(), push(), t.TempDir()
	git(t, dir, "clone", url, ".")
	git(t, strings.TrimPrefix(url, "file://"), "reset", "--hard", mine)
	git(t, dir, "fetch")
	git(t, dir, "reset", "--hard", "origin/main")
	clone, tracked := NewClone(dir, func(warning string) { t.Error(warning) }), []projection.Repository{{URL: url, Branch: "main"}}
	if clone.Counts(t.Context(), trackedGoal(t, clone, tracked[0]), Parse(dropped), tracked) {
		t.Error("the commit that the branch has lost counts for its tip")
	}
}

func TestACloneOfNothingButACommitAsksItsRemote(t *testing.T) {
	url, push := newUpstream(t)
	earlier, dir := push(), t.TempDir()
	git(t, strings.TrimPrefix(url, "file://"), "branch", "release")
	mine := push()
	git(t, dir, "init")
	git(t, dir, "remote", "add", "origin", url)
	git(t, dir, "fetch", "--depth=1", "origin", mine)
	git(t, dir, "checkout", "--detach", mine)
	clone, main := NewClone(dir, func(warning string) { t.Error(warning) }), projection.Repository{URL: url, Branch: "main"}
	goal := trackedGoal(t, clone, main)
	if goal == nil || !goal.IsAmong(Parse(mine)) || clone.Counts(t.Context(), goal, Parse(earlier), nil) {
		t.Fatalf("the goal is %v, want %s", goal, mine)
	}
	if !clone.Deploys(t.Context(), main, goal) || clone.Deploys(t.Context(), projection.Repository{URL: url, Branch: "release"}, goal) {
		t.Error("want the branch that has the commit to deploy it, and no other")
	}
}

func TestAShallowCloneThatIsBehindHasNotDiverged(t *testing.T) {
	url, push := newUpstream(t)
	push()
	dir := t.TempDir()
	git(t, dir, "clone", "--depth=1", url, ".")
	later := push()
	git(t, dir, "fetch", "--depth=1")
	if goal := trackedGoal(t, NewClone(dir, func(string) {}), projection.Repository{URL: url, Branch: "main"}); !goal.IsAmong(Parse(later)) {
		t.Errorf("the goal is %v, want %s", goal, later)
	}
}

func TestACommitThatTheCloneHasNotSeenOnTheBranch(t *testing.T) {
	const mine, seen = "mine", "seen"
	tests := []struct {
		name, checkOut    string
		pushed, overtaken bool
		want, says        string
	}{
		{name: "work in progress", checkOut: "main", want: seen, says: "HEAD has commits that origin/main lacks"},
		{name: "a rejected push", checkOut: "main", overtaken: true, says: "HEAD and origin/main have diverged"},
		{name: "a push to a URL", checkOut: "main", pushed: true, want: mine},
		{name: "a push to a URL, and then another's", checkOut: "--detach", pushed: true, overtaken: true, want: mine},
		{name: "a push to a URL from a branch with no upstream", checkOut: "-bfeature", pushed: true, want: mine},
		{name: "a pull request's commit", checkOut: "--detach", overtaken: true, want: seen},
		{name: "another branch", checkOut: "-bfeature", overtaken: true, want: seen},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			url, push := newUpstream(t)
			commits, dir, said := map[string]string{seen: push()}, t.TempDir(), ""
			git(t, strings.TrimPrefix(url, "file://"), "config", "receive.denyCurrentBranch", "updateInstead")
			git(t, dir, "clone", url, ".")
			git(t, dir, "checkout", test.checkOut)
			git(t, dir, "commit", "--allow-empty", "--message=Mine")
			commits[mine] = git(t, dir, "rev-parse", "HEAD")
			if test.pushed {
				git(t, dir, "push", url+"/", "HEAD:main")
			}
			if test.overtaken {
				push()
			}
			goal, err := NewClone(dir, func(warning string) { said += warning }).Tracked(t.Context(), projection.Repository{URL: url, Branch: "main"})
			if err != nil {
				said += err.Error()
			}
			if (err != nil) != (test.want == "") || err == nil && !goal.IsAmong(Parse(commits[test.want])) {
				t.Errorf("the goal is %v and the error %v, want the commit %q of %v", goal, err, test.want, commits)
			}
			if !strings.Contains(said, test.says) || test.says == "" && said != "" {
				t.Errorf("it says %q, want %q", said, test.says)
			}
		})
	}
}
