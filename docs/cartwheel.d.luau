-- Generated from the API's declarations; do not edit.

--- A box marked on a frame.
export type Slice = {
	--- From the frame's left.
	x: number,
	--- From the frame's top.
	y: number,
	--- In pixels.
	width: number,
	--- In pixels.
	height: number,
	--- From the box's left, if it has a pivot.
	pivot_x: number?,
	--- From the box's top.
	pivot_y: number?,
	--- A nine-slice's middle, as `{ x, y, width, height }` from the box's top left.
	center: { number }?,
}

--- One of a map's layers.
export type MapLayer = {
	--- As in Tiled.
	name: string,
	--- `"tiles"`, `"objects"` or `"image"`.
	kind: string,
	--- Whether it shows in Tiled.
	visible: boolean,
	--- Its custom properties.
	properties: any,
}

--- How a tile lies in its cell.
export type TileOptions = {
	--- Mirrors left and right.
	flip_x: boolean?,
	--- Mirrors top and bottom.
	flip_y: boolean?,
	--- Swaps x and y, before the other flips.
	flip_diagonal: boolean?,
}

--- A place.
export type Point = {
	--- In pixels.
	x: number,
	--- In pixels.
	y: number,
}

--- An object in a map.
export type MapObject = {
	--- Tiled's number for it, which object properties refer to.
	id: number,
	--- As in Tiled.
	name: string,
	--- Its class in Tiled.
	type: string,
	--- The name of its layer.
	layer: string,
	--- `"rectangle"`, `"point"`, `"ellipse"`, `"capsule"`, `"polygon"`, `"polyline"`, `"text"` or `"tile"`.
	shape: string,
	--- Its left, in the map's pixels.
	x: number,
	--- Its top, for a tile object too.
	y: number,
	--- In pixels.
	width: number,
	--- In pixels.
	height: number,
	--- Radians clockwise.
	rotation: number,
	--- Whether it shows in Tiled.
	visible: boolean,
	--- A tile object's tile.
	tile: number?,
	--- A polygon's or polyline's corners, in the map's pixels.
	points: { Point },
	--- A text object's text.
	text: string?,
	--- Its custom properties.
	properties: any,
}

--- How a box moves.
export type MoveOptions = {
	--- Falls through one-way platforms.
	drop: boolean?,
}

--- Where a ray met a wall.
export type RayHit = {
	--- In the map's pixels.
	x: number,
	--- In the map's pixels.
	y: number,
	--- From the ray's start.
	distance: number,
	--- The wall's cell.
	column: number,
	--- The wall's cell.
	row: number,
	--- -1, 0 or 1, pointing out of the wall. Both normals are 0 if the ray starts inside it.
	normal_x: number,
	--- Likewise.
	normal_y: number,
}

--- How a path is found.
export type PathOptions = {
	--- Allows diagonal steps, which never cut a wall's corner.
	diagonal: boolean?,
	--- Gives up after looking at this many cells. A million by default.
	limit: number?,
}

--- A cell of a map.
export type Cell = {
	--- From 0.
	column: number,
	--- From 0.
	row: number,
}

--- What counts as a wall.
export type WallOptions = {
	--- The property that makes a tile or a layer solid. `"solid"` by default.
	property: string?,
	--- The names of layers in which every tile is solid.
	layers: { string }?,
	--- The numbers of tiles that are solid. With `layers`, only these are, as those layers number them.
	tiles: { number }?,
	--- Whether everything outside the map is solid. True by default.
	edges: boolean?,
}

--- The items to add.
export type EmitOptions = {
	--- How many. 1 by default.
	count: number?,
	--- 1 by default.
	speed: number?,
	--- Radians clockwise from the right: the middle of a fan, or the first of a ring. When aiming, from the aim.
	angle: number?,
	--- A point to aim at.
	aim_x: number?,
	--- A point to aim at.
	aim_y: number?,
	--- Makes a fan, this many radians from its first item to its last. Without it the items make a ring.
	arc: number?,
	--- From 0 to 1: how far chance moves each item's angle, and cuts its speed and up to half of its life.
	scatter: number?,
	--- How far along its heading each item starts.
	offset: number?,
	--- Radians that each item turns on each step.
	turn: number?,
	--- The part of its speed that each item gains on each step. Negative slows it.
	boost: number?,
	--- How many steps each item lasts.
	life: number?,
	--- Which frame of the swarm's image. 1 by default.
	frame: number?,
	--- A colour to multiply by.
	tint: number?,
	--- A number of yours, such as its damage, which comes back with hits. 0 by default.
	tag: number?,
}

