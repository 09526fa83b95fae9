package main

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"duskbloom/assets"
)

func TestTheTemplateHasEveryMessage(t *testing.T) {
	fresh, err := extract()
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(assets.Template), string(fresh)); diff != "" {
		t.Errorf("assets/locale/duskbloom.pot is stale: run `make text`.\n%s", diff)
	}
}
