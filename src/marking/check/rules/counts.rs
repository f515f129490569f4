//! Part B: whether the picture shows how many of each token were found, and the total.

use super::faults;
use super::owners::{self, says_total};
use crate::marking::check::Requirement::{Counts, Says, Total};
use crate::marking::check::assignment::Purpose;
use crate::marking::check::reading::{
    Label, Reading, Series, Trial, Wanted, WrittenNumber, WrittenNumbers,
};
use crate::marking::check::{Finding, Report};
use crate::picture::{Mark, MarkKind, Point};

pub(super) fn judge(reading: &Reading, report: &mut Report) {
    let numbers = read(reading, |label| label.is_legible);
    if numbers.trials.is_empty() {
        report.deduct(Counts, 1.0);
        return report.cannot_tell(Counts, "the program stops first");
    }
    judge_counts(reading, &numbers, report);
    if let Some(finding) = reading
        .assignment
        .is_hunt
        .then(|| total_fault(reading, &numbers))
        .flatten()
    {
        report.fail(Total, 1.0, finding);
    }
}

fn read<'a>(reading: &'a Reading, is_read: impl Fn(&Label) -> bool) -> WrittenNumbers<'a> {
    let with_labels = |trial: &'a Trial| {
        (
            trial,
            reading
                .labels_of(trial)
                .into_iter()
                .filter(&is_read)
                .collect(),
        )
    };
    let trials = reading
        .trials
        .finished()
        .filter(|trial| !trial.case.counts.is_empty());
    WrittenNumbers::read(trials.map(with_labels).collect())
}

fn count_of(token: usize) -> impl Fn(&Trial) -> usize {
    move |trial| trial.case.counts[token]
}

fn total(trial: &Trial) -> usize {
    trial.case.counts.iter().sum()
}

fn judge_counts(reading: &Reading, numbers: &WrittenNumbers, report: &mut Report) {
    // A count that is always 0 need not be written at all.
    let is_counted = |&token: &usize| {
        reading
            .assignment
            .cases
            .iter()
            .any(|case| case.counts.get(token) > Some(&0))
    };
    let tokens: Vec<usize> = (0..reading.assignment.token_count)
        .filter(is_counted)
        .collect();
    let subject = |token| format!("the count of {}", reading.name(&[token]));
    let (mut wrong, mut first_wrong, mut absent) = (Vec::new(), None, Vec::new());
    for &token in &tokens {
        let right = right_count(reading, numbers, token);
        let Some(series) = right.or_else(|| wrong_count(reading, numbers, token)) else {
            absent.push(token);
            continue;
        };
        if let Some(finding) = overwritten(numbers, series) {
            return report.fail(Counts, 1.0, finding);
        }
        if let Some(finding) = mistake(series, &count_of(token), &subject(token)) {
            wrong.push(token);
            first_wrong.get_or_insert(finding);
        }
    }

    let cost = |some: &[usize]| some.len() as f64 / tokens.len() as f64;
    if let Some(mut finding) = first_wrong {
        if wrong.len() > 1 {
            finding.message += &format!("; it is wrong for {} too", reading.name(&wrong[1..]));
        }
        report.fail(Counts, cost(&wrong), finding);
    }
    let Some(&first) = absent.first() else { return };
    if absent == tokens && are_shown_otherwise(reading) {
        return report.cannot_tell(
            Counts,
            "the legend changes with the counts, but does not give them as numbers",
        );
    }
    let everywhere = if reading.assignment.is_hunt {
        "on every path"
    } else {
        "in every case"
    };
    let message = match reading.name(&absent) {
        some if has_spare_number(numbers) => {
            format!("no number is the count of {some} {everywhere}")
        }
        _ if absent == tokens => "there are no counts".to_owned(),
        some => format!("there is no count for {some}"),
    };
    report.fail(
        Counts,
        cost(&absent),
        missing(reading, &subject(first), message, &count_of(first)),
    );
}

/// A number that is right for a token, and is not written with another token.
fn right_count<'a>(
    reading: &Reading,
    numbers: &'a WrittenNumbers,
    token: usize,
) -> Option<&'a Series<'a>> {
    let is_its_own = |series: &&Series| {
        let number = series.largest();
        let by_place = || {
            owners::by_place(reading, &number.label).filter(|_| !follow_pictures(reading, numbers))
        };
        owners::by_name(reading, numbers, number)
            .or_else(by_place)
            .is_none_or(|owner| owner == token)
    };
    // Without all the pictures, it is not sure which row is whose.
    let lacks_pictures = reading.legend.found().count() < reading.assignment.main_tokens.len();
    numbers
        .right(&count_of(token))
        .find(|series| lacks_pictures || is_its_own(series))
}

