//go:build linux

package rig

import (
	"net/url"

	"github.com/jezek/xgb/xproto"
)

// Drop drags files onto the window as a file manager does, by the XDND protocol.
func (g *Game) Drop(paths ...string) {
	g.t.Helper()
	source, err := xproto.NewWindowId(g.x)
	must(g.t, err)
	must(g.t, xproto.CreateWindowChecked(g.x, 0, source, g.root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil).Check())
	defer xproto.DestroyWindow(g.x, source)
	must(g.t, xproto.SetSelectionOwnerChecked(g.x, source, g.atom("XdndSelection"), xproto.TimeCurrentTime).Check())
	send := func(name string, data ...uint32) {
		words := [5]uint32{uint32(source)}
		copy(words[1:], data)
		message := xproto.ClientMessageEvent{Format: 32, Window: g.window, Type: g.atom(name), Data: xproto.ClientMessageDataUnionData32New(words[:])}
		must(g.t, xproto.SendEventChecked(g.x, false, g.window, 0, string(message.Bytes())).Check())
	}
	const version = 5
	send("XdndEnter", version<<24, uint32(g.atom("text/uri-list")))
	send("XdndDrop")

	var request xproto.SelectionRequestEvent
	Until(g.t, "the game to ask for the files", func() (asked bool) {
		event, _ := g.x.PollForEvent()
		request, asked = event.(xproto.SelectionRequestEvent)
		return asked
	})
	var list []byte
	for _, path := range paths {
		list = append(list, (&url.URL{Scheme: "file", Path: path}).String()+"\r\n"...)
	}
	xproto.ChangeProperty(g.x, xproto.PropModeReplace, request.Requestor, request.Property, request.Target, 8, uint32(len(list)), list)
	answer := xproto.SelectionNotifyEvent{Requestor: request.Requestor, Selection: request.Selection, Target: request.Target, Property: request.Property}
	must(g.t, xproto.SendEventChecked(g.x, false, request.Requestor, 0, string(answer.Bytes())).Check())
	g.Settle() // the game's last word goes to the source, which must still be there
}
