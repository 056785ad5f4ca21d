function love.conf(settings)
	settings.window.width, settings.window.height, settings.window.vsync = 480, 270, 0
	settings.modules.audio, settings.modules.sound = false, false
end
