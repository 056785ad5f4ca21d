//! CSV, TSV and xlsx files, as people type them and spreadsheets save them.

mod cell;
mod numbers;
mod xlsx;

pub use cell::Kind;

use crate::{Data, Key, Problem, Result, nearest};

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// How many rows are searched for the header, and sampled for the separator.
const SAMPLE_ROWS: usize = 50;
const MOST_MISTAKES: usize = 20;

/// A column that a script expects.
#[derive(Debug, Clone)]
pub struct Column {
    pub name: Key,
    pub kind: Kind,
    pub optional: bool,
}

impl Column {
    /// `written` is a type such as `number` or `text?`.
    pub fn new(name: &str, written: &str) -> Option<Self> {
        let bare = written.strip_suffix('?');
        let &(_, kind) = Kind::NAMES.iter().find(|(known, _)| *known == bare.unwrap_or(written))?;
        Some(Self { name: name.into(), kind, optional: bare.is_some() })
    }
}

/// The cells of a file, without its empty rows.
pub struct Table {
    file: String,
    separator: u8,
    rows: Vec<Row>,
    /// Where the rows of bare separators were.
    unfilled_lines: Vec<usize>,
}

struct Row {
    line: usize,
    cells: csv::StringRecord,
}

impl Row {
    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
    }

    fn places<'a>(&'a self, name: &str) -> impl Iterator<Item = usize> + use<'a> {
        let name = heading(name);
        self.cells.iter().enumerate().filter(move |(_, cell)| heading(cell) == name).map(|(place, _)| place)
    }
}

/// What all spellings of a column's name have in common.
fn heading(name: &str) -> String {
    name.to_lowercase().split([' ', '_', '\u{a0}']).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_")
}

fn split(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let (bytes, mut counted, mut line) = (text.as_bytes(), 0, 1);
    reader.into_records().map_while(|record| record.ok()).map(move |cells| {
        // The reader's own line numbers miss bare CR line ends and the empty lines before a row.
        let start = cells.position().map_or(counted, |position| position.byte() as usize);
        while counted < start || matches!(bytes.get(counted), Some(b'\r' | b'\n')) {
            line += usize::from(
                bytes[counted] == b'\n' || bytes[counted] == b'\r' && bytes.get(counted + 1) != Some(&b'\n'),
            );
            counted += 1;
        }
        Row { line, cells }
    })
}

/// The separator that cuts the most rows into one number of cells, and the most cells on a tie.
fn find_separator(text: &str) -> u8 {
    let evidence = |&separator: &u8| {
        let widths: Vec<_> = split(text, separator)
            .filter(|row| row.filled() > 0)
            .take(SAMPLE_ROWS)
            .map(|row| row.cells.len())
            .collect();
        let agreeing = |width: &usize| (widths.iter().filter(|other| *other == width).count(), *width);
        let best = widths.iter().filter(|&&width| width > 1).map(agreeing).max();
        // A lone column may well hold a few commas or semicolons.
        best.filter(|&(rows, _)| widths[0] > 1 || rows > 1 && 2 * rows >= widths.len())
    };
    SEPARATORS.into_iter().rev().max_by_key(evidence).unwrap_or(b',')
}

/// Where a quote opens and is never closed, which would swallow every row after it.
fn unclosed_quote(text: &str, separator: u8) -> Option<usize> {
    let (mut opened, mut quoted, mut previous) = (0, false, b'\n');
    let mut just_closed = false;
    for (offset, byte) in text.bytes().enumerate() {
        let at_cell_start = previous == separator || previous == b'\n' || previous == b'\r';
        let reopens = std::mem::take(&mut just_closed);
        match byte {
            b'"' if quoted => (quoted, just_closed) = (false, true),
            b'"' if reopens => quoted = true,
            b'"' if at_cell_start => (quoted, opened) = (true, offset),
            _ => {}
        }
        previous = byte;
    }
    quoted.then_some(opened)
}

impl Table {
    pub fn parse(file: &str, text: &str) -> Result<Self> {
        let declared = text.strip_prefix("sep=").and_then(|rest| rest.bytes().next());
        let separator = declared.unwrap_or_else(|| find_separator(text));
        if let Some(offset) = unclosed_quote(text, separator) {
            return Err(Problem::new(file, "a quote opens here and never closes").at_byte(text.as_bytes(), offset));
        }
        let (rows, unfilled): (Vec<_>, Vec<_>) =
            split(text, separator).skip(usize::from(declared.is_some())).partition(|row| row.filled() > 0);
        let unfilled_lines = unfilled.iter().filter(|row| row.cells.len() > 1).map(|row| row.line).collect();
        Ok(Self { file: file.into(), separator, rows, unfilled_lines })
    }

    fn problem(&self, row: &Row, message: String) -> Problem {
        Problem::new(&self.file, message).at_line(row.line)
    }

