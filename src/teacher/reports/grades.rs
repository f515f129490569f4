//! `grades.csv`.

use super::Row;
use crate::teacher::scheme::Scheme;

/// Without it, Excel does not take a file for UTF-8.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn sheet(rows: &[Row], scheme: &Scheme) -> Vec<u8> {
    let mut headings = vec!["id", "name", "late", "mark", "out_of", "status"];
    headings.extend(scheme.parts.iter().map(|part| &*part.name));
    headings.extend(["reason", "feedback"]);
    let mut table = vec![headings.into_iter().map(String::from).collect()];
    for row in rows {
        let late = row
            .student
            .is_late
            .map_or("", |is_late| if is_late { "yes" } else { "no" });
        let mut cells = vec![
            as_text(&row.student.id),
            as_text(&row.student.name),
            late.to_owned(),
            row.total.to_string(),
            scheme.out_of().to_string(),
            row.status.to_owned(),
        ];
        cells.extend(row.marks.iter().map(f64::to_string));
        cells.extend([as_text(&row.summary), format!("feedback/{}.html", row.file)]);
        table.push(cells);
    }
    to_csv(BYTE_ORDER_MARK, &table, b',')
}

pub fn to_csv(start: &str, table: &[Vec<String>], delimiter: u8) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(csv::Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::from(start));
    let written = table
        .iter()
        .try_for_each(|cells| writer.write_record(cells));
    written
        .ok()
        .and(writer.into_inner().ok())
        .expect("memory can be written to")
}

/// A student's text, with an apostrophe wherever a spreadsheet might start a formula.
/// That is also after a semicolon, at which Excel splits cells in much of the world.
pub fn as_text(text: &str) -> String {
    let guarded = |piece: &str| {
        let start = piece.trim_start_matches([' ', '"']);
        let guard = if start.starts_with(['=', '+', '-', '@']) {
            "'"
        } else {
            ""
        };
        format!("{guard}{piece}")
    };
    let text = text.replace(char::is_control, " ");
    text.split(';').map(guarded).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_is_a_formula() {
        for (text, cell) in [
            ("=1+1", "'=1+1"),
            ("\t@SUM(A1)", "' @SUM(A1)"),
            ("-2", "'-2"),
            ("Li;+1", "Li;'+1"),
            ("Li\n=1", "Li =1"),
            ("Anne-Marie; Jo", "Anne-Marie; Jo"),
        ] {
            assert_eq!(as_text(text), cell);
        }
    }
}
