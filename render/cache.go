package render

// idleFrames is how long the GPU keeps what a list has stopped using.
const idleFrames = 600

// cache holds the GPU's copies of things that lists point to.
type cache[Key comparable, Value interface{ delete() }] map[Key]*cached[Value]

type cached[Value any] struct {
	value Value
	idle  int
}

// get returns the key's value, which create makes if there is none.
func (c *cache[Key, Value]) get(key Key, create func() Value) Value {
	entry := (*c)[key]
	if entry == nil {
		if *c == nil {
			*c = cache[Key, Value]{}
		}
		entry = &cached[Value]{value: create()}
		(*c)[key] = entry
	}
	entry.idle = 0
	return entry.value
}

func (c cache[Key, Value]) endFrame() {
	for key, entry := range c {
		if entry.idle++; entry.idle > idleFrames {
			entry.value.delete()
			delete(c, key)
		}
	}
}

func (c cache[Key, Value]) delete() {
	for _, entry := range c {
		entry.value.delete()
	}
	clear(c)
}
