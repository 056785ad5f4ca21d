//! The winit loop, which joins the shell to the devices.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use audio::Speaker;
use input::{Event, Pads, Source};
use machine::{Button, Fault, TICKS_PER_SECOND};
use timeline::{Clock, Observer};
use video::Viewport;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};
use winit::window::{Fullscreen, Icon, Window, WindowId};

use crate::graphics::Graphics;
use crate::{Effect, Hotkey, Options, Settings, Shell, theme};

const NAME: &str = "Cartwheel";
/// The largest of these that the monitor has room for.
const WINDOW_SIZES: [[f64; 2]; 3] = [[1280.0, 720.0], [960.0, 540.0], [480.0, 270.0]];

/// Runs until the player turns the console off, the plan ends, or `stop` is set.
pub fn run(options: Options, observer: &mut dyn Observer, stop: &AtomicBool) -> Result<(), String> {
    let events = EventLoop::new().map_err(|error| {
        let cause = error.to_string();
        // winit starts with its own source file.
        let cause = cause.split_once(": ").map_or(cause.as_str(), |(_, cause)| cause);
        format!("cannot open a window ({cause}); use --headless to run without one")
    })?;
    let mut starter = Starter { waiting: Some((options, observer)), console: None, outcome: Ok(()), stop };
    let ran = events.run_app(&mut starter).map_err(|error| error.to_string());
    starter.outcome.and(ran)
}

fn icon() -> Option<Icon> {
    let picture = cart::Picture::decode(include_bytes!("../../../tools/package/icon.png"), None, &|_| Ok(())).ok()?;
    Icon::from_rgba(picture.rows().flatten().flat_map(|pixel| pixel.0).collect(), picture.width(), picture.height())
        .ok()
}

/// winit allows a window only once its loop is running.
struct Starter<'a> {
    waiting: Option<(Options, &'a mut dyn Observer)>,
    console: Option<Console<'a>>,
    outcome: Result<(), String>,
    stop: &'a AtomicBool,
}

impl Starter<'_> {
    fn exit_on_error(&mut self, events: &ActiveEventLoop, outcome: Result<(), String>) {
        if outcome.is_err() {
            self.outcome = outcome;
            events.exit();
        }
    }
}

impl ApplicationHandler for Starter<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if let Some((options, observer)) = self.waiting.take() {
            let opened = Console::open(events, options, observer).map(|console| self.console = Some(console));
            self.exit_on_error(events, opened);
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let handled = self.console.as_mut().map_or(Ok(()), |console| console.handle(event));
        self.exit_on_error(events, handled);
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        match &mut self.console {
            Some(console) if !console.shell.is_off() && !self.stop.load(Ordering::Relaxed) => {
                events.set_control_flow(ControlFlow::WaitUntil(console.advance()));
            }
            _ => events.exit(),
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.console.take().into_iter().for_each(|mut console| console.shell.turn_off());
    }
}

struct Console<'a> {
    shell: Shell<'a>,
    /// `None` after the GPU fails, until the next frame.
    graphics: Option<Graphics>,
    window: Arc<Window>,
    speaker: Speaker,
    pads: Option<Pads>,
    clock: Clock,
    clocked_at: Instant,
    modifiers: ModifiersState,
    hidden: bool,
    /// `None` until the window first has it. Some systems never give it.
    has_focus: Option<bool>,
    /// What the window shows, and for how many more frames to draw that.
    drawn: (Option<(u64, Settings)>, u32),
    /// What the window was last told.
    shown: Appearance,
}

#[derive(PartialEq)]
struct Appearance {
    title: String,
    full_screen: bool,
    cursor: bool,
}

