use cart::Rgba;
use machine::Input;

use crate::support::*;

/// Four 4x4 tiles. Tile 2 is solid, tile 3 a platform, and tile 4 is dear and shows tiles 1 and 2 in turn.
const TILESET: &str = "<tileset firstgid='1' name='t' tilewidth='4' tileheight='4' tilecount='4' columns='4'>
<image source='tiles.png' width='16' height='4'/>
<tile id='1' type='wall'><properties><property name='solid' type='bool' value='true'/></properties></tile>
<tile id='2'><properties><property name='one_way' type='bool' value='true'/></properties></tile>
<tile id='3'><properties><property name='cost' type='float' value='3.5'/></properties>
<animation><frame tileid='0' duration='100'/><frame tileid='1' duration='50'/></animation></tile></tileset>";

pub fn tmx(columns: u32, rows: u32, layers: &str) -> String {
    format!(
        "<map version='1.8' orientation='orthogonal' width='{columns}' height='{rows}' tilewidth='4' tileheight='4'>\n{TILESET}\n{layers}</map>"
    )
}

pub fn layer(name: &str, columns: u32, rows: u32, cells: &str, attributes: &str) -> String {
    format!(
        "<layer name='{name}' width='{columns}' height='{rows}' {attributes}><data encoding='csv'>{cells}</data></layer>\n"
    )
}

pub fn with_map(scratch: Scratch, map: String) -> Scratch {
    scratch.with("map.tmx", map).with("tiles.png", paint(16, 4, coded).to_png())
}

fn scene(map: String, body: &str) -> Scratch {
    with_map(Scratch::drawing("local map = assets.map('map.tmx')", body), map)
}

#[test]
fn tiles_flip_as_tiled_says() {
    let cells: Vec<_> = (0..8u32).map(|flips| (flips << 29 | 2).to_string()).collect();
    let picture = scene(tmx(8, 1, &layer("a", 8, 1, &cells.join(","), "")), "gfx.map(map, 3, 5)").screenshot(1);
    assert_pixels(&picture, 0, |x, y| {
        let Some((x, y)) = inside(x, y, [3, 5, 32, 4]) else { return Rgba::BLACK };
        let (flips, x) = (x / 4, x % 4);
        let (x, y) = (if flips & 4 != 0 { 3 - x } else { x }, if flips & 2 != 0 { 3 - y } else { y });
        if flips & 1 != 0 { coded(4 + y, x) } else { coded(4 + x, y) }
    });
}

#[test]
fn a_tileset_from_an_older_tiled_is_counted_from_its_picture() {
    let old = tmx(1, 1, &layer("a", 1, 1, "1", "")).replace(" tilecount='4' columns='4'", "");
    assert_pixels(&scene(old, "gfx.map(map, 0, 0)").picture(), 0, |x, y| {
        inside(x, y, [0, 0, 4, 4]).map_or(Rgba::BLACK, |(x, y)| coded(x, y))
    });
}

#[test]
fn layers_keep_their_order_offset_opacity_and_visibility_and_parallax_needs_a_camera() {
    let layers = [
        layer("back", 2, 1, "1,1", "parallaxx='0.5'"),
        format!("<group name='g' offsety='2' opacity='0.5'>{}</group>", layer("front", 2, 1, "0,3", "offsetx='1'")),
        layer("hidden", 2, 1, "2,2", "visible='0'"),
        "<imagelayer name='sky' offsety='20' repeatx='1'><image source='tiles.png' width='16' height='4'/></imagelayer>".into(),
    ];
    for (body, back, front) in [("gfx.map(map, 10, 0)", 10, 15), ("gfx.camera(-20, 0) gfx.map(map, 0, 0)", 10, 25)] {
        assert_pixels(&scene(tmx(2, 1, &layers.concat()), body).picture(), 1, |x, y| {
            let under = inside(x, y, [back, 0, 8, 4]).map_or(Rgba::BLACK, |(x, y)| coded(x % 4, y));
            inside(x, y, [front, 2, 4, 4]).map_or(under, |(x, y)| mixed(under, coded(8 + x, y), 0.5))
        });
    }
    let sky = scene(tmx(2, 1, &layers.concat()), "gfx.map(map, 5, 0, { layer = 'sky' })").picture();
    assert_pixels(&sky, 0, |x, y| inside(x, y, [0, 20, 64, 4]).map_or(Rgba::BLACK, |(x, y)| coded((x + 11) % 16, y)));
}

