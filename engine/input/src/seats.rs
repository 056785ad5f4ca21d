//! Who is which player in a cart for several.

use crate::Source;

#[derive(Debug, Clone, Copy)]
struct Seat {
    /// `SharedKeys` is a keyboard player who has not yet touched either layout.
    source: Source,
    /// The model of a pad that has been unplugged. Its seat waits for it.
    waiting_for: Option<[u8; 16]>,
}

pub struct Seats {
    taken: Vec<Seat>,
    pub players: usize,
}

fn is_keyboard(source: Source) -> bool {
    matches!(source, Source::LeftKeys | Source::RightKeys | Source::SharedKeys)
}

impl Seats {
    pub fn new(players: usize) -> Self {
        Self { taken: Vec::new(), players }
    }

    pub fn is_empty(&self) -> bool {
        self.taken.is_empty()
    }

    fn position(&self, source: Source) -> Option<usize> {
        self.taken.iter().position(|seat| seat.source == source && seat.waiting_for.is_none())
    }

    fn at_keyboard(&self) -> impl Iterator<Item = usize> {
        (0..self.taken.len()).filter(|&seat| is_keyboard(self.taken[seat].source))
    }

    pub fn keyboard_is_split(&self) -> bool {
        self.at_keyboard().count() > 1
    }

    /// The source in a seat, unless it is empty or unplugged.
    pub fn occupant(&self, seat: usize) -> Option<Source> {
        self.taken.get(seat).filter(|seat| seat.waiting_for.is_none()).map(|seat| seat.source)
    }

    /// The seat that a source's presses go to.
    pub fn of(&self, source: Source) -> Option<usize> {
        match source {
            Source::Mouse => Some(0),
            Source::SharedKeys => self.at_keyboard().next().filter(|_| !self.keyboard_is_split()),
            _ => self.position(source),
        }
    }

    /// Finds a seat for a source that has just pressed something, if it has none and there is one.
    pub fn claim(&mut self, source: Source) {
        let source = if source == Source::Mouse { Source::SharedKeys } else { source };
        if self.position(source).is_some() || source == Source::SharedKeys && self.at_keyboard().next().is_some() {
            return;
        }
        let seat = Seat { source, waiting_for: None };
        if let Some(undecided) = self.position(Source::SharedKeys).filter(|_| is_keyboard(source)) {
            self.taken[undecided] = seat;
        } else if self.taken.len() < self.players {
            self.taken.push(seat);
        } else if let Some(abandoned) = self.taken.iter_mut().find(|seat| seat.waiting_for.is_some()) {
            *abandoned = seat;
        }
        if let (Some(left), Some(right)) = (self.position(Source::LeftKeys), self.position(Source::RightKeys))
            && left > right
            && is_keyboard(source)
        {
            self.taken.swap(left, right);
        }
    }

    pub fn swap(&mut self, first: usize, second: usize) -> bool {
        self.taken.get_disjoint_mut([first, second]).map(|[first, second]| std::mem::swap(first, second)).is_ok()
    }

    pub fn unplug(&mut self, pad: usize, model: [u8; 16]) {
        if let Some(seat) = self.position(Source::Pad(pad)) {
            self.taken[seat].waiting_for = Some(model);
        }
    }

    /// Gives a pad back its own seat, or that of an identical one: a system may number it afresh.
    pub fn plug(&mut self, pad: usize, model: [u8; 16]) {
        let source = Source::Pad(pad);
        let waiting = self.taken.iter_mut().filter(|seat| seat.waiting_for == Some(model));
        if let Some(seat) = waiting.min_by_key(|seat| seat.source != source) {
            *seat = Seat { source, waiting_for: None };
        }
    }
}