    /// Each row's number, with its cells joined.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.rows.iter().map(|row| (row.line, row.cells.as_slice()))
    }

    /// Every cell as text, under its heading as written.
    pub fn untyped_rows(&self) -> Result<Vec<Data>> {
        // A title is a lone cell above a table that has several columns.
        let header = self.rows.iter().take(SAMPLE_ROWS).position(|row| row.filled() > 1).unwrap_or(0);
        let Some(headings) = self.rows.get(header) else { return Ok(Vec::new()) };
        let named = headings.cells.iter().map(str::trim).enumerate().filter(|(_, name)| !name.is_empty());
        let columns: Vec<(usize, Key)> = named.map(|(place, name)| (place, name.into())).collect();
        let mut seen = std::collections::HashSet::new();
        if let Some((_, name)) = columns.iter().find(|(_, name)| !seen.insert(name)) {
            return Err(self.problem(headings, format!("two columns are called `{name}`")));
        }
        let record = |row: &Row| {
            self.check_width(row, headings)?;
            let text = |place: usize| Data::Text(row.cells.get(place).unwrap_or_default().into());
            Ok(Data::Record(columns.iter().map(|(place, name)| (name.clone(), text(*place))).collect()))
        };
        self.rows[header + 1..].iter().map(record).collect()
    }

    /// The cells of `columns`, checked and typed. Other columns are left out.
    pub fn typed_rows(&self, columns: &[Column]) -> Result<Vec<Data>> {
        let mut mistakes = Vec::new();
        let rows = self.read(columns, &mut mistakes);
        mistakes.into_iter().next().map_or(Ok(rows), Err)
    }

    /// The first of what [`Self::typed_rows`] would refuse, and the next few.
    pub fn mistakes(&self, columns: &[Column]) -> Vec<Problem> {
        let mut mistakes = Vec::new();
        self.read(columns, &mut mistakes);
        mistakes
    }

    fn read(&self, columns: &[Column], mistakes: &mut Vec<Problem>) -> Vec<Data> {
        let matches = |row: &Row| columns.iter().filter(|column| row.places(&column.name).next().is_some()).count();
        let candidates = self.rows.iter().enumerate().take(SAMPLE_ROWS).rev();
        let Some((header, headings)) = candidates.max_by_key(|(_, row)| matches(row)) else {
            mistakes.push(Problem::new(&self.file, "the table is empty; its first row names the columns"));
            return Vec::new();
        };
        let placed = |column| {
            self.place_of(column, headings).map_err(|problem| mistakes.push(problem)).ok()?.map(|place| (column, place))
        };
        let placed: Vec<(&Column, usize)> = columns.iter().filter_map(placed).collect();
        let body = &self.rows[header + 1..];
        let has_comma = |&(column, place): &(&Column, usize)| {
            column.kind.is_numeric()
                && body.iter().any(|row| row.cells.get(place).is_some_and(|cell| cell.contains(',')))
        };
        let marks = cell::Marks { separator: self.separator, commas_in_numbers: placed.iter().any(has_comma) };
        let mut records = Vec::with_capacity(body.len());
        for row in body {
            if mistakes.len() >= MOST_MISTAKES {
                break;
            }
            mistakes.extend(self.check_width(row, headings).err());
            let typed = placed.iter().filter_map(|&(column, place)| {
                let value = cell::read(row.cells.get(place).unwrap_or(""), column, marks);
                let refuse = |reason| {
                    mistakes.push(self.problem(row, format!("row {}, column `{}`: {reason}", row.line, column.name)))
                };
                Some((column.name.clone(), value.map_err(refuse).ok()?))
            });
            records.push(Data::Record(typed.collect()));
        }
        records
    }

    fn place_of(&self, column: &Column, headings: &Row) -> Result<Option<usize>> {
        let mut places = headings.places(&column.name);
        match (places.next(), places.next()) {
            (Some(_), Some(_)) => Err(self.problem(headings, format!("two columns are called `{}`", column.name))),
            (None, _) if !column.optional => {
                let hint = match nearest(&column.name, &headings.cells) {
                    Some(other) => format!("is it `{other}`?"),
                    None => format!("the header has {}", headings.cells.iter().collect::<Vec<_>>().join(", ")),
                };
                Err(self.problem(headings, format!("there is no column `{}`; {hint}", column.name)))
            }
            (place, _) => Ok(place),
        }
    }

    fn check_width(&self, row: &Row, headings: &Row) -> Result<()> {
        let (cells, columns, separator) = (row.cells.len(), headings.cells.len(), char::from(self.separator));
        if row.cells.iter().skip(columns).all(|cell| cell.trim().is_empty()) {
            return Ok(());
        }
        let remedy = format!("put quotes around a cell that holds {separator:?}");
        Err(self.problem(row, format!("row {} has {cells} cells under {columns} headings; {remedy}", row.line)))
    }
}
