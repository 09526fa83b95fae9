package xvfb_test

import (
	"os"
	"path/filepath"
	"testing"

	"duskbloom/render/xvfb"
)

func TestAServerThatIgnoresTheSignalIsStopped(t *testing.T) {
	dir := t.TempDir()
	outlived := filepath.Join(dir, "outlived")
	deaf := "#!/bin/sh\ntrap '' TERM\necho 99 >&3\nfor i in $(seq 300); do sleep 0.1; done\ntouch " + outlived + "\n"
	if err := os.WriteFile(filepath.Join(dir, "Xvfb"), []byte(deaf), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	server, err := xvfb.Start(64, 64)
	if err != nil {
		t.Fatal(err)
	}
	server.Stop()
	if _, err := os.Stat(outlived); err == nil {
		t.Error("Stop waited until the server ended by itself")
	}
}
