//! Reads who handed in a file from the name that a course platform gave it.

use serde::Serialize;

const MONTHS: [&str; 12] = [
    "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
];

/// A student, or a group that hands in together.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Student {
    pub id: String,
    pub name: String,
    /// Only Canvas says.
    pub is_late: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Platform {
    Moodle,
    Canvas,
    Blackboard,
    Brightspace,
    Gradescope,
}

/// What the name of a file or folder says.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NameParts {
    pub platform: Option<Platform>,
    pub student: Student,
    /// The student's own name for the file. It is empty for what the platform made.
    pub own_name: String,
    /// Canvas's number for the file.
    pub file_id: Option<String>,
    /// When it was handed in, as in `2026-03-02-09-15`, if the name says.
    pub time: String,
}

impl NameParts {
    pub fn new(platform: Option<Platform>, id: &str, name: &str, own_name: &str) -> Self {
        Self {
            platform,
            student: Student {
                id: id.to_owned(),
                name: name.to_owned(),
                is_late: None,
            },
            own_name: own_name.to_owned(),
            ..Self::default()
        }
    }

    /// A file or folder that is named after its student.
    pub fn plain(name: &str, is_folder: bool) -> Self {
        let stem = match name.rsplit_once('.') {
            Some((stem, _)) if !is_folder => stem.trim_end_matches(".rs").trim_end_matches(".tar"),
            _ => name,
        };
        Self::new(None, stem, stem, if is_folder { "" } else { name })
    }
}

/// Each way to read a name as a platform's. Only Canvas's names can have more than one.
pub fn readings(name: &str) -> Vec<NameParts> {
    match moodle(name).or(blackboard(name)).or(brightspace(name)) {
        Some(label) => vec![label],
        None => canvas(name),
    }
}

/// Whether a name that has no reading is a platform's all the same, in a form that we do not know.
pub fn is_garbled(name: &str) -> bool {
    let is_brightspaces = name.split_once(" - ").and_then(|(ids, _)| user_in(ids));
    name.contains("_assignsubmission_") || name.contains("_attempt_2") || is_brightspaces.is_some()
}

/// `Full Name_ID_assignsubmission_file`, as a folder or before the name of a file.
fn moodle(name: &str) -> Option<NameParts> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let (_kind, own_name) = rest.split_once('_').unwrap_or_default();
    Some(NameParts::new(Some(Platform::Moodle), id, name, own_name))
}

/// `NAME[_LATE]_USER_FILEID_original.rs`, where `anon_CODE` may stand for NAME and USER.
/// NAME may end in a number, and the original may begin with one.
fn canvas(name: &str) -> Vec<NameParts> {
    let reading = |(at, _)| {
        let (file_id, own_name) = match &name[at + 1..] {
            entry @ ("text.html" | "link.html") => (None, entry),
            rest => {
                let (id, own_name) = rest.split_once('_').filter(|(id, _)| is_number(id))?;
                (Some(id.to_owned()), own_name)
            }
        };
        let mut words: Vec<&str> = name[..at].split('_').collect();
        let is_anonymous = words.contains(&"anon");
        let late = words.iter().position(|&word| word == "LATE");
        let late = late.filter(|place| is_anonymous || place + 2 == words.len());
        late.map(|place| words.remove(place));
        let (id, name) = words.split_last()?;
        let name = name.join("_");
        let is_name = !name.is_empty() && !name.contains(' ') && name == name.to_lowercase();
        let mut label = NameParts::new(Some(Platform::Canvas), id, &name, own_name);
        (label.file_id, label.student.is_late) = (file_id, Some(late.is_some()));
        (name == "anon" || is_name && is_number(id)).then_some(label)
    };
    let mut readings: Vec<NameParts> = name.match_indices('_').filter_map(reading).collect();
    // Both of these words show where NAME ends.
    if let Some(NameParts { student, .. }) = readings.first()
        && (student.name == "anon" || student.is_late == Some(true))
    {
        readings.truncate(1);
    }
    readings
}

/// `TITLE_USERNAME_attempt_2026-03-02-09-15-00_original.rs`, or a receipt that ends at the time.
/// Both TITLE and USERNAME may hold underscores, so the id has the two together.
fn blackboard(name: &str) -> Option<NameParts> {
    name.match_indices("_attempt_").find_map(|(at, word)| {
        let (time, rest) = name[at + word.len()..].split_at_checked(19)?;
        let receipt = ["", ".txt"].contains(&rest).then_some("");
        let (who, own_name) = (&name[..at], rest.strip_prefix('_').or(receipt)?);
        let mut label = NameParts::new(Some(Platform::Blackboard), who, who, own_name);
        label.time = time.to_owned();
        (time.split('-').filter(|part| is_number(part)).count() == 6).then_some(label)
    })
}

/// `USER-ASSIGNMENT - Full Name - Mar 2, 2026 915 AM`, as a folder or before ` - original.rs`.
fn brightspace(name: &str) -> Option<NameParts> {
    let pieces: Vec<&str> = name.split(" - ").collect();
    let id = user_in(pieces[0])?;
    let (at, time) = (2..pieces.len()).find_map(|at| Some((at, time_in(pieces[at])?)))?;
    let (name, own_name) = (pieces[1..at].join(" - "), pieces[at + 1..].join(" - "));
    Some(NameParts {
        time,
        ..NameParts::new(Some(Platform::Brightspace), id, &name, &own_name)
    })
}

