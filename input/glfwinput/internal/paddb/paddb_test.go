package paddb

import (
	"slices"
	"strings"
	"testing"
)

func TestAnXboxSeriesPadIsKnownWithAnyFirmware(t *testing.T) {
	for version, listed := range map[string]bool{"0505": true, "0905": true, "1705": true, "9905": false} {
		guid := "030000005e040000120b0000" + version + "0000"
		exact, kin := Community.Find(guid, "Linux")
		best := wholePad(guid).Best(slices.Concat(exact, kin))
		if len(exact) > 0 != listed || !strings.HasPrefix(best, guid+",") || !strings.Contains(best, ",righttrigger:a5,") {
			t.Errorf("firmware %s: %d exact mappings, and the best is %q", version, len(exact), best)
		}
	}
}

func TestMappingsAreRestatedForGLFW(t *testing.T) {
	const pad = "03000000341200007856000002010000"
	for _, c := range []struct {
		name  string
		table Table
		want  []string
	}{
		{"as pasted", " \"" + pad + ",Pad,a:b0,leftx:a1~,platform:Linux,\"\r\n", []string{"a:b0,leftx:a1~"}},
		{"with SDL's checksum", "0300ABCD341200007856000002010000,Pad,crc:b123,a:b1", []string{"a:b1"}},
		{"a later line first", pad + ",Pad,a:b0\n" + pad + ",Pad,a:b1", []string{"a:b1", "a:b0"}},
		{"the nearest firmware first", "03000000341200007856000003010000,Pad,a:b0\n03000000341200007856000002020000,Pad,a:b1", []string{"a:b0", "a:b1"}},
		{"half sticks", pad + ",Pad,a:b0,-leftx:h0.8,+rightx:b4", []string{"dpleft:h0.8,a:b0"}},
		{"a name too long for GLFW", Table(pad + "," + strings.Repeat("n", 2000) + ",a:b0"), []string{"a:b0"}},
		{"another system", pad + ",Pad,a:b0,platform:Windows", nil},
		{"another bus", "05000000341200007856000002010000,Pad,a:b0", nil},
		{"another of SDL's drivers", "03000000341200007856000002016800,Pad,a:b0", nil},
		{"cut short", pad + ",Pad", nil},
	} {
		var got []string
		exact, kin := c.table.Find(pad, "Linux")
		for _, m := range slices.Concat(exact, kin) {
			line := wholePad(pad).Best([]Mapping{m})
			got = append(got, strings.Trim(strings.TrimPrefix(line, pad+",Gamepad"), ","))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: %q, want %q", c.name, got, c.want)
		}
	}
}

func wholePad(guid string) Pad {
	return Pad{GUID: guid, Axes: make([]float32, 6), Buttons: 16, Hats: 1}
}

func TestAMappingForQuiteAnotherPadIsNotUsed(t *testing.T) {
	const guid = "03000000341200007856000002010000"
	exact, _ := Table(guid+",Pad,a:b0,b:b40,x:b41,leftx:a30").Find(guid, "Linux")
	if line := wholePad(guid).Best(exact); len(exact) != 1 || line != "" {
		t.Errorf("%d mappings gave %q", len(exact), line)
	}
}

func TestOnlyABrokenLineIsComplainedOf(t *testing.T) {
	if err := Community.Check(); err != nil {
		t.Errorf("the community's database: %v", err)
	}
	if err := Table("# mine\n\n0300,Pad,a:b0\n").Check(); err == nil || !strings.HasPrefix(err.Error(), "line 3 ") {
		t.Errorf("a short GUID: %v", err)
	}
}
