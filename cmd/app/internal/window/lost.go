package window

// LostError is the panic that any call of GLFW or OpenGL ends in if a shown window is taken away, as at a logout.
// Nothing is wrong with the game, but of the window only Close may be called afterwards.
type LostError string

func (e LostError) Error() string { return "the window was lost: " + string(e) }

// lost is set once Xlib has been left in mid-call, perhaps holding its lock.
var lost bool
