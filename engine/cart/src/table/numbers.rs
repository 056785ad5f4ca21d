//! A table with no headings, read as a grid of whole numbers.

use super::Table;
use crate::{Grid, Problem, Result, limits};

impl Table {
    /// Short rows end in empty cells, which are `i64::MIN`.
    pub(crate) fn whole_numbers(&self) -> Result<Grid<i64>> {
        // A title is a lone cell of words.
        let is_title =
            |row: &&super::Row| row.filled() == 1 && row.cells.iter().any(|cell| cell.contains(char::is_alphabetic));
        let rows = &self.rows[self.rows.iter().take(1).take_while(is_title).count()..];
        let used = |row: &super::Row| {
            row.cells.len() - row.cells.iter().rev().take_while(|cell| cell.trim().is_empty()).count()
        };
        let Some(width) = rows.iter().map(used).max() else {
            return Err(Problem::new(&self.file, "the grid is empty"));
        };
        // A row of bare separators is a row of empty cells, and a blank line is not a row.
        let (first, last) = (rows[0].line, rows[rows.len() - 1].line);
        let gaps: Vec<usize> =
            self.unfilled_lines.iter().copied().filter(|line| (first..last).contains(line)).collect();
        if width.max(rows.len() + gaps.len()) > limits::MAP_SIDE as usize {
            return Err(Problem::new(&self.file, crate::map::size_limit()));
        }
        let mut grid = Grid::filled(width as u32, (rows.len() + gaps.len()) as u32, i64::MIN);
        for (index, row) in rows.iter().enumerate() {
            let y = index + gaps.partition_point(|&line| line < row.line);
            for (x, cell) in row.cells.iter().map(str::trim).enumerate().filter(|(_, cell)| !cell.is_empty()) {
                grid.row_mut(y as u32)[x] = cell.strip_suffix(".0").unwrap_or(cell).parse().map_err(|_| {
                    self.problem(row, format!("row {}, column {}: `{cell}` is not a tile's number", row.line, x + 1))
                })?;
            }
        }
        Ok(grid)
    }
}
