//! What the pages share.

/// Text that stays text, between tags and within quotation marks.
pub fn escaped(text: &str) -> String {
    let text = text
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    text.replace('"', "&quot;").replace(
        |letter: char| letter.is_control() && !letter.is_whitespace(),
        "\u{fffd}",
    )
}

/// A whole page. It may load pictures from beside it, and nothing from the web.
pub fn page(title: &str, class: &str, body: &str) -> String {
    let (title, style) = (escaped(title), include_str!("style.css"));
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body class="{class}">
{body}
</body>
</html>
"#
    )
}

/// A bar that is filled to `part` of `whole`.
pub fn bar(part: f64, whole: f64) -> String {
    let percent = if whole > 0.0 {
        100.0 * part / whole
    } else {
        0.0
    };
    format!(r#"<span class="bar"><span style="width:{percent:.0}%"></span></span>"#)
}

/// A list of texts.
pub fn list(texts: &[String]) -> String {
    let items: String = texts
        .iter()
        .map(|text| format!("<li>{}</li>", escaped(text)))
        .collect();
    format!("<ul>{items}</ul>")
}
