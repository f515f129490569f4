//! Reads an assignment that a teacher wrote. `docs/assignments.md` describes the file.

use super::fields::JsonField;
use super::{Assignment, Data, ExpectedPlace, TestCase, plan};
use crate::marking::check::Requirement::{self, *};
use crate::marking::check::requirement::{PART_NAMES, named};
use crate::picture::Rect;
use crate::support::error::Error;
use serde_json::{Value, json};
use std::sync::Arc;

const MAX_MEBIBYTES: usize = 8;
const MAX_CASES: usize = 500;
const MAX_PLACES_A_CASE: usize = 500;
const MAX_PLACES: usize = 20_000;
const PAGE_SIDES: [f64; 2] = [100.0, 4000.0];
const MIN_PLACE: f64 = 10.0;

/// A file's assignment, and its cases in the file's order.
pub(crate) struct AssignmentFile {
    pub assignment: Assignment,
    pub cases: Vec<TestCase>,
}

pub(crate) fn parse(text: &str) -> Result<AssignmentFile, Error> {
    if text.len() > MAX_MEBIBYTES << 20 {
        return Err(Error::bad_input(format!(
            "it is over the limit of {MAX_MEBIBYTES} megabytes"
        )));
    }
    let json = serde_json::from_str(text).map_err(|error| format!("this is not JSON: {error}"));
    json.and_then(|json| read(&json)).map_err(Error::bad_input)
}

fn read(json: &Value) -> Result<AssignmentFile, String> {
    let version = JsonField::new("version", &json["version"]);
    if json.is_object() && version.whole(1..=1).is_err() {
        return Err(version.wrong("1, the only version that this turtle-trails reads"));
    }
    let names = [
        "version", "name", "page", "board", "pictures", "legend", "marks", "skip", "by_hand",
        "cases",
    ];
    let [
        _,
        name,
        page,
        board,
        pictures,
        legend,
        marks,
        skip,
        by_hand,
        cases,
    ] = JsonField::new("the file", json).fields(names)?;
    let mut assignment = Assignment {
        name: name.text()?,
        board: board.rectangle()?,
        legend: legend
            .if_given()
            .map_or(Ok(Rect::EMPTY), JsonField::rectangle)?,
        token_count: pictures.whole(1..=20)?,
        marks: read_marks(marks)?,
        for_a_person: by_hand.list(20, JsonField::text)?,
        ..blank(read_page(page)?)
    };
    if !assignment.page.contains_rect(assignment.board) {
        return Err(board.wrong("a rectangle on the page"));
    }
    if !assignment.page.contains_rect(assignment.legend)
        || assignment.board.inflate(-1e-6).overlaps(assignment.legend)
    {
        return Err(legend.wrong("a rectangle on the page, and off the board"));
    }

    let numbered = cases.list(MAX_CASES, Ok)?.into_iter().enumerate();
    let read_one = |(number, case)| {
        read_case(number, case, &assignment).map_err(|fault| format!("case {number}: {fault}"))
    };
    let cases: Vec<TestCase> = numbered.map(read_one).collect::<Result<_, _>>()?;
    let placements: Vec<&ExpectedPlace> = cases.iter().flat_map(|case| &case.placements).collect();
    if placements.len() > MAX_PLACES {
        return Err(format!(
            "it has {} places, and the limit is {MAX_PLACES}",
            placements.len()
        ));
    }
    let is_main = |&token: &usize| {
        placements
            .iter()
            .any(|one| one.token == token && !one.is_part_b)
    };
    assignment.main_tokens = (0..assignment.token_count).filter(is_main).collect();
    assignment.has_turns = placements.iter().any(|placement| placement.turn != 0);
    assignment.cases = plan::runs(&cases, &assignment)?
        .into_iter()
        .map(Arc::new)
        .collect();

    let skipped = skip
        .list(20, |name| {
            named(&name.text()?).map_err(|error| error.to_string())
        })?
        .concat();
    assignment.requirements = asked_for(&assignment);
    assignment
        .requirements
        .retain(|requirement| !skipped.contains(requirement));
    let has_marks = |requirement: &Requirement| {
        requirement
            .part()
            .is_some_and(|part| assignment.marks[part] > 0.0)
    };
    if !assignment.requirements.iter().any(has_marks) {
        return Err("`marks` and `skip` leave nothing to mark".to_owned());
    }
    Ok(AssignmentFile { assignment, cases })
}

/// A page, with nothing asked for.
fn blank(page: Rect) -> Assignment {
    Assignment {
        name: String::new(),
        page,
        board: page,
        legend: Rect::EMPTY,
        token_count: 0,
        main_tokens: Vec::new(),
        has_turns: false,
        requirements: Vec::new(),
        marks: [0.0; 4],
        for_a_person: Vec::new(),
        cases: Vec::new(),
        is_hunt: false,
    }
}

fn read_page(field: JsonField) -> Result<Rect, String> {
    let (page, [least, most]) = (field.rectangle()?, PAGE_SIDES);
    let is_side = |side: &f64| (least..=most).contains(side) && side.fract() == 0.0;
    match [page.width(), page.height()].iter().all(is_side) {
        true => Ok(page),
        false => Err(field.wrong(&format!(
            "from {least} to {most} whole pixels wide and high, as one unit is one pixel"
        ))),
    }
}