--- What a hit does to the items that it finds.
export type HitOptions = {
	--- Leaves them in the swarm.
	keep: boolean?,
	--- Leaves them, and passes over them in every later call with `once`. For grazing and piercing.
	once: boolean?,
	--- Finds no more than this many.
	limit: number?,
}

--- A copy of one of a swarm's items.
export type SwarmItem = {
	--- Its middle.
	x: number,
	--- Its middle.
	y: number,
	--- In pixels a tick.
	vx: number,
	--- In pixels a tick.
	vy: number,
	--- As it was added.
	tag: number,
	--- As it was added.
	frame: number,
	--- How many steps it has taken.
	age: number,
	--- From `hit_space`, the id of the box that it hit. Otherwise 0.
	target: number,
}

--- How an Aseprite file is flattened.
export type ImageOptions = {
	--- Only these layers and groups, even hidden ones. By default, all that show.
	layers: { string }?,
}

--- A named run of a sheet's frames.
export type AnimationOptions = {
	--- The frames' numbers, in order. Repeat one to hold it.
	frames: { number }?,
	--- How long each frame shows. 6 by default.
	ticks: number?,
	--- With `false`, it stays on its last frame.
	loop: boolean?,
}

--- Which map a file means.
export type MapSource = {
	--- The name or `iid` of an LDtk level. By default, the first.
	level: string?,
	--- For a CSV grid: the sheet whose frames are its tiles.
	tileset: Image?,
	--- For a CSV grid: the number that stands for the first frame. It is 1, or 0 in a grid that has a -1.
	first_tile: number?,
}

--- A level of an LDtk project.
export type Level = {
	--- For `assets.map`.
	name: string,
	--- Its left in the world, in pixels.
	x: number,
	--- Its top.
	y: number,
	--- In pixels.
	width: number,
	--- In pixels.
	height: number,
}

--- How a TTF or OTF font is drawn.
export type FontOptions = {
	--- Pixels to the em, 16 by default. A pixel font is sharp at the size that it was drawn for.
	size: number?,
	--- With `false`, every pixel is either ink or clear.
	smooth: boolean?,
}

--- How drawing mixes with what is under it. `add` brightens and `multiply` darkens. On a layer, `erase` cuts a hole, and `mask` keeps only what its opaque pixels cover.
export type Blend = "normal" | "add" | "multiply" | "erase" | "mask"

--- How a sprite is drawn. Keep one table and change its fields, if you draw thousands.
export type SpriteOptions = {
	--- Which frame of a sheet, from 1. It wraps round.
	frame: number?,
	--- The name of one of the sheet's animations.
	animation: string?,
	--- How many ticks the animation has run. By default, `console.tick()`.
	time: number?,
	--- `{ x, y, width, height }`: draw only this part of the frame.
	part: { number }?,
	--- Mirrors left and right.
	flip_x: boolean?,
	--- Mirrors top and bottom.
	flip_y: boolean?,
	--- Multiplies the size, up to 8192 pixels a side.
	scale: number?,
	--- Multiplies the width.
	scale_x: number?,
	--- Multiplies the height.
	scale_y: number?,
	--- Radians clockwise, about the origin or else about the middle.
	rotation: number?,
	--- Makes the middle the origin: the point that lands on `x, y`, and that flips, scales and turns stay about.
	centered: boolean?,
	--- The origin's distance from the left, in the image's pixels.
	origin_x: number?,
	--- The origin's distance from the top.
	origin_y: number?,
	--- A colour to multiply by.
	tint: number?,
	--- From 0 to 1.
	opacity: number?,
	--- From 0 to 1: how far to turn it white.
	flash: number?,
	--- `"normal"` by default.
	blend: Blend?,
}

--- Where each line of a text sits: within its `width`, or else about its `x`.
export type Align = "left" | "center" | "right"

