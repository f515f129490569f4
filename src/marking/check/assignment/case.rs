//! One run of a student's function: what it gets, and what it should draw.

use crate::exercises::treasure_hunt::treasure::{Path, Place, Step};
use crate::picture::Rect;
use std::sync::LazyLock;

/// How many pixels a token may be out, which nobody would notice. The rest is for rounding.
pub(crate) const TOLERANCE: f64 = 2.0 + 1e-6;

#[derive(Clone, Debug, Default)]
pub(crate) struct TestCase {
    pub data: Data,
    /// The flags that make a student's program draw it, if there are any.
    pub flags: Option<String>,
    pub purpose: Purpose,
    /// In the order of drawing.
    pub placements: Vec<ExpectedPlace>,
    /// The number to show for each token. It is empty if none are asked for.
    pub counts: Vec<usize>,
    pub says: Vec<String>,
    /// Where a student may draw anything on top, for a person to judge.
    pub free: Vec<Rect>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Data {
    Path(Path),
    /// The case's number in its file, and its text.
    Text(usize, String),
}

impl Default for Data {
    fn default() -> Data {
        Data::Text(0, String::new())
    }
}

/// Why a case is tried.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Purpose {
    /// This token by itself.
    Alone(usize),
    /// The same token, with nothing in the place where it was alone.
    Elsewhere(usize),
    /// A few of each token. The legend is read from it.
    Typical,
    /// The same tokens, in other places.
    LikeTypical,
    /// Several of each token.
    Long,
    /// The long case a second time, which shows what is random.
    LongAgain,
    /// A case like those that a tutor tries. These give the marks for placing.
    #[default]
    Usual,
    /// One more test, which only looks for faults.
    Extra,
}

/// Where one token belongs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ExpectedPlace {
    pub token: usize,
    pub area: Rect,
    /// 0, 90, 180 or 270 degrees to the left.
    pub turn: i32,
    pub is_part_b: bool,
}

impl ExpectedPlace {
    /// Whether two share more than an edge.
    pub fn overlaps(&self, area: Rect) -> bool {
        self.area.inflate(-TOLERANCE).overlaps(area)
    }
}

impl TestCase {
    /// The hunt's path. Other assignments have none, and get one of a single step.
    pub fn path(&self) -> &Path {
        static NONE: LazyLock<Path> = LazyLock::new(|| {
            Path::new(&[Step::Start(Place::Centre, 0)]).expect("a start is a path")
        });
        match &self.data {
            Data::Path(path) => path,
            Data::Text(..) => &NONE,
        }
    }

    /// What a file for `--path` or `--data` would hold.
    pub fn text(&self) -> String {
        match &self.data {
            Data::Path(path) => path.to_string(),
            Data::Text(_, text) => text.clone(),
        }
    }

    /// A token whose middle is this near to a placement's is in that place, if not precisely.
    pub fn reach(&self, placement: &ExpectedPlace) -> f64 {
        let middle = placement.area.center();
        let gaps = self
            .placements
            .iter()
            .map(|other| other.area.center().apart(middle));
        let nearest = gaps.filter(|&gap| gap > TOLERANCE).fold(f64::MAX, f64::min);
        (placement.area.shorter_side() / 4.0)
            .min(nearest * 0.4)
            .max(TOLERANCE)
    }

    /// The areas of the later placements that lie on the nth.
    pub fn covers_of(&self, nth: usize) -> Vec<Rect> {
        let later = self.placements[nth + 1..].iter().map(|later| later.area);
        later
            .filter(|&area| self.placements[nth].overlaps(area))
            .collect()
    }

    /// The placements of Part A or of Part B that no later one replaces, each with its number.
    pub fn shown(&self, is_part_b: bool) -> impl Iterator<Item = (usize, &ExpectedPlace)> {
        self.placements
            .iter()
            .enumerate()
            .filter(move |&(nth, own)| {
                let replaces = |later: &ExpectedPlace| {
                    later.area.contains_rect(own.area) && (is_part_b || !later.is_part_b)
                };
                own.is_part_b == is_part_b && !self.placements[nth + 1..].iter().any(replaces)
            })
    }

    /// The first placement of a token.
    pub fn place_of(&self, token: usize) -> Option<&ExpectedPlace> {
        let own = self
            .placements
            .iter()
            .filter(|placement| placement.token == token);
        own.min_by_key(|placement| placement.is_part_b)
    }
}
