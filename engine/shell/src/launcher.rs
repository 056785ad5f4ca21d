//! The shelf of cartridges.

use std::path::PathBuf;
use std::sync::Arc;

use canvas::text::{Align, Style};
use canvas::{Look, Rect, Shape, whole};
use cart::{Manifest, Picture, Problem, Rgba};
use timeline::{Library, Shelved};

use crate::theme::*;

const COVER: [i32; 2] = [192, 108];
const SPACING: f32 = 232.0;
const SHELF: i32 = 180;
/// Cases take these colours by their cart's id: the plastic, its lit edge and its shade.
const PLASTICS: [[u32; 3]; 5] = [
    [0x8e8aa8, 0xc4c1d9, 0x5c587a],
    [0xc9534f, 0xf08a74, 0x8a3045],
    [0x3f9a8f, 0x7ad1b5, 0x27626b],
    [0xd19a3d, 0xf5cf72, 0x96602f],
    [0x5873c4, 0x8fabf0, 0x3a468a],
];

struct Label {
    manifest: Manifest,
    cover: Option<Arc<Picture>>,
}

struct Cartridge {
    shelved: Shelved,
    /// Read only while it is near the screen, so that a large library costs no more than a small one.
    label: Option<Result<Label, Problem>>,
}

pub struct Launcher {
    cartridges: Vec<Cartridge>,
    folder: PathBuf,
    /// One past the last cartridge is the note on adding more.
    selected: usize,
    scroll: f32,
}

impl Launcher {
    pub fn new(library: &Library, last_played: Option<&Shelved>) -> Self {
        let cartridges: Vec<_> =
            library.shelf().into_iter().map(|shelved| Cartridge { shelved, label: None }).collect();
        let selected = cartridges.iter().position(|cartridge| Some(&cartridge.shelved) == last_played).unwrap_or(0);
        let mut launcher = Self { cartridges, folder: library.folder.clone(), selected, scroll: selected as f32 };
        launcher.update(0);
        launcher
    }

    /// Moves along the shelf, and says whether it could.
    pub fn update(&mut self, step: isize) -> bool {
        let before = self.selected;
        self.selected = before.saturating_add_signed(step).min(self.cartridges.len());
        let distance = self.selected as f32 - self.scroll;
        self.scroll += if distance.abs() < 0.004 { distance } else { distance * 0.25 };
        for (index, cartridge) in self.cartridges.iter_mut().enumerate() {
            match (index as f32 - self.scroll).abs() {
                ..2.5 => drop(cartridge.label.get_or_insert_with(|| read_label(&cartridge.shelved))),
                4.0.. => cartridge.label = None,
                _ => {}
            }
        }
        self.selected != before
    }

    pub fn selected(&self) -> Option<&Shelved> {
        self.cartridges.get(self.selected).map(|cartridge| &cartridge.shelved)
    }

    pub fn draw(&self, painter: &mut Painter) {
        self.draw_room(painter);
        let first = (self.scroll - 1.0).max(0.0) as usize;
        for index in (first..first + 4).filter(|&index| index <= self.cartridges.len()) {
            let offset = index as f32 - self.scroll;
            let (x, nearness) = (WIDTH / 2 + (offset * SPACING).round() as i32, (1.0 - offset.abs()).max(0.0));
            let lift = nearness * (6.0 + 1.5 * (painter.tick as f32 / 22.0).sin());
            let case = Rect::new(x - 106, SHELF - 138 - lift.round() as i32, 212, 138);
            painter.canvas.shape(
                Shape::Ellipse(Rect::new(x - 108, SHELF - 3, 216, 8)),
                true,
                Look::tinted(INK.with_alpha(150)),
            );
            match self.cartridges.get(index) {
                Some(Cartridge { label: Some(label), .. }) => draw_cartridge(painter, case, label),
                _ => draw_vacancy(painter, case),
            }
            painter.rounded(case, NIGHT.faded(0.6 * (1.0 - nearness)));
        }
        self.draw_details(painter);
        painter.footer(painter.words.launcher_hints);
        painter.hints(&format!("[menu] {}", painter.words.menu_hint), WIDTH - 12, FOOTER + 4, Align::Right);
    }

