"""The four dungeons: their tilesets and nine floors."""
