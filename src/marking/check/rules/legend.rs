//! Whether the legend keeps to its space, shows the tokens in order, and names them and the theme.

use super::Measured;
use crate::marking::check::{Finding, Report, Requirement::*, labels::Text, words};
use crate::marking::image::UNSEEN;
use crate::picture::{Rect, area_of};
use crate::support::text::quoted;

/// How far the legend may reach out of its space, as a thick border on the board's edge does.
const LEEWAY: f64 = 4.0;
/// A shape in the legend that is longer than this is its panel, or a side of its border.
const MIN_PANEL: f64 = 200.0;
pub(super) const REMINDER: &str = "Put your legend here";
pub(super) const NO_LEGEND: &str = "there is no legend yet";
const NO_THEME: &str = "the legend needs the theme's name";
const LACKING: &str = "the legend lacks a token";

/// Judges the legend of the typical case.
pub(super) fn judge(case: &Measured, report: &mut Report) {
    let (scene, assignment) = (case.scene, case.assignment);
    let (mut absent, mut why) = (Vec::new(), "");
    for &token in &assignment.main_tokens {
        if let Some(drawn) = case.pairing.legend[token] {
            let region = scene.region(drawn.bounds, 30.0 / drawn.bounds.longer_side().max(1.0));
            if scene.seen(&drawn.marks, &scene.near(drawn.bounds, []), region, UNSEEN) >= 0.05 {
                continue;
            }
            why = " that can be seen: it is covered, or has the colour of what lies behind it";
        }
        absent.push(token);
    }
    let mut texts = Vec::from_iter(case.legend.texts.iter().filter(|text| text.fault.is_none()));
    texts.retain(|text| assignment.reaches_legend(text.area.inflate(-1.0)));
    let is_empty = absent == assignment.main_tokens && texts.iter().all(|it| it.line == REMINDER);
    absent.retain(|&token| case.sample.usual(token).is_some()); // the others have their findings
    let names = assignment.name_of(&absent);
    let lacking = format!("the legend has no picture of {names}{why}");
    if is_empty {
        let finding = scene.finding(if why.is_empty() { NO_LEGEND } else { &lacking });
        for &one in &[LegendSpace, LegendOrder, LegendNames][usize::from(!why.is_empty())..] {
            report.fail(one, 1.0, finding.clone().of_kind(NO_LEGEND));
        }
        return;
    }
    if let Some(text) = texts.iter().find(|text| text.line == REMINDER) {
        let remark = scene.finding(&format!("\"{REMINDER}\" still shows: take it out"));
        report.remark(LegendSpace, remark.around(text.area));
    }
    if !absent.is_empty() {
        let cost = absent.len() as f64 / assignment.main_tokens.len() as f64;
        report.fail(LegendOrder, cost, scene.finding(&lacking).of_kind(LACKING));
    }
    if let Some(finding) = out_of_space(case) {
        report.fail(LegendSpace, 1.0, finding);
    }
    if let Some(finding) = out_of_order(case) {
        report.fail(LegendOrder, 0.5, finding);
    }
    judge_names(case, report);
}

/// Judges that the legend of any other case has the tokens too.
pub(super) fn judge_presence(case: &Measured, report: &mut Report) {
    let mut tokens = case.assignment.main_tokens.clone();
    tokens.retain(|&it| case.pairing.legend[it].is_none() && case.sample.usual(it).is_some());
    if !tokens.is_empty() && report.find(LegendOrder, NO_LEGEND).is_none() {
        let names = case.assignment.name_of(&tokens);
        let message = format!("the legend has no picture of {names}: always show them all");
        let finding = case.scene.finding(&message).of_kind(LACKING);
        report.fail(LegendOrder, 0.5, finding);
    }
}

