//! The header above a table of steps or of cases. It says which column holds which value.

use super::document::Document;
use super::error::Error;
use super::table::{self, DELIMITERS, TableReader};
use super::text::{self, RowNumber, is_number, plain_name, quoted};

const MAX_LINES_ABOVE: usize = 10_000;

/// One of the values that a row must have: its place in [`Schema::fields`].
pub(crate) type Field = usize;

/// Gives `None` for a line that is only a title.
type HeaderReader<'f, 't> = &'f dyn Fn(&Document, &'t str) -> Result<Option<Header<'t>>, Error>;

/// What one kind of table is like.
pub(crate) struct Schema {
    /// The names of the fields, in their usual order.
    pub fields: &'static [&'static str],
    /// What is assumed under a header whose names are unknown.
    pub usual_order: &'static str,
    /// Splits a line or a cell into values.
    pub values: fn(&str) -> Vec<&str>,
}

impl Schema {
    /// Finds the header among the lines above `data`, and notes those that are titles. It
    /// gives the data too, because a header may show that they begin on an earlier line.
    pub fn read_top<'t>(
        &self,
        document: &mut Document<'t>,
        lines: &[&'t str],
        mut data: &'t str,
        is_title: &dyn Fn(&str) -> bool,
        read_header: HeaderReader<'_, 't>,
    ) -> Result<(Option<Header<'t>>, &'t str), Error> {
        if let Some(line) = lines.get(MAX_LINES_ABOVE) {
            let message = format!("the limit is {MAX_LINES_ABOVE} lines above the data");
            return Err(document.error(line, message));
        }
        let (mut header, mut titles) = (None::<Header>, Vec::new());
        for &line in lines {
            if is_title(line) && header.as_ref().is_some_and(|header| header.has_row(line)) {
                data = text::from(document.text, line);
                break;
            }
            match read_header(document, line)? {
                Some(found) => header = Some(found),
                None => titles.extend(is_title(line).then_some(line)),
            }
        }

        document.note_titles(&titles);
        let could_be_header = |title: &&str| filled(&names(title)).len() == self.fields.len();
        if let Some(header) = &header {
            let name = |field: Option<Field>| field.map_or("(unused)", |field| self.fields[field]);
            let names: Vec<&str> = header.layout().into_iter().map(name).collect();
            let names = names.join(", ");
            let line = text::line_number(document.text, header.line);
            document.note(format!(
                "line {line} was read as a header: the columns are {names}"
            ));
        } else if titles.iter().any(could_be_header) {
            document.note(self.usual_order);
        }
        if header.is_none() {
            note_an_empty_cell(document, data);
        }
        Ok((header, data))
    }

    /// The values in each row of `data`, without those that the header has no use for.
    pub fn rows<'t>(
        &self,
        document: &Document,
        header: Option<&Header>,
        mut data: &'t str,
    ) -> impl Iterator<Item = Result<Vec<&'t str>, Error>> {
        let mut reader = header.and_then(Header::table_reader);
        let rows = std::iter::from_fn(move || {
            data = data.trim_start_matches(['\r', '\n']);
            let (row, cells) = match &mut reader {
                _ if data.is_empty() => return None,
                Some(reader) => reader.first_row(data),
                None => (data.split(['\r', '\n']).next()?, Vec::new()),
            };
            data = &data[row.len()..];
            Some(match header {
                Some(header) => self.row(document, header, row.trim_end(), &cells),
                None => Ok((self.values)(row)),
            })
        });
        rows.filter(|row| !row.as_ref().is_ok_and(Vec::is_empty))
    }

    fn row<'t>(
        &self,
        document: &Document,
        header: &Header,
        row: &'t str,
        cells: &[&'t str],
    ) -> Result<Vec<&'t str>, Error> {
        if row.contains(['\r', '\n']) && row.matches('"').count() % 2 == 1 {
            return Err(document.error(row, "a `\"` in this row is never closed"));
        }
        // Fewer cells than most of a row are no row, but perhaps a count or a part of a case.
        let is_row = 2 * filled(cells).len() > self.fields.len() && !text::is_comment(cells[0]);
        let has_other_columns = header.has_other_columns();
        if is_row && header.fits(cells) {
            let mut values = Vec::new();
            for (fields, cell) in header.wanted_cells(cells) {
                if cell.is_empty() {
                    let message = format!("the cell for {} is empty", self.fields[fields[0]]);
                    return Err(document.error(cell, message));
                }
                // By itself, `3.` or `3)` would be the number of an empty row.
                values.extend((self.values)(cell.trim_end_matches(['.', ')'])));
            }
            if values.len() == self.fields.len() || has_other_columns {
                return Ok(values);
            }
        }

        // The row was typed more freely than the header.
        let words = (self.values)(row);
        let is_cut_short = is_row && has_other_columns && cells.len() < header.columns.len();
        if let Some(values) = header.wanted_values(&words).filter(|_| !is_cut_short) {
            return Ok(values);
        }
        // Among numbers alone, nothing tells which column is missing.
        if has_other_columns && words.len() > 2 && words.iter().all(|word| is_number(word)) {
            return Err(header.misfit(document, row));
        }
        Ok(words)
    }
}

