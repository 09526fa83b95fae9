function love.conf(t)
  t.window = nil -- the scene file gives its size
  for _, unused in ipairs({ "audio", "sound", "joystick", "physics", "video" }) do
    t.modules[unused] = false
  end
end

-- In place of the error screen, which would wait for a key.
function love.errorhandler(message)
  io.stderr:write(tostring(message), "\n")
end
