//! One sheet of a workbook, as the text that its cells hold.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::{Row, Table};
use crate::picture::Reserve;
use crate::{Problem, Result, limits};

impl Table {
    /// Without a `sheet`, the first that shows.
    pub(crate) fn from_xlsx(file: &str, bytes: &[u8], sheet: Option<&str>, reserve: Reserve) -> Result<Self> {
        let problem = |message: String| Problem::new(file, message);
        let unreadable =
            |error: &dyn std::error::Error| problem(format!("cannot be read as an xlsx workbook: {error}"));
        let parts = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| unreadable(&error))?;
        check_parts(parts, reserve).map_err(problem)?;

        let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|error| unreadable(&error))?;
        let mut sheets = book.sheets_metadata().iter().filter(|found| found.typ == SheetType::WorkSheet);
        let found = sheets.find(|found| match sheet {
            Some(wanted) => found.name.trim().to_lowercase() == wanted.trim().to_lowercase(),
            None => found.visible == SheetVisible::Visible,
        });
        let name = found.map(|found| found.name.clone()).ok_or_else(|| {
            problem(format!(
                "there is no sheet `{}`; the choices are {}",
                sheet.unwrap_or_default(),
                book.sheet_names().join(", ")
            ))
        })?;

        let mut rows: Vec<Row> = Vec::new();
        let mut cells = book.worksheet_cells_reader(&name).map_err(|error| unreadable(&error))?;
        while let Some(cell) = cells.next_cell().map_err(|error| unreadable(&error))? {
            let ((row, column), text) = (cell.get_position(), as_text(cell.get_value()));
            if text.trim().is_empty() {
                continue;
            }
            let line = row as usize + 1;
            if rows.last().is_none_or(|last| last.line != line) {
                rows.push(Row { line, cells: csv::StringRecord::new() });
            }
            let last = rows.len() - 1;
            let gap = (column as usize).saturating_sub(rows[last].cells.len());
            reserve((text.len() + 16 * gap) as u64).map_err(problem)?;
            rows[last].cells.extend(std::iter::repeat_n("", gap).chain([&*text]));
        }
        // A note beside the table is not a row that has run over.
        let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        for row in rows.iter_mut().take(super::SAMPLE_ROWS) {
            row.cells.extend(std::iter::repeat_n("", widest - row.cells.len()));
        }
        let skipped = rows.array_windows().flat_map(|[above, below]| above.line + 1..below.line);
        let unfilled_lines = skipped.take(limits::MAP_SIDE as usize + 1).collect();
        Ok(Self {
            file: sheet.map_or(file.into(), |_| format!("{file} ({name})")),
            separator: b',',
            rows,
            unfilled_lines,
        })
    }
}

/// The workbook library trusts the sizes inside the zip.
fn check_parts(mut parts: zip::ZipArchive<Cursor<&[u8]>>, reserve: Reserve) -> std::result::Result<(), String> {
    for index in 0..parts.len() {
        let part = parts.by_index(index).map_err(|error| error.to_string())?;
        let size = part.size();
        reserve(size.saturating_mul(2))?;
        if io::copy(&mut part.take(size + 1), &mut io::sink()).ok() != Some(size) {
            return Err("the workbook is damaged".into());
        }
    }
    Ok(())
}

fn as_text(value: &DataRef) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::Int(number) => number.to_string(),
        // Spreadsheets show 15 digits, which hides what a formula's rounding leaves.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        DataRef::Bool(flag) => flag.to_string().to_uppercase(),
        DataRef::SharedString(text) => text.to_string(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::Error(error) => error.to_string(),
        DataRef::DateTime(moment) if moment.is_duration() || moment.as_f64() < 1.0 => {
            let seconds = (moment.as_f64() * 86_400.0).round() as i64;
            format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
        }
        DataRef::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
    }
}
