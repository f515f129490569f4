//! Part B: whether the picture shows how many of each token were found, and the total.

use super::{ONE_TOKEN, Reading};
use crate::check::Requirement::{Counts, Total};
use crate::check::paths::Purpose;
use crate::check::reading::{GRID, Label, Number, Numbers, Series, Trial, Wanted};
use crate::check::{Finding, Report, words};
use crate::picture::{Point, Rect};
use crate::treasure::TOKENS;
use crate::{Mark, MarkKind};

/// A number that is further than this from every picture and name goes with none.
const FURTHEST: f64 = 45.0;

pub(super) fn judge(reading: &Reading, report: &mut Report) {
    let numbers = read(reading, |label| label.is_legible);
    judge_counts(reading, &numbers, report);
    if let Some(finding) = total_fault(reading, &numbers) {
        report.fail(Total, 1.0, finding);
    }
}

fn read(reading: &Reading, is_read: impl Fn(&Label) -> bool) -> Numbers<'_> {
    let with_labels = |trial| {
        (
            trial,
            reading
                .labels_of(trial)
                .into_iter()
                .filter(&is_read)
                .collect(),
        )
    };
    Numbers::read(reading.trials.finished().map(with_labels).collect())
}

fn count_of(token: usize) -> impl Fn(&Trial) -> usize {
    move |trial| trial.path.counts()[token]
}

fn total(trial: &Trial) -> usize {
    trial.path.steps().len()
}

fn judge_counts(reading: &Reading, numbers: &Numbers, report: &mut Report) {
    let (mut wrong, mut absent) = (Vec::new(), Vec::new());
    for token in 0..TOKENS {
        let right = right_count(reading, numbers, token);
        let Some(series) = right.or_else(|| wrong_count(reading, numbers, token)) else {
            absent.push(token);
            continue;
        };
        if let Some(finding) = overwritten(numbers, series) {
            return report.fail(Counts, 1.0, finding);
        }
        wrong.extend(
            mistake(
                series,
                &count_of(token),
                &format!("the count of token {token}"),
            )
            .map(|finding| (token, finding)),
        );
    }

    let (tokens, findings): (Vec<usize>, Vec<Finding>) = wrong.into_iter().unzip();
    if let Some(mut finding) = findings.into_iter().next() {
        if tokens.len() > 1 {
            finding.message += &format!("; it is wrong for {} too", words::tokens(&tokens[1..]));
        }
        report.fail(Counts, ONE_TOKEN * tokens.len() as f64, finding);
    }
    if absent.len() == TOKENS && are_shown_otherwise(reading) {
        report.cannot_tell(
            Counts,
            "the legend changes with the counts, but does not give them as numbers",
        );
    } else if let Some(&first) = absent.first() {
        let message = match absent.len() {
            _ if has_spare_number(numbers) => format!(
                "no number is the count of {} on every path",
                words::tokens(&absent)
            ),
            TOKENS => "there are no counts".to_owned(),
            _ => format!("there is no count for {}", words::tokens(&absent)),
        };
        report.fail(
            Counts,
            ONE_TOKEN * absent.len() as f64,
            missing(
                reading,
                &format!("the count of token {first}"),
                message,
                &count_of(first),
            ),
        );
    }
}

/// A number that is right for a token, and is not written with another token.
fn right_count<'a>(
    reading: &Reading,
    numbers: &'a Numbers,
    token: usize,
) -> Option<&'a Series<'a>> {
    let is_its_own = |series: &&Series| {
        let number = series.largest();
        let by_place =
            || nearest(reading, &number.label).filter(|_| !follow_pictures(reading, numbers));
        named(reading, numbers, number)
            .or_else(by_place)
            .is_none_or(|owner| owner == token)
    };
    // Without all five pictures, it is not sure which row is whose.
    let lacks_pictures = reading.legend.found().count() < TOKENS;
    numbers
        .right(&count_of(token))
        .find(|series| lacks_pictures || is_its_own(series))
}