    fn draw_room(&self, painter: &mut Painter) {
        painter.canvas.clear(NIGHT);
        // A sunset of stripes that thicken towards the shelf.
        for (band, color) in [0x221d44, 0x2c2456, 0x3d2a66, 0x573273, 0x7a3d79].into_iter().enumerate() {
            let top = 44 + 28 * band as i32;
            painter.canvas.fill_rect(Rect::new(0, top, WIDTH, SHELF - top), Rgba::rgb(color));
            for (rise, thickness) in [(3, 2), (7, 1)] {
                painter.canvas.fill_rect(Rect::new(0, top - rise, WIDTH, thickness), Rgba::rgb(color));
            }
        }
        for star in 0..48u32 {
            let scatter = star.wrapping_mul(0x9e37_79b9).rotate_left(star % 13).wrapping_mul(0x85eb_ca6b);
            let x =
                ((scatter >> 8) as i32 % WIDTH - (self.scroll * (8 + 6 * (star % 3)) as f32) as i32).rem_euclid(WIDTH);
            let glow = 0.45 + 0.35 * (painter.tick as f32 / 30.0 + star as f32).sin();
            painter.canvas.fill_rect(Rect::new(x, 30 + (scatter >> 22) as i32 % 100, 1, 1), PAPER.faded(glow));
        }
        for (top, color) in [(-6, STEEL), (-5, Rgba::rgb(0x443c73)), (6, MIST), (7, DUSK), (10, INK), (12, NIGHT)] {
            painter.canvas.fill_rect(Rect::new(0, SHELF + top, WIDTH, HEIGHT), color);
        }
        painter.wheel(22, 17, 10, self.scroll * 2.1 + painter.tick as f32 / 150.0);
        let width =
            painter.canvas.text("CART", 39, 3, &Style { scale: 2, shadow: Some(INK), ..Style::plain(PAPER) }).width;
        painter.canvas.text("WHEEL", 39 + width, 3, &Style { scale: 2, shadow: Some(INK), ..Style::plain(GOLD) });
        if self.selected < self.cartridges.len() {
            let place = format!("{} / {}", self.selected + 1, self.cartridges.len());
            painter.canvas.text(&place, WIDTH - 12, 10, &Style { align: Align::Right, ..Style::plain(MIST) });
        }
    }

    fn draw_details(&self, painter: &mut Painter) {
        let words = painter.words;
        let (title, color, facts, about) = match self.cartridges.get(self.selected).map(|cartridge| &cartridge.label) {
            Some(None) => return,
            Some(Some(Ok(Label { manifest, .. }))) => {
                let players = match manifest.players {
                    1 => words.one_player.into(),
                    most => words.players.replace('#', &most.to_string()),
                };
                (manifest.title.as_str(), GOLD, players, manifest.description.clone())
            }
            Some(Some(Err(problem))) => (words.broken, CORAL, String::new(), problem.to_string()),
            None => {
                (words.add_carts, TEAL, String::new(), format!("{} {}", words.add_carts_how, self.folder.display()))
            }
        };
        let facts =
            painter.canvas.text(&facts, WIDTH - 28, SHELF + 17, &Style { align: Align::Right, ..Style::plain(TEAL) });
        painter.fitted(title, [28, SHELF + 17, WIDTH - 68 - facts.width], 1, Style::plain(color));
        painter.fitted(&about, [28, SHELF + 34, WIDTH - 56], 2, Style::plain(MIST));
    }
}

fn read_label(shelved: &Shelved) -> Result<Label, Problem> {
    let cart = shelved.open()?;
    Ok(Label { cover: cart.cover().and_then(Result::ok), manifest: cart.manifest })
}

