//! Prints what a run prints, and keeps what the flags ask for of the first one.

use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use atomic_write_file::AtomicWriteFile;
use audio::Recorder;
use canvas::Frame;
use cart::packing::{unwritable, write_atomically};
use cart::{Cart, Picture};
use machine::Fault;
use timeline::{Observer, Session};
use video::{Gpu, Renderer, Screen};

use crate::arguments::Viewing;
use crate::report::{self, Failed};

/// Set by Ctrl+C, so that saves and captures are finished before the program ends.
pub static STOP: AtomicBool = AtomicBool::new(false);

/// A WAV file's sizes are 32 bits.
const MOST_WAV_TICKS: u32 = (u32::MAX - 1024) / (4 * Recorder::TICK_FRAMES as u32);

/// Draws frames with no window.
pub struct Camera {
    gpu: Gpu,
    renderer: Renderer,
    screen: Screen,
}

impl Camera {
    pub fn new() -> Result<Self, String> {
        let gpu = Gpu::off_screen()?;
        Ok(Self { renderer: Renderer::new(&gpu), screen: Screen::new(&gpu, [1, 1]), gpu })
    }

    fn draw(&mut self, frame: &Frame) -> Result<(), String> {
        self.renderer.draw(frame, &mut self.screen).and_then(|_| self.gpu.wait())
    }

    pub fn photograph(&mut self, frame: &Frame) -> Result<Picture, String> {
        self.draw(frame).and_then(|()| self.screen.read(&self.gpu))
    }
}

struct Tape<'a> {
    recorder: Recorder,
    writer: hound::WavWriter<BufWriter<&'a mut AtomicWriteFile>>,
    ticks: u32,
}

pub struct Capture<'a> {
    viewing: &'a Viewing,
    record: Option<PathBuf>,
    camera: Option<Camera>,
    tape: Option<Tape<'a>>,
    /// Whether the first session is over.
    finished: bool,
    checksum: Option<u64>,
    failed: bool,
}

/// Calls `run` with an observer, then finishes the files.
pub fn around(
    viewing: &Viewing,
    record: Option<PathBuf>,
    run: impl FnOnce(&mut Capture) -> Result<(), Failed>,
) -> Result<(), Failed> {
    ctrlc::set_handler(|| STOP.store(true, Ordering::Relaxed)).ok();
    let open = |file: &Path| AtomicWriteFile::open(file).map_err(|error| unwritable(file, error));
    // Better to find out now than after an hour of play.
    for file in [&record, &viewing.screenshot].into_iter().flatten().filter(|file| !file.exists()) {
        open(file)?;
    }
    let wav_path = viewing.wav.as_deref().unwrap_or(Path::new(""));
    let mut wav_file = viewing.wav.as_deref().map(open).transpose()?;
    let format = hound::WavSpec {
        channels: 2,
        sample_rate: Recorder::RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let writer = wav_file.as_mut().map(|file| hound::WavWriter::new(BufWriter::new(file), format)).transpose();
    let tape = writer.map_err(|error| unwritable(wav_path, error))?.map(|writer| Tape {
        recorder: Recorder::default(),
        writer,
        ticks: 0,
    });
    let camera = (viewing.render || viewing.screenshot.is_some()).then(Camera::new).transpose()?;

    let mut capture = Capture { viewing, record, camera, tape, finished: false, checksum: None, failed: false };
    let outcome = run(&mut capture);
    let (finalized, checksum, failed) =
        (capture.tape.take().map(|tape| tape.writer.finalize()), capture.checksum, capture.failed);
    drop(capture);
    if let Some((finalized, file)) = finalized.zip(wav_file) {
        finalized.and_then(|()| Ok(file.commit()?)).map_err(|error| unwritable(wav_path, error))?;
    }
    if let Some(checksum) = checksum.filter(|_| viewing.checksum) {
        report::line(&format!("checksum {checksum:016x}"));
    }
    if failed { Err(Failed) } else { outcome }
}

impl Capture<'_> {
    fn follow(&mut self, session: &Session) -> Result<(), Failed> {
        if let Some((tape, file)) = self.tape.as_mut().zip(self.viewing.wav.as_ref()) {
            tape.recorder.hear(&session.machine.output().sounds);
            if tape.ticks == MOST_WAV_TICKS {
                return Err(unwritable(file, "a WAV file is limited to 4 GiB, about six hours").into());
            }
            if tape.ticks < session.machine.ticks() {
                tape.ticks += 1;
                let mut samples = tape.writer.get_i16_writer(2 * Recorder::TICK_FRAMES as u32);
                tape.recorder.tick().as_flattened().iter().for_each(|&sample| samples.write_sample(sample));
                samples.flush().map_err(|error| unwritable(file, error))?;
            }
        }
        if let Some(camera) = self.camera.as_mut().filter(|_| self.viewing.render) {
            camera.draw(session.machine.frame())?;
        }
        Ok(())
    }

    fn keep(&mut self, session: &Session) -> Result<(), Failed> {
        self.checksum = Some(session.checksum()).filter(|_| !self.failed);
        if let Some((file, recording)) = self.record.as_ref().zip(session.recording()) {
            recording.save(file)?;
        }
        if let Some((file, camera)) = self.viewing.screenshot.as_ref().zip(self.camera.as_mut()) {
            write_atomically(file, &camera.photograph(session.machine.frame())?.to_png())?;
        }
        match session.departure() {
            Some(tick) => Err(format!("the run departs from the recording at tick {tick}, or just before it").into()),
            None => Ok(()),
        }
    }
}

impl Observer for Capture<'_> {
    fn stepped(&mut self, session: &Session) {
        let printed = &session.machine.output().printed;
        let is_read = printed.is_empty() || report::print(printed);
        let broke = !self.finished && self.follow(session).is_err();
        self.failed |= broke;
        if broke || !is_read && !self.viewing.has_window() {
            STOP.store(true, Ordering::Relaxed);
        }
    }

    fn failed(&mut self, cart: Option<&Cart>, fault: &Fault) {
        report::fault(cart, fault);
        self.failed = true;
    }

    fn ended(&mut self, session: &Session) {
        if !std::mem::replace(&mut self.finished, true) {
            self.failed |= self.keep(session).is_err();
        }
    }

    fn warned(&mut self, warning: &str) {
        report::warning(warning);
    }
}
