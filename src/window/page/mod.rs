//! The window as a web page, which a tab and a published program share.

pub mod messages;

/// The page and its script. A second script must follow, which links it to the program.
pub const HTML: &str = include_str!("page.html");
pub const SCRIPT: &str = include_str!("page.js");
