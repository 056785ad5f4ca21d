//! The function keys.

use winit::keyboard::KeyCode;

use crate::play::Inspector;
use crate::{Shell, states};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Hotkey {
    Restart,
    Inspector,
    SaveState,
    Pause,
    Step,
    SlowMotion,
    LoadState,
    Clip,
    Screenshot,
}

impl Hotkey {
    pub fn on(key: KeyCode) -> Option<Self> {
        Some(match key {
            KeyCode::F2 => Self::Restart,
            KeyCode::F3 => Self::Inspector,
            KeyCode::F5 => Self::SaveState,
            KeyCode::F6 => Self::Pause,
            KeyCode::F7 => Self::Step,
            KeyCode::F8 => Self::SlowMotion,
            KeyCode::F9 => Self::LoadState,
            KeyCode::F10 => Self::Clip,
            KeyCode::F12 => Self::Screenshot,
            _ => return None,
        })
    }
}

impl Shell<'_> {
    pub fn hotkey(&mut self, key: Hotkey) {
        let is_editing = self.editing.is_some();
        match (key, self.play_mut()) {
            (Hotkey::Restart, play) if is_editing && play.as_ref().is_none_or(|play| play.is_live()) => self.restart(),
            (Hotkey::Screenshot, _) => self.take_screenshot(),
            (Hotkey::Clip, _) => self.save_clip(),
            (Hotkey::SaveState | Hotkey::LoadState, Some(play)) if !play.is_live() => {
                self.warn(self.words().no_states.into())
            }
            (Hotkey::SaveState, _) => self.save_state(states::FIRST),
            (Hotkey::LoadState, _) => self.load_state(states::FIRST),
            (Hotkey::Inspector, Some(play)) => {
                play.inspector = play.inspector.is_none().then(Inspector::default);
                play.session.machine.profile(play.inspector.is_some());
            }
            (_, Some(play)) if play.online.is_some() => {}
            (Hotkey::Pause, Some(play)) => play.is_paused ^= true,
            (Hotkey::Step, Some(play)) => (play.is_paused, play.credit) = (true, 1.0),
            (Hotkey::SlowMotion, Some(play)) => {
                play.rate = if play.rate > 0.1 { play.rate.min(1.0) / 4.0 } else { 1.0 }
            }
            _ => {}
        }
    }
}
