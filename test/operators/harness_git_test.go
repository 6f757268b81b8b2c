//go:build linux

package operators

import (
	"bytes"
	"io"
	"net"
	"net/http"
	"net/http/cgi"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const (
	// gitAddress is on the node's private loopback.
	gitAddress = "127.0.0.1:9418"
	// gitLatency is that of a hosted repository. Without it, controllers win races that they lose in real life.
	gitLatency = 400 * time.Millisecond
)

func gitRoot() string { return filepath.Join(plane.Dir, "git") }

// serveGit serves the repositories under gitRoot until the node ends.
func serveGit() error {
	git, err := exec.LookPath("git")
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", gitAddress)
	if err != nil {
		return err
	}
	backend := &cgi.Handler{
		Path: git, Args: []string{"http-backend"},
		// git lets only a named user push.
		Env: []string{"GIT_PROJECT_ROOT=" + gitRoot(), "GIT_HTTP_EXPORT_ALL=1", "REMOTE_USER=story"},
	}
	go func() {
		// The stories fail if this stops.
		_ = http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			time.Sleep(gitLatency)
			// CGI cannot take a body of unknown length.
			body, err := io.ReadAll(r.Body)
			if err != nil {
				http.Error(w, err.Error(), http.StatusBadRequest)
				return
			}
			r.Body, r.ContentLength, r.TransferEncoding = io.NopCloser(bytes.NewReader(body)), int64(len(body)), nil
			backend.ServeHTTP(w, r)
		}))
	}()
	return os.MkdirAll(gitRoot(), 0o700)
}

// files are contents by their paths in a repository.
type files map[string]string

// repository is a story's repository on the git server, and a clone of it on the branch main.
type repository struct {
	url, clone string
	story      *story
}

// newRepository returns the story's repository, with a first commit. From now on the plugin runs in its clone.
func (s *story) newRepository(content files) *repository {
	s.Helper()
	r := &repository{url: "http://" + gitAddress + "/" + s.namespace + ".git", clone: s.dir, story: s}
	r.git("init", "--bare", "--initial-branch=main", filepath.Join(gitRoot(), s.namespace+".git"))
	r.git("init", "--initial-branch=main")
	r.git("remote", "add", "origin", r.url)
	r.push("main", content)
	return r
}

// push commits files, pushes that commit to a branch, and returns its id.
func (r *repository) push(branch string, content files) string {
	r.story.Helper()
	for name, text := range content {
		file := filepath.Join(r.clone, name)
		r.story.check(os.MkdirAll(filepath.Dir(file), 0o700))
		r.story.check(os.WriteFile(file, []byte(text), 0o600))
	}
	r.git("add", "--all")
	r.git("-c", "user.name=Story", "-c", "user.email=story@example.com", "commit", "--allow-empty", "--message=Change the shop")
	r.git("push", "origin", "HEAD:refs/heads/"+branch)
	return r.git("rev-parse", "HEAD")
}

func (r *repository) git(args ...string) string {
	r.story.Helper()
	command := exec.CommandContext(r.story.Context(), "git", args...)
	command.Dir = r.clone
	command.Env = []string{"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1"}
	printed, err := command.CombinedOutput()
	if err != nil {
		r.story.Fatalf("%s: %v: %s", command, err, printed)
	}
	return strings.TrimSpace(string(printed))
}
