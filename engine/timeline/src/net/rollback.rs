//! One round's ticks: run ahead on guesses, run again when a guess was wrong, and hand over what is confirmed.

use std::collections::VecDeque;
use std::time::Duration;

use ggrs::{GgrsEvent, GgrsRequest, InputStatus, P2PSession, PlayerType, SessionBuilder, SessionState};
use machine::{Buttons, Device, Fault, Input, Output, Pad, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

use super::packet::Seating;
use super::{Link, lock};
use crate::Session;
use crate::history::Keyframe;

/// How many ticks a console may run ahead of what it has heard.
const MOST_GUESSED: usize = 12;
/// Longer than the link's own patience. It catches a console that is in touch but has stopped playing.
const STALL: Duration = Duration::from_millis(4500);

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Wire {
    device: u8,
    buttons: u16,
    sticks: [[i8; 2]; 2],
    pointer: [i16; 2],
}

struct Settings;

impl ggrs::Config for Settings {
    type Input = Wire;
    type InputPredictor = ggrs::PredictRepeatLast;
    /// Snapshots stay in [`Guess`]es, where their memory is reused.
    type State = ();
    /// A seat.
    type Address = usize;
}

struct Socket {
    link: Link,
    round: u32,
}

impl ggrs::NonBlockingSocket<usize> for Socket {
    fn send_to(&mut self, message: &ggrs::Message, seat: &usize) {
        lock(&self.link.0).send_game(self.round, *seat, message);
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, ggrs::Message)> {
        lock(&self.link.0).inbox().take(self.round)
    }
}

/// A tick that has run, and may yet run again.
pub struct Guess {
    pub before: Keyframe,
    pub input: Input,
    pub output: Output,
    pub checksum: u64,
    pub fault: Option<Fault>,
}

pub struct Rollback {
    peers: P2PSession<Settings>,
    pub seating: Seating,
    /// The tick that the library's first frame stands for. Its first `delay` frames have no input, and run nothing.
    origin: i64,
    first_tick: u32,
    pub delay: u32,
    /// From the first tick that is not yet confirmed.
    pub guesses: VecDeque<Guess>,
    pub spare: Vec<Keyframe>,
    /// Seats that have stopped playing.
    pub stalled: Vec<usize>,
}

/// What one call did.
#[derive(Default)]
pub struct Moves {
    pub ticks_run_again: u32,
    pub ran_new_tick: bool,
    /// How many of the guesses are now certain.
    pub confirmed: usize,
}

impl Rollback {
    pub fn new(link: &Link, seating: Seating, first_tick: u32) -> Result<Self, ggrs::GgrsError> {
        let mut builder = SessionBuilder::new()
            .with_num_players(seating.seats.len())?
            .with_fps(TICKS_PER_SECOND as usize)?
            .with_max_prediction_window(MOST_GUESSED)
            .with_disconnect_timeout(STALL)
            .with_input_delay(seating.delay as usize);
        for (handle, &seat) in seating.seats.iter().enumerate() {
            builder = builder
                .add_player(if seat == seating.own { PlayerType::Local } else { PlayerType::Remote(seat) }, handle)?;
        }
        Ok(Self {
            peers: builder.start_p2p_session(Socket { link: link.clone(), round: seating.number })?,
            origin: i64::from(first_tick) - i64::from(seating.delay),
            first_tick,
            delay: seating.delay,
            seating,
            guesses: VecDeque::new(),
            spare: Vec::new(),
            stalled: Vec::new(),
        })
    }

    fn handle(&self) -> usize {
        self.seating.seats.partition_point(|&seat| seat < self.seating.own)
    }

    /// The tick that the next local input is for.
    pub fn input_tick(&self) -> u32 {
        (self.origin + i64::from(self.peers.current_frame()) + i64::from(self.delay)) as u32
    }

    pub fn is_running(&self) -> bool {
        self.peers.current_state() == SessionState::Running
    }

    /// How many ticks this console is ahead of the others.
    pub fn lead(&self) -> i32 {
        self.peers.frames_ahead()
    }

    pub fn set_delay(&mut self, delay: u32) {
        if delay != self.delay
            && self.peers.current_frame() > 0
            && self.peers.set_input_delay(self.handle(), delay as usize).is_ok()
        {
            self.delay = delay;
        }
    }

    /// Sends and receives, and runs nothing.
    pub fn listen(&mut self) {
        self.peers.poll_remote_clients();
        self.note_stalls();
    }

    fn note_stalls(&mut self) {
        let gone = self
            .peers
            .events()
            .filter_map(|event| if let GgrsEvent::Disconnected { addr } = event { Some(addr) } else { None });
        self.stalled.extend(gone);
    }

    /// `local` has this console's player in its first pad.
    pub fn advance(&mut self, session: &mut Session, local: Input) -> Moves {
        let (mut moves, [pad, ..]) = (Moves::default(), local.pads);
        let device = pad.device.unwrap_or(Device::Keyboard) as u8;
        let wire = Wire {
            device,
            buttons: pad.buttons.0,
            sticks: pad.sticks,
            pointer: if self.seating.own == 0 { local.pointer } else { [0; 2] },
        };
        let (mut frame, newest) = (self.peers.current_frame(), self.peers.current_frame());
        let requests = self.peers.add_local_input(self.handle(), wire).and_then(|()| self.peers.advance_frame());
        self.note_stalls();
        // The library would go on without a stalled seat, from a tick that the others may not agree on.
        let Some(requests) = requests.ok().filter(|_| self.stalled.is_empty()) else { return moves };
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => cell.save(frame, Some(()), None),
                GgrsRequest::LoadGameState { frame: earlier, .. } => {
                    frame = earlier;
                    self.go_back(
                        session,
                        (self.origin + i64::from(frame) - i64::from(session.log.ticks)).max(0) as usize,
                    );
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    let tick = self.origin + i64::from(frame);
                    let is_played = tick >= self.first_tick.into()
                        && session.plan.tick_limit.is_none_or(|limit| tick < limit.into());
                    if is_played && self.guesses.back().is_none_or(|last| last.fault.is_none()) {
                        self.guess(session, &inputs);
                        moves.ran_new_tick |= frame == newest;
                        moves.ticks_run_again += u32::from(frame < newest);
                    }
                    frame += 1;
                }
            }
        }
        let certain = self.origin + i64::from(self.peers.confirmed_frame()) + 1 - i64::from(session.log.ticks);
        Moves { confirmed: (certain.max(0) as usize).min(self.guesses.len()), ..moves }
    }

    /// Undoes all but the first `kept` guesses.
    pub fn go_back(&mut self, session: &mut Session, kept: usize) {
        if let Some(wrong) = self.guesses.get(kept) {
            session.machine.restore(&wrong.before.snapshot);
            self.spare.extend(self.guesses.drain(kept..).map(|guess| guess.before));
        }
    }

    fn guess(&mut self, session: &mut Session, wires: &[(Wire, InputStatus)]) {
        let mut input = Input { pointer: wires[0].0.pointer, ..Input::default() };
        for (&seat, (wire, _)) in self.seating.seats.iter().zip(wires) {
            let device = Some(*Device::ALL.get(usize::from(wire.device)).unwrap_or(&Device::Pad));
            input.pads[seat] = Pad {
                device,
                buttons: Buttons(wire.buttons),
                sticks: wire.sticks.map(|stick| stick.map(|lean| lean.max(-127))),
            };
        }
        let (machine, mut before) = (&mut session.machine, self.spare.pop().unwrap_or_default());
        before.checksum = self.guesses.back().map_or(session.checksum, |last| last.checksum);
        machine.save(&mut before.snapshot);
        // An error may come of a wrong guess, so it counts only once it is confirmed.
        let fault = machine.tick(input).err();
        let checksum = if fault.is_none() { machine.checksum(before.checksum) } else { before.checksum };
        let input = input.limited_to(&machine.cart().manifest);
        self.guesses.push_back(Guess { before, input, output: machine.output().clone(), checksum, fault });
    }
}
