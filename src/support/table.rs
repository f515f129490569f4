//! Splits the rows of a table into cells, as spreadsheets save them.

use super::text::is_quote;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// What stands between the cells of a table.
pub(crate) const DELIMITERS: [char; 4] = ['\t', '|', ';', ','];
const NOT_TABS: [char; 3] = ['|', ';', ','];

pub(crate) struct TableReader(Reader);

impl TableReader {
    /// A reader for the delimiter that these lines have most of, if they have any.
    pub fn for_lines(lines: &[&str]) -> Option<Self> {
        let is_used = |delimiter: &char| lines.iter().any(|line| line.contains(*delimiter));
        let count = |&delimiter: &char| -> usize {
            lines.iter().map(|line| count_in(line, delimiter)).sum()
        };
        let delimiter = DELIMITERS.into_iter().filter(is_used).max_by_key(count)?;
        let reader = ReaderBuilder::new().delimiter(delimiter as u8).build();
        Some(Self(reader))
    }

    /// The first row of a text, and its cells. In quotes, a cell may hold delimiters and line ends.
    /// Each cell is a slice of the text, without its quotes, so that an error can point at it.
    pub fn first_row<'t>(&mut self, text: &'t str) -> (&'t str, Vec<&'t str>) {
        let (mut cells, mut start, mut end) = (Vec::new(), 0, 0);
        self.0.reset();
        loop {
            let (result, length, _) = self.0.read_field(&text.as_bytes()[end..], &mut [0; 64]);
            end += length;
            match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                ReadFieldResult::Field { record_end: false } => {
                    cells.push(bare(&text[start..end - 1]));
                    start = end;
                }
                ReadFieldResult::Field { record_end: true } | ReadFieldResult::End => {
                    cells.push(bare(&text[start..end]));
                    return (&text[..end], cells);
                }
            }
        }
    }
}

/// The cells of each line, if the lines have a delimiter.
pub(crate) fn cells<'t>(lines: &[&'t str]) -> Option<Vec<Vec<&'t str>>> {
    let mut reader = TableReader::for_lines(lines)?;
    let row = |&line: &&'t str| {
        let (_, cells) = reader.first_row(line);
        // People mix delimiters, and a spreadsheet quotes a whole row that it took for one cell.
        let has_delimiter = |text: &str| text.contains(DELIMITERS);
        let is_any_quoted = line.split('"').skip(1).step_by(2).any(has_delimiter);
        let is_mixed = !is_any_quoted && cells.iter().any(|cell| has_delimiter(cell));
        if is_mixed || cells.len() == 1 {
            return split_at_any(line);
        }
        cells
    };
    Some(lines.iter().map(row).collect())
}

fn split_at_any(line: &str) -> Vec<&str> {
    // Between a spreadsheet's empty columns, tabs are inside one cell.
    let has_margin = line.trim_matches(NOT_TABS) != line;
    let delimiters: &[char] = if has_margin { &NOT_TABS } else { &DELIMITERS };
    line.split(delimiters).map(bare).collect()
}

/// Tabs at the ends of a line or beside another delimiter may only line things up.
fn count_in(line: &str, delimiter: char) -> usize {
    if delimiter != '\t' {
        return line.matches(delimiter).count();
    }
    let parts = line.split(NOT_TABS);
    parts.flat_map(|part| part.trim().matches('\t')).count()
}

fn bare(cell: &str) -> &str {
    cell.trim_matches(|end: char| end.is_whitespace() || is_quote(end))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_stay_cells() {
        for line in ["A b,, 2,\"é, \"", "A b\t\t'2'\t\"é, \""] {
            assert_eq!(cells(&[line]).unwrap(), [["A b", "", "2", "é,"]]);
        }
        assert_eq!(
            cells(&["\"a,b\"", "c;d"]).unwrap(),
            [["a", "b"], ["c", "d"]]
        );
        assert_eq!(cells(&["\t\ta,b", ""]).unwrap(), [vec!["a", "b"], vec![""]]);
        assert_eq!(cells(&["a b"]), None);
    }

    #[test]
    fn delimiters_may_be_mixed() {
        assert_eq!(cells(&[",a\t\tb\t\tc"]).unwrap(), [["", "a\t\tb\t\tc"]]);
        assert_eq!(cells(&["a\t|\tb"]).unwrap(), [["a", "b"]]);
        assert_eq!(cells(&["\"a\",,b;"]).unwrap(), [["a", "", "b", ""]]);
        assert_eq!(cells(&["a,b", "\tc"]).unwrap(), [["a", "b"], ["", "c"]]);
    }
}
