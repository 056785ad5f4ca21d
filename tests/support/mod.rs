//! Scratch carts, and ways to run them.

pub mod desktop;
pub mod listening;
pub mod relay;
pub mod visit;

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::{Arc, LazyLock, Mutex};

use cart::{Cart, Picture, Rgba};
use machine::{Input, Launch, Machine};
use tempfile::TempDir;
use video::{Gpu, Renderer, Screen};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const CARTWHEEL: &str = env!("CARGO_BIN_EXE_cartwheel");
pub const MANIFEST: &str = "format = 1\nid = 'scratch'\ntitle = 'Scratch'\n";

pub static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::off_screen().unwrap());

/// A folder that is the working directory and the home of each run, with a cart in `cart/`.
pub struct Scratch(TempDir);

pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{}{}", self.out, self.err);
        self.out
    }

    /// Exit status 1, with each of `causes` in the diagnostics.
    #[track_caller]
    pub fn refused(self, causes: &[&str]) -> Self {
        assert_eq!(self.status, Some(1), "{}{}", self.out, self.err);
        assert!(!self.err.contains("panicked"), "{}", self.err);
        causes.iter().for_each(|cause| assert!(self.err.contains(cause), "no {cause:?} in: {}", self.err));
        self
    }
}

impl Scratch {
    pub fn new(main: &str) -> Self {
        Self(tempfile::tempdir().unwrap()).with("cart.toml", MANIFEST).with("main.luau", main)
    }

    /// A 64x64 cart whose `draw` is `body`, after `setup`.
    pub fn drawing(setup: &str, body: &str) -> Self {
        Self::new(&format!("{setup}\nreturn {{ draw = function()\n{body}\nend }}")).manifest("resolution = [64, 64]")
    }

    pub fn manifest(self, settings: &str) -> Self {
        self.with("cart.toml", format!("{MANIFEST}{settings}"))
    }

    /// Adds a file to the cart.
    pub fn with(self, path: &str, contents: impl AsRef<[u8]>) -> Self {
        self.write(&format!("cart/{path}"), contents);
        self
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    /// The names in a folder, sorted, but for a lock.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|name: &String| name != ".lock");
        names.sort();
        names
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.read(path)).unwrap()
    }

    pub fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.path(path)).unwrap()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("CARTWHEEL_HOME", self.path("home"))
            .env("LANG", "C")
            .env("XDG_RUNTIME_DIR", self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("LANGUAGE").env_remove("LC_ALL");
        command
    }

    /// `arguments` are split at spaces.
    pub fn run(&self, arguments: &str) -> Ran {
        self.command(CARTWHEEL).args(arguments.split(' ')).output().unwrap().into()
    }

    /// Like `run`, but the system ends it past this much memory, or past a minute of processor time.
    pub fn run_capped(&self, mebibytes: u64, arguments: &str) -> Ran {
        // Untouched address space counts too: a script's arena is 512 MiB of it.
        let caps = [format!("--data={}", (mebibytes + 512) << 20), "--cpu=60".into(), CARTWHEEL.into()];
        self.command("prlimit").args(caps).args(arguments.split(' ')).output().unwrap().into()
    }

    pub fn ticks(&self, count: u32) -> Ran {
        self.run(&format!("run cart --headless --ticks {count}"))
    }

    #[track_caller]
    pub fn screenshot(&self, ticks: u32) -> Picture {
        self.run(&format!("run cart --headless --ticks {ticks} --screenshot shot.png")).ok();
        open_picture(&self.path("shot.png"))
    }

    pub fn boot(&self) -> Machine {
        boot(&self.path("cart"), &Launch::default())
    }

    /// The first tick's pixels, drawn in this process.
    pub fn picture(&self) -> Picture {
        let mut machine = self.boot();
        machine.tick(Input::idle()).unwrap();
        render(machine.frame()).0
    }
}

pub fn boot(cart: &Path, launch: &Launch) -> Machine {
    let mut machine = Machine::new(Arc::new(Cart::open(cart).unwrap()), launch).unwrap();
    machine.start().unwrap_or_else(|fault| panic!("{fault}"));
    machine
}

/// What the lines of a script print as it starts.
#[track_caller]
pub fn printed(lines: &str) -> String {
    Scratch::new(&format!("{lines}\nreturn {{}}")).ticks(0).ok()
}

