//! Reads who handed in a file from the name that a course platform gave it.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Student {
    pub id: String,
    pub name: String,
    /// Only Canvas says.
    pub is_late: Option<bool>,
}

/// A student, and their own name for the file. That is empty for a folder of theirs.
pub type Label<'a> = (Student, &'a str);

/// `Full Name_ID_assignsubmission_file`, as a folder or before the name of a file.
pub fn moodle(name: &str) -> Option<Label<'_>> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let (_kind, own_name) = rest.split_once('_').unwrap_or_default();
    Some((student(id, name, None), own_name))
}

/// `NAME[_LATE]_USER_FILEID_original.rs`, where `anon_CODE` may stand for NAME and USER.
pub fn canvas(name: &str) -> Option<Label<'_>> {
    name.match_indices('_').find_map(|(at, _)| {
        let own_name = match &name[at + 1..] {
            entry @ ("text.html" | "link.html") => entry,
            rest => rest.split_once('_').filter(|(id, _)| is_number(id))?.1,
        };
        let is_late = name[..at].split('_').any(|word| word == "LATE");
        let words: Vec<&str> = name[..at].split('_').filter(|&w| w != "LATE").collect();
        let (id, name) = words.split_last()?;
        let name = name.join("_");
        let is_name = !name.is_empty() && !name.contains(' ') && name == name.to_lowercase();
        (name == "anon" || is_name && is_number(id))
            .then(|| (student(id, &name, Some(is_late)), own_name))
    })
}

/// A file or folder that is named after its student.
pub fn plain(name: &str, is_folder: bool) -> Label<'_> {
    if is_folder {
        return (student(name, name, None), "");
    }
    let (stem, _) = name.rsplit_once('.').unwrap_or((name, ""));
    let stem = stem
        .strip_suffix(".rs")
        .or(stem.strip_suffix(".tar"))
        .unwrap_or(stem);
    (student(stem, stem, None), name)
}

fn student(id: &str, name: &str, is_late: Option<bool>) -> Student {
    Student {
        id: id.to_owned(),
        name: name.to_owned(),
        is_late,
    }
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn canvas_names_give_the_user() {
        for (file, id, name, is_late, own_name) in [
            ("doejo_41_900_main.rs", "41", "doejo", false, "main.rs"),
            (
                "doejo_LATE_41_900_a_1_2_b-1.rs",
                "41",
                "doejo",
                true,
                "a_1_2_b-1.rs",
            ),
            (
                "de_la_o_7_8_LATE_x.zip",
                "7",
                "de_la_o",
                false,
                "LATE_x.zip",
            ),
            ("müller2_41_text.html", "41", "müller2", false, "text.html"),
            ("li_LATE_5_link.html", "5", "li", true, "link.html"),
            ("anon_Xy3Qz_900_main.rs", "Xy3Qz", "anon", false, "main.rs"),
            (
                "anon_12345_LATE_900_main.rs",
                "12345",
                "anon",
                true,
                "main.rs",
            ),
            (
                "LATE_anon_Xy3Qz_900_main.rs",
                "Xy3Qz",
                "anon",
                true,
                "main.rs",
            ),
        ] {
            assert_eq!(
                canvas(file),
                Some((student(id, name, Some(is_late)), own_name))
            );
        }
        for file in [
            "ann.rs",
            "ann_41_hunt.rs",
            "Ann Lee_1_2_x.rs",
            "1_2_x.rs",
            "___",
        ] {
            assert_eq!(canvas(file), None, "{file}");
        }
    }

    #[test]
    fn moodle_names_give_the_participant() {
        for (file, name, own_name) in [
            ("Zoë O'Neil_88_assignsubmission_file", "Zoë O'Neil", ""),
            ("Participant_88_assignsubmission_file_", "Participant", ""),
            (
                "A_B 2_88_assignsubmission_file_my_hunt.rs",
                "A_B 2",
                "my_hunt.rs",
            ),
            ("Al_88_assignsubmission_onlinetext", "Al", ""),
        ] {
            assert_eq!(moodle(file), Some((student("88", name, None), own_name)));
        }
        assert_eq!(moodle("Al_assignsubmission_file"), None);
    }
}