fn draw_cartridge(painter: &mut Painter, case: Rect, label: &Result<Label, Problem>) {
    let id = label.as_ref().map_or("", |label| &label.manifest.id);
    let [plastic, light, shade] = PLASTICS[id.bytes().map(usize::from).sum::<usize>() % PLASTICS.len()].map(Rgba::rgb);
    painter.rounded(case, INK);
    painter.rounded(case.grown(-1), shade);
    painter.rounded(Rect { right: case.right - 3, bottom: case.bottom - 4, ..case.grown(-1) }, light);
    painter.rounded(
        Rect { left: case.left + 2, top: case.top + 3, right: case.right - 3, bottom: case.bottom - 4 },
        plastic,
    );
    for (left, y) in
        [10, 142].into_iter().flat_map(|left| [17, 13, 9].map(|rise| (case.left + left, case.bottom - rise)))
    {
        painter.canvas.fill_rect(Rect::new(left, y, 60, 1), shade);
        painter.canvas.fill_rect(Rect::new(left, y + 1, 60, 1), light);
    }
    let (middle, top) = (case.left + case.width() / 2, case.bottom - 16);
    for (drop, color) in [(1, light), (0, shade)] {
        let arrow = [[middle - 7, top], [middle + 7, top], [middle, top + 7]].map(|[x, y]| [x, y + drop]);
        painter.canvas.shape(Shape::Triangle(arrow), true, Look::tinted(color));
    }

    let window = Rect::new(case.left + 10, case.top + 8, COVER[0], COVER[1]);
    painter.rounded(window.grown(2), light);
    painter.rounded(Rect { right: window.right + 1, bottom: window.bottom + 1, ..window.grown(2) }, shade);
    painter.canvas.fill_rect(window.grown(1), INK);
    match label {
        Ok(Label { cover: Some(cover), .. }) => {
            painter.canvas.stretched(cover, whole(cover), fit(cover, window), Look::PLAIN, 0)
        }
        Ok(Label { manifest, .. }) => {
            painter.canvas.fill_rect(window, DUSK);
            painter.canvas.fill_rect(Rect { top: window.top + 62, ..window }, shade);
            painter.wheel(middle, window.top + 31, 20, 0.3);
            painter.fitted(&manifest.title, [window.left + 8, window.top + 71, COVER[0] - 16], 2, centered(PAPER));
        }
        Err(_) => drop(painter.canvas.text("!", middle + 2, window.top + 12, &Style { scale: 6, ..centered(CORAL) })),
    }
}

/// A small cover grows by whole pixels, and a large one shrinks to fit.
fn fit(cover: &Picture, window: Rect) -> Rect {
    let size = [cover.width() as f32, cover.height() as f32];
    let scale = (window.width() as f32 / size[0]).min(window.height() as f32 / size[1]);
    let [width, height] = size.map(|side| (side * if scale > 1.0 { scale.floor() } else { scale }).round() as i32);
    Rect::new(window.left + (window.width() - width) / 2, window.top + (window.height() - height) / 2, width, height)
}

fn draw_vacancy(painter: &mut Painter, case: Rect) {
    painter.rounded(case, INK.with_alpha(90));
    for x in (case.left + 2..case.right - 2).step_by(12) {
        [case.top, case.bottom - 1].into_iter().for_each(|y| painter.canvas.fill_rect(Rect::new(x, y, 6, 1), MIST));
    }
    for y in (case.top + 6..case.bottom - 2).step_by(12) {
        [case.left, case.right - 1].into_iter().for_each(|x| painter.canvas.fill_rect(Rect::new(x, y, 1, 6), MIST));
    }
    let (x, y) = (case.left + case.width() / 2, case.top + case.height() / 2);
    painter.rounded(Rect::new(x - 16, y - 3, 32, 6), TEAL);
    painter.rounded(Rect::new(x - 3, y - 16, 6, 32), TEAL);
}