--- How text is laid out and drawn.
export type TextOptions = {
	--- White by default.
	color: number?,
	--- `"text"`, the default, has lines of 14 pixels. `"small"` has lines of 10, for numbers and labels.
	font: (Font | "text" | "small")?,
	--- `"left"` by default.
	align: Align?,
	--- Wraps lines to this width, between words or between Chinese characters.
	width: number?,
	--- Leaves out the lines after this many.
	lines: number?,
	--- From one line's top to the next.
	line_height: number?,
	--- A whole number from 1 to 32.
	scale: number?,
	--- The colour of a one-pixel outline.
	outline: number?,
	--- The colour of a shadow one pixel down and right.
	shadow: number?,
	--- From 0 to 1.
	opacity: number?,
	--- Shows only this many characters, for text that types itself out.
	reveal: number?,
	--- Reads tags: `[#ff8800]` starts a colour, `[/]` ends it, a button's name such as `[a]` or `[start]` shows its key or pad button, and `[[` is a bracket.
	markup: boolean?,
	--- Whose device the buttons are shown for. 1 by default.
	player: number?,
}

--- How a map is drawn.
export type MapOptions = {
	--- Draws only the layer of this name, even a hidden one. This is how to draw an image layer, or the tile objects of an object layer.
	layer: string?,
	--- The moment of the tiles' animations, in ticks. By default, `console.tick()`.
	time: number?,
	--- A colour to multiply by.
	tint: number?,
	--- From 0 to 1.
	opacity: number?,
	--- `"normal"` by default.
	blend: Blend?,
}

--- How a panel is drawn.
export type PanelOptions = {
	--- The corners' size. By default, a third of the image's shorter side. With 0, the whole image repeats.
	border: number?,
	--- Which frame of a sheet.
	frame: number?,
	--- A colour to multiply by.
	tint: number?,
	--- From 0 to 1.
	opacity: number?,
}

--- How a shape is drawn.
export type ShapeOptions = {
	--- From 0 to 1.
	opacity: number?,
	--- `"normal"` by default.
	blend: Blend?,
}

--- How a layer is drawn.
export type LayerOptions = {
	--- A colour to multiply by.
	tint: number?,
	--- From 0 to 1.
	opacity: number?,
	--- `"normal"` by default.
	blend: Blend?,
}

--- A pad's buttons. `click` and `right_click` are the pointer's, on player 1.
export type Button = "up" | "down" | "left" | "right" | "a" | "b" | "x" | "y" | "l" | "r" | "start" | "select" | "click" | "right_click"

--- One of a pad's two sticks.
export type Side = "left" | "right"

--- What a player is holding. The keyboard has a left and a right half when two play on it.
export type Device = "keyboard" | "keyboard_left" | "keyboard_right" | "pad" | "playstation" | "nintendo"

--- How a sound is played.
export type SoundOptions = {
	--- From 0 to 4. At 1, the default, the sound keeps its own loudness in each ear.
	volume: number?,
	--- From -1 (left) to 1 (right).
	pan: number?,
	--- The speed, from 1/16 to 16. 2 is an octave up.
	pitch: number?,
	--- Whether it repeats. By default music does and effects do not.
	loop: boolean?,
	--- How many ticks it takes to fade in, or to reach these settings.
	fade: number?,
}

--- What happens to an item that passes its swarm's bounds.
export type Edge = "remove" | "bounce" | "wrap" | "ignore"

--- How a swarm's items move and look.
export type SwarmOptions = {
	--- What each item looks like, as the image is now. Without one, an item is a square of `size`.
	image: Image?,
	--- The side of those squares, from 1 (the default) to 32.
	size: number?,
	--- One of the image's animations, played from each item's birth. An item's `frame` moves it along the sheet, so with rows of four frames, `frame = 5` plays the second row.
	animation: string?,
	--- Turns each item to face where it is going. The image should face right.
	face: boolean?,
	--- Fades each item out over its life.
	fade: boolean?,
	--- `"normal"` by default.
	blend: Blend?,
	--- Each item's radius for hits and walls. 0 by default.
	radius: number?,
	--- How many steps an item lasts, unless its own options say. By default, for ever.
	life: number?,
	--- `{ x, y, width, height }`, for the items' middles. By default the screen, with room for an item to leave it before it is removed or wrapped.
	bounds: { number }?,
	--- `"remove"` by default.
	edge: Edge?,
	--- The part of its speed that a bounce leaves an item. 1 by default.
	bounciness: number?,
	--- Added to each item's `vx` on each step.
	gravity_x: number?,
	--- Added to each item's `vy` on each step.
	gravity_y: number?,
	--- The part of its speed that an item loses on each step.
	drag: number?,
	--- More items than this are not added. 100,000 by default, and 2 million at most.
	capacity: number?,
}

