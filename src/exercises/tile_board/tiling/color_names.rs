//! What colour letters mean.

const ENGLISH: [(char, &str); 10] = [
    ('r', "red"),
    ('b', "blue"),
    ('g', "green"),
    ('y', "yellow"),
    ('o', "orange"),
    ('p', "purple"),
    ('c', "cyan"),
    ('m', "magenta"),
    ('w', "white"),
    ('k', "black"),
];
/// Piros, kék, zöld, sárga, narancs, lila, fehér, barna and rózsaszín.
const HUNGARIAN: [(char, &str); 9] = [
    ('p', "red"),
    ('k', "blue"),
    ('z', "green"),
    ('s', "yellow"),
    ('n', "orange"),
    ('l', "purple"),
    ('f', "white"),
    ('b', "brown"),
    ('r', "pink"),
];

/// Whether a letter names a colour in either language.
pub(super) fn is_color_letter(letter: char) -> bool {
    let mut entries = ENGLISH.iter().chain(&HUNGARIAN);
    entries.any(|(code, _)| code.eq_ignore_ascii_case(&letter))
}

/// Each different code, in order, with its name if it has one.
///
/// `p` is purple in English and red in Hungarian, so the language that knows more of
/// the codes decides. If neither knows most of them, they are just codes, like `a b c d`.
pub(crate) fn color_names(colors: &[char]) -> Vec<(char, Option<&'static str>)> {
    let mut codes = Vec::new();
    for &code in colors {
        if !codes.contains(&code) {
            codes.push(code);
        }
    }
    let names_in = |language: &[(char, &'static str)]| -> Vec<Option<&'static str>> {
        let name = |code: &char| {
            // If both `r` and `R` are used, they are two colours, and only `r` is red.
            let letter = Some(code.to_ascii_lowercase())
                .filter(|small| small == code || !codes.contains(small))?;
            Some(language.iter().find(|entry| entry.0 == letter)?.1)
        };
        codes.iter().map(name).collect()
    };
    let known = |names: &Vec<Option<&str>>| names.iter().flatten().count();
    let (english, hungarian) = (names_in(&ENGLISH), names_in(&HUNGARIAN));
    let is_only_p_and_k = codes.iter().all(|code| "pkPK".contains(*code));
    let names = if known(&hungarian) > known(&english) || is_only_p_and_k {
        hungarian
    } else {
        english
    };
    let is_trusted = 2 * known(&names) > codes.len();
    let names = names.into_iter().map(|name| name.filter(|_| is_trusted));
    codes.into_iter().zip(names).collect()
}

/// "red" or "`x`", for a message.
pub(super) fn color_name(colors: &[char], code: char) -> String {
    let mut names = color_names(colors).into_iter();
    let name = names.find(|it| it.0 == code).and_then(|it| it.1);
    name.map_or(format!("`{code}`"), String::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(codes: &str) -> String {
        let names = color_names(&codes.chars().collect::<Vec<_>>());
        crate::support::text::join(names.iter().map(|it| it.1.unwrap_or("-")), " ")
    }

    #[test]
    fn the_language_is_the_one_that_fits() {
        assert_eq!(names("rrBBggpp"), "red blue green purple");
        assert_eq!(names("ppkkzzss"), "red blue green yellow");
        assert_eq!(names("rb"), "red blue");
        assert_eq!(names("rRbgx"), "red - blue green -");
        assert_eq!(names("abcd"), "- - - -");
    }
}
