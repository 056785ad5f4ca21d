//! Puts the shell's view in the window.

use std::sync::Arc;
use std::time::Instant;

use video::{ColorFilter, Display, Filter, Layer, Renderer, Screen};
use winit::window::Window;

use crate::{Shell, View, theme};

pub struct Graphics {
    pub display: Display<Window>,
    pub has_shown_a_frame: bool,
    renderer: Renderer,
    /// For a cart or its preview.
    cart_screen: Screen,
    own_screen: Screen,
    filter: Option<Filter>,
}

impl Graphics {
    pub fn new(window: &Arc<Window>) -> Result<Self, String> {
        let display = Display::new(window.clone())?;
        let [cart_screen, own_screen] = [(); 2].map(|()| Screen::new(&display.gpu, theme::SIZE));
        Ok(Self {
            renderer: Renderer::new(&display.gpu),
            cart_screen,
            own_screen,
            filter: None,
            display,
            has_shown_a_frame: false,
        })
    }

    /// Says whether the frame was shown.
    pub fn draw(&mut self, shell: &mut Shell, window: &Window) -> Result<bool, String> {
        let (View { cart, own, preview }, settings, began) = (shell.view(), shell.settings(), Instant::now());
        let frame = cart.as_deref().or(preview.map(|(frame, _)| frame));
        let statistics = frame.map(|frame| self.renderer.draw(frame, &mut self.cart_screen)).transpose()?;
        let time = began.elapsed();
        own.map(|frame| self.renderer.draw(frame, &mut self.own_screen)).transpose()?;

        let mut cart_screen = &self.cart_screen;
        if frame.is_some() && (settings.reduce_flashing || settings.color_filter != ColorFilter::Off) {
            let filter = self.filter.get_or_insert_with(|| Filter::new(&self.display.gpu));
            cart_screen = filter.apply(cart_screen, settings.color_filter, settings.reduce_flashing);
        }
        let layers = [
            cart.map(|_| cart_screen.into()),
            own.map(|_| Layer::from(&self.own_screen)),
            preview.map(|(_, area)| Layer { screen: cart_screen, inset: Some(area) }),
        ];
        let layers: Vec<Layer> = layers.into_iter().flatten().collect();
        let was_shown = self
            .display
            .present(&layers, settings.scaling, window.inner_size().into(), || window.pre_present_notify())?;
        self.has_shown_a_frame |= was_shown;
        if was_shown {
            shell.observer.shown();
        }
        statistics.into_iter().for_each(|statistics| shell.note_drawing(statistics, time));
        Ok(was_shown)
    }
}
