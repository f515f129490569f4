//! What is asked of a student: a few tokens of their own, and cases that say where those go.
//! `hunt` is the assignment that is built in, and `file` reads a teacher's.

pub(crate) mod file;
pub(crate) mod hunt;

use super::Requirement;
use crate::picture::{Mark, Point, Rect};
use crate::support::text::listed;
use crate::turtle::Turtle;
use std::sync::Arc;

/// Very detailed tokens are spared the optional cases, once this many points are drawn.
const POINT_BUDGET: usize = 2_000_000;

#[derive(Default)]
pub(crate) struct Assignment {
    pub name: String,
    pub page: Rect,
    /// Where nothing but the canvas and the tokens may be.
    pub board: Rect,
    pub canvas: Canvas,
    /// The legend's spaces. There are none if no legend is asked for.
    pub legend: Vec<Rect>,
    pub is_ordered: bool,
    /// How many pixels a token may stick out, or be out of place.
    pub slack: f64,
    pub token_count: usize,
    /// The tokens that Part A needs.
    pub main_tokens: Vec<usize>,
    /// The teacher's name for each token, or none at all.
    pub names: Vec<String>,
    pub requirements: Vec<Requirement>,
    /// What each of the four parts is called, and what it is worth.
    pub parts: [&'static str; 4],
    pub marks: [f64; 4],
    /// What the check does not judge.
    pub for_a_person: Vec<String>,
    /// Its own words for `{place}`, `{board}`, `{case}` and `{data}`, which messages may have.
    pub words: [&'static str; 4],
    /// The side of a square, if the board is a grid that a path goes over.
    pub square: Option<f64>,
    pub cases: Vec<Arc<Case>>,
    /// The usual drawing of each token is taken from so many cases, which come first.
    pub sample_size: usize,
    /// The index of the case in that sample whose legend is judged.
    pub typical: usize,
}

#[derive(Default)]
pub(crate) enum Canvas {
    /// This draws it before the student's function runs, which may add a background.
    Given(fn(&mut Turtle)),
    /// The student's program draws it, and it must look like the image in the file of this name.
    #[cfg_attr(not(feature = "teacher"), allow(dead_code))]
    Image(String, Mark),
    /// It is whatever lies there in every case.
    #[default]
    Unknown,
}

/// One run of a student's function: what it gets, and what it should draw.
#[derive(Clone, Debug, Default)]
pub(crate) struct Case {
    pub data: String,
    /// Its index in the teacher's file.
    pub number: Option<usize>,
    /// The flags that make a student's program draw it, if there are any.
    pub flags: Option<String>,
    /// What each of its places weighs in the marks. A case of weight 0 only looks for faults.
    pub weight: f64,
    pub is_optional: bool,
    /// In the order of drawing.
    pub places: Vec<Place>,
    /// The number to show for each token. It is empty if none are asked for.
    pub counts: Vec<usize>,
    /// One phrase of each list must be written.
    pub says: Vec<Vec<String>>,
    /// Where a student may draw anything, for a person to judge.
    pub free: Vec<Rect>,
}

impl Case {
    pub fn is_spared(&self, points_so_far: usize) -> bool {
        self.is_optional && points_so_far > POINT_BUDGET
    }
}

/// Where one token belongs.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Place {
    pub token: usize,
    pub area: Rect,
    /// 0, 90, 180 or 270 degrees to the left.
    pub turn: i32,
    pub part: Part,
    pub name: Option<String>,
}

impl Place {
    pub fn new(token: usize, area: Rect) -> Place {
        let mut place = Place::default();
        (place.token, place.area) = (token, area);
        place
    }

    /// Whether it shares more than an edge with `area`.
    pub fn overlaps(&self, area: Rect) -> bool {
        self.area.inflate(-1.0).overlaps(area)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Part {
    #[default]
    A,
    B,
    /// Part A may draw it or not, and Part B leaves it out.
    NotB,
}

impl Assignment {
    /// Makes a page as the student's function gets it.
    pub fn set_up(&self, turtle: &mut Turtle) {
        if let Canvas::Given(draw) = self.canvas {
            return draw(turtle);
        }
        let Rect { min, max } = self.page;
        turtle.set_title(&self.name);
        turtle.set_size(self.page.width(), self.page.height());
        turtle.set_world_coordinates(min.x, min.y, max.x, max.y);
        turtle.pen_up();
    }

    pub fn asks_for(&self, requirement: Requirement) -> bool {
        self.requirements.contains(&requirement)
    }

    /// Every place of every case.
    pub fn places(&self) -> impl Iterator<Item = &Place> {
        self.cases.iter().flat_map(|case| &case.places)
    }

    pub fn reaches_legend(&self, area: Rect) -> bool {
        self.legend.iter().any(|space| space.overlaps(area))
    }

    pub fn is_in_legend(&self, area: Rect) -> bool {
        self.legend.iter().any(|it| it.contains(area.center()))
    }

    pub fn in_own_words(&self, text: &str) -> String {
        let [place, board, case, data] = self.words;
        let text = text.replace("{place}", place).replace("{board}", board);
        text.replace("{case}", case).replace("{data}", data)
    }

    /// "tokens 0 and 3", or their names.
    pub fn name_of(&self, tokens: &[usize]) -> String {
        match tokens {
            _ if !self.names.is_empty() => listed(tokens.iter().map(|&token| &self.names[token])),
            [token] => format!("token {token}"),
            _ => format!("tokens {}", listed(tokens)),
        }
    }

    /// "column 3, row 4", or "the place from (0, 0) to (80, 120)".
    pub fn locate(&self, area: Rect) -> String {
        let Point { x, y } = area.center();
        match self.square {
            Some(side) => format!("column {}, row {}", (x / side).floor(), (y / side).floor()),
            None => format!("the place from {} to {}", area.min, area.max),
        }
    }

    pub fn name_place(&self, place: &Place) -> String {
        place.name.clone().unwrap_or(self.locate(place.area))
    }
}