--- Which noise.
export type NoiseOptions = {
	--- Another seed gives other noise. 0 by default.
	seed: number?,
	--- From 1, the default, to 12. Each adds detail of half the size.
	octaves: number?,
}

--- From `assets.image`, `assets.sheet` or `gfx.new_image`. Painting changes only this handle's copy, and replaces pixels without blending. Its positions are in the whole picture, which starts with the first frame.
export type Image = {
	--- Of its first frame.
	width: number,
	--- Of its first frame.
	height: number,
	--- How many frames it has.
	frames: number,
	--- A pixel's colour and its opacity from 0 to 1. Outside the picture both are 0.
	get: (image: Image, x: number, y: number) -> (number, number),
	--- Paints one pixel.
	set: (image: Image, x: number, y: number, color: number, opacity: number?) -> (),
	--- Paints a box.
	fill_rect: (image: Image, x: number, y: number, width: number, height: number, color: number, opacity: number?) -> (),
	--- Paints a disc.
	fill_circle: (image: Image, x: number, y: number, radius: number, color: number, opacity: number?) -> (),
	--- Paints a line.
	line: (image: Image, x1: number, y1: number, x2: number, y2: number, color: number) -> (),
	--- Copies the pixels of another image's frame that are not clear.
	paste: (image: Image, source: Image, x: number, y: number, frame: number?) -> (),
	--- Every pixel as four bytes (red, green, blue, alpha), row by row.
	pixels: (image: Image) -> buffer,
	--- Replaces every pixel from a buffer laid out like that.
	set_pixels: (image: Image, pixels: buffer) -> (),
	--- A copy with another palette, as in `{ [0xff0000] = 0x0000ff }`. Make it once, not on every tick.
	recolor: (image: Image, colors: { [number]: number }) -> Image,
	--- How many ticks an animation takes.
	duration: (image: Image, animation: string) -> number,
	--- One frame, by its number or its name in an atlas, as an image of its own with its own size. Make it once.
	frame: (image: Image, frame: number | string) -> Image,
	--- The names of an atlas's frames, in order.
	frame_names: (image: Image) -> { string },
	--- The names of its animations.
	animations: (image: Image) -> { string },
	--- An Aseprite slice as it is on a frame, or nil where it is not.
	slice: (image: Image, name: string, frame: number?) -> Slice?,
}

--- From `assets.sound`.
export type Sound = {
	--- Its length at its own pitch.
	seconds: number,
}

--- From `assets.font`. The built-in font stands in for the characters that it lacks.
export type Font = {
	--- In pixels.
	line_height: number,
}

--- From `assets.map`. Columns and rows count from 0, as in Tiled. Tiles are numbered from 1 through the map's tilesets in order, and 0 is no tile. An LDtk int grid's cells are its own values. Layers are named as in the editor, without their groups.
export type Map = {
	--- In pixels.
	width: number,
	--- In pixels.
	height: number,
	--- In tiles.
	columns: number,
	--- In tiles.
	rows: number,
	--- In pixels.
	tile_width: number,
	--- In pixels.
	tile_height: number,
	--- The background colour, if the map sets one.
	background: number?,
	--- Its custom properties.
	properties: any,
	--- Back to front.
	layers: { MapLayer },
	--- The tile in a cell, then whether it is flipped in x, in y and diagonally. Outside the map it is 0.
	get: (map: Map, layer: string, column: number, row: number) -> (number, boolean, boolean, boolean),
	--- Puts a tile in a cell of this copy of the map. Outside the map it does nothing.
	set: (map: Map, layer: string, column: number, row: number, tile: number, options: TileOptions?) -> (),
	--- A fresh table of a tile's custom properties. Its class is there as `type`.
	tile_properties: (map: Map, tile: number) -> any,
	--- One property of the topmost tile that has it in a cell, or nil.
	property: (map: Map, column: number, row: number, name: string) -> any,
	--- A fresh list of the objects in one layer, or in all of them.
	objects: (map: Map, layer: string?) -> { MapObject },
	--- Moves a box by `dx` and then by `dy`, stopping at walls however long the step. Gives its new `x` and `y`, and whether it hit something on each axis. A wall is a tile whose `solid` property is true, any tile in a layer that has that property, or the outside of the map. `one_way` makes a platform that only stops a fall.
	slide: (map: Map, x: number, y: number, width: number, height: number, dx: number, dy: number, options: MoveOptions?) -> (number, number, boolean, boolean),
	--- Whether a box, or a point, overlaps a wall.
	blocked: (map: Map, x: number, y: number, width: number?, height: number?) -> boolean,
	--- The first wall between two points, or nil.
	cast_ray: (map: Map, x1: number, y1: number, x2: number, y2: number) -> RayHit?,
	--- The cheapest way between two cells, without the first, or nil if there is none. A tile's `cost` property multiplies the cost of entering it.
	find_path: (map: Map, column: number, row: number, goal_column: number, goal_row: number, options: PathOptions?) -> { Cell }?,
	--- Chooses what counts as a wall in this copy of the map.
	set_walls: (map: Map, options: WallOptions) -> (),
}