/// The number that is written with a token and is most like its count, although it is wrong.
fn wrong_count<'a>(
    reading: &Reading,
    numbers: &'a WrittenNumbers,
    token: usize,
) -> Option<&'a Series<'a>> {
    let is_count = |series: &&Series| {
        // A number that never changes may be the token's own, or part of its name.
        let value = series.largest().value;
        (series.varies() || value <= 1 && value != token)
            && !numbers.is_right(series, &total)
            && owners::of(reading, numbers, series) == Some(token)
    };
    least_wrong(numbers.series.iter().filter(is_count), &count_of(token))
}

fn total_fault(reading: &Reading, numbers: &WrittenNumbers) -> Option<Finding> {
    if let Some(series) = numbers.right(&total).next() {
        return overwritten(numbers, series);
    }
    let is_total = |series: &&Series| {
        let (is_count, is_owned) = (
            is_count(numbers, series),
            owners::of(reading, numbers, series).is_some(),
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

fn is_count(numbers: &WrittenNumbers, series: &Series) -> bool {
    (0..series.largest().trial.case.counts.len())
        .any(|token| numbers.is_right(series, &count_of(token)))
}

/// Whether a number is shown that is neither a right count nor the right total. It may be a
/// wrong one, so then nobody is told that theirs is missing.
fn has_spare_number(numbers: &WrittenNumbers) -> bool {
    let is_right = |series: &Series| is_count(numbers, series) || numbers.is_right(series, &total);
    // Each number is in just one of the series that stay put.
    (numbers.series.iter()).any(|series| series.stays_put && !is_right(series))
}

/// Of the numbers that are wrong, one that is shown in most cases, and is wrong in fewest.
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

/// The first case in which a number is wrong.
fn mistake(series: &Series, wanted: Wanted, subject: &str) -> Option<Finding> {
    let number = series.wrong(wanted).next()?;
    let (shown, found) = (number.value, wanted(number.trial));
    Some(finding(
        number,
        format!(
            "{subject} is {shown}, but {} {found}",
            number.trial.assignment.terms().path_finds
        ),
    ))
}

fn overwritten(numbers: &WrittenNumbers, series: &Series) -> Option<Finding> {
    let lies_on = |label: &Label, other: &Label| {
        label.text != other.text
            && label.anchor.distance(other.anchor) < 3.0
            && label.area.overlaps(other.area)
            && label.text.len().abs_diff(other.text.len()) < 3
    };
    let is_overwritten = |number: &&WrittenNumber| {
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
        None if reading.has_legend() || !reading.assignment.is_hunt => {
            reading.typical().finding(message)
        }
        None => faults::no_legend_yet(reading),
    }
}

fn finding(number: &WrittenNumber, message: String) -> Finding {
    number
        .trial
        .finding(message)
        .at(&number.trial.marks[number.label.mark])
}

/// Whether all the counts are right, and each stands in the same place beside its picture.
fn follow_pictures(reading: &Reading, numbers: &WrittenNumbers) -> bool {
    let mut offsets: Vec<Point> = Vec::new();
    for (token, entry) in reading.legend.found() {
        let count = count_of(token);
        let series = numbers.right(&count).next();
        offsets.extend(series.map(|series| series.largest().label.anchor - entry.room.center()));
    }
    let is_like_first = |offset: &Point| {
        (offset.x - offsets[0].x).abs() < 70.0 && (offset.y - offsets[0].y).abs() < 25.0
    };
    offsets.len() == reading.assignment.main_tokens.len() && offsets.iter().all(is_like_first)
}

/// Whether the legend grows or is worded otherwise when more is found: it may have tally marks,
/// bars, or words for the counts.
fn are_shown_otherwise(reading: &Reading) -> bool {
    let [one_each, several, again] = [Purpose::Typical, Purpose::Long, Purpose::LongAgain]
        .map(|purpose| reading.trials.get(purpose));
    let is_random = (ink(several) - ink(again)).abs() > 0.01;
    let has_grown = !is_random && ink(several) > ink(one_each) + 25.0;
    // Words that a case asks for change the legend too.
    let is_reworded =
        letters(several) != letters(one_each) && !reading.assignment.requirements.contains(&Says);
    several.crash.is_none() && (has_grown || is_reworded)
}

fn on_legend_side(trial: &Trial) -> impl Iterator<Item = &Mark> {
    let loose = trial.loose().into_iter().map(|index| &trial.marks[index]);
    let legend = trial
        .sightings
        .iter()
        .filter(|copy| copy.is_in_legend)
        .flat_map(|copy| trial.get(&copy.marks));
    loose
        .chain(legend)
        .filter(|mark| trial.assignment.legend_side().contains_rect(mark.area))
}

/// How long the legend's lines and outlines are together.
fn ink(trial: &Trial) -> f64 {
    on_legend_side(trial)
        .filter(|mark| mark.kind != MarkKind::Text)
        .map(Mark::length)
        .sum()
}

/// The legend's text, without its numerals and plurals.
fn letters(trial: &Trial) -> String {
    let text: String = on_legend_side(trial).filter_map(Mark::text).collect();
    text.replace("ies", "y").replace(
        |letter: char| letter.is_ascii_digit() || "es".contains(letter),
        "",
    )
}
