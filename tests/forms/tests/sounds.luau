local test = require("@kit/test")

for seconds, names in
	{
		[0.005] = "rate-768000.wav",
		[0.1] = "u8.wav s16.wav s24.wav s32.wav f32.wav f64.wav a-law.wav mu-law.wav unknown-size.wav wrong-size.wav",
		[0.2] = "rate-12345.wav",
		[0.25] = "short.flac part-block.wav",
		[0.5] = "short.ogg short.mp3",
		[16] = "long.ogg long.mp3 long.flac",
		-- ffmpeg fills the last ADPCM block, and counts the filling in the header.
		[2 * 1012 / 8000] = "ms-adpcm.wav",
		[2041 / 8000] = "ima-adpcm.wav",
		-- A module's row lasts its speed in fiftieths of a second.
		[64 * 3 / 50] = "sine.mod",
		[16 * 6 / 50] = "sine.xm restart.xm",
	}
do
	for name in names:gmatch("%S+") do
		test.case(`{name} lasts {seconds} seconds`, function()
			test.near(assets.sound(`sounds/{name}`).seconds, seconds, 0.0001)
		end)
	end
end
