//! The header above a table of steps or of cases. It says which column holds which field.

use super::error::{Parsed, fail};
use super::table::{self, without_comment};
use super::text::{is_number, plain_name, quoted};

/// What one kind of table is like. A field is an index into `fields`.
pub(crate) struct Schema {
    /// The names of the fields, in their usual order.
    pub fields: &'static [&'static str],
    /// The fields that a heading stands for: one for `holex`, two for `hole`, or none.
    pub fields_named: fn(&str) -> &'static [usize],
    /// Splits a line or a cell into values.
    pub values: fn(&str) -> Vec<&str>,
}

pub(crate) struct Header<'t> {
    schema: &'static Schema,
    line: &'t str,
    /// The fields of each column. It is `None` for a column with no heading.
    columns: Vec<Option<Vec<usize>>>,
}

impl<'t> Header<'t> {
    /// `None` unless the `headings` name each field once. One unknown heading may stand for a
    /// field among `guessable`, if that is the only field that is missing.
    pub fn new(
        schema: &'static Schema,
        line: &'t str,
        headings: &[String],
        guessable: &[usize],
    ) -> Option<Self> {
        let fields = |it: &String| (!it.is_empty()).then(|| (schema.fields_named)(it).to_vec());
        let mut columns = Vec::from_iter(headings.iter().map(fields));
        let named = Vec::from_iter(columns.iter().flatten().flatten().copied());
        let missing = guessable.iter().filter(|field| !named.contains(field));
        let mut unknown = Vec::from_iter(columns.iter_mut().flatten().filter(|it| it.is_empty()));
        if let [column] = &mut unknown[..] {
            column.extend(missing.take(1));
        }
        let header = Header {
            schema,
            line,
            columns,
        };
        let mut order = header.order();
        order.sort();
        order
            .into_iter()
            .eq(0..schema.fields.len())
            .then_some(header)
    }

    /// The fields, from left to right.
    pub fn order(&self) -> Vec<usize> {
        self.layout().into_iter().flatten().collect()
    }

    /// The field of each value in a full row. It is `None` in a column that is not needed.
    pub fn layout(&self) -> Vec<Option<usize>> {
        let mut layout = Vec::new();
        for fields in self.columns.iter().flatten() {
            layout.extend(fields.iter().copied().map(Some));
            layout.extend(fields.is_empty().then_some(None));
        }
        layout
    }

    /// The values in each row of `data`, from left to right, without the other columns.
    pub fn rows(&self, mut data: &'t str) -> impl Iterator<Item = Parsed<'t, Vec<&'t str>>> {
        let mut reader = table::delimiter(&[self.line]).map(table::reader);
        // The headings may share a cell, or tabs may only line them up.
        let is_lined_up = self.line.trim().contains("\t\t") && !self.layout().contains(&None);
        reader.take_if(|it| {
            is_lined_up || table::first_row(it, self.line).1.len() != self.columns.len()
        });
        std::iter::from_fn(move || {
            data = data.trim_start_matches(['\r', '\n']);
            let (row, cells) = match &mut reader {
                _ if data.is_empty() => return None,
                Some(reader) => table::first_row(reader, data),
                None => (data.split(['\r', '\n']).next()?, Vec::new()),
            };
            data = &data[row.len()..];
            Some(self.row(row.trim_end(), &cells))
        })
    }

    fn row(&self, row: &'t str, cells: &[&'t str]) -> Parsed<'t, Vec<&'t str>> {
        if row.contains(['\r', '\n']) && row.matches('"').count() % 2 == 1 {
            return fail(row, "a `\"` in this row is never closed");
        }
        let (names, has_others) = (self.schema.fields, self.layout().contains(&None));
        let is_needed = |column: &Option<Vec<usize>>| column.iter().any(|it| !it.is_empty());
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        // A line with few cells may be a count, or a part of a case.
        let is_row =
            2 * filled > names.len() && without_comment(cells[0]).len() >= cells[0].len().min(1);
        let has_all = !self.columns.iter().skip(cells.len()).any(is_needed);
        if is_row
            && has_all
            && cells
                .iter()
                .skip(self.columns.len())
                .all(|it| it.is_empty())
        {
            let mut values = Vec::new();
            for (column, cell) in self.columns.iter().zip(cells).filter(|it| is_needed(it.0)) {
                if let (Some(fields), "") = (column, *cell) {
                    return fail(cell, format!("the cell for {} is empty", names[fields[0]]));
                }
                values.extend((self.schema.values)(cell.trim_end_matches(['.', ')'])));
            }
            if values.len() == names.len() || has_others {
                return Ok(values);
            }
        }

        // The row was typed more freely than the header.
        let words = (self.schema.values)(row);
        let is_cut_short = is_row && has_others && cells.len() < self.columns.len();
        match self.needed(&words).filter(|_| !is_cut_short) {
            Some(values) => Ok(values),
            None if has_others && words.len() > 2 && words.iter().all(|it| is_number(it)) => {
                self.misfit(row)
            }
            None => Ok(words),
        }
    }

    /// Leaves out the values of other columns. `None` unless there is a value for every column.
    pub fn needed(&self, values: &[&'t str]) -> Option<Vec<&'t str>> {
        let layout = self.layout();
        // A first column with no heading may hold the rows' numbers.
        let is_numbered = self.columns[0].is_none() && values.len() > layout.len();
        let values = &values[usize::from(is_numbered)..];
        let needed = layout
            .iter()
            .zip(values)
            .filter(|(field, _)| field.is_some());
        (values.len() == layout.len()).then(|| needed.map(|(_, &value)| value).collect())
    }

    pub fn misfit<T>(&self, row: &'t str) -> Parsed<'t, T> {
        let header = quoted(self.line);
        fail(
            row,
            format!("this row does not fit the header {header}: give each column a value"),
        )
    }
}

/// The headings on a line, as `plain_name` gives them. In a table, one may be empty.
pub(crate) fn headings(line: &str) -> Vec<String> {
    let line = table::row_number(line).map_or(line, |(_, rest)| rest);
    let cells = table::cells(&[line]).unwrap_or_default().concat();
    if cells.iter().filter(|cell| !cell.is_empty()).count() > 1 {
        let heading = |cell: &str| plain_name(cell.split(" #").next().unwrap_or(cell));
        return cells.into_iter().map(heading).collect();
    }
    let words = line
        .trim_start_matches(|letter: char| !letter.is_alphanumeric())
        .split_whitespace();
    let headings = words.take_while(|word| *word != "#").map(plain_name);
    headings.filter(|heading| !heading.is_empty()).collect()
}
