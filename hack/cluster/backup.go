package cluster

import (
	"context"
	"os"
	"syscall"
)

// BackUpEtcd copies etcd's data, which pauses it for a moment. It returns the backup's directory.
func (c *Cluster) BackUpEtcd() (string, error) {
	backup, err := os.MkdirTemp(c.Dir, "etcd-backup-")
	if err != nil {
		return "", err
	}
	c.Etcd.Signal(syscall.SIGSTOP)
	defer c.Etcd.Signal(syscall.SIGCONT)
	return backup, os.CopyFS(backup, os.DirFS(c.file("etcd")))
}

// RestoreEtcd takes the cluster back to a backup without a revision bump, and restarts kube-apiserver. It uses the
// backup up. The controller manager goes on with what it has cached.
func (c *Cluster) RestoreEtcd(ctx context.Context, backup string) error {
	c.APIServer.Kill()
	c.Etcd.Kill()
	if err := os.RemoveAll(c.file("etcd")); err != nil {
		return err
	}
	if err := os.Rename(backup, c.file("etcd")); err != nil {
		return err
	}
	etcd, err := c.run("etcd", c.Etcd.command.Path, c.Etcd.command.Args[1:]...)
	if err != nil {
		return err
	}
	c.Etcd = etcd
	return c.StartAPIServer(ctx)
}

// EtcdURL is where etcd serves its clients, without TLS.
func (c *Cluster) EtcdURL() string { return c.etcdURL }
