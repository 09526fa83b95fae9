package main_test

import (
	"bytes"
	"os/exec"
	"testing"
)

func TestGitForWindowsChecksOutNoCarriageReturns(t *testing.T) {
	if exec.Command("git", "cat-file", "-e", "HEAD:Makefile").Run() != nil {
		t.Skip("this copy is not a Git checkout")
	}
	for _, path := range []string{"Makefile", "go.mod", "scripts/check-go.sh", "scripts/packages.txt", "shaders/builtin/sprite.vert"} {
		text, err := exec.Command("git", "-c", "core.autocrlf=true", "cat-file", "--filters", "HEAD:"+path).Output()
		if err != nil {
			t.Errorf("%s: %v", path, err)
		} else if bytes.Contains(text, []byte("\r")) {
			t.Errorf("%s would get CRLF endings", path)
		}
	}
}