/// The number that is written with a token and is most like its count, although it is wrong.
fn wrong_count<'a>(
    reading: &Reading,
    numbers: &'a Numbers,
    token: usize,
) -> Option<&'a Series<'a>> {
    let is_count = |series: &&Series| {
        // A number that never changes may be the token's own, or part of its name.
        let value = series.largest().value;
        (series.varies() || value <= 1 && value != token)
            && !numbers.is_right(series, &total)
            && owner(reading, numbers, series) == Some(token)
    };
    least_wrong(numbers.series.iter().filter(is_count), &count_of(token))
}

fn total_fault(reading: &Reading, numbers: &Numbers) -> Option<Finding> {
    if let Some(series) = numbers.right(&total).next() {
        return overwritten(numbers, series);
    }
    let is_total = |series: &&Series| {
        let (is_count, is_owned) = (
            is_count(numbers, series),
            owner(reading, numbers, series).is_some(),
        );
        match says_total(&series.largest().label) {
            true => !(is_count && is_owned),
            false => series.varies() && !is_count && !is_owned,
        }
    };
    let message = match least_wrong(numbers.series.iter().filter(is_total), &total) {
        Some(series) => return mistake(series, &total, "the total"),
        None if has_spare_number(numbers) => "no number is the total on every path",
        None => "there is no total",
    };
    Some(missing(reading, "the total", message.to_owned(), &total))
}

fn is_count(numbers: &Numbers, series: &Series) -> bool {
    (0..TOKENS).any(|token| numbers.is_right(series, &count_of(token)))
}

/// Whether a number is shown that is neither a right count nor the right total. It may be a
/// wrong one, so then nobody is told that theirs is missing.
fn has_spare_number(numbers: &Numbers) -> bool {
    let is_right = |series: &Series| is_count(numbers, series) || numbers.is_right(series, &total);
    // Each number is in just one of the series that stay put.
    (numbers.series.iter()).any(|series| series.stays_put && !is_right(series))
}

/// Of the numbers that are wrong, one that is shown on most paths, and is wrong on fewest.
fn least_wrong<'a>(
    series: impl Iterator<Item = &'a Series<'a>>,
    wanted: Wanted,
) -> Option<&'a Series<'a>> {
    let wrong = series.filter(|series| series.stays_put && series.wrong(wanted).next().is_some());
    wrong.min_by_key(|series| {
        (
            usize::MAX - series.numbers.len(),
            series.wrong(wanted).count(),
        )
    })
}

/// The first path on which a number is wrong.
fn mistake(series: &Series, wanted: Wanted, subject: &str) -> Option<Finding> {
    let number = series.wrong(wanted).next()?;
    let (shown, found) = (number.value, wanted(number.trial));
    Some(finding(
        number,
        format!("{subject} is {shown}, but the path finds {found}"),
    ))
}

fn overwritten(numbers: &Numbers, series: &Series) -> Option<Finding> {
    let lies_on = |label: &Label, other: &Label| {
        label.text != other.text
            && label.anchor.distance(other.anchor) < 3.0
            && label.area.touches(other.area)
            && label.text.len().abs_diff(other.text.len()) < 3
    };
    let is_overwritten = |number: &&Number| {
        numbers
            .around(number)
            .iter()
            .any(|other| lies_on(&number.label, other))
    };
    let number = series.numbers.iter().find(is_overwritten)?;
    Some(finding(
        number,
        "numbers are written on top of each other, and cannot be read".to_owned(),
    ))
}

/// A finding about a number that is not seen, which says so if it is written but hidden.
fn missing(reading: &Reading, subject: &str, message: String, wanted: Wanted) -> Finding {
    let all = read(reading, |_| true);
    let mut right = all.right(wanted).flat_map(|series| &series.numbers);
    match right.find(|number| !number.label.is_legible) {
        Some(hidden) => finding(
            hidden,
            format!("{subject} cannot be seen: {}", hidden.label.why_unseen()),
        ),
        None if reading.has_legend() => reading.typical().finding(message),
        None => reading.no_legend_yet(),
    }
}

fn finding(number: &Number, message: String) -> Finding {
    number
        .trial
        .finding(message)
        .at(&number.trial.marks[number.label.mark])
}

