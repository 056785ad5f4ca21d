//! Wayland, OpenGL, and a sound card that goes away.

use cart::Rgba;

use crate::support::desktop::{Desktop, Process, WITH_SPEAKER, wait_for};
use crate::support::listening::{read_wav, rms};
use crate::support::*;

/// With layers, text, turned sprites, blends and several atlas entries.
const BUSY_SCENE: &str = "run sky-lancer --headless --ticks 600 --input input.txt --screenshot shot.png";

#[test]
fn opengl_draws_what_vulkan_draws() {
    let scratch = Scratch::new("");
    scratch.write("input.txt", mashing(1, 1, 600));
    let [vulkan, opengl] = ["vulkan", "gl"].map(|backend| {
        Ran::from(
            scratch.command(CARTWHEEL).args(BUSY_SCENE.split(' ')).env("WGPU_BACKEND", backend).output().unwrap(),
        )
        .ok();
        open_picture(&scratch.path("shot.png"))
    });
    assert_pixels(&opengl, 1, |x, y| vulkan.get(x, y).unwrap());
}

/// Wayland's compositor is itself a window on the X display, so it can be seen and typed into.
#[test]
fn a_window_shows_the_cart_and_takes_keys_on_x11_and_wayland_with_vulkan_and_opengl() {
    let scratch = Scratch::drawing("", "gfx.clear(if input.held('a') then 0x30c060 else 0x2040c0)");
    let desktop = Desktop::open(&scratch);
    for (on_wayland, backend) in [(false, "gl"), (true, "vulkan"), (true, "gl")] {
        let socket = format!("wayland-{backend}");
        let mut command = desktop.command(&[CARTWHEEL, "cart"]);
        let _compositor = on_wayland.then(|| {
            let words = [
                "weston",
                "--backend=x11-backend.so",
                "--shell=kiosk-shell.so",
                "--use-pixman",
                "--no-config",
                "--socket",
                &socket,
            ];
            let compositor = Process::start(&mut desktop.command(&words));
            wait_for("the compositor", || scratch.path(&socket).exists().then_some(()));
            command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", &socket);
            compositor
        });
        let _console = Process::start(command.env("WGPU_BACKEND", backend));
        for (keys, color) in [("keyup z", 0x2040c0), ("keydown z", 0x30c060), ("keyup z", 0x2040c0)] {
            desktop.xdotool(keys);
            wait_for(&format!("{color:06x} on {backend}; Wayland: {on_wayland}"), || {
                let window = Some(desktop.xdotool("getactivewindow")).filter(|window| !window.is_empty())?;
                let seen = desktop.photograph(&window)?;
                (seen.get(seen.width() as i32 / 2, seen.height() as i32 / 2) == Some(Rgba::rgb(color))).then_some(())
            });
        }
    }
}

#[test]
fn sound_comes_back_on_a_new_card_after_the_first_has_gone() {
    let scratch = Scratch::new("audio.music(assets.sound('a.sfx')) return {}").with("a.sfx", "wave = sine\nhold = 2");
    let desktop = Desktop::open(&scratch);
    let card = |name: &str| {
        let script = format!("ln -sf \"${{PULSE_SERVER#unix:}}\" card; until [ -e {name}.done ]; do sleep 0.1; done");
        Process::start(&mut desktop.command(&[WITH_SPEAKER, &format!("{name}.wav"), "sh", "-c", &script]))
    };
    scratch.write("alsa.conf", "pcm.!default { type pulse }");
    let mut command = desktop.command(&[CARTWHEEL, "cart"]);
    command
        .env("ALSA_CONFIG_PATH", scratch.path("alsa.conf"))
        .env("PULSE_SERVER", format!("unix:{}", scratch.path("card").display()));
    let _console = Process::start(&mut command);
    for name in ["first", "second"] {
        let (card, file) = (card(name), scratch.path(&format!("{name}.wav")));
        wait_for("the tone", || {
            let heard = std::fs::read(&file).ok()?;
            (heard.iter().filter(|&&byte| byte != 0).count() > 100_000).then_some(())
        });
        scratch.write(&format!("{name}.done"), "");
        card.finish();
        assert!(read_wav(&file)[0].chunks(4800).any(|tenth| rms(tenth) > 0.2), "{name}");
    }
}
