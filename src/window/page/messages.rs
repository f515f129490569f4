//! The JSON that a tab and the viewer send each other.

use crate::picture::Point;
use crate::window::viewer::Viewer;
use crate::window::viewer::input::{Input, KeyMotion, Keystroke};
use crate::window::viewer::panels::KEYS;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use std::collections::HashSet;
use std::path::Path;

/// The image has no more pixels a side than this.
const MAX_SIDE: f64 = 4096.0;

#[derive(Debug, PartialEq)]
pub enum Command {
    Fit(Viewport),
    /// Whether the tab is hidden from now on, but not closed.
    Away(bool),
    /// A published program has ended, and its viewer goes on alone.
    Exited,
    Input(Input),
}

/// What a tab has free for the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    size: Point,
    /// The number of the screen's pixels for each of ours.
    density: f64,
}

impl Viewport {
    /// The size of a page's image, which fills the room.
    pub fn pixels_for(self, page: Point) -> Point {
        let fit = (self.size.x / page.x).min(self.size.y / page.y);
        let size = page * (fit * self.density).min(MAX_SIDE / page.x.max(page.y));
        Point::new(size.x.round().max(1.0), size.y.round().max(1.0))
    }
}

/// Reads a list of a name and its values. `None` if it is no command that we know.
pub fn command(text: &str) -> Option<Command> {
    let list: Value = serde_json::from_str(text).ok()?;
    let number = |index: usize| list[index].as_f64().filter(|number| number.abs() < 1e6);
    let point = || Some(Point::new(number(1)?, number(2)?));
    let text = |index: usize| list[index].as_str().map(String::from);
    let key = |motion| Some(Input::Key(Keystroke::new(&text(1)?, &text(2)?, motion)));
    Some(Command::Input(match list[0].as_str()? {
        "fit" => {
            let density = number(3)?.clamp(0.25, 8.0);
            return Some(Command::Fit(Viewport {
                size: point()?,
                density,
            }));
        }
        "press" => key(KeyMotion::Press)?,
        "repeat" => key(KeyMotion::Repeat)?,
        "release" => key(KeyMotion::Release)?,
        "modifiers" => Input::Modifiers {
            ctrl: list[1].as_bool()?,
            alt: list[2].as_bool()?,
        },
        "exited" => return Some(Command::Exited),
        "away" => return Some(Command::Away(list[1].as_bool()?)),
        "pinch" => Input::Pinch(point()?, number(3)?.clamp(0.1, 10.0)),
        "pointer" => Input::PointerAt(point()?),
        "button" => Input::Button(number(1)? as u8, list[2].as_bool()?),
        "scroll" => Input::Scroll(point()?, number(3)?.clamp(0.1, 10.0)),
        "focus" => Input::Focus(list[1].as_bool()?),
        "hover" => Input::Hover(list[1].as_bool()?),
        "answer" => Input::Answer(number(1)? as u32, text(2)?),
        _ => return None,
    }))
}

/// All that the page shows besides the pixels.
pub fn state(viewer: &Viewer, has_ended: bool) -> String {
    let (scene, panels) = (&*viewer.scene, viewer.panels());
    let (paper, question) = (&scene.picture.paper, panels.question);
    json!({
        "title": paper.title.chars().take(500).collect::<String>(),
        "width": paper.width,
        "height": paper.height,
        "isInteractive": scene.is_interactive,
        "isFinished": scene.is_finished && scene.is_at_end(),
        "hasEnded": has_ended,
        "status": panels.status,
        "note": panels.note,
        "panic": panels.panic,
        "question": question.map(|question| json!({"number": question.number, "text": question.text})),
        "keys": panels.keys.map(|heading| json!({"heading": heading, "rows": KEYS})),
    })
    .to_string()
}

/// Starts a sound. Its bytes go along only if their checksum is not yet among those `sent`.
pub fn sound(file: &Path, sent: &mut HashSet<u32>) -> String {
    let bytes = std::fs::read(file).unwrap_or_default();
    let checksum = crc32fast::hash(&bytes);
    let data = sent.insert(checksum).then(|| BASE64_STANDARD.encode(bytes));
    json!({"sound": checksum, "data": data}).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pixels(fit: &str) -> (f64, f64) {
        let Some(Command::Fit(viewport)) = command(fit) else {
            panic!("{fit} is a command");
        };
        let size = viewport.pixels_for(Point::new(800.0, 600.0));
        (size.x, size.y)
    }

    #[test]
    fn the_image_has_the_screens_own_pixels_within_limits() {
        assert_eq!(pixels(r#"["fit", 1900, 1000, 1]"#), (1333.0, 1000.0));
        assert_eq!(pixels(r#"["fit", 360, 700, 3]"#), (1080.0, 810.0));
        assert_eq!(pixels(r#"["fit", 9000, 9000, 9000]"#), (4096.0, 3072.0));
        assert_eq!(pixels(r#"["fit", -5, 0, 1]"#), (1.0, 1.0));
    }

    #[test]
    fn what_is_no_command_is_passed_over() {
        for text in [
            "x",
            "7",
            "[]",
            r#"["press"]"#,
            r#"["pointer", 1e300, 0]"#,
            r#"["run", "ls"]"#,
        ] {
            assert_eq!(command(text), None, "{text}");
        }
    }
}
