//! Picture, sound, access and language.

use video::{ColorFilter, Scaling};

use super::{controls, cycle};
use crate::menu::{Page, Row};
use crate::{Settings, Shell};

type Field<T> = fn(&mut Settings) -> &mut T;

fn choice<T: Clone + PartialEq + 'static>(shell: &Shell, label: &str, field: Field<T>, choices: &[(T, &str)]) -> Row {
    let current = field(&mut shell.settings.clone()).clone();
    let name = choices.iter().find(|(choice, _)| *choice == current).map_or("", |(_, name)| name);
    let values: Vec<T> = choices.iter().map(|(choice, _)| choice.clone()).collect();
    Row::adjusting(label, name, move |shell, step| {
        let next = cycle(&values, &current, step);
        shell.change_settings(|settings| *field(settings) = next.clone());
    })
}

fn switch(shell: &Shell, label: &str, field: Field<bool>) -> Row {
    choice(shell, label, field, &[(false, shell.words().off), (true, shell.words().on)])
}

fn percentage(shell: &Shell, label: &str, field: Field<u32>, least: u32) -> Row {
    let current = (*field(&mut shell.settings.clone())).clamp(least, 100);
    let slide = move |shell: &mut Shell, step: isize| {
        let next = current.saturating_add_signed(10 * step as i32).clamp(least, 100);
        shell.change_settings(|settings| *field(settings) = next);
    };
    Row { confirm: None, ..Row::adjusting(label, format!("{current}%"), slide) }
}

pub fn page(shell: &Shell) -> Page {
    let words = shell.words();
    let languages = [(None, words.automatic), (Some("en".into()), "English"), (Some("zh".into()), "中文")];
    let rows = [
        Row::opening(words.picture_and_sound, picture_and_sound),
        Row::opening(words.controls, controls::page),
        Row::opening(words.access, access),
        choice(shell, words.language, |settings| &mut settings.language, &languages),
    ];
    Page::new(words.settings, rows)
}

fn picture_and_sound(shell: &Shell) -> Page {
    let words = shell.words();
    let looks = [
        (Scaling::SharpFit, words.sharp_fit),
        (Scaling::Integer, words.integer),
        (Scaling::Crt, words.crt),
        (Scaling::CurvedCrt, words.curved_crt),
    ];
    let rows = [
        choice(shell, words.picture, |settings| &mut settings.scaling, &looks),
        switch(shell, words.full_screen, |settings| &mut settings.full_screen),
        percentage(shell, words.master_volume, |settings| &mut settings.master_volume, 0),
        percentage(shell, words.music_volume, |settings| &mut settings.music_volume, 0),
        percentage(shell, words.effects_volume, |settings| &mut settings.effects_volume, 0),
    ];
    Page::new(words.picture_and_sound, rows)
}

fn access(shell: &Shell) -> Page {
    let words = shell.words();
    let filters = [
        (ColorFilter::Off, words.off),
        (ColorFilter::Protanopia, words.protanopia),
        (ColorFilter::Deuteranopia, words.deuteranopia),
        (ColorFilter::Tritanopia, words.tritanopia),
    ];
    let rows = [
        percentage(shell, words.game_speed, |settings| &mut settings.game_speed, Settings::SLOWEST),
        choice(shell, words.color_filter, |settings| &mut settings.color_filter, &filters),
        switch(shell, words.reduce_flashing, |settings| &mut settings.reduce_flashing),
    ];
    Page::new(words.access, rows)
}