--- From `world.swarm`. An item's position is its middle, and speeds are in pixels a tick. Draw it with `gfx.swarm`.
export type Swarm = {
	--- Adds one item with a velocity. Of the options, those about direction and speed do not apply.
	add: (swarm: Swarm, x: number, y: number, vx: number, vy: number, options: EmitOptions?) -> (),
	--- Adds a ring, a fan, an aimed burst or a spray.
	emit: (swarm: Swarm, x: number, y: number, options: EmitOptions?) -> (),
	--- Moves and ages every item by one tick. With a map, items bounce off its walls if `edge` is `"bounce"`, and otherwise vanish there.
	step: (swarm: Swarm, map: Map?) -> (),
	--- Speeds the items within `range` of a point towards it by `pull`, or away if that is negative.
	attract: (swarm: Swarm, x: number, y: number, pull: number, range: number?) -> (),
	--- Removes and gives the items that touch a circle, oldest first.
	hit_circle: (swarm: Swarm, x: number, y: number, radius: number, options: HitOptions?) -> { SwarmItem },
	--- Removes and gives the items that touch a box.
	hit_box: (swarm: Swarm, x: number, y: number, width: number, height: number, options: HitOptions?) -> { SwarmItem },
	--- Removes and gives the items that touch any box of a space. Each hits one box, whose id is its `target`.
	hit_space: (swarm: Swarm, space: Space, options: HitOptions?) -> { SwarmItem },
	--- Every item, oldest first.
	items: (swarm: Swarm) -> { SwarmItem },
	--- How many items there are.
	count: (swarm: Swarm) -> number,
	--- Removes every item.
	clear: (swarm: Swarm) -> (),
}

--- From `world.space`. Each box has an id, a whole number of your choosing such as its place in a list. Boxes that only touch do not overlap. Lists of ids come lowest first.
export type Space = {
	--- Adds a box, or moves the one with this id.
	put: (space: Space, id: number, x: number, y: number, width: number, height: number) -> (),
	--- Takes a box out, if it is there.
	remove: (space: Space, id: number) -> (),
	--- Takes every box out.
	clear: (space: Space) -> (),
	--- The ids of the boxes that overlap this one.
	overlapping: (space: Space, x: number, y: number, width: number, height: number) -> { number },
	--- The ids of the boxes that reach within `radius` of a point.
	near: (space: Space, x: number, y: number, radius: number) -> { number },
	--- The id of the nearest box within `radius`, and its distance, or nil. `except` is an id to pass over.
	nearest: (space: Space, x: number, y: number, radius: number, except: number?) -> (number?, number?),
	--- Every two boxes that overlap, as two lists of ids that go together.
	pairs: (space: Space) -> ({ number }, { number }),
}

--- From `world.random`.
export type Random = {
	--- A number from `low` (0 by default) up to but not including `high` (1 by default).
	number: (random: Random, low: number?, high: number?) -> number,
	--- A whole number from `low` to `high`, both included.
	integer: (random: Random, low: number, high: number) -> number,
	--- True with this probability, from 0 to 1.
	chance: (random: Random, probability: number) -> boolean,
}

