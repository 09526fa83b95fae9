// Example moves the PNG files that it is given about a window, with a shader of its own:
//
//	go run ./render/example render/testdata/play.png
package main