/// The boxes of the legend's texts, and of its panel.
pub(super) fn parts(case: &Measured) -> Vec<Rect> {
    let (assignment, mut parts) = (case.assignment, Vec::new());
    for (index, text) in case.legend.texts.iter().enumerate() {
        // The words that a case says may stand anywhere.
        let is_there = !assignment.asks_for(Says) && assignment.reaches_legend(text.area);
        parts.extend((is_there || case.legend.owner(index).is_some()).then_some(text.mark.area));
    }
    for mark in case.scene.get(&case.scene.unmarked) {
        let area = mark.area.clamp(assignment.page);
        let is_there = assignment.is_in_legend(area);
        let is_panel = is_there && area.longer_side() > MIN_PANEL && case.sample.is_steady(mark);
        parts.extend(is_panel.then_some(area));
    }
    parts
}

/// Its tokens must be in its space. Its texts and its panel must be on the page, and off the board.
fn out_of_space(case: &Measured) -> Option<Finding> {
    let (scene, assignment, mut parts) = (case.scene, case.assignment, parts(case));
    let is_on_board = |area: Rect| assignment.board.inflate(-LEEWAY).overlaps(area);
    let is_cut_off = |area: Rect| !assignment.page.inflate(LEEWAY).contains_rect(area);
    parts.retain(|&area| is_on_board(area) || is_cut_off(area));
    parts.extend((case.pairing.legend.iter().flatten()).map(|it| area_of(scene.get(&it.marks))));
    let overhang = |area: Rect| {
        let overhangs = assignment.legend.iter().map(|&space| area.overhang(space));
        Some((overhangs.min_by_key(|it| it.0 as i64)?, area))
    };
    let ((over, way), area) =
        (parts.into_iter().filter_map(overhang)).max_by_key(|it| it.0.0 as i64)?;
    let result = match area {
        _ if is_on_board(area) => ", and lies on the {board}",
        _ if is_cut_off(area) => ", and is cut off",
        _ => "",
    };
    let (pixels, side) = (words::pixels(over), way.side());
    let message = format!("the legend leaves its space by {pixels} {side}{result}");
    (over > LEEWAY.max(assignment.slack)).then(|| scene.finding(&message).around(area))
}

/// The tokens may be read row by row, or column by column.
fn out_of_order(case: &Measured) -> Option<Finding> {
    let frame = |&token: &usize| Some((token, case.legend.frames[token]?));
    let shown = Vec::from_iter(case.assignment.main_tokens.iter().filter_map(frame));
    let is_above =
        |a: Rect, b: Rect| a.center().y - b.center().y > 0.45 * a.height().min(b.height());
    let is_left = |a: Rect, b: Rect| b.center().x - a.center().x > 0.45 * a.width().min(b.width());
    let by_rows = |a: Rect, b: Rect| is_above(a, b) || !is_above(b, a) && is_left(a, b);
    let by_columns = |a: Rect, b: Rect| is_left(a, b) || !is_left(b, a) && is_above(a, b);
    (shown.windows(2)).find(|two| case.assignment.is_ordered && !by_columns(two[0].1, two[1].1))?;
    let two = shown.windows(2).find(|two| !by_rows(two[0].1, two[1].1))?;
    let [earlier, later] = [two[0].0, two[1].0].map(|token| case.assignment.name_of(&[token]));
    let message = format!("in the legend, {later} comes before {earlier}, but should follow it");
    let both = two[0].1.union(two[1].1);
    Some(case.scene.finding(&message).around(both))
}

