-- Draws a scene file with a SpriteBatch. internal/contest describes the file and the orders.
local ffi = require("ffi")
ffi.cdef([[
  typedef struct { int32_t width, height, pictures, bodies; } Header;
  typedef struct { int32_t x, y, w, h; } Picture;
  typedef struct { float x, y, vx, vy, angle, spin, scale; uint8_t r, g, b, a; uint16_t picture, padding; } Body;
]])

local WIDTH, HEIGHT, LEAD = 1280, 720, 2
local graphics = love.graphics

local data = assert(io.open(love.arg.parseGameArguments(arg)[1], "rb")):read("*a")
local header = ffi.cast("const Header *", data)
local count, texelBytes = header.bodies, 4 * header.width * header.height
local texels = ffi.cast("const char *", header + 1)
local pictures = ffi.new("Picture[?]", header.pictures)
local bodies = ffi.new("Body[?]", count)
ffi.copy(pictures, texels + texelBytes, ffi.sizeof(pictures))
ffi.copy(bodies, texels + texelBytes + ffi.sizeof(pictures), ffi.sizeof(bodies))

local atlas = graphics.newImage(love.image.newImageData(header.width, header.height, "rgba8", ffi.string(texels, texelBytes)))
local batch = graphics.newSpriteBatch(atlas, math.max(count, 1), "stream")
local quads = {}
for i = 0, header.pictures - 1 do
  local p = pictures[i]
  quads[i] = graphics.newQuad(p.x, p.y, p.w, p.h, atlas)
end
graphics.setBlendMode("alpha", "premultiplied")

local function step()
  for i = 0, count - 1 do
    local b = bodies[i]
    b.x, b.y, b.angle = b.x + b.vx, b.y + b.vy, b.angle + b.spin
    if b.x < 0 or b.x > WIDTH then b.vx = -b.vx end
    if b.y < 0 or b.y > HEIGHT then b.vy = -b.vy end
  end
end

local function frame()
  batch:clear()
  for i = 0, count - 1 do
    local b = bodies[i]
    local p = pictures[b.picture]
    batch:setColor(b.r / 255, b.g / 255, b.b / 255, b.a / 255)
    batch:add(quads[b.picture], b.x, b.y, b.angle, b.scale, b.scale, p.w / 2, p.h / 2)
  end
  graphics.clear(0, 0, 0, 1)
  graphics.draw(batch)
  graphics.present()
  love.event.pump()
end

local start = 0
local orders = {}

function orders.run(frames)
  for i = -LEAD, tonumber(frames) - 1 do
    if i == 0 then start = love.timer.getTime() end
    step()
    frame()
  end
end

function orders.move(steps)
  for _ = 1, tonumber(steps) do step() end
end

function orders.shot(path)
  graphics.captureScreenshot(function(picture)
    local file = assert(io.open(path, "wb"))
    file:write(picture:getString())
    file:close()
  end)
  frame()
end

function love.run()
  frame()
  return function()
    io.write("ok ", love.timer.getTime() - start, "\n")
    io.flush()
    local line = io.read()
    if not line then return 0 end
    local verb, argument = line:match("(%a+) (.*)")
    orders[verb](argument)
  end
end
