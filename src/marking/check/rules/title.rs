//! Whether the title has the names of the legend, and a theme besides.

use super::{Measured, legend::REMINDER};
use crate::marking::check::{Report, Requirement::Title, words};
use crate::picture::Picture;
use crate::support::text::quoted;

const ADVICE: &str = "give `set_title` a text like \"Fruit (apple, pear, plum, fig, lime)\"";

pub(super) fn judge(case: &Measured, report: &mut Report) {
    let (title, texts) = (case.scene.picture.title(), &case.legend.texts);
    let is_blank = case.scene.tokens.is_empty() && texts.iter().all(|text| text.line == REMINDER);
    let (cost, fault) = match read(title, &case.legend.names) {
        _ if title == Picture::default().title() => (1.0, "is not set"),
        _ if words::about_theme(title).is_empty() => (1.0, "names no theme and no token"),
        _ if is_blank => (1.0, "has no names of the legend"),
        Ok(true) => return,
        Ok(false) => return report.cannot_tell(Title, "use the same five names in the legend"),
        Err(fault) => (0.5, fault),
    };
    let message = format!("the title {} {fault}: {ADVICE}", quoted(title));
    report.fail(Title, cost, case.scene.finding(&message));
}

/// Whether a title with words enough has the legend's names, or else what it lacks. Each name has
/// its words, or none if the legend does not give it.
fn read(title: &str, names: &[Vec<String>]) -> Result<bool, &'static str> {
    let (said, all) = (words::split(title), names.concat());
    // "Man" does not tell Iron Man from Spider-Man, unless it is all that there is.
    let is_own = |word: &String| all.iter().filter(|&other| other == word).count() == 1;
    let is_named = |name: &&Vec<String>| {
        let mut own = (name.iter()).filter(|word| is_own(word) || !name.iter().any(is_own));
        own.any(|word| words::is_among(word, &said)) || words::is_among(&name.concat(), &said)
    };
    let given = Vec::from_iter(names.iter().filter(|name| !name.is_empty()));
    let named = given.iter().copied().filter(is_named).count();
    let joined = Vec::from_iter(given.iter().map(|name| name.concat()));
    let mut spare = words::about_theme(title);
    spare.retain(|word| !words::is_among(word, &all) && !words::is_among(word, &joined));
    if spare.len() > names.len() - named && (named > 0 || given.is_empty()) {
        Ok(named == given.len() && named > 0)
    } else if named == names.len() {
        Err("lacks the theme")
    } else {
        Err("lacks names of the legend")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_has_the_names_and_a_theme_in_any_order_and_punctuation() {
        let names = ["Iron Man", "Spider-Man", "Thor's hammer"].map(words::split);
        let read = |title| read(title, &names);
        assert_eq!(read("ironman/hammer/spiderman -- THE AVENGERS"), Ok(true));
        assert_eq!(read("Avengers: Iron Man, Spidey & Mjolnir"), Ok(false));
        assert_eq!(read("Map: Iron, Spider, Thors"), Err("lacks the theme"));
        assert!(read("Avengers (Iron Man, Thor)").is_err() && read("oh, I, did, so, do").is_err());
    }
}
