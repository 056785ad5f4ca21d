//! Pictures, tables and data, as carts load them.

use cart::Rgba;

use crate::support::*;

const SHOW_ROWS: &str = r#"
for _, row in assets.table("t.csv", { id = "integer", name = "text", speed = "number", boss = "boolean", note = "text?" }) do
    print(row.id + 1, row.name, row.speed * 2, row.boss, row.note)
end
return {}"#;

#[test]
fn the_colour_key_applies_only_to_pictures_with_no_alpha_of_their_own() {
    const KEY: Rgba = Rgba::rgb(0xff00ff);
    let keyed = paint(4, 4, |x, y| if x == y { KEY } else { coded(x, y) });
    let own_alpha = paint(4, 4, |x, y| if (x, y) == (3, 0) { Rgba::CLEAR } else { keyed.get(x, y).unwrap() });
    let body = "gfx.clear(0x004000) for i, name in { 'a.bmp', 'b.png', 'c.png' } do gfx.sprite(assets.image(name), 0, 4 * i - 4) end";
    let scratch = Scratch::drawing("", body)
        .manifest("resolution = [64, 64]\ncolor_key = '#ff00ff'")
        .with("c.png", own_alpha.to_png());
    let scratch = scratch
        .with("a.bmp", rgb_file(&keyed, image::ImageFormat::Bmp))
        .with("b.png", rgb_file(&keyed, image::ImageFormat::Png));
    assert_pixels(&scratch.screenshot(1), 0, |x, y| {
        let pixel = if y < 8 { keyed.get(x, y % 4).filter(|&pixel| pixel != KEY) } else { own_alpha.get(x, y - 8) };
        pixel.filter(|pixel| pixel.alpha() > 0).unwrap_or(Rgba::rgb(0x004000))
    });
}

#[test]
fn a_picture_that_is_too_large_or_damaged_is_refused_by_name() {
    let mut boastful = rgb_file(&paint(1, 1, coded), image::ImageFormat::Bmp);
    boastful[18..22].copy_from_slice(&8193u32.to_le_bytes());
    for (bytes, cause) in
        [(boastful, "limited to 8192x8192"), (paint(9, 9, coded).to_png()[..60].to_vec(), "cannot be read")]
    {
        Scratch::new("assets.image('a.png')").with("a.png", bytes).ticks(0).refused(&["main.luau:1", "a.png", cause]);
    }
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let clean = "id,name,speed,boss,note\n1,007,1.5,true,\"a, b\"\n2,好,2,false,\n";
    let utf16: Vec<u8> = format!("\u{feff}{}", clean.replace(',', "\t").replace("a\t", "a,"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for (settings, bytes) in [
        ("", clean.into()),
        ("", utf16),
        ("", clean.replace('\n', "\r").into()),
        ("", "\u{feff}Enemies;;;;\r\n;;;;\r\n Speed ;ID;Name;BOSS;Note;extra\r\n1,5;1;007;TRUE;a, b;x\r\n\r\n2,0;2;好;no;;y\r\n".into()),
        ("", format!("sep=,\n{clean}").into()),
        ("encoding = 'gbk'", encoding_rs::GBK.encode(clean).0.into_owned()),
    ] {
        assert_eq!(Scratch::new(SHOW_ROWS).manifest(settings).with("t.csv", bytes).ticks(0).ok(), "2\t007\t3\ttrue\ta, b\n3\t好\t4\tfalse\tnil\n");
    }
}

#[test]
fn a_bad_table_names_the_file_the_row_and_the_column() {
    let header = "id,name,speed,boss\n";
    for (bytes, causes) in [
        (format!("{header}\n1,a,fast,no").into(), &["t.csv:3: row 3, column `speed`: `fast`"][..]),
        (format!("{header}1.5,a,1,no").into(), &["column `id`", "whole number"]),
        (format!("{header}1,a,\"1,250\",no").into(), &["column `speed`", "fraction or thousands"]),
        (format!("{header}1,,1,no").into(), &["column `name`", "empty"]),
        (format!("{header}1,a,1,5,no").into(), &["t.csv:2", "5 cells under 4 headings"]),
        (format!("{header}1,\"a,1,no\n2,b,1,no").into(), &["t.csv:2", "never closes"]),
        ("id,name,sped,boss\n".into(), &["no column `speed`", "is it `sped`"]),
        ([header.as_bytes(), b"1,\xba\xc3,1,no"].concat(), &["t.csv:2", "encoding"]),
    ] {
        Scratch::new(SHOW_ROWS).with("t.csv", bytes as Vec<u8>).ticks(0).refused(causes);
    }
}

#[test]
fn untyped_tables_and_data_come_as_written_and_fresh_each_time() {
    let main = r#"
        local rows, json, toml = assets.table("t.tsv"), assets.data("d.json"), assets.data("d.toml")
        print(rows[1].Code, rows[1].Note == " x ", json.list[3], json.none, json.deep.ok, toml.ship.speed, toml.made)
        rows[1].Code, json.list[3] = nil, nil
        print(assets.table("t.tsv")[1].Code, assets.data("d.json").list[3])
        return {}"#;
    let scratch = Scratch::new(main)
        .with("t.tsv", "Code\tNote\n007\t x \n")
        .with("d.toml", "made = 2020-01-02\n[ship]\nspeed = 2.5");
    let scratch = scratch.with("d.json", r#"{"list": [1, null, 3], "none": null, "deep": {"ok": true}}"#);
    assert_eq!(scratch.ticks(0).ok(), "007\ttrue\t3\tnil\ttrue\t2.5\t2020-01-02\n007\t3\n");
}

#[test]
fn data_may_nest_to_the_limit_and_its_mistakes_have_lines() {
    let load = |text: String| Scratch::new("assets.data('d.json') return {}").with("d.json", text).ticks(0);
    load("[".repeat(128) + &"]".repeat(128)).ok();
    load("[".repeat(129) + &"]".repeat(129)).refused(&["limited to 128"]);
    load("{\n\"a\": 1,\n}".into()).refused(&["d.json:3"]);
}

#[test]
fn string_tables_follow_the_language_and_fall_back_to_the_first() {
    let scratch = Scratch::new("local s = assets.strings('s.csv') print(console.language(), s.hello, s.bye) return {}");
    let scratch =
        scratch.manifest("languages = ['en', 'zh']").with("s.csv", "key,en,zh\nhello,Hello,你好\nbye,Bye\\nnow,\n");
    for (language, expected) in [("zh-CN", "zh\t你好\tBye\nnow\n"), ("fr", "en\tHello\tBye\nnow\n")] {
        assert_eq!(scratch.run(&format!("cart --headless --ticks 0 --lang {language}")).ok(), expected);
    }
}
