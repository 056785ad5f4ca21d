function love.conf(settings)
	-- For the start-up row, the window is the size of Cartwheel's.
	local is_startup = arg[#arg] == "1"
	settings.window.width, settings.window.height = is_startup and 1280 or 480, is_startup and 720 or 270
	settings.window.vsync = 0
	settings.modules.audio, settings.modules.sound = false, false
end