pub fn render(frame: &canvas::Frame) -> (Picture, video::Statistics) {
    static RENDERER: LazyLock<Mutex<Renderer>> = LazyLock::new(|| Mutex::new(Renderer::new(&GPU)));
    let mut screen = Screen::new(&GPU, frame.size);
    let statistics = RENDERER.lock().unwrap().draw(frame, &mut screen).unwrap();
    (screen.read(&GPU).unwrap(), statistics)
}

pub fn open_picture(file: &Path) -> Picture {
    let image = image::open(file).unwrap().into_rgba8();
    paint(image.width(), image.height(), |x, y| Rgba(image.get_pixel(x as u32, y as u32).0))
}

pub fn paint(width: u32, height: u32, pixel: impl Fn(i32, i32) -> Rgba) -> Picture {
    let cells: Vec<_> = (0..width * height).map(|at| pixel((at % width) as i32, (at / width) as i32)).collect();
    Picture::from_cells(width, height, &cells)
}

/// A colour that tells which pixel it is.
pub fn coded(x: i32, y: i32) -> Rgba {
    Rgba([10 + 7 * x as u8, 20 + 9 * y as u8, 200, 255])
}

pub fn rgb_file(picture: &Picture, format: image::ImageFormat) -> Vec<u8> {
    let image = image::load_from_memory(&picture.to_png()).unwrap().into_rgb8();
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// A failure leaves both pictures behind.
#[track_caller]
pub fn assert_pixels(actual: &Picture, tolerance: u8, expected: impl Fn(i32, i32) -> Rgba) {
    let expected = paint(actual.width(), actual.height(), expected);
    let cells = (0..actual.height() as i32).flat_map(|y| (0..actual.width() as i32).map(move |x| (x, y)));
    let mut wrong = cells.map(|(x, y)| (x, y, actual.get(x, y).unwrap(), expected.get(x, y).unwrap()));
    if let Some((x, y, got, wanted)) =
        wrong.find(|(.., a, b)| a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > tolerance))
    {
        let name =
            format!("{}/{}", env!("CARGO_TARGET_TMPDIR"), std::thread::current().name().unwrap().replace("::", "-"));
        fs::write(format!("{name}-actual.png"), actual.to_png()).unwrap();
        fs::write(format!("{name}-expected.png"), expected.to_png()).unwrap();
        panic!("at {x}, {y}: expected {wanted:?}, got {got:?}; see {name}-*.png");
    }
}

/// Where `x, y` is within a box, if it is.
pub fn inside(x: i32, y: i32, [left, top, width, height]: [i32; 4]) -> Option<(i32, i32)> {
    ((left..left + width).contains(&x) && (top..top + height).contains(&y)).then_some((x - left, y - top))
}

pub fn mixed(under: Rgba, over: Rgba, opacity: f64) -> Rgba {
    Rgba(std::array::from_fn(|i| {
        (f64::from(under.0[i]) * (1.0 - opacity) + f64::from(over.0[i]) * opacity).round() as u8
    }))
}

/// Each frame as it is seen, with its milliseconds.
pub fn read_gif(bytes: &[u8]) -> Vec<(Picture, u32)> {
    let frames = image::AnimationDecoder::into_frames(image::codecs::gif::GifDecoder::new(Cursor::new(bytes)).unwrap());
    let frame = |frame: image::Frame| {
        let (image, time) = (frame.buffer(), std::time::Duration::from(frame.delay()));
        (
            paint(image.width(), image.height(), |x, y| Rgba(image.get_pixel(x as u32, y as u32).0)),
            time.as_millis() as u32,
        )
    };
    frames.map(Result::unwrap).map(frame).collect()
}

/// Lines for `--input`, in which a player mashes the d-pad and the face buttons.
pub fn mashing(seed: u64, player: usize, ticks: u32) -> String {
    let mut random = world::Random::new(seed);
    let line = |tick: u32| {
        let [across, down, face] =
            [["left", "right", ""], ["up", "down", ""], ["a", "x", "y"]].map(|names| names[random.below(3) as usize]);
        // The menus are passed with a alone.
        let held = if tick < 420 { ["a", ""][tick as usize / 7 % 2].into() } else { format!("{across} {down} {face}") };
        format!("{tick} p{player} {held}\n")
    };
    (0..ticks).step_by(7).map(line).collect()
}

pub fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in entries {
        writer.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(contents).unwrap();
    }
    writer.finish().unwrap().into_inner()
}
