//! Screenshots, GIFs and kept replays. Pictures are drawn and compressed on other threads, so play never waits.

use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use cart::Problem;
use cart::packing::{unwritable, write_atomically};
use timeline::{Replay, dated, write_new};
use video::{Camera, Gif};

use crate::Shell;
use crate::words::fill;

/// Gives the file to tell the player of, if there is one.
type Job = JoinHandle<Result<Option<PathBuf>, String>>;

/// Dropping it waits for the files.
#[derive(Default)]
pub struct Darkroom(Vec<Job>);

impl Darkroom {
    pub fn develop(&mut self, job: impl FnOnce(&mut Camera) -> Result<Option<PathBuf>, String> + Send + 'static) {
        self.0.push(std::thread::spawn(|| job(&mut Camera::new()?)));
    }

    pub fn take_finished(&mut self) -> Option<Result<Option<PathBuf>, String>> {
        let finished = self.0.iter().position(Job::is_finished)?;
        self.0.remove(finished).join().ok()
    }
}

impl Drop for Darkroom {
    fn drop(&mut self) {
        self.0.drain(..).for_each(|job| drop(job.join()));
    }
}

impl Shell<'_> {
    pub(crate) fn report_kept(&mut self, outcome: Result<PathBuf, String>) {
        match outcome {
            Ok(file) => self.inform(fill(self.words().kept, file.display())),
            Err(cause) => self.warn(fill(self.words().not_kept, cause)),
        }
    }

    pub(crate) fn take_screenshot(&mut self) {
        let Some(play) = self.play() else { return };
        let (frame, name, folder) =
            (play.frame().into_owned(), dated(&play.cart().manifest.id), self.options.home.captures());
        self.darkroom.develop(move |camera| {
            let png = camera.photograph(&frame)?.to_png();
            write_new(&folder, &name, "png", |file| write_atomically(file, &png))
                .map(Some)
                .map_err(|problem| problem.to_string())
        });
    }

    pub(crate) fn save_clip(&mut self) {
        let Some(play) = self.play() else { return };
        let (frames, size) = (play.clip.frames(), play.cart().manifest.resolution);
        let (name, folder) = (dated(&play.cart().manifest.id), self.options.home.captures());
        self.darkroom.develop(move |camera| {
            let write = |file: &Path| {
                let mut gif = Gif::new(Vec::new(), size).map_err(|error| unwritable(file, error))?;
                for frame in &frames {
                    let picture = camera.photograph(frame).map_err(|cause| Problem::new("", cause))?;
                    gif.add(picture).map_err(|error| unwritable(file, error))?;
                }
                write_atomically(file, &gif.finish().map_err(|error| unwritable(file, error))?)
            };
            write_new(&folder, &name, "gif", write).map(Some).map_err(|problem| problem.to_string())
        });
        self.inform(self.words().making_clip.into());
    }

    /// `note` ends the file's name.
    pub(crate) fn shelve_replay(&self, replay: cart::Result<Replay>, note: &str) -> Result<PathBuf, String> {
        replay.and_then(|replay| replay.shelve(&self.options.home, note)).map_err(|problem| problem.to_string())
    }

    pub(crate) fn keep_replay(&mut self) {
        self.settle_swaps();
        if let Some(replay) = self.play().map(|play| play.session.recording()) {
            self.report_kept(self.shelve_replay(replay, ""));
        }
    }
}
