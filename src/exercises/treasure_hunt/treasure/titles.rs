//! What stands above a path's first step: titles, a header, or code such as `name = [`.

use super::BANNER;
use super::header::Header;
use super::parse::{direction, is_start, number, place};
use crate::Error;
use crate::support::guesses;
use crate::support::text::{self, after, is_quote, stretch};

/// Tells a first step, even a faulty one, from a title above it.
pub(super) fn looks_like_a_step(words: &[&str]) -> bool {
    if (0..words.len()).any(|start| begins_with_a_step(&words[start..])) {
        return true;
    }
    let words = &words[..words.len().min(8)];
    let has_place = words.iter().any(|word| place(word).is_some())
        || words.windows(2).any(|pair| place(&pair.concat()).is_some());
    match words {
        [first, second, ..] if direction(first).is_some() => number(second).is_some(),
        [first, rest @ ..] if is_start(first) => {
            has_place || rest.iter().take(3).any(|word| is_digit(word))
        }
        [_, second, third] if is_digit(second) && is_digit(third) => true,
        _ if has_place && words.len() <= 4 => {
            words.iter().any(|word| is_digit(word) || is_start(word))
        }
        // A start in a table, with its columns in another order and its number beside it.
        _ => {
            has_place
                && words.len() == 5
                && words
                    .iter()
                    .filter(|word| is_digit(word) || is_start(word))
                    .count()
                    == 3
        }
    }
}

fn begins_with_a_step(words: &[&str]) -> bool {
    match words {
        [first, squares, token, ..] if direction(first).is_some() => {
            is_digit(squares) && is_digit(token)
        }
        [first, name, token, ..] if is_start(first) && place(name).is_some() => is_digit(token),
        [first, top, left, token, ..] if is_start(first) => {
            place(&format!("{top}{left}")).is_some() && is_digit(token)
        }
        _ => false,
    }
}

fn is_digit(word: &str) -> bool {
    number(word).is_some_and(|number| number <= 9)
}

/// Finds the header among the records and comments above `first_step`, and notes the rest.
pub(super) fn read_top<'t>(
    text: &'t str,
    records: &[Vec<&'t str>],
    first_step: &str,
) -> Result<Option<Header<'t>>, Error> {
    let mut header = None;
    for line in text::lines(&text[..text::offset(text, first_step)]) {
        if let Some((_, comment)) = line.split_once('#') {
            header = Header::read(text, comment)?.or(header);
        }
    }
    let mut titles = Vec::new();
    for words in records {
        let line = stretch(text, words[0], words[words.len() - 1]);
        match Header::read(text, line)? {
            Some(found) => header = Some(found),
            None if is_banner(line) || words.len() == 1 && is_code(text, line) => {}
            None => titles.push(line),
        }
    }
    guesses::record_titles(text, &titles);
    match &header {
        Some(header) => header.record(text),
        None if titles
            .iter()
            .any(|title| text::column_names(title).len() == 3) =>
        {
            guesses::record("each step was read as direction, squares, token");
        }
        None => {}
    }
    Ok(header)
}

fn is_banner(line: &str) -> bool {
    BANNER.lines().any(|own| own.trim_end_matches('.') == line)
}

/// Whether a word is the `name` in `name = [`, `name([` or `"name": [`.
fn is_code(text: &str, word: &str) -> bool {
    let rest = &text[text::offset(text, after(word))..];
    let rest = rest.trim_start_matches(|letter| is_quote(letter) || " :".contains(letter));
    rest.starts_with(['=', '(', '[', '{'])
}

#[cfg(test)]
mod tests {
    use crate::support::testing::{assert_error, fixture, noted, unnoted};
    use crate::treasure::Path;

    #[test]
    fn a_title_gets_a_note() {
        for title in [
            "Path 3: start at top left",
            "Treasure hunt, directions, Ann",
            "Tokens and squares",
            "irány;lépés;kincs",
        ] {
            let path = noted(
                || Path::parse(&format!("{title}\nStart Centre 1\nNorth 2 3")),
                "passed over as a title",
            );
            assert_eq!(path, Path::parse("Start Centre 1\nNorth 2 3"));
        }
    }

    #[test]
    fn code_and_the_banner_get_none() {
        for name in ["python_list.txt", "path.json", "printed.txt"] {
            assert!(unnoted(|| Path::parse(&fixture(&format!("paths/{name}")))).is_ok());
        }
        assert!(unnoted(|| Path::parse("{\"path\": [[\"Start\", \"Centre\", 1]]}")).is_ok());
    }

    #[test]
    fn a_step_never_vanishes_as_a_title() {
        assert_error(
            Path::parse("first we go North 2 3\nStart Centre 1"),
            (1, 1),
            "`first`",
        );
        assert_error(
            Path::parse("old one: Start Top left 2\nStart Centre 1"),
            (1, 1),
            "`old`",
        );
    }

    #[test]
    fn a_broken_cell_is_no_comment() {
        assert_error(
            Path::parse("Start,Centre,1\n#REF!,2,3"),
            (2, 1),
            "`#REF!` is not a direction",
        );
    }

    #[test]
    fn rows_may_be_numbered() {
        for form in [
            "1) Start, Top left, 0\n2) South, 2, 3",
            "Step 1: Start Top left 0\nStep 2: South 2 3",
            "(1) ['Start', 'Top left', 0]\n(2) ['South', 2, 3]",
            "\"Step 0\",Start,Top left,0\nMove #1 - South 2 3",
            "[('Start', 'Top left',\n 0), ('South', 2,\n 3)]",
        ] {
            assert_eq!(
                Path::parse(form),
                Path::parse("Start Top left 0\nSouth 2 3"),
                "{form}"
            );
        }
    }
}
