//! Reads an assignment that a teacher wrote. `docs/assignments.md` describes the file.

use super::{Assignment, Canvas, Case, Part, Place};
use crate::marking::check::Requirement::{self, *};
use crate::marking::check::requirement::{self, PART_NAMES};
use crate::picture::{Bitmap, Mark, Rect};
use crate::support::{error::Error, files};
use serde::Deserialize;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::{ops::RangeInclusive, path::Path, sync::Arc};

fn ensure(holds: bool, fix: impl Into<String>) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fix.into()) }
}

// Scripts write `null` for what is left out, and 90.0 for 90. So options and floats abound.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object in { }")]
struct FileFields {
    #[serde(rename = "version")]
    _version: f64,
    name: String,
    page: Rect,
    board: Rect,
    #[serde(alias = "pictures")]
    tokens: f64,
    names: Option<Vec<String>>,
    legend: Option<OneOrMore<Rect>>,
    ordered: Option<bool>,
    slack: Option<f64>,
    canvas: Option<String>,
    marks: Option<BTreeMap<String, Option<f64>>>,
    skip: Option<Vec<String>>,
    by_hand: Option<Vec<String>>,
    cases: Vec<CaseFields>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object in { }")]
struct CaseFields {
    data: String,
    places: Vec<PlaceFields>,
    counts: Option<Vec<f64>>,
    says: Option<Vec<OneOrMore<String>>>,
    free: Option<Vec<Rect>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object in { }")]
struct PlaceFields {
    #[serde(alias = "picture")]
    token: f64,
    at: Rect,
    turned: Option<f64>,
    part: Option<String>,
    name: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "make it one valid item, or a list of them")]
enum OneOrMore<T> {
    One(T),
    More(Vec<T>),
}

impl<T> OneOrMore<T> {
    fn into_vec(self) -> Vec<T> {
        match self {
            OneOrMore::One(item) => vec![item],
            OneOrMore::More(items) => items,
        }
    }
}

pub(crate) fn open(file: &Path) -> Result<Assignment, Error> {
    files::read(file, |text| parse(text, file).map_err(Error::bad_input))
}

pub(crate) fn parse(text: &str, file: &Path) -> Result<Assignment, String> {
    ensure(text.len() <= 8 << 20, "it is over the limit of 8 megabytes")?;
    let json: Value = serde_json::from_str(text).map_err(|error| format!("not JSON: {error}"))?;
    let is_known = matches!(json["version"].as_f64(), None | Some(1.0 | 2.0));
    ensure(is_known, "version: this turtle-trails reads only 1 and 2")?;
    let fields: FileFields = serde_path_to_error::deserialize(json).map_err(|e| e.to_string())?;

    let mut assignment = Assignment {
        name: fields.name,
        page: fields.page,
        board: fields.board,
        legend: fields.legend.map_or(Vec::new(), OneOrMore::into_vec),
        is_ordered: fields.ordered.unwrap_or(true),
        slack: fields.slack.unwrap_or(2.0),
        token_count: whole("tokens", fields.tokens, 1..=20)?,
        names: fields.names.unwrap_or_default(),
        parts: ["Tokens", "Legend", "Placing", "Part B"],
        marks: marks(fields.marks.unwrap_or_default())?,
        for_a_person: fields.by_hand.unwrap_or_default(),
        words: ["place", "board", "case", "data"],
        ..Assignment::default()
    };
    let rest = "Whether the tokens are good, and all else that the sheet asks for";
    assignment.for_a_person.push(rest.to_owned());
    validate(&assignment)?;
    if let Some(name) = fields.canvas {
        let image = canvas(&name, file, assignment.page).map_err(|why| format!("canvas: {why}"))?;
        assignment.canvas = Canvas::Image(name, image);
    } else {
        let canvas = "The canvas: whatever lies on the board in every case is not checked";
        assignment.for_a_person.push(canvas.to_owned());
    }
    ensure(fields.cases.len() <= 500, "cases: the limit is 500")?;
    let mut cases = Vec::new();
    for (number, fields) in fields.cases.into_iter().enumerate() {
        let case = case(number, fields, &assignment);
        cases.push(case.map_err(|fault| format!("cases[{number}].{fault}"))?);
    }
    validate_together(&cases, assignment.token_count)?;
    put_in_order(cases, &mut assignment);
    ask_for_requirements(&mut assignment, fields.skip.unwrap_or_default())?;
    Ok(assignment)
}

fn whole(name: &str, number: f64, range: RangeInclusive<usize>) -> Result<usize, String> {
    let is_whole = number as usize as f64 == number && range.contains(&(number as usize));
    let (min, max) = range.into_inner();
    let fix = format!("{name}: make {number} a whole number from {min} to {max}");
    ensure(is_whole, fix).map(|()| number as usize)
}

fn marks(given: BTreeMap<String, Option<f64>>) -> Result<[f64; 4], String> {
    let mut marks = [5.0, 4.0, 7.0, 5.0];
    for (name, mark) in given {
        let part = PART_NAMES.iter().position(|&part| part == name);
        let part = part.ok_or(format!("marks: use only {}", PART_NAMES.join(", ")))?;
        marks[part] = mark.unwrap_or(marks[part]);
        ensure((0.0..=1e3).contains(&marks[part]), "marks: use 0 to 1000")?;
    }
    Ok(marks)
}

fn canvas(name: &str, file: &Path, page: Rect) -> Result<Mark, String> {
    ensure(!name.contains(['/', '\\']), "name a file beside this one")?;
    let bytes = files::read_bytes(&file.with_file_name(name)).map_err(|e| e.to_string())?;
    let bitmap = Bitmap::decode(&bytes).map_err(|fault| format!("{name} {fault}"))?;
    let size = bitmap.size() * (page.width() / bitmap.size().x);
    let fix = format!("{name} has another shape than the page: save it from the starter");
    ensure(page.size().apart(size) <= 1.0, fix).map(|()| Mark::of_image(&bitmap, page))
}

fn validate(assignment: &Assignment) -> Result<(), String> {
    let (page, board, slack) = (assignment.page, assignment.board, assignment.slack);
    for side in [page.width(), page.height()] {
        whole("page, where one unit is one pixel", side, 100..=4000)?;
    }
    ensure(page.contains_rect(board), "board: put it on the page")?;
    for &space in &assignment.legend {
        let is_free = page.contains_rect(space) && !board.inflate(-1e-6).overlaps(space);
        ensure(is_free, "legend: put it on the page, and off the board")?;
    }
    ensure((0.5..=20.0).contains(&slack), "slack: use 0.5 to 20 pixels")?;
    let has_names = [0, assignment.token_count].contains(&assignment.names.len());
    ensure(has_names, "names: give one for each token")
}

fn case(number: usize, fields: CaseFields, assignment: &Assignment) -> Result<Case, String> {
    let mut case = Case {
        data: fields.data,
        number: Some(number),
        flags: Some(format!("--case {number}")),
        weight: 1.0,
        says: Vec::from_iter(fields.says.into_iter().flatten().map(OneOrMore::into_vec)),
        free: fields.free.unwrap_or_default(),
        ..Case::default()
    };
    ensure(fields.places.len() <= 500, "places: the limit is 500")?;
    ensure(case.free.len() <= 500, "free: the limit is 500")?;
    for (index, fields) in fields.places.into_iter().enumerate() {
        let place = place(fields, assignment).map_err(|why| format!("places[{index}].{why}"))?;
        case.places.push(place);
    }
    for &count in fields.counts.iter().flatten() {
        case.counts.push(whole("counts", count, 0..=1_000_000_000)?);
    }
    let has_counts = fields.counts.is_none() || case.counts.len() == assignment.token_count;
    ensure(has_counts, "counts: give a number for each token")?;
    let has_words = |phrase: &String| !phrase.trim().is_empty();
    let has_words = !case.says.contains(&Vec::new()) && case.says.concat().iter().all(has_words);
    ensure(has_words, "says: give each phrase a word")?;
    ensure(case.says.len() <= 20, "says: the limit is 20").map(|()| case)
}

fn place(fields: PlaceFields, assignment: &Assignment) -> Result<Place, String> {
    let token = whole("token", fields.token, 0..=assignment.token_count - 1)?;
    let mut place = Place::new(token, fields.at);
    place.name = fields.name;
    place.turn = match fields.turned.unwrap_or(0.0) {
        turn @ (0.0 | 90.0 | 180.0 | 270.0) => turn as i32,
        _ => return Err("turned: make it 90, 180 or 270".to_owned()),
    };
    place.part = match fields.part.map(|part| part.to_lowercase()).as_deref() {
        None | Some("a") => Part::A,
        Some("b") => Part::B,
        Some("not-b") => Part::NotB,
        _ => return Err("part: make it \"b\" or \"not-b\", or leave it out".to_owned()),
    };
    let inner = place.area.inflate(-1e-6); // a script's sums may be a rounding error out
    let is_on_page = assignment.page.contains_rect(inner);
    ensure(is_on_page, "at: put it on the page")?;
    let is_on_board = place.part == Part::B || assignment.board.contains_rect(inner);
    ensure(is_on_board, "at: put it on the board, or in Part B")?;
    let is_large = place.area.shorter_side() >= 10.0;
    ensure(is_large, "at: make each side at least 10 pixels").map(|()| place)
}

/// The same data must have the same places. A token may be turned and scaled, but not stretched.
fn validate_together(cases: &[Case], token_count: usize) -> Result<(), String> {
    let total: usize = cases.iter().map(|case| case.places.len()).sum();
    ensure(total <= 20_000, "it is over the limit of 20,000 places")?;
    let (mut by_data, mut sizes) = (HashMap::new(), vec![None; token_count]);
    for (number, case) in cases.iter().enumerate() {
        let places = Vec::from_iter(case.places.iter().map(|it| (it.token, it.area, it.turn)));
        let entry = by_data.entry(&case.data);
        let (first, usual) = entry.or_insert((number, places.clone()));
        let fix = format!("cases[{number}]: it has the `data` of case {first}, but other places");
        ensure(*usual == places, fix)?;
        for (token, area, turn) in places {
            let size = area.size().turned_size(turn);
            let (first, usual) = *sizes[token].get_or_insert((number, size));
            let fix = format!("cases[{number}]: token {token} has another shape in case {first}");
            ensure((size.x * usual.y / usual.x - size.y).abs() <= 1.0, fix)?;
        }
    }
    match sizes.iter().position(Option::is_none) {
        Some(token) => Err(format!("no case shows token {token}: add one")),
        None => Ok(()),
    }
}

/// Puts a sample first: the smallest case, the two smallest with each token, a typical case and
/// the largest. The others follow, and then the sample again, which shows what is random.
fn put_in_order(mut cases: Vec<Case>, assignment: &mut Assignment) {
    cases.sort_by_key(|case| case.places.len());
    let (all, tokens) = (0..cases.len(), 0..assignment.token_count);
    let has = |at: usize, token| cases[at].places.iter().any(|place| place.token == token);
    let lacks = |at: usize| tokens.clone().filter(|&token| !has(at, token)).count();
    let typical = (all.clone()).min_by_key(|&at| (cases[at].counts.is_empty(), lacks(at)));
    let mut sample = BTreeSet::from([0, typical.unwrap_or(0), cases.len() - 1]);
    for token in tokens.clone() {
        sample.extend(all.clone().filter(|&at| has(at, token)).take(2));
    }
    assignment.sample_size = sample.len();
    assignment.typical = sample.range(..typical.unwrap_or(0)).count();
    let rest = all.filter(|at| !sample.contains(at));
    let order = sample.iter().copied().chain(rest).chain(sample.clone());
    for (index, at) in order.enumerate() {
        let mut case = cases[at].clone();
        case.weight = f64::from(index < cases.len());
        assignment.cases.push(Arc::new(case));
    }
}

fn ask_for_requirements(assignment: &mut Assignment, skip: Vec<String>) -> Result<(), String> {
    let of_part_a = assignment.places().filter(|place| place.part == Part::A);
    let main_tokens = BTreeSet::from_iter(of_part_a.map(|place| place.token));
    ensure(!main_tokens.is_empty(), "every place is for Part B")?;
    let cases = || assignment.cases.iter();
    let mut requirements = Requirement::ALL.to_vec();
    requirements.retain(|requirement| match requirement {
        TokensDiffer => main_tokens.len() > 1,
        LegendSpace | LegendOrder | LegendNames => !assignment.legend.is_empty(),
        Counts => cases().any(|case| case.counts.iter().any(|&count| count > 0)),
        Says => cases().any(|case| !case.says.is_empty()),
        PartBPlaces => assignment.places().any(|place| place.part != Part::A),
        Total | Title => false,
        _ => true,
    });
    for name in skip {
        let skipped = requirement::named(&name).map_err(|error| format!("skip: {error}"))?;
        requirements.retain(|one| !skipped.contains(one));
    }
    let mut parts = requirements.iter().filter_map(|one| one.part());
    let has_marks = parts.any(|part| assignment.marks[part] > 0.0);
    assignment.main_tokens = Vec::from_iter(main_tokens);
    assignment.requirements = requirements;
    ensure(has_marks, "`marks` and `skip` leave nothing to mark")
}