/// With no header, an empty cell may be a missing value, or only a wider gap.
fn note_an_empty_cell(document: &mut Document, data: &str) {
    let has_empty_cell = |line: &&str| {
        let inside = line.trim_matches(text::is_separator);
        let mut pairs = inside.as_bytes().windows(2);
        pairs.any(|pair| pair[0] == pair[1] && DELIMITERS.contains(&pair[0].into()))
    };
    if let Some(line) = text::lines(data).find(has_empty_cell) {
        let line = text::line_number(document.text, line);
        document.note(format!(
            "an empty cell on line {line} was passed over: a header keeps each value in its column"
        ));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum ColumnKind {
    Unnamed,
    /// Something that is not needed, such as a student's name.
    Other,
    /// One field, or two in a cell like `(3, 2)`.
    Wanted(&'static [Field]),
}

pub(crate) struct Header<'t> {
    line: &'t str,
    columns: Vec<ColumnKind>,
}

impl<'t> Header<'t> {
    pub fn new(line: &'t str, names: &[String], fields: fn(&str) -> &'static [Field]) -> Self {
        let kind = |name: &String| match fields(name) {
            [] if name.is_empty() => ColumnKind::Unnamed,
            [] => ColumnKind::Other,
            fields => ColumnKind::Wanted(fields),
        };
        let columns = names.iter().map(kind).collect();
        Self { line, columns }
    }

    /// Takes the column with an unknown name for this field, if that is the only one missing.
    pub fn assume(&mut self, field: &'static [Field; 1], field_count: usize) {
        let order = self.order();
        let others = self.columns.iter_mut();
        let mut others: Vec<_> = others.filter(|kind| **kind == ColumnKind::Other).collect();
        if others.len() == 1 && order.len() + 1 == field_count && !order.contains(&field[0]) {
            *others[0] = ColumnKind::Wanted(field);
        }
    }

    /// Whether it names each field once.
    pub fn is_complete(&self, field_count: usize) -> bool {
        let order = self.order();
        order.len() == field_count && (0..field_count).all(|field| order.contains(&field))
    }

    /// The fields, from left to right.
    pub fn order(&self) -> Vec<Field> {
        self.layout().into_iter().flatten().collect()
    }

    /// Leaves out the values of other columns. `None` unless there is a value for every column.
    pub fn wanted_values<'v>(&self, values: &[&'v str]) -> Option<Vec<&'v str>> {
        let layout = self.layout();
        // An unnamed first column may hold the rows' numbers.
        let is_numbered = self.columns[0] == ColumnKind::Unnamed && values.len() > layout.len();
        let values = &values[usize::from(is_numbered)..];
        let wanted = layout
            .iter()
            .zip(values)
            .filter_map(|(field, &value)| field.and(Some(value)));
        (values.len() == layout.len()).then(|| wanted.collect())
    }

    pub fn misfit(&self, document: &Document, row: &str) -> Error {
        let header = quoted(self.line);
        let message =
            format!("this row does not fit the header {header}: give each column a value");
        document.error(row, message)
    }

    /// The field of each value in a full row.
    pub fn layout(&self) -> Vec<Option<Field>> {
        let fields = |kind: &ColumnKind| match kind {
            ColumnKind::Unnamed => vec![],
            ColumnKind::Other => vec![None],
            ColumnKind::Wanted(fields) => fields.iter().copied().map(Some).collect(),
        };
        self.columns.iter().flat_map(fields).collect()
    }

    fn has_other_columns(&self) -> bool {
        self.columns.contains(&ColumnKind::Other)
    }

    /// `None` if the names are not one to a cell, or tabs only line them up.
    fn table_reader(&self) -> Option<TableReader> {
        let mut reader = TableReader::for_lines(&[self.line])?;
        let is_lined_up = self.line.trim().contains("\t\t") && !self.has_other_columns();
        let has_cells = reader.first_row(self.line).1.len() == self.columns.len();
        (has_cells && !is_lined_up).then_some(reader)
    }

    /// Whether a row has a cell for each field, and nothing beyond the last column.
    fn fits(&self, cells: &[&str]) -> bool {
        let shared = cells.len().min(self.columns.len());
        let is_wanted = |kind: &ColumnKind| matches!(kind, ColumnKind::Wanted(_));
        filled(&cells[shared..]).is_empty() && !self.columns[shared..].iter().any(is_wanted)
    }

    fn wanted_cells<'c>(&self, cells: &[&'c str]) -> impl Iterator<Item = (&[Field], &'c str)> {
        let columns = self.columns.iter().zip(cells);
        columns.filter_map(|(kind, &cell)| match *kind {
            ColumnKind::Wanted(fields) => Some((fields, cell)),
            _ => None,
        })
    }

    /// Whether a line is a row of this table, however odd its other cells are.
    fn has_row(&self, line: &str) -> bool {
        let Some(mut reader) = self.table_reader() else {
            return false;
        };
        let (_, cells) = reader.first_row(line);
        self.fits(&cells) && self.wanted_cells(&cells).any(|(_, cell)| is_number(cell))
    }
}

/// The names in a header, as [`plain_name`] gives them. In a table, a name may be empty.
pub(crate) fn names(line: &str) -> Vec<String> {
    let line = RowNumber::find(line).map_or(line, |number| number.rest);
    let cells = table::cells(&[line]).unwrap_or_default().concat();
    if filled(&cells).len() > 1 {
        let before_comment = |cell: &str| plain_name(cell.split(" #").next().unwrap_or(cell));
        return cells.into_iter().map(before_comment).collect();
    }
    let from_first_name = line.trim_start_matches(|letter: char| !letter.is_alphanumeric());
    let words = from_first_name.split_whitespace();
    let names = words.take_while(|word| *word != "#").map(plain_name);
    names.filter(|name| !name.is_empty()).collect()
}

/// The cells or names that are not empty.
pub(crate) fn filled<T: AsRef<str> + Clone>(cells: &[T]) -> Vec<T> {
    let filled = cells.iter().filter(|cell| !cell.as_ref().is_empty());
    filled.cloned().collect()
}
