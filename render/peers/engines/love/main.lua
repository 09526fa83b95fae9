-- Draws a scene file with a SpriteBatch or, given a second argument, with a Mesh that
-- is filled through the FFI. internal/contest describes the file and the orders.
local ffi = require("ffi")
ffi.cdef([[
  typedef struct { int32_t window_width, window_height, still, width, height, pictures, bodies; } Header;
  typedef struct { int32_t x, y, w, h; float left, top, across, down; } Picture;
  typedef struct {
    float x, y, vx, vy, angle, spin, scale_x, scale_y;
    union { struct { uint8_t r, g, b, a; }; int32_t color; };
    uint16_t picture, padding;
  } Body;
  typedef struct { float x, y, u, v; int32_t color; } Vertex;
]])

local WIDTH, HEIGHT, LEAD = 1280, 720, 2
local graphics, arguments = love.graphics, love.arg.parseGameArguments(arg)

local data = assert(io.open(arguments[1], "rb")):read("*a")
local header = ffi.new("Header")
ffi.copy(header, data, ffi.sizeof(header))
local count, still, texelBytes = header.bodies, header.still ~= 0, 4 * header.width * header.height
local texels = ffi.cast("const char *", data) + ffi.sizeof(header)
local pictures = ffi.new("Picture[?]", header.pictures)
local bodies = ffi.new("Body[?]", count)
ffi.copy(pictures, texels + texelBytes, ffi.sizeof(pictures))
ffi.copy(bodies, texels + texelBytes + ffi.sizeof(pictures), ffi.sizeof(bodies))

love.window.setMode(header.window_width, header.window_height, { vsync = 0, stencil = false })
local atlas = graphics.newImage(love.image.newImageData(header.width, header.height, "rgba8", ffi.string(texels, texelBytes)))
local usage = still and "static" or "stream"
graphics.setBlendMode("alpha", "premultiplied")

-- Each way of drawing returns a drawable, and the function that fills it.

local function spriteBatch()
  local batch, quads = graphics.newSpriteBatch(atlas, math.max(count, 1), usage), {}
  for i = 0, header.pictures - 1 do
    local p = pictures[i]
    quads[i] = graphics.newQuad(p.x, p.y, p.w, p.h, atlas)
  end
  return batch, function()
    batch:clear()
    for i = 0, count - 1 do
      local b = bodies[i]
      local p = pictures[b.picture]
      local perX, perY = p.across / p.w, p.down / p.h
      batch:setColor(b.r / 255, b.g / 255, b.b / 255, b.a / 255)
      batch:add(quads[b.picture], b.x, b.y, b.angle, b.scale_x * perX, b.scale_y * perY, -p.left / perX, -p.top / perY)
    end
  end
end

local function mesh()
  local room = math.max(count, 1)
  local vertexData, indexData = love.data.newByteData(4 * room * ffi.sizeof("Vertex")), love.data.newByteData(6 * room * 4)
  local vertices, indices = ffi.cast("Vertex *", vertexData:getFFIPointer()), ffi.cast("uint32_t *", indexData:getFFIPointer())
  local corners = { [0] = 0, 1, 2, 2, 1, 3 }
  for i = 0, 6 * room - 1 do indices[i] = 4 * math.floor(i / 6) + corners[i % 6] end
  local quads = graphics.newMesh(4 * room, "triangles", usage)
  quads:setVertexMap(indexData, "uint32")
  quads:setTexture(atlas)

  local du, dv = 1 / header.width, 1 / header.height
  local function corner(v, b, x, y, sin, cos, u, w)
    v.x, v.y, v.u, v.v, v.color = b.x + x * cos - y * sin, b.y + x * sin + y * cos, u, w, b.color
  end
  return quads, function()
    for i = 0, count - 1 do
      local b = bodies[i]
      local p = pictures[b.picture]
      local sin, cos = math.sin(b.angle), math.cos(b.angle)
      local x0, y0, x1, y1 = p.left * b.scale_x, p.top * b.scale_y, (p.left + p.across) * b.scale_x, (p.top + p.down) * b.scale_y
      local u0, v0, u1, v1 = p.x * du, p.y * dv, (p.x + p.w) * du, (p.y + p.h) * dv
      corner(vertices[4 * i], b, x0, y0, sin, cos, u0, v0)
      corner(vertices[4 * i + 1], b, x1, y0, sin, cos, u1, v0)
      corner(vertices[4 * i + 2], b, x0, y1, sin, cos, u0, v1)
      corner(vertices[4 * i + 3], b, x1, y1, sin, cos, u1, v1)
    end
    quads:setVertices(vertexData)
  end
end

local drawable, fill = (arguments[2] and mesh or spriteBatch)()
if still then fill() end

local function step()
  if still then return end
  for i = 0, count - 1 do
    local b = bodies[i]
    b.x, b.y, b.angle = b.x + b.vx, b.y + b.vy, b.angle + b.spin
    if b.x < 0 or b.x > WIDTH then b.vx = -b.vx end
    if b.y < 0 or b.y > HEIGHT then b.vy = -b.vy end
  end
end

local function frame()
  if not still then fill() end
  graphics.clear({ 0, 0, 0, 1 }, false, false)
  graphics.draw(drawable)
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