fn user_in(ids: &str) -> Option<&str> {
    let (user, assignment) = ids.split_once('-')?;
    (is_number(user) && is_number(assignment)).then_some(user)
}

fn time_in(text: &str) -> Option<String> {
    let [month, day, year, clock, half] = text.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let month = 1 + MONTHS.iter().position(|&name| name == month)?;
    let afternoon = 12 * ["AM", "PM"].iter().position(|&name| name == half)?;
    let number = |word: &str| word.replace([',', ':', '_'], "").parse::<usize>().ok();
    let (year, day, clock) = (number(year)?, number(day)?, number(clock)?);
    let (hour, minute) = (clock / 100 % 12 + afternoon, clock % 100);
    Some(format!("{year}-{month:02}-{day:02}-{hour:02}-{minute:02}"))
}

/// The runs of letters and of digits. `art_v2` has "art", "v" and "2".
pub fn words(name: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut rest in name.split(|letter: char| !letter.is_alphanumeric()) {
        while let Some(first) = rest.chars().next() {
            let end = rest.find(|letter: char| letter.is_numeric() != first.is_numeric());
            let (word, more) = rest.split_at(end.unwrap_or(rest.len()));
            words.push(word);
            rest = more;
        }
    }
    words
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each reading, as "id|name|own name|what else it says".
    fn read(name: &str) -> Vec<String> {
        let shown = |it: NameParts| {
            let Student { id, name, is_late } = it.student;
            let late = if is_late == Some(true) { "late" } else { "" };
            format!("{id}|{name}|{}|{late}{}", it.own_name, it.time)
        };
        readings(name).into_iter().map(shown).collect()
    }

    #[test]
    fn canvas_names_give_the_user() {
        for (name, reading) in [
            ("doejo_41_900_main.rs", "41|doejo|main.rs|"),
            (
                "doejo_LATE_41_900_a_1_2_b-1.rs",
                "41|doejo|a_1_2_b-1.rs|late",
            ),
            ("de_la_o_7_8_LATE_x.zip", "7|de_la_o|LATE_x.zip|"),
            ("müller2_41_text.html", "41|müller2|text.html|"),
            ("li_LATE_5_link.html", "5|li|link.html|late"),
            ("anon_Xy3Qz_900_1_main.rs", "Xy3Qz|anon|1_main.rs|"),
            ("anon_12345_LATE_900_main.rs", "12345|anon|main.rs|late"),
            ("LATE_anon_Xy3Qz_900_main.rs", "Xy3Qz|anon|main.rs|late"),
            ("team_3_LATE_41_900_main.rs", "41|team_3|main.rs|late"),
        ] {
            assert_eq!(read(name), [reading]);
        }
        for name in ["ann.rs", "ann_41_hunt.rs", "Ann Lee_1_2_x.rs", "1_2_x.rs"] {
            assert!(read(name).is_empty(), "{name}");
        }
        assert!(read("___").is_empty());
    }

    #[test]
    fn three_numbers_in_a_row_have_two_readings() {
        assert_eq!(
            read("team_3_41_900_main.rs"),
            ["3|team|900_main.rs|", "41|team_3|main.rs|"]
        );
    }

    #[test]
    fn moodle_names_give_the_participant() {
        for (name, reading) in [
            ("Zoë O'Neil_88_assignsubmission_file", "88|Zoë O'Neil||"),
            ("Participant_88_assignsubmission_file_", "88|Participant||"),
            (
                "A_B 2_88_assignsubmission_file_my_hunt.rs",
                "88|A_B 2|my_hunt.rs|",
            ),
            ("Al_88_assignsubmission_onlinetext", "88|Al||"),
        ] {
            assert_eq!(read(name), [reading]);
        }
        let no_number = "Default group_assignsubmission_file";
        assert!(read(no_number).is_empty() && is_garbled(no_number));
    }

    #[test]
    fn blackboard_and_brightspace_say_when() {
        for (name, reading) in [
            (
                "A_1_al_attempt_2026-03-02-09-15-00_my_hunt.rs",
                "A_1_al|A_1_al|my_hunt.rs|2026-03-02-09-15-00",
            ),
            (
                "A_al_attempt_2026-03-02-09-15-00.txt",
                "A_al|A_al||2026-03-02-09-15-00",
            ),
            (
                "51-678 - Al Li - Mar 2, 2026 915 AM",
                "51|Al Li||2026-03-02-09-15",
            ),
            (
                "51-678 - al - Al Li - Dec 12, 2026 1205 AM - a - b.rs",
                "51|al - Al Li|a - b.rs|2026-12-12-00-05",
            ),
            (
                "51-678 - Al Li - Oct 2, 2026 1240 PM - a.rs",
                "51|Al Li|a.rs|2026-10-02-12-40",
            ),
        ] {
            assert_eq!(read(name), [reading]);
        }
        let french = "51-678 - Al Li - 2 mars 2026 0915";
        assert!(read(french).is_empty() && is_garbled(french));
    }
}
