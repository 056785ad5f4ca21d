//! What goes to the terminal. A cart's text never carries control codes there.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use cart::{Cart, Problem, printable};
use machine::Fault;

/// The failure has been reported, and the exit status is 1.
pub struct Failed;

impl From<Problem> for Failed {
    fn from(problem: Problem) -> Self {
        self::problem(Level::ERROR, None, &problem);
        Self
    }
}

impl From<String> for Failed {
    fn from(message: String) -> Self {
        Problem::new("", message).into()
    }
}

/// Writes to standard output, and says whether anyone is still reading it.
pub fn print(text: &str) -> bool {
    let mut output = std::io::stdout().lock();
    output.write_all(printable(text).as_bytes()).and_then(|()| output.flush()).is_ok()
}

pub fn line(text: &str) {
    print(&format!("{text}\n"));
}

/// A path as it can be typed into a shell and stay one word.
pub fn shell_word(path: &std::path::Path) -> String {
    let text = path.display().to_string();
    let is_plain = |c: char| c.is_alphanumeric() || "-_./:".contains(c) || c == std::path::MAIN_SEPARATOR;
    if text.chars().all(is_plain) { text } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

fn diagnostic(text: &str) {
    writeln!(anstream::stderr(), "{text}").ok();
}

pub fn warning(message: &str) {
    problem(Level::WARNING, None, &Problem::new("", message));
}

/// With the line itself, if it is in one of the cart's text files.
pub fn problem(level: Level, cart: Option<&Cart>, problem: &Problem) {
    let source = cart.filter(|_| problem.line.is_some()).and_then(|cart| {
        let mut files = cart.files.ids().chain(cart.files.test_ids());
        cart.files.text(files.find(|&file| cart.files.path(file) == problem.file)?).ok()
    });
    with_source(level, source.as_deref(), problem);
}

pub fn with_source(level: Level, source: Option<&str>, problem: &Problem) {
    let title = level.primary_title(printable(&problem.to_string()));
    let line = problem.line.unwrap_or(0) as usize;
    let text =
        source.and_then(|source| source.lines().nth(line.checked_sub(1)?)).map(|text| printable(text.trim_end()));
    let group = match text.as_deref().filter(|text| !text.is_empty()) {
        Some(text) => {
            let mark = AnnotationKind::Primary.span(text.len() - text.trim_start().len()..text.len());
            title.element(Snippet::source(text).line_start(line).annotation(mark))
        }
        None => Group::with_title(title),
    };
    diagnostic(&Renderer::styled().render(&[group]));
}

/// Where a fault happened and what it says, without its trace.
pub fn fault_as_problem(fault: &Fault) -> Problem {
    match &fault.place {
        Some((module, line)) => Problem::new(module, &fault.message).at_line(*line as usize),
        None => Problem::new("", &fault.message),
    }
}

pub fn fault(cart: Option<&Cart>, fault: &Fault) -> Failed {
    problem(Level::ERROR, cart, &fault_as_problem(fault));
    if !fault.trace.is_empty() {
        diagnostic("traceback:");
        fault.trace.iter().for_each(|line| diagnostic(&printable(&format!("  {line}"))));
    }
    Failed
}