#[test]
fn animated_tiles_follow_the_ticks() {
    let mut machine = scene(tmx(1, 1, &layer("a", 1, 1, "4", "")), "gfx.map(map, 0, 0)").boot();
    let shown =
        (0..12).map(|_| machine.tick(Input::idle()).map(|()| machine.frame().quads[0].source[0] / 4 + 1).unwrap());
    assert_eq!(shown.collect::<Vec<_>>(), [1, 1, 1, 1, 1, 1, 2, 2, 2, 1, 1, 1]);
}

#[test]
fn only_what_is_on_screen_is_drawn() {
    let cells = vec!["1"; 300 * 300].join(",");
    let mut machine =
        scene(tmx(300, 300, &layer("a", 300, 300, &cells, "")), "gfx.camera(601, 800) gfx.map(map, 0, 0)").boot();
    machine.tick(Input::idle()).unwrap();
    assert_eq!(machine.frame().quads.len(), 17 * 16);
}

#[test]
fn tiles_objects_and_properties_can_be_read_and_one_copy_changed() {
    let objects = "<objectgroup name='things'>
        <object id='7' name='door' type='exit' x='1.1' y='2' width='3' height='4'><properties><property name='to' value='cave'/>
        <property name='glow' type='color' value='#ff102030'/></properties></object>
        <object id='8' gid='2' x='8' y='12' width='4' height='4'/><object id='9' x='5' y='5'><polygon points='0,0 2,3'/></object></objectgroup>";
    let body = r#"
        print(map.width, map.height, map.columns, map.tile_width, map.layers[2].kind, map:get("a", 1, 0))
        print(map:tile_properties(2).type, map:property(1, 0, "solid"), map:property(0, 0, "solid"), (map:get("a", -1, 0)))
        map:set("a", 0, 0, 3, { flip_y = true })
        print((assets.map("map.tmx"):get("a", 0, 0)), map:get("a", 0, 0))
        local door, wall, shape = table.unpack(map:objects("things"))
        print(door.id, door.name, door.type, door.x, door.height, door.properties.to, door.properties.glow == 0x102030)
        print(wall.tile, wall.type, wall.y, wall.properties.solid, shape.shape, shape.points[2].y)
        print(select(2, pcall(map.get, map, "b", 0, 0)))
        gfx.map(map, 0, 0, { layer = "things" })"#;
    let scratch = scene(tmx(2, 1, &(layer("a", 2, 1, "1,2147483650", "") + objects)), body);
    let expected = "8\t4\t2\t4\tobjects\t2\ttrue\tfalse\tfalse\nwall\ttrue\tnil\t0\n1\t3\tfalse\ttrue\tfalse\n7\tdoor\texit\t1.1\t4\tcave\ttrue\n\
                    2\twall\t8\ttrue\tpolygon\t8\nMap:get: `map` has no tile layer \"b\"; the choices are a\n";
    assert_eq!(scratch.ticks(1).ok(), expected);
    assert_pixels(&scratch.picture(), 0, |x, y| {
        inside(x, y, [8, 8, 4, 4]).map_or(Rgba::BLACK, |(x, y)| coded(4 + x, y))
    });
}

#[test]
fn an_edited_map_is_rewound() {
    let scratch = scene(
        tmx(2, 1, &layer("a", 2, 1, "1,1", "")),
        "map:set('a', 0, 0, map:get('a', 0, 0) % 4 + 1) gfx.map(map, 0, 0)",
    );
    scratch.run("cart --headless --ticks 20 --sync-test").ok();
}

#[test]
fn a_bad_map_is_refused_with_its_line() {
    let looped = "<objectgroup name='o'><object id='1' template='self.tx'/></objectgroup>";
    for (map, causes) in [
        (tmx(2, 1, &layer("a", 2, 1, "1", "")), &["map.tmx:8", "holds 1 cells"][..]),
        (tmx(4097, 1, ""), &["map.tmx:1", "4096x4096"]),
        (tmx(1, 1, "").replace("orthogonal", "isometric"), &["isometric"]),
        (tmx(1, 1, "").replace("tiles.png", "tile.png"), &["map.tmx:3", "did you mean `tiles.png`"]),
        (tmx(1, 1, "").replace("tiles.png", "../tiles.png"), &["outside the cart"]),
        (tmx(1, 1, "<layer>"), &["map.tmx:8", "well-formed"]),
        (tmx(1, 1, looped), &["includes itself"]),
        (tmx(1, 1, &"<group>".repeat(200)), &["limited to 128"]),
    ] {
        scene(map, "").with("self.tx", "<template><object template='self.tx'/></template>").ticks(0).refused(causes);
    }
}