fn says_total(label: &Label) -> bool {
    label.text.to_lowercase().contains("total")
}

/// The token that a number is written with: by its name, or else by its place.
fn owner(reading: &Reading, numbers: &Numbers, series: &Series) -> Option<usize> {
    let number = series.largest();
    named(reading, numbers, number).or_else(|| nearest(reading, &number.label))
}

/// The token whose name is in a number's label, or is the only name in the number's row.
fn named(reading: &Reading, numbers: &Numbers, number: &Number) -> Option<usize> {
    let label = &number.label;
    let row = numbers
        .around(number)
        .iter()
        .filter(|other| other.area.is_level_with(label.area));
    let (bare, worded): (Vec<&Label>, Vec<&Label>) =
        row.partition(|other| words::telling(&other.text).is_empty());
    match (&bare[..], &worded[..]) {
        ([only], [name]) if *only == label && !says_total(label) => {
            reading.names.token_in(&name.text)
        }
        _ => reading.names.token_in(&label.text),
    }
}

/// The token whose picture or name is nearest to a label.
fn nearest(reading: &Reading, label: &Label) -> Option<usize> {
    // Along a row, a count may stand far from its name. A total under the last row is not in it.
    let gap = |place: Rect| match label.area.is_level_with(place.grown(4.0)) {
        true => label.area.gap(place) / 10.0,
        false if says_total(label) => f64::MAX,
        false => label.area.gap(place) + 20.0,
    };
    let rooms = reading.legend.rooms();
    let distance = |token: usize| {
        let places = rooms[token].into_iter().chain(reading.names.area(token));
        places.map(gap).fold(f64::MAX, f64::min)
    };
    let nearest = (0..TOKENS).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    nearest.filter(|&token| distance(token) < FURTHEST)
}

/// Whether all five counts are right, and each stands in the same place beside its picture.
fn follow_pictures(reading: &Reading, numbers: &Numbers) -> bool {
    let mut offsets: Vec<Point> = Vec::new();
    for (token, entry) in reading.legend.found() {
        let count = count_of(token);
        let series = numbers.right(&count).next();
        offsets.extend(series.map(|series| series.largest().label.anchor - entry.room.center()));
    }
    let is_like_first = |offset: &Point| {
        (offset.x - offsets[0].x).abs() < 70.0 && (offset.y - offsets[0].y).abs() < 25.0
    };
    offsets.len() == TOKENS && offsets.iter().all(is_like_first)
}

/// Whether the legend grows or is worded otherwise when more is found: it may have tally marks,
/// bars, or words for the counts.
fn are_shown_otherwise(reading: &Reading) -> bool {
    let [one_each, several, again] = [Purpose::Typical, Purpose::Long, Purpose::LongAgain]
        .map(|purpose| reading.trials.get(purpose));
    let is_random = (ink(several) - ink(again)).abs() > 0.01;
    let has_grown = !is_random && ink(several) > ink(one_each) + 25.0;
    several.crash.is_none() && (has_grown || letters(several) != letters(one_each))
}

fn beside_grid(trial: &Trial) -> impl Iterator<Item = &Mark> {
    let loose = trial.loose().into_iter().map(|index| &trial.marks[index]);
    let legend = trial
        .sightings
        .iter()
        .filter(|copy| copy.is_in_legend)
        .flat_map(|copy| trial.get(&copy.marks));
    loose
        .chain(legend)
        .filter(|mark| mark.area.min.x > GRID.max.x)
}

/// How long the legend's lines and outlines are together.
fn ink(trial: &Trial) -> f64 {
    beside_grid(trial)
        .filter(|mark| mark.kind != MarkKind::Text)
        .map(Mark::length)
        .sum()
}

/// The legend's text, without its numerals and plurals.
fn letters(trial: &Trial) -> String {
    let text: String = beside_grid(trial).filter_map(Mark::text).collect();
    text.replace("ies", "y").replace(
        |letter: char| letter.is_ascii_digit() || "es".contains(letter),
        "",
    )
}
