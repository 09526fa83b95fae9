package main

import "errors"

func simCommand([]string) error    { return errors.New("sim is not built yet") }
func replayCommand([]string) error { return errors.New("replay is not built yet") }