fn read_marks(field: JsonField) -> Result<[f64; 4], String> {
    let mut marks = [5.0, 4.0, 7.0, 5.0];
    if let Some(field) = field.if_given() {
        for (mark, given) in marks.iter_mut().zip(field.fields(PART_NAMES)?) {
            *mark = given
                .if_given()
                .map_or(Ok(*mark), |given| given.number(0.0..=1000.0))?;
        }
    }
    Ok(marks)
}

fn read_case(number: usize, case: JsonField, assignment: &Assignment) -> Result<TestCase, String> {
    let [data, places, counts, says, free] =
        case.fields(["data", "places", "counts", "says", "free"])?;
    let numbered = places
        .if_given()
        .ok_or_else(|| places.wrong("a list in [ ]"))?;
    let numbered = numbered
        .list(MAX_PLACES_A_CASE, Ok)?
        .into_iter()
        .enumerate();
    let read_one = |(nth, place)| {
        read_place(place, assignment).map_err(|fault| format!("place {nth}: {fault}"))
    };
    let words = |field: JsonField| {
        field
            .text()
            .ok()
            .filter(|text| !text.trim().is_empty())
            .ok_or_else(|| field.wrong("some words in quotes"))
    };
    let case = TestCase {
        data: Data::Text(number, data.text()?),
        flags: Some(format!("--case {number}")),
        placements: numbered.map(read_one).collect::<Result<_, _>>()?,
        counts: counts.list(MAX_PLACES, |count| count.whole(0..=1_000_000_000))?,
        says: says.list(20, words)?,
        free: free.list(MAX_PLACES_A_CASE, JsonField::rectangle)?,
        ..TestCase::default()
    };
    if counts.if_given().is_some() && case.counts.len() != assignment.token_count {
        return Err(counts.wrong(&format!(
            "a list of {}, with a number for each picture",
            assignment.token_count
        )));
    }
    Ok(case)
}

fn read_place(place: JsonField, assignment: &Assignment) -> Result<ExpectedPlace, String> {
    let [picture, at, turned, part] = place.fields(["picture", "at", "turned", "part"])?;
    let placement = ExpectedPlace {
        token: picture.whole(0..=assignment.token_count - 1)?,
        area: at.rectangle()?,
        turn: match turned
            .if_given()
            .map_or(Ok(0), |turned| turned.whole(0..=270))
        {
            Ok(turn) if turn % 90 == 0 => turn as i32,
            _ => return Err(turned.wrong("90, 180 or 270")),
        },
        is_part_b: match part.if_given().map(JsonField::text) {
            None => false,
            Some(Ok(name)) if ["a", "b"].contains(&&*name.to_lowercase()) => {
                name.eq_ignore_ascii_case("b")
            }
            _ => return Err(part.wrong("\"b\", or leave it out")),
        },
    };
    // A script's sums may be a rounding error out.
    let inner = placement.area.inflate(-1e-6);
    if !assignment.page.contains_rect(inner) {
        Err(at.wrong("a rectangle on the page, or make `page` larger"))
    } else if !placement.is_part_b && !assignment.board.contains_rect(inner) {
        Err(at.wrong("a rectangle on the board, or give the place \"part\": \"b\""))
    } else if placement.area.shorter_side() < MIN_PLACE {
        Err(at.wrong(&format!("at least {MIN_PLACE} pixels wide and high")))
    } else {
        Ok(placement)
    }
}

fn asked_for(assignment: &Assignment) -> Vec<Requirement> {
    let any_case = |asks: fn(&TestCase) -> bool| assignment.cases.iter().any(|case| asks(case));
    let is_asked = |requirement: &Requirement| match requirement {
        TokensDiffer => assignment.main_tokens.len() > 1,
        LegendSpace | LegendOrder | LegendNames => assignment.legend != Rect::EMPTY,
        Counts => any_case(|case| case.counts.iter().any(|&count| count > 0)),
        Says => any_case(|case| !case.says.is_empty()),
        PartBPlaces => assignment.placements().any(|placement| placement.is_part_b),
        Total | Title => false,
        _ => true,
    };
    Requirement::every().filter(is_asked).collect()
}

/// All that a student's process is told of the teacher's file: the page, and each run's data.
#[cfg_attr(not(feature = "teacher"), allow(dead_code))]
pub(crate) fn without_answers(assignment: &Assignment) -> String {
    let Rect { min, max } = assignment.page;
    let data: Vec<String> = assignment.cases.iter().map(|case| case.text()).collect();
    json!(([min.x, min.y, max.x, max.y], data)).to_string()
}

/// Reads that back.
pub(crate) fn parse_without_answers(text: &str) -> Option<Assignment> {
    let ([left, bottom, right, top], data): ([f64; 4], Vec<String>) =
        serde_json::from_str(text).ok()?;
    let case = |text| {
        Arc::new(TestCase {
            data: Data::Text(0, text),
            ..TestCase::default()
        })
    };
    Some(Assignment {
        cases: data.into_iter().map(case).collect(),
        ..blank(Rect::new(left, bottom, right, top))
    })
}
