//! How the launcher looks.

use canvas::text::{Align, Style};
use canvas::{Frame, Look, Rect, Shape, whole};
use cart::{Problem, Rgba};
use timeline::Shelved;

use super::stock::Label;
use super::{Launcher, SECTIONS, Section};
use crate::theme::*;
use crate::words::fill;

const SPACING: f32 = 232.0;
const STAR: [&str; 9] = [
    "....#....",
    "....#....",
    "...###...",
    "#########",
    ".#######.",
    "..#####..",
    "..#####..",
    ".###.###.",
    ".#.....#.",
];

/// Cases take these colours by their cart's id: the plastic, its lit edge and its shade.
const PLASTICS: [[u32; 3]; 5] = [
    [0x8e8aa8, 0xc4c1d9, 0x5c587a],
    [0xc9534f, 0xf08a74, 0x8a3045],
    [0x3f9a8f, 0x7ad1b5, 0x27626b],
    [0xd19a3d, 0xf5cf72, 0x96602f],
    [0x5873c4, 0x8fabf0, 0x3a468a],
];

/// The part of a case that shows its cover.
fn window_of(case: Rect) -> Rect {
    Rect::new(case.left + 10, case.top + 8, COVER[0], COVER[1])
}

impl Launcher {
    /// Where a cartridge stands, and how near it is to being the chosen one, from 0 to 1.
    fn case(&self, place: usize, tick: u32) -> (Rect, f32) {
        let offset = place as f32 - self.scroll;
        let (x, nearness) = (WIDTH / 2 + (offset * SPACING).round() as i32, (1.0 - offset.abs()).max(0.0));
        let lift = nearness * (6.0 + 1.5 * (tick as f32 / 22.0).sin());
        (Rect::new(x - 106, SHELF - 138 - lift.round() as i32, 212, 138), nearness)
    }

    /// The demo's frame, and where it goes.
    pub fn shown_preview(&self, tick: u32) -> Option<(&Frame, Rect)> {
        Some((self.preview.as_ref()?.frame.as_ref()?, window_of(self.case(self.selected, tick).0)))
    }

    pub fn draw(&self, painter: &mut Painter) {
        painter.room(self.scroll);
        self.draw_sections(painter);
        let first = (self.scroll - 1.0).max(0.0) as usize;
        for place in (first..first + 4).filter(|&place| place <= self.last_place()) {
            let (case, nearness) = self.case(place, painter.tick);
            painter.canvas.shape(
                Shape::Ellipse(Rect::new(case.left - 2, SHELF - 3, 216, 8)),
                true,
                Look::tinted(INK.with_alpha(150)),
            );
            match self.item(place) {
                None => draw_vacancy(painter, case, self.section == Section::All),
                Some(item) => {
                    draw_cartridge(painter, case, self.label(place));
                    if self.records.of(&item.key).favourite {
                        draw_star(painter, case.left + 77, case.bottom - 17);
                    }
                }
            }
            painter.rounded(case, NIGHT.faded(0.6 * (1.0 - nearness)));
        }
        self.draw_details(painter);
        let cart_hints = if self.selected().is_some() { painter.words.launcher_hints } else { "" };
        painter.footer(&format!("{cart_hints}{}", painter.words.shelf_hint));
        painter.hints(&format!("[menu] {}", painter.words.menu_hint), WIDTH - 12, FOOTER + 4, Align::Right);
    }

    fn draw_sections(&self, painter: &mut Painter) {
        let (words, mut x) = (painter.words, 196);
        for (section, name) in SECTIONS.into_iter().zip([words.all_carts, words.recent, words.favourites]) {
            let is_open = section == self.section;
            let width = painter.canvas.text(name, x, 9, &Style::plain(if is_open { PAPER } else { STEEL })).width;
            painter.canvas.fill_rect(Rect::new(x, 24, width - 1, 2 * i32::from(is_open)), GOLD);
            x += width + 16;
        }
        if self.selected < self.shown.len() {
            let place = format!("{} / {}", self.selected + 1, self.shown.len());
            painter.canvas.text(&place, WIDTH - 12, 9, &Style { align: Align::Right, ..Style::plain(MIST) });
        }
    }