fn judge_names(case: &Measured, report: &mut Report) {
    let (legend, tokens) = (&case.legend, &case.assignment.main_tokens);
    let has_theme = case.assignment.asks_for(Title);
    let one_name = 1.0 / (tokens.len() + usize::from(has_theme)) as f64;
    let name = |token: usize| legend.labels[token].first().map(|&at| &legend.texts[at]);
    let wording = |token: usize| {
        let label = String::from_iter(legend.labels[token].iter().map(|&at| legend.texts[at].line));
        let count = (case.scene.case.counts.get(token)).map_or("\n".into(), usize::to_string);
        (label.rsplit_once(&count)).map_or(label.clone(), |(a, b)| format!("{a}{b}"))
    };
    let (shown, unshown): (Vec<_>, Vec<_>) =
        tokens.iter().partition(|&&it| legend.frames[it].is_some());
    let is_shared = |own: usize| (shown.iter()).any(|&it| it != own && wording(it) == wording(own));
    let is_hidden = |token: usize| name(token).is_some_and(|text| text.fault.is_some());
    let mut unnamed = shown.clone();
    unnamed.retain(|&it| legend.names[it].is_empty() || is_hidden(it) || is_shared(it));

    // A token that the legend does not show may still have its name there, among the other texts.
    let others = (0..legend.texts.len()).filter(|&index| legend.owner(index).is_none());
    let mut others = Vec::from_iter(others.map(|index| &legend.texts[index]));
    others.retain(|text| text.fault.is_none() && text.line != REMINDER);
    let spare = (others.iter()).filter(|it| !words::about_theme(it.line).is_empty());
    unnamed.extend(unshown.iter().skip(spare.count()));
    if let Some(&first) = unnamed.first() {
        let why = match name(first).map(|text| (quoted(text.line), text.fault)) {
            Some((text, Some(fault))) => format!("that can be seen: {text} {fault}"),
            Some((text, None)) if !legend.names[first].is_empty() => format!("of its own: {text}"),
            _ => "in the legend: write it beside the token".to_owned(),
        };
        let names = case.assignment.name_of(&unnamed);
        let finding = (case.scene).finding(&format!("there is no name for {names} {why}"));
        let cost = one_name * unnamed.len() as f64;
        report.fail(LegendNames, cost, finding.around(legend.frames[first]));
    }
    if shown.is_empty() {
        report.cannot_tell(LegendNames, "draw each token beside its name");
    } else if has_theme && !names_theme(case, &others, unshown.len()) {
        let top = others.iter().max_by_key(|text| text.area.max.y as i64);
        let instead = top.map(|it| format!(", and {} is not that", quoted(it.line)));
        let instead = instead.unwrap_or_default();
        let finding = (case.scene).finding(&format!("{NO_THEME}{instead}"));
        report.fail(LegendNames, one_name, finding.around(top.map(|it| it.area)));
    }
}

/// Whether a text names the theme: it has a word of its own, and stands above the tokens, or has
/// no number, or has that word from the title. So many `unshown` tokens have such texts too.
fn names_theme(case: &Measured, others: &[&Text], unshown: usize) -> bool {
    let title = words::split(case.scene.picture.title());
    let names = case.legend.names.concat();
    let is_plain = |word: &String| words::is_same(word, "legend") && !title.contains(word);
    let mut themes = Vec::new();
    for text in others {
        let mut own = words::about_theme(text.line);
        own.retain(|word| !words::is_among(word, &names) && !is_plain(word));
        let is_on_top =
            (case.legend.frames.iter().flatten()).all(|it| it.center().y < text.area.min.y);
        if is_on_top && !own.is_empty() {
            return true;
        }
        let has_number = text.words.iter().any(|word| words::number(word).is_some());
        own.retain(|word| !has_number || words::is_among(word, &title));
        themes.extend((!own.is_empty() && !themes.contains(&own)).then_some(own));
    }
    themes.len() > unshown
}

#[cfg(test)]
mod tests {
    use super::{super::testing::*, *};

    #[test]
    fn each_token_has_a_name_of_its_own_that_is_on_the_page() {
        let names = |change| outcome(LegendNames, change);
        let similar = names(|it| it.label = |n, _| format!("Apollo {}", ["XI", "XII"][n]));
        assert_eq!(similar, "met");
        assert!(names(|it| it.label = |n, _| format!("Token {n}")).contains("no name for tokens"));
        assert!(names(|it| it.label = |_, _| "Mars".into()).contains("of its own: `Mars`"));
        let long = outcome(LegendSpace, |it| it.label = |_, _| "Mars".repeat(5));
        assert!(long.ends_with("on the right, and is cut off"), "{long}");
    }
}
