//! Remapping, and the order of players.

use input::{Action, Layout, Source};

use crate::Shell;
use crate::binder::Binder;
use crate::menu::{Page, Row};
use crate::overlays::Overlay;
use crate::tester::Tester;
use crate::words::fill;

pub fn page(shell: &Shell) -> Page {
    let words = shell.words();
    let mut layouts = shell.controls.layouts();
    layouts.sort_by_key(|layout| !matches!(layout.source, Source::Pad(_)));
    let row = |layout: Layout| {
        let value = if shell.settings.controls.is_changed(&layout) { words.changed } else { " " };
        Row::opening(words.layout(&layout), move |shell| remap(shell, &layout)).showing(value)
    };
    let mut rows: Vec<Row> = layouts.into_iter().map(row).collect();
    rows.extend((shell.controls.players() > 1).then(|| Row::opening(words.order, order)));
    rows.push(Row::new(words.test, |shell| shell.overlays.push(Overlay::Tester(Tester::default()))));
    Page::new(words.controls, rows)
}

pub fn remap(shell: &Shell, layout: &Layout) -> Page {
    let (words, bindings) = (shell.words(), &shell.settings.controls);
    let bind = |label: &str, actions: Vec<Action>| {
        let layout = layout.clone();
        Row::new(label, move |shell| shell.overlays.push(Overlay::Binder(Binder::new(layout.clone(), &actions))))
    };
    let rows = layout.actions().iter().map(|&action| {
        let controls = bindings.controls(layout, action);
        let mut uses = controls.iter().flat_map(|control| bindings.uses(layout, control));
        let rival = uses.find(|(other_layout, other)| (other_layout, *other) != (layout, action));
        let names: Vec<_> = controls.iter().map(|name| Binder::label(name)).collect();
        // Whoever is alone at the keyboard has both halves' keys too.
        let is_lacking = controls.is_empty() && layout.source != Source::SharedKeys;
        let value = match &rival {
            Some((_, other)) => format!("{} ({})", names.join(", "), fill(words.conflict, words.action(*other))),
            None if is_lacking => words.unbound.into(),
            None if controls.is_empty() => words.either_half.into(),
            None => names.join(", "),
        };
        Row { alarms: rival.is_some() || is_lacking, ..bind(words.action(action), vec![action]).showing(value) }
    });
    let reset = layout.clone();
    let label = if matches!(layout.source, Source::Pad(_)) { words.defaults } else { words.keyboard_defaults };
    let defaults = Row::new(label, move |shell| shell.change_settings(|settings| settings.controls.reset(&reset)));
    Page::new(words.layout(layout), rows.chain([bind(words.set_all, layout.actions().into()), defaults]))
}

fn order(shell: &Shell) -> Page {
    let (words, layouts) = (shell.words(), shell.controls.layouts());
    let rows = (0..shell.controls.players()).map(|seat| {
        let layout = layouts.iter().find(|layout| Some(layout.source) == shell.controls.source_in(seat));
        Row::adjusting(
            fill(words.player, seat + 1),
            layout.map_or(words.empty.into(), |layout| words.layout(layout)),
            move |shell, step| {
                let other = seat.wrapping_add_signed(step);
                if let (true, Some(Overlay::Menu(menu))) =
                    (shell.controls.swap_seats(seat, other), shell.overlays.last_mut())
                {
                    menu.selected = other;
                }
            },
        )
    });
    Page { hints: Some(words.order_hints), ..Page::new(words.order, rows) }
}
