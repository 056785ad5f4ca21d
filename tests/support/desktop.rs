//! A virtual X display with a window manager, for the real window.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use cart::{Picture, Rgba};

use super::{Ran, Scratch, paint};

pub const WITH_PADS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tools/rig/with_pads.py");
pub const WITH_SPEAKER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tools/rig/with-speaker");
/// Long enough for the busiest machine. Nothing waits this long unless the test is failing.
const PATIENCE: Duration = Duration::from_secs(60);

/// A process that ends with the test.
pub struct Process(pub Option<Child>);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(Some(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()))
    }

    /// The next line of its standard output.
    pub fn line(&mut self) -> String {
        let bytes = BufReader::with_capacity(1, self.0.as_mut().unwrap().stdout.as_mut().unwrap());
        bytes.lines().next().unwrap().unwrap()
    }

    pub fn finish(mut self) -> Ran {
        wait_within(5 * PATIENCE, "the program to end", || self.0.as_mut().unwrap().try_wait().unwrap());
        self.0.take().unwrap().wait_with_output().unwrap().into()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(mut child) = self.0.take() {
            // A kill would leave the X server's lock file behind.
            Command::new("sh").args(["-c", &format!("kill {}", child.id())]).status().ok();
            child.wait().ok();
        }
    }
}

#[track_caller]
pub fn wait_for<T>(what: &str, look: impl FnMut() -> Option<T>) -> T {
    wait_within(PATIENCE, what, look)
}

#[track_caller]
fn wait_within<T>(patience: Duration, what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < patience, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(40));
    }
}

pub struct Desktop<'a> {
    scratch: &'a Scratch,
    display: String,
    _processes: [Process; 2],
    _turn: MutexGuard<'static, ()>,
}

impl<'a> Desktop<'a> {
    pub const SIZE: [i32; 2] = [1400, 900];

    pub fn open(scratch: &'a Scratch) -> Self {
        // Windows run in real time, so they take turns.
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let screen = format!("{}x{}x24", Self::SIZE[0], Self::SIZE[1]);
        let mut server = Process::start(scratch.command("Xvfb").args([
            "-displayfd",
            "1",
            "-noreset",
            "-nocursor",
            "-screen",
            "0",
            &screen,
            "-fbdir",
            ".",
        ]));
        let display = format!(":{}", server.line());
        let manager = Process::start(
            scratch
                .command("openbox")
                .args(["--startup", "touch ready"])
                .env("DISPLAY", &display)
                .env("HOME", scratch.path("")),
        );
        wait_for("the window manager", || scratch.path("ready").exists().then_some(()));
        Self { scratch, display, _processes: [manager, server], _turn: turn }
    }

    /// Runs with no sound card, unless `words` bring one.
    pub fn command(&self, words: &[&str]) -> Command {
        let mut command = self.scratch.command(words[0]);
        command
            .args(&words[1..])
            .env("DISPLAY", &self.display)
            .env("ALSA_CONFIG_PATH", "/dev/null")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        Ran::from(self.command(&["xdotool"]).args(arguments.split(' ')).output().unwrap()).out.trim().into()
    }

    #[track_caller]
    pub fn wait_for_title(&self, title: &str) {
        wait_for(title, || (self.xdotool("getactivewindow getwindowname") == title).then_some(()));
    }

    /// The inside of a window.
    pub fn photograph(&self, window: &str) -> Option<Picture> {
        let field = |text: &str, name: &str| {
            text.lines().find_map(|line| line.trim().strip_prefix(name)?.trim().parse::<i32>().ok())
        };
        let facts = Ran::from(self.command(&["xwininfo", "-id", window]).output().unwrap()).out;
        let [left, top, width, height] =
            ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"].map(|name| field(&facts, name));
        let (left, top) = (left?, top?);
        // The screen is an XWD file, whose pixels are its last bytes.
        let file = self.scratch.read("Xvfb_screen0");
        let pixels = &file[file.len() - (4 * Self::SIZE[0] * Self::SIZE[1]) as usize..];
        Some(paint(width? as u32, height? as u32, |x, y| {
            match pixels.get((4 * ((top + y) * Self::SIZE[0] + left + x)) as usize..) {
                Some(&[blue, green, red, ..]) => Rgba([red, green, blue, 255]),
                _ => Rgba::CLEAR,
            }
        }))
    }
}
