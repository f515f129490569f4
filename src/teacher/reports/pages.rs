//! The templates of the pages. They escape all that they are given, unless it is marked `safe`.

use minijinja::value::Serde;
use minijinja::{Environment, Value, escape_formatter};
use std::sync::LazyLock;

static TEMPLATES: LazyLock<Environment> = LazyLock::new(|| {
    let mut all = Environment::new();
    for (name, source) in [
        ("page.html", include_str!("pages/page.html")),
        ("parts.html", include_str!("pages/parts.html")),
        ("feedback.html", include_str!("pages/feedback.html")),
        ("gallery.html", include_str!("pages/gallery.html")),
        ("questions.html", include_str!("pages/questions.html")),
    ] {
        all.add_template(name, source)
            .expect("our templates are valid");
    }
    all.add_global("style", include_str!("pages/style.css"));
    all.add_global("script", include_str!("pages/gallery.js"));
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
