//! Scripted input: lines of `TICK pN BUTTON...`.

use cart::{Problem, Result, nearest};
use machine::{Button, Buttons, Device, Input, PLAYERS, Pad};

/// From each tick on, the input is the one beside it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Script(pub(crate) Vec<(u32, Input)>);

struct Line {
    tick: u32,
    seat: usize,
    pad: Pad,
    pointer: Option<[i16; 2]>,
}

impl Script {
    pub fn parse(file: &str, text: &str) -> Result<Self> {
        let mut lines = Vec::new();
        for (written, number) in text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')).zip(1..) {
            let line = read_line(&written.split('#').next().unwrap_or_default().to_lowercase());
            lines.extend(line.map_err(|message| Problem::new(file, message).at_line(number))?);
        }
        lines.sort_by_key(|line| line.tick);
        let (mut script, mut input) = (Self::default(), Input::idle());
        for line in lines {
            input.pads[line.seat] = line.pad;
            input.pointer = line.pointer.unwrap_or(input.pointer);
            if line.pad.buttons.has(Button::Click) {
                input.pads[0].buttons.set(Button::Click, true);
            }
            script.push(line.tick, input);
        }
        Ok(script)
    }

    /// `tick` is no earlier than the last one pushed.
    pub(crate) fn push(&mut self, tick: u32, input: Input) {
        if self.0.last().is_none_or(|(_, last)| *last != input) {
            self.0.push((tick, input));
        }
    }

    pub fn at(&self, tick: u32) -> Input {
        self.0[..self.0.partition_point(|(from, _)| *from <= tick)].last().map_or(Input::idle(), |(_, input)| *input)
    }

    /// The highest player that it mentions.
    pub fn players(&self) -> usize {
        self.0
            .last()
            .and_then(|(_, input)| input.pads.iter().rposition(|pad| pad.device.is_some()))
            .map_or(1, |seat| seat + 1)
    }
}

fn read_line(text: &str) -> std::result::Result<Option<Line>, String> {
    let mut words = text.split(|c: char| c.is_whitespace() || ",;=".contains(c)).filter(|word| !word.is_empty());
    let Some(tick) = words.next() else { return Ok(None) };
    let tick = tick.parse().map_err(|_| format!("a line starts with a tick, as in `30 p1 right a`, not `{tick}`"))?;
    let player = words.next().and_then(|word| word.strip_prefix('p')?.parse::<usize>().ok());
    let seat =
        player.filter(|player| (1..=PLAYERS).contains(player)).ok_or("the tick is followed by p1, p2, p3 or p4")? - 1;
    let device = Some(if seat == 0 { Device::Keyboard } else { Device::Pad });
    let mut line = Line { tick, seat, pad: Pad { device, ..Pad::default() }, pointer: None };
    while let Some(word) = words.next() {
        let mut pair = |most: f32| {
            let mut next = || words.next()?.parse::<f32>().ok().filter(|value| value.abs() <= most);
            next()
                .zip(next())
                .map(<[f32; 2]>::from)
                .ok_or(format!("`{word}=X,Y` takes two numbers from -{most} to {most}"))
        };
        match (word, Button::named(word.as_bytes())) {
            (_, Some(button)) => line.pad.buttons.set(button, true),
            ("pointer", _) => line.pointer = Some(pair(32767.0)?.map(|place| place.floor() as i16)),
            ("right_stick", _) => line.pad.sticks[1] = pair(1.0)?.map(|lean| Pad::quantise(lean.into())),
            ("stick", _) => {
                let lean = pair(1.0)?;
                line.pad.sticks[0] = lean.map(|lean| Pad::quantise(lean.into()));
                line.pad.buttons |= Buttons::default().steered(lean);
            }
            _ => {
                let hint =
                    nearest(word, Button::NAMES.iter().copied()).map(|name| format!(" (did you mean `{name}`?)"));
                let choices = format!("{}, stick=X,Y, right_stick=X,Y, pointer=X,Y", Button::NAMES.join(", "));
                return Err(format!(
                    "there is no button `{word}`{}; the choices are {choices}",
                    hint.unwrap_or_default()
                ));
            }
        }
    }
    Ok(Some(line))
}