--- The cart's files. Paths start at the cart's root and include the extension. Any tick may load one.
declare assets: {
	--- A PNG, BMP, JPEG, GIF or Aseprite picture, or a JSON or plist atlas, with the frames and animations that the file has.
	image: (path: string, options: ImageOptions?) -> Image,
	--- A picture cut into frames of one size, numbered from 1 across and then down.
	sheet: (path: string, frame_width: number, frame_height: number, animations: { [string]: AnimationOptions }?) -> Image,
	--- A WAV, Ogg Vorbis, MP3 or FLAC recording, a MOD or XM module, an `.sfx` effect or a `.song`.
	sound: (path: string) -> Sound,
	--- A fresh copy of a Tiled map, an LDtk level or a CSV grid of tile numbers.
	map: (path: string, options: MapSource?) -> Map,
	--- The levels of an LDtk project, in order.
	levels: (path: string) -> { Level },
	--- A TTF, OTF, BDF or BMFont font.
	font: (path: string, options: FontOptions?) -> Font,
	--- A CSV, TSV or xlsx file as a fresh list of rows. `columns` gives each a type: `"text"`, `"integer"`, `"number"`, `"boolean"` or `"color"`, with `?` after it if cells may be empty. Without it, every cell is text as written. `sheet` names one of a workbook's, in place of the first.
	table: (path: string, columns: { [string]: string }?, sheet: string?) -> { any },
	--- A string table: a `key` column and one for each language. Gives each key's text in this run's language, or in the manifest's first where that cell is empty. `\n` starts a new line.
	strings: (path: string) -> any,
	--- A JSON or TOML file as a fresh table.
	data: (path: string) -> any,
	--- The paths of the files in a folder and the folders inside it, sorted.
	list: (folder: string) -> { string },
}

--- Drawing. Each tick starts black, with no camera, clip or order. Later drawing covers earlier, and fractional positions round down.
declare gfx: {
	--- Fills the screen, the layer or the clip.
	clear: (color: number) -> (),
	--- Draws an image with its top left at `x, y`.
	sprite: (image: Image, x: number, y: number, options: SpriteOptions?) -> (),
	--- Draws text with its top left at `x, y`, and gives its width and height. `\n` starts a new line.
	text: (text: string | number, x: number, y: number, options: TextOptions?) -> (number, number),
	--- The width, height and number of characters that `gfx.text` would draw.
	measure: (text: string | number, options: TextOptions?) -> (number, number, number),
	--- Draws a map's visible tile layers with its pixel 0, 0 at `x, y`. Parallax follows the camera.
	map: (map: Map, x: number, y: number, options: MapOptions?) -> (),
	--- Draws every item of a swarm, oldest first.
	swarm: (swarm: Swarm) -> (),
	--- Fills a box from a nine-slice image: the corners stay, and the edges and the middle repeat.
	panel: (image: Image, x: number, y: number, width: number, height: number, options: PanelOptions?) -> (),
	--- One pixel.
	pixel: (x: number, y: number, color: number, options: ShapeOptions?) -> (),
	--- A line one pixel thick, with both ends.
	line: (x1: number, y1: number, x2: number, y2: number, color: number, options: ShapeOptions?) -> (),
	--- The outermost pixels of a box.
	rect: (x: number, y: number, width: number, height: number, color: number, options: ShapeOptions?) -> (),
	--- A filled box.
	fill_rect: (x: number, y: number, width: number, height: number, color: number, options: ShapeOptions?) -> (),
	--- A ring about the pixel `x, y`, `2 * radius + 1` pixels across.
	circle: (x: number, y: number, radius: number, color: number, options: ShapeOptions?) -> (),
	--- A disc about the pixel `x, y`.
	fill_circle: (x: number, y: number, radius: number, color: number, options: ShapeOptions?) -> (),
	--- The rim of the ellipse that fits a box.
	ellipse: (x: number, y: number, width: number, height: number, color: number, options: ShapeOptions?) -> (),
	--- The ellipse that fits a box.
	fill_ellipse: (x: number, y: number, width: number, height: number, color: number, options: ShapeOptions?) -> (),
	--- Three lines.
	triangle: (x1: number, y1: number, x2: number, y2: number, x3: number, y3: number, color: number, options: ShapeOptions?) -> (),
	--- Three lines and all between them.
	fill_triangle: (x1: number, y1: number, x2: number, y2: number, x3: number, y3: number, color: number, options: ShapeOptions?) -> (),
	--- Puts the point `x, y` at the screen's top left for what is drawn next. With no arguments, removes the camera.
	camera: (x: number?, y: number?) -> (),
	--- Keeps what is drawn next inside a box of the screen, whatever the camera. With no arguments, removes the clip.
	clip: (x: number?, y: number?, width: number?, height: number?) -> (),
	--- Puts what is drawn next over anything of lower `depth`, and at the same depth over anything of lower `y`. Both start at 0. Ties keep their order.
	order: (depth: number?, y: number?) -> (),
	--- Puts everything drawn so far under everything to come, whatever their order, and sets the order back to 0.
	flatten: () -> (),
	--- Sends drawing to a clear layer of the screen's size, for lights, masks and groups. Layers may nest.
	begin_layer: () -> (),
	--- Draws that layer on what is under it.
	end_layer: (options: LayerOptions?) -> (),
	--- Covers everything drawn so far with a colour, by an amount from 0 to 1.
	fade: (color: number, amount: number) -> (),
	--- Turns everything drawn so far into square blocks. It counts as two layers.
	mosaic: (size: number) -> (),
	--- Slides each row of everything drawn so far to the right, wrapping round. `offsets[1]` is the top row's, and a short list repeats. It counts as one layer.
	shift_rows: (offsets: { number }) -> (),
	--- A clear image to paint on.
	new_image: (width: number, height: number) -> Image,
}