impl<'a> Console<'a> {
    fn open(events: &ActiveEventLoop, options: Options, observer: &'a mut dyn Observer) -> Result<Self, String> {
        let monitor = events.primary_monitor().map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
        let fits = |[width, height]: &[f64; 2]| {
            monitor.is_none_or(|monitor| *width <= monitor.width && *height <= monitor.height)
        };
        let [width, height] = WINDOW_SIZES.into_iter().find(fits).unwrap_or(WINDOW_SIZES[2]);
        let attributes = Window::default_attributes()
            .with_title(NAME)
            .with_inner_size(LogicalSize::new(width, height))
            .with_window_icon(icon());
        // X11 and Wayland find the desktop entry by this name.
        #[cfg(target_os = "linux")]
        let attributes =
            winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "cartwheel", "cartwheel");
        let window =
            Arc::new(events.create_window(attributes).map_err(|error| format!("cannot open a window: {error}"))?);
        let graphics = Some(Graphics::new(&window)?);
        let (speaker, silence) = Speaker::open();
        silence.into_iter().for_each(|cause| observer.warned(&format!("there will be no sound: {cause}")));
        let mappings = std::fs::read(options.home.pad_mappings()).unwrap_or_default();
        let pads = Pads::open(String::from_utf8_lossy(&mappings).trim_start_matches('\u{feff}'))
            .map_err(|cause| observer.warned(&format!("pads will not work: {cause}")))
            .ok();
        Ok(Self {
            shell: Shell::new(options, observer),
            graphics,
            window,
            speaker,
            pads,
            clock: Clock::default(),
            clocked_at: Instant::now(),
            modifiers: ModifiersState::empty(),
            hidden: false,
            has_focus: None,
            drawn: (None, 0),
            shown: Appearance { title: NAME.into(), full_screen: false, cursor: true },
        })
    }

    /// Runs the ticks that are due, and says when the next is. A hidden window gets no redraws, so they cannot be the clock.
    fn advance(&mut self) -> Instant {
        let elapsed = self.clocked_at.elapsed();
        if elapsed >= self.clock.wait() {
            self.clocked_at += elapsed;
            self.pads.iter_mut().for_each(|pads| pads.drain(|event| self.shell.controls.handle(event)));
            for _ in 0..self.clock.advance(elapsed) {
                self.shell.tick();
                // A cart that is too slow would otherwise leave no time to draw or to read input.
                if self.clocked_at.elapsed().as_millis() > 100 {
                    break;
                }
            }
            for effect in self.shell.effects.drain(..) {
                match effect {
                    Effect::Sound(cue) => self.speaker.send(cue),
                    Effect::Rumble { pad, rumble } => self.pads.iter_mut().for_each(|pads| pads.rumble(pad, rumble)),
                }
            }
            self.speaker.maintain(elapsed);
            self.dress_window();
            self.redraw_if_changed();
        }
        self.clocked_at + self.clock.wait()
    }

    /// A still picture is not drawn again, so a paused console is idle.
    fn redraw_if_changed(&mut self) {
        if self.hidden {
            return;
        }
        let (look, settings) = (self.shell.compose(), self.shell.settings());
        if self.drawn.0.as_ref().is_none_or(|(known, known_settings)| (*known, known_settings) != (look, settings)) {
            // A flash that has been slowed takes up to a second to finish.
            self.drawn = (Some((look, settings.clone())), if settings.reduce_flashing { TICKS_PER_SECOND } else { 1 });
        }
        if self.drawn.1 > 0 {
            self.window.request_redraw();
        }
    }

    fn dress_window(&mut self) {
        let manifest = self.shell.session().map(|session| &session.machine.cart().manifest);
        let wanted = Appearance {
            title: manifest.map_or(NAME.into(), |manifest| format!("{} - {NAME}", manifest.title)),
            full_screen: self.shell.settings().full_screen,
            cursor: !self.shell.settings().full_screen
                || self.shell.is_playing() && manifest.is_some_and(|manifest| manifest.pointer),
        };
        if wanted != self.shown {
            self.window.set_title(&wanted.title);
            self.window.set_cursor_visible(wanted.cursor);
            if wanted.full_screen != self.shown.full_screen {
                self.window.set_fullscreen(wanted.full_screen.then_some(Fullscreen::Borderless(None)));
            }
            self.shown = wanted;
        }
    }

    fn handle(&mut self, event: WindowEvent) -> Result<(), String> {
        let mut input = None;
        match event {
            WindowEvent::RedrawRequested => return self.redraw(),
            WindowEvent::CloseRequested => self.shell.turn_off(),
            WindowEvent::Occluded(hidden) => {
                (self.hidden, self.drawn.0) = (hidden, None);
                self.shell.set_asleep(hidden || self.has_focus == Some(false));
            }
            WindowEvent::Focused(has_focus) if has_focus || self.has_focus.is_some() => {
                self.has_focus = Some(has_focus);
                self.shell.set_asleep(!has_focus);
                input = (!has_focus).then_some(Event::FocusLost);
            }
            WindowEvent::Resized(_) => self.drawn.0 = None,
            WindowEvent::DroppedFile(file) => self.shell.take_dropped(&file),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // A key that is still down from switching windows is not a press.
            WindowEvent::KeyboardInput { event, is_synthetic, .. } if !(is_synthetic && event.state.is_pressed()) => {
                input = self.handle_key(event)
            }
            WindowEvent::CursorMoved { position, .. } => {
                let size =
                    self.shell.session().map_or(theme::SIZE, |session| session.machine.cart().manifest.resolution);
                let viewport = Viewport::new(size, self.window.inner_size().into(), self.shell.settings().scaling);
                input = Some(Event::Pointer(viewport.to_screen(position.into())));
            }
            WindowEvent::MouseInput { state, button: button @ (MouseButton::Left | MouseButton::Right), .. } => {
                let button = if button == MouseButton::Left { Button::Click } else { Button::RightClick };
                input = Some(Event::Button { source: Source::Mouse, button, down: state.is_pressed() });
            }
            _ => {}
        }
        input.into_iter().for_each(|event| self.shell.controls.handle(event));
        Ok(())
    }

    fn handle_key(&mut self, event: KeyEvent) -> Option<Event> {
        let (PhysicalKey::Code(key), down) = (event.physical_key, event.state.is_pressed()) else { return None };
        let typed = if key == KeyCode::Backspace { Some("\u{8}") } else { event.text.as_deref() };
        typed
            .into_iter()
            .flat_map(str::chars)
            .filter(|_| down)
            .for_each(|character| self.shell.controls.handle(Event::Typed(character)));
        match (Hotkey::on(key), self.modifiers.alt_key()) {
            _ if !down => return Some(Event::Key { key, down }),
            (Some(hotkey), false) if !event.repeat || hotkey == Hotkey::Step => self.shell.hotkey(hotkey),
            _ if event.repeat => {}
            (_, with_alt) if key == KeyCode::F11 || with_alt && key == KeyCode::Enter => {
                let wanted = self.window.fullscreen().is_none();
                self.shell.change_settings(|settings| settings.full_screen = wanted);
                self.shown.full_screen = !wanted;
            }
            (_, true) if key == KeyCode::Tab => {}
            _ => return Some(Event::Key { key, down }),
        }
        None
    }

    /// A GPU that has worked and then fails, as after a driver reset, is replaced.
    fn redraw(&mut self) -> Result<(), String> {
        let mut graphics = self.graphics.take().map_or_else(|| Graphics::new(&self.window), Ok)?;
        if self.drawn.0.is_none() {
            self.shell.compose();
        }
        match graphics.draw(&mut self.shell, &self.window) {
            Ok(was_shown) => {
                (self.graphics, self.drawn.1) = (Some(graphics), self.drawn.1.max(1) - u32::from(was_shown))
            }
            Err(failure) if graphics.display.gpu.check().is_ok() && self.shell.session().is_some() => {
                self.shell.stop_cart(Fault::new(failure));
                self.graphics = Some(graphics);
            }
            Err(failure) if graphics.has_shown_a_frame => self.shell.warn(failure),
            Err(failure) => return Err(failure),
        }
        Ok(())
    }
}