    fn draw_details(&self, painter: &mut Painter) {
        let (words, mut facts) = (painter.words, Vec::new());
        let (title, color, about) = match (self.item(self.selected), self.label(self.selected), self.section) {
            (Some(item), label, _) => {
                // Two files may hold one game.
                if let Shelved::Path(path) = &item.shelved {
                    facts.extend(path.file_name().map(|name| name.to_string_lossy().chars().take(24).collect()));
                }
                match label {
                    None => return,
                    Some(Err(problem)) => (words.broken, CORAL, problem.to_string()),
                    Some(Ok(Label { manifest, .. })) => {
                        facts.extend(match self.records.of(&item.key).seconds / 60 {
                            0 => None,
                            minutes @ ..120 => Some(fill(words.minutes, minutes)),
                            minutes => Some(fill(words.hours, minutes / 60)),
                        });
                        facts.push(if manifest.players == 1 {
                            words.one_player.into()
                        } else {
                            fill(words.players, manifest.players)
                        });
                        (manifest.title.as_str(), GOLD, manifest.description(words.tag).into())
                    }
                }
            }
            (None, _, Section::All) => (words.add_carts, TEAL, fill(words.add_carts_how, self.folder.display())),
            (None, _, Section::Recent) => (words.no_recent, TEAL, words.no_recent_how.into()),
            (None, _, Section::Favourites) => (words.no_favourites, TEAL, words.no_favourites_how.into()),
        };
        let facts = painter.canvas.text(
            &facts.join("  ·  "),
            WIDTH - 28,
            SHELF + 17,
            &Style { align: Align::Right, ..Style::plain(TEAL) },
        );
        painter.fitted(title, [28, SHELF + 17, (WIDTH - 68 - facts.width).max(80)], 1, Style::plain(color));
        painter.fitted(&about, [28, SHELF + 34, WIDTH - 56], 2, Style::plain(MIST));
    }
}

fn draw_star(painter: &mut Painter, left: i32, top: i32) {
    for (grown, color) in [(1, INK), (0, GOLD)] {
        for (row, y) in STAR.iter().zip(top..) {
            row.match_indices('#')
                .for_each(|(x, _)| painter.canvas.fill_rect(Rect::new(left + x as i32, y, 1, 1).grown(grown), color));
        }
    }
}

/// The label is `None` while it is being read.
fn draw_cartridge(painter: &mut Painter, case: Rect, label: Option<&Result<Label, Problem>>) {
    let id = label.and_then(|label| label.as_ref().ok()).map_or("", |label| &label.manifest.id);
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

    let window = window_of(case);
    painter.rounded(window.grown(2), light);
    painter.rounded(Rect { right: window.right + 1, bottom: window.bottom + 1, ..window.grown(2) }, shade);
    painter.canvas.fill_rect(window.grown(1), INK);
    let Some(label) = label else { return };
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

fn draw_vacancy(painter: &mut Painter, case: Rect, invites: bool) {
    painter.rounded(case, INK.with_alpha(90));
    for x in (case.left + 2..case.right - 2).step_by(12) {
        [case.top, case.bottom - 1].into_iter().for_each(|y| painter.canvas.fill_rect(Rect::new(x, y, 6, 1), MIST));
    }
    for y in (case.top + 6..case.bottom - 2).step_by(12) {
        [case.left, case.right - 1].into_iter().for_each(|x| painter.canvas.fill_rect(Rect::new(x, y, 1, 6), MIST));
    }
    let (x, y) = (case.left + case.width() / 2, case.top + case.height() / 2);
    if invites {
        painter.rounded(Rect::new(x - 16, y - 3, 32, 6), TEAL);
        painter.rounded(Rect::new(x - 3, y - 16, 6, 32), TEAL);
    }
}