--- Pads, the keyboard and the pointer. `player` is 1 if it is left out.
declare input: {
	--- Whether the button is down.
	held: (button: Button, player: number?) -> boolean,
	--- Whether it went down on this tick. This never repeats.
	pressed: (button: Button, player: number?) -> boolean,
	--- Whether it came up on this tick.
	released: (button: Button, player: number?) -> boolean,
	--- Like `pressed`, then again after 18 ticks and every 5 while it is held. For menus.
	repeated: (button: Button, player: number?) -> boolean,
	--- The d-pad as x and y, each -1, 0 or 1.
	direction: (player: number?) -> (number, number),
	--- A stick's x and y, from -1 to 1, and 0 within its dead zone. The d-pad and keys lean the left stick too. Needs `inputs = ["sticks"]`.
	stick: (side: Side, player: number?) -> (number, number),
	--- The pointer's x and y on the screen. Needs `inputs = ["pointer"]`.
	pointer: () -> (number, number),
	--- Whether anyone has this seat.
	connected: (player: number?) -> boolean,
	--- What the player is using, or nil for an empty seat.
	device: (player: number?) -> Device?,
	--- Shakes the player's pad, with a strength from 0 to 1, for at most 300 ticks.
	rumble: (strength: number, ticks: number, player: number?) -> (),
}

--- 64 voices and one tune. When every voice is busy, a new sound takes the oldest one's, sparing loops.
declare audio: {
	--- Starts a sound, and gives its voice's number.
	play: (sound: Sound, options: SoundOptions?) -> number,
	--- Plays a tune in a loop, in place of the last one. `fade` cross-fades between them. The tune that is playing already carries on, with the new options. Gives its voice's number.
	music: (sound: Sound, options: SoundOptions?) -> number,
	--- Changes the options that are given, over `fade` ticks.
	adjust: (voice: number, options: SoundOptions) -> (),
	--- Ends a voice, fading it over `fade` ticks.
	stop: (voice: number, fade: number?) -> (),
	--- Ends the tune, fading it over `fade` ticks.
	stop_music: (fade: number?) -> (),
	--- Whether a voice is still sounding. This is worked out from ticks, so it is the same on every run.
	playing: (voice: number) -> boolean,
}

--- Fast building blocks for a game's rules. Walls, rays and paths are methods of a [Map](#map).
declare world: {
	--- An empty pool of bullets, particles or crowds, which move, collide and draw with no script call for each.
	swarm: (options: SwarmOptions?) -> Swarm,
	--- An empty index of boxes, for finding what overlaps what.
	space: () -> Space,
	--- A stream of random numbers apart from `math.random`. Without a seed, it follows from the run's.
	random: (seed: number?) -> Random,
	--- Smooth noise from -1 to 1, with features about one unit across.
	noise: (x: number, y: number?, options: NoiseOptions?) -> number,
}

--- Named slots that outlast the run. `@kit/saves` adds versions and migrations.
declare save: {
	--- A fresh copy of what the slot holds, or nil if it is empty.
	read: (slot: string) -> any,
	--- Replaces the slot with a table of booleans, numbers, strings, buffers and more tables. Metatables are not kept.
	write: (slot: string, table: { [any]: any }) -> (),
	--- Empties the slot.
	erase: (slot: string) -> (),
	--- The names of the slots in use, sorted.
	list: () -> { string },
}

--- Facts about this run. There is no clock: time is counted in ticks, 60 to the second.
declare console: {
	--- How many ticks came before this one.
	tick: () -> number,
	--- Which of the manifest's `languages` to show, such as `"en"` or `"zh"`.
	language: () -> string,
	--- The screen's width and height.
	size: () -> (number, number),
}
