//! The templates of the pages. They escape all that they are given, unless it is marked `safe`.

use crate::teacher::model;
use include_dir::{Dir, include_dir};
use minijinja::value::Serde;
use minijinja::{Environment, Value, escape_formatter};
use std::sync::LazyLock;

/// The style and the scripts are globals, such as `style_css`.
static PAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/teacher/reports/pages");

static TEMPLATES: LazyLock<Environment> = LazyLock::new(|| {
    let mut all = Environment::new();
    for file in PAGES.files() {
        let name = file.path().to_str().expect("our names are plain");
        let text = file.contents_utf8().expect("our files are UTF-8");
        match name.ends_with(".html") {
            true => all
                .add_template(name, text)
                .expect("our templates are valid"),
            false => all.add_global(name.replace('.', "_"), text),
        }
    }
    all.add_function("model_tokens", || model::OUTCOME.designs_picture.clone());
    all.add_filter("numbered", |code: &str| {
        String::from_iter((code.lines().zip(1..)).map(|(line, it)| format!("{it:>4}  {line}\n")))
    });
    all.add_filter("unaccented", |name: &str| deunicode::deunicode(name));
    all.set_formatter(|out, state, value| {
        let is_unseen = |letter: char| letter.is_control() && !letter.is_whitespace();
        let shown = match value.as_str() {
            Some(text) if !value.is_safe() => Value::from(text.replace(is_unseen, "\u{fffd}")),
            // A mark of 21 is not "21.0".
            _ if value.is_number() => Value::from(f64::try_from(value.clone())?.to_string()),
            _ => value.clone(),
        };
        escape_formatter(out, state, &shown)
    });
    all
});

/// A whole page. It may load pictures from beside it, and nothing from the web.
pub fn page(template: &str, values: serde_json::Value) -> Vec<u8> {
    let page = TEMPLATES
        .get_template(template)
        .and_then(|template| template.render(Serde(values)));
    page.expect("our templates fit their values").into_bytes()
}
