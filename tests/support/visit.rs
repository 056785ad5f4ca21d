//! The shell, driven by events with no window.

use std::cell::RefCell;
use std::rc::Rc;

use canvas::Frame;
use cart::{Cart, Picture};
use input::{Action, Control, Event, Model, Source};
use machine::{Button, Device, Fault, Output};
use shell::{Options, Shell, Start};
use timeline::{Home, Library, Observer, Session};
use video::{Layer, Renderer, Scaler, Screen};

use super::*;

#[derive(Clone, Default)]
pub struct Log {
    pub printed: Rc<RefCell<String>>,
    pub warnings: Rc<RefCell<String>>,
}

impl Observer for Log {
    fn stepped(&mut self, _: u32, output: &Output, _: &Frame) {
        *self.printed.borrow_mut() += &output.printed;
    }

    fn failed(&mut self, _: Option<&Cart>, fault: &Fault) {
        *self.printed.borrow_mut() += &format!("failed: {}\n", fault.message);
    }

    fn ended(&mut self, _: &Session) {}

    fn warned(&mut self, warning: &str) {
        *self.warnings.borrow_mut() += warning;
    }

    fn hosting(&mut self, invitation: &str) {
        *self.warnings.borrow_mut() += invitation;
    }
}

pub struct Visit {
    pub shell: Shell<'static>,
    pub log: Log,
}

pub fn plug(pad: usize, is_known: bool) -> Event {
    Event::Connected { pad, model: Model { id: [1; 16], name: "Pad".into(), device: Device::Pad, is_known } }
}

impl Visit {
    pub fn new(scratch: &Scratch, start: Start, locale: &str) -> Self {
        Self::at(scratch.path("home"), start, locale)
    }

    pub fn at(home: std::path::PathBuf, start: Start, locale: &str) -> Self {
        let (home, log) = (Home::at(home), Log::default());
        let library = Library { bundled: &[], folder: home.carts() };
        let options = Options {
            locale: locale.into(),
            seed: Some(1),
            listen: Some("127.0.0.1:0".into()),
            ..Options::new(home, library, start)
        };
        let mut shell = Shell::new(options, Box::leak(Box::new(log.clone())));
        shell.controls.handle(plug(0, true));
        Self { shell, log }
    }

    pub fn launcher(scratch: &Scratch) -> Self {
        Self::new(scratch, Start::Launcher, "en")
    }

    pub fn playing(scratch: &Scratch) -> Self {
        Self::new(scratch, Start::Cart(timeline::Shelved::Path(scratch.path("cart"))), "en")
    }

    pub fn tick(&mut self, count: u32) {
        (0..count).for_each(|_| self.shell.tick());
    }

    /// Ticks until something that another thread does has happened.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut is_done: impl FnMut(&mut Self) -> bool) {
        desktop::wait_for(what, || {
            self.tick(1);
            is_done(self).then_some(())
        });
    }

    /// The first pad's control that usually does `action`.
    pub fn hold(&mut self, action: Action, down: bool) {
        use input::PadButton::*;
        let usual = [
            DPadUp,
            DPadDown,
            DPadLeft,
            DPadRight,
            South,
            East,
            West,
            North,
            LeftTrigger,
            RightTrigger,
            Start,
            Select,
            LeftTrigger2,
            RightTrigger2,
            Mode,
        ];
        self.shell.controls.handle(Event::Pad { pad: 0, control: Control::Named(usual[action as usize]), down });
    }

    /// Presses each of these buttons, or `menu`, half a second apart.
    pub fn press(&mut self, steps: &str) -> &mut Self {
        for step in steps.split(' ') {
            let action = Button::named(step.as_bytes()).map_or(Action::Menu, |button| Action::ALL[button as usize]);
            [true, false].into_iter().for_each(|down| self.hold(action, down));
            self.tick(30);
        }
        self
    }

    pub fn press_on(&mut self, source: Source, button: Button) {
        [true, false].into_iter().for_each(|down| self.shell.controls.handle(Event::Button { source, button, down }));
        self.tick(2);
    }

    /// What the carts have printed since the last call.
    pub fn printed(&mut self) -> String {
        self.log.printed.take()
    }

    pub fn ticks(&self) -> u32 {
        self.shell.session().unwrap().machine.ticks()
    }

    /// What a window of this size would show.
    pub fn picture(&mut self, size: [u16; 2]) -> Picture {
        self.shell.compose();
        let (view, mut renderer) = (self.shell.view(), Renderer::new(&GPU));
        let frames = [
            view.cart.as_deref().map(|frame| (frame, None)),
            view.own.map(|frame| (frame, None)),
            view.preview.map(|(frame, area)| (frame, Some(area))),
        ];
        let drawn = frames.into_iter().flatten().map(|(frame, inset)| {
            let mut screen = Screen::new(&GPU, frame.size);
            renderer.draw(frame, &mut screen).unwrap();
            (screen, inset)
        });
        let (drawn, target): (Vec<_>, _) = (drawn.collect(), Screen::new(&GPU, size));
        let layers: Vec<_> = drawn.iter().map(|(screen, inset)| Layer { screen, inset: *inset }).collect();
        Scaler::new(&GPU, video::TextureFormat::Rgba8Unorm).draw(&layers, self.shell.settings().scaling, &target);
        target.read(&GPU).unwrap()
    }
}

pub fn shelve(scratch: &Scratch, name: &str, main: &str) {
    scratch.write(&format!("home/carts/{name}/cart.toml"), MANIFEST);
    scratch.write(&format!("home/carts/{name}/main.luau"), main);
}
