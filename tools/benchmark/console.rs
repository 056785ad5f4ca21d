//! What a player or an author waits for, through the shell.

use std::path::Path;
use std::time::Duration;

use canvas::Frame;
use cart::{Cart, Picture, Rgba};
use input::{Event, Source};
use machine::{Button, Fault, Output};
use shell::{Options, Shell, Start};
use timeline::{Home, Library, Observer, Session, Shelved};
use video::{Gpu, Renderer, Screen};

use crate::carts::{GAMES, copy, open, scratch, workload};
use crate::{Filter, median, timed};

pub struct Deaf;

impl Observer for Deaf {
    fn stepped(&mut self, _: u32, _: &Output, _: &Frame) {}

    fn failed(&mut self, _: Option<&Cart>, fault: &Fault) {
        panic!("{fault}");
    }

    fn ended(&mut self, _: &Session) {}

    fn warned(&mut self, _: &str) {}
}

pub fn options(home: &Path, start: Start) -> Options {
    let home = Home::at(home.into());
    std::fs::create_dir_all(home.carts()).expect("a scratch folder");
    Options::new(home.clone(), Library { bundled: &[], folder: home.carts() }, start)
}

fn set(shell: &mut Shell, button: Button, down: bool) {
    shell.controls.handle(Event::Button { source: Source::SharedKeys, button, down });
}

fn pack(folder: &Path, file: &Path) {
    cart::packing::pack(&open(folder), file, &mut |_| ()).expect("the cart packs");
}

/// From the press to the first tick's frame being drawn.
fn launch(gpu: &Gpu, id: &str) -> String {
    let times = (0..5).map(|_| {
        let (home, observer) = (scratch(), &mut Deaf);
        let options = options(home.path(), Start::Launcher);
        pack(copy(id, None).path(), &options.library.folder.join("a.cart"));
        let (mut shell, mut renderer, mut screen) =
            (Shell::new(options, observer), Renderer::new(gpu), Screen::new(gpu, [1, 1]));
        let mut show = |shell: &mut Shell| {
            shell.tick();
            shell.compose();
            let view = shell.view();
            view.cart.as_deref().or(view.own).into_iter().for_each(|frame| drop(renderer.draw(frame, &mut screen)));
            gpu.wait().expect("the frame draws");
        };
        show(&mut shell);
        set(&mut shell, Button::A, true);
        timed(|| {
            while shell.session().is_none_or(|session| session.machine.ticks() == 0) {
                show(&mut shell);
            }
        })
    });
    format!("{:.0} ms", median(times.collect()))
}

fn browse(count: usize) -> String {
    let (home, observer) = (scratch(), &mut Deaf);
    let options = options(home.path(), Start::Launcher);
    let first = options.library.folder.join("first.cart");
    pack(copy("kingsblade", None).path(), &first);
    (1..count)
        .for_each(|number| std::fs::hard_link(&first, first.with_file_name(format!("{number}.cart"))).expect("a link"));
    let mut opened = None;
    let opening = timed(|| opened = Some(Shell::new(options, observer)));
    let mut shell = opened.expect("it was just made");
    set(&mut shell, Button::Right, true);
    let frame = |_| {
        std::thread::sleep(Duration::from_millis(16));
        timed(|| {
            shell.tick();
            shell.compose();
        })
    };
    format!("opens in {opening:.0} ms; the slowest frame's CPU is {:.2} ms", (0..300).map(frame).fold(0.0, f64::max))
}

/// From saving a picture to the frame that has it, at 60 ticks a second.
fn swap(side: u32) -> String {
    let (home, folder, observer) = (scratch(), workload("one_sprite", 1), &mut Deaf);
    let save = |color: u32| {
        let picture = Picture::filled(side, side, Rgba::rgb(color));
        (picture.to_png(), picture.fingerprint())
    };
    std::fs::write(folder.path().join("ball.png"), save(0).0).expect("a scratch file");
    let mut shell = Shell::new(options(home.path(), Start::Cart(Shelved::Path(folder.path().into()))), observer);
    let times = (1..8).map(save).map(|(png, wanted)| {
        timed(|| {
            std::fs::write(folder.path().join("ball.png"), png).expect("a scratch file");
            while shell
                .view()
                .cart
                .is_none_or(|frame| frame.pictures.iter().all(|picture| picture.fingerprint() != wanted))
            {
                std::thread::sleep(Duration::from_millis(16));
                shell.tick();
            }
        })
    });
    format!("{:.0} ms", median(times.collect()))
}

pub fn report(gpu: &Gpu, filter: &Filter) {
    GAMES
        .into_iter()
        .for_each(|(id, _)| filter.row(&format!("From choosing {id} to its first frame"), || launch(gpu, id)));
    [5, 1000]
        .into_iter()
        .for_each(|count| filter.row(&format!("Scrolling a launcher of {count} carts"), || browse(count)));
    [16, 2048]
        .into_iter()
        .for_each(|side| filter.row(&format!("Swapping in an edited {side}x{side} picture"), || swap(side)));
}
