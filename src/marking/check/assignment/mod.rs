//! What is asked of a student: a few tokens of their own, and cases that say where those go.
//!
//! `hunt` is the assignment that is built in, and `file` reads a teacher's. A file calls its
//! tokens pictures.

mod case;
mod fields;
pub(crate) mod file;
pub(crate) mod hunt;
mod plan;

pub(crate) use case::{Data, ExpectedPlace, Purpose, TOLERANCE, TestCase};

use super::Requirement;
use crate::canvas;
use crate::picture::{Point, Rect};
use crate::turtle::Turtle;
use std::sync::Arc;

#[derive(Debug)]
pub(crate) struct Assignment {
    pub name: String,
    pub page: Rect,
    /// Where nothing but the canvas and the tokens may be.
    pub board: Rect,
    /// It is `Rect::EMPTY` if no legend is asked for.
    pub legend: Rect,
    /// How many tokens there are, and those of them that Part A needs.
    pub token_count: usize,
    pub main_tokens: Vec<usize>,
    pub has_turns: bool,
    pub requirements: Vec<Requirement>,
    /// What each of the four parts is worth.
    pub marks: [f64; 4],
    /// What the teacher asks for that the file cannot express.
    pub for_a_person: Vec<String>,
    /// Those that the tokens and the legend are learnt from come first.
    pub cases: Vec<Arc<TestCase>>,
    pub is_hunt: bool,
}

/// What an assignment calls things.
pub(crate) struct Terms {
    pub token: &'static str,
    pub square: &'static str,
    pub grid: &'static str,
    pub path: &'static str,
    pub path_finds: &'static str,
}

impl Assignment {
    pub fn terms(&self) -> Terms {
        let [token, square, grid, path, path_finds] = match self.is_hunt {
            true => ["token", "square", "grid", "path", "the path finds"],
            false => ["picture", "place", "board", "case", "the data gives"],
        };
        Terms {
            token,
            square,
            grid,
            path,
            path_finds,
        }
    }

    /// Makes a page as the student's function gets it.
    pub fn set_up(&self, turtle: &mut Turtle) {
        if self.is_hunt {
            return canvas::create_drawing_canvas(turtle);
        }
        let Rect { min, max } = self.page;
        turtle.set_title(&self.name);
        turtle.set_size(self.page.width() as i32, self.page.height() as i32);
        turtle.set_world_coordinates(min.x, min.y, max.x, max.y);
        turtle.pen_up();
    }

    /// What one token is worth of a requirement.
    pub fn one_token(&self) -> f64 {
        1.0 / self.main_tokens.len() as f64
    }

    /// The legend's space, and all beyond those edges of the page that it reaches.
    pub fn legend_side(&self) -> Rect {
        let beyond = |own: f64, page: f64, far: f64| if own == page { far } else { own };
        let (own, page) = (self.legend, self.page);
        Rect::new(
            beyond(own.min.x, page.min.x, -1e9),
            beyond(own.min.y, page.min.y, -1e9),
            beyond(own.max.x, page.max.x, 1e9),
            beyond(own.max.y, page.max.y, 1e9),
        )
    }

    pub fn is_on_legend_side(&self, point: Point) -> bool {
        self.legend_side().inflate(-1e-6).contains(point)
    }

    /// Every placement of every case.
    pub fn placements(&self) -> impl Iterator<Item = &ExpectedPlace> {
        self.cases.iter().flat_map(|case| &case.placements)
    }
}
