//! Finds the tokens in a picture, wherever they are and even if they have changed.

use super::copies::find_copies;
use super::{GRID, LearntTokens, Trial, Trials, center, square_around, thumbnail};
use crate::Mark;
use crate::check::paths::Purpose;
use crate::picture::{Point, Rect};

/// One token in a picture.
pub(crate) struct Sighting {
    pub token: usize,
    /// The middle of the square that it would be right in.
    pub origin: Point,
    /// Its places in the trial's marks, in order.
    pub marks: Vec<usize>,
    pub fit: Fit,
    pub is_in_legend: bool,
}

impl Sighting {
    pub(super) fn new(token: usize, origin: Point, marks: Vec<usize>, fit: Fit) -> Sighting {
        Sighting {
            token,
            origin,
            marks,
            fit,
            is_in_legend: false,
        }
    }
}

/// How a sighting's marks compare with those of the token as it was learnt.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fit {
    /// They are all there, though perhaps in another pen.
    Whole,
    /// They are all there, facing another way. The origin is a guess.
    Turned,
    /// Most of them are there.
    Partial,
    /// They are others, but lie where the token should be.
    Unlike,
}

impl Trials {
    /// Fills in each trial's sightings.
    pub fn find_tokens(&mut self, tokens: &LearntTokens) {
        for trial in &mut self.all {
            trial.sightings = find_copies(trial, tokens);
        }
        let typical = self.get(Purpose::Typical);
        let in_legend = typical
            .sightings
            .iter()
            .filter(|copy| belongs_to_legend(copy, typical, tokens));
        let legend: Vec<Point> = in_legend.map(|copy| copy.origin).collect();
        for trial in &mut self.all {
            for copy in &mut trial.sightings {
                copy.is_in_legend = legend.iter().any(|&spot| {
                    spot.apart(copy.origin)
                        < if copy.fit == Fit::Turned && spot.x > GRID.max.x {
                            30.0
                        } else {
                            1.0
                        }
                });
            }
            add_loose_marks(trial, tokens);
        }
    }
}

fn belongs_to_legend(copy: &Sighting, typical: &Trial, tokens: &LearntTokens) -> bool {
    let is_stuck = tokens
        .get(copy.token)
        .is_some_and(|token| token.stays_put && token.origin.apart(copy.origin) < 1.0);
    let is_steady = |copy: &Sighting| {
        typical.is_steady(copy.marks[0]) && typical.is_steady(copy.marks[copy.marks.len() - 1])
    };
    let is_beside_grid = |copy: &Sighting| copy.origin.x > GRID.max.x;
    // A token that has left the grid by mistake is not the legend's, if the legend has its own.
    let has_rival = typical
        .sightings
        .iter()
        .any(|other| other.token == copy.token && is_steady(other) && is_beside_grid(other));
    match is_steady(copy) {
        true => is_beside_grid(copy) || !is_stuck,
        false => copy.origin.x > GRID.max.x + tokens.shift.x.max(0.0) && !has_rival,
    }
}

/// Gives the tokens on the grid whatever else is drawn within their squares.
fn add_loose_marks(trial: &mut Trial, tokens: &LearntTokens) {
    for (square, token) in trial.path.shown_tokens() {
        let origin = center(square) + tokens.shift;
        let is_empty = trial
            .sightings
            .iter()
            .all(|copy| copy.is_in_legend || copy.origin.apart(origin) > 50.0);
        if is_empty && tokens.get(token).is_some() {
            trial
                .sightings
                .push(Sighting::new(token, origin, Vec::new(), Fit::Unlike));
        }
    }
    let mut loose = trial.loose();
    loose.retain(|&index| !trial.is_steady(index));
    for run in loose.chunk_by(|a, b| a + 1 == *b) {
        let is_walk = run.len() <= 3 && trial.get(run).all(Mark::is_straight_line);
        let walk = is_walk.then(|| trial.area_of(run));
        for &index in run {
            let mark = &trial.marks[index];
            let owners = trial
                .sightings
                .iter_mut()
                .filter(|copy| takes(copy, index, mark, walk, tokens));
            // Of two neighbours, it belongs to the one that was drawn at the time.
            if let Some(owner) = owners.min_by_key(|copy| drawn_apart(copy, index)) {
                let place = owner.marks.partition_point(|&other| other < index);
                owner.marks.insert(place, index);
            }
        }
    }

    let mut sightings = std::mem::take(&mut trial.sightings);
    sightings.retain(|copy| copy.fit != Fit::Unlike || is_substantial(trial, copy));
    for copy in sightings.iter_mut().filter(|copy| !copy.is_in_legend) {
        settle_identity(trial, copy, tokens);
    }
    sightings.sort_by_key(|copy| copy.marks[0]);
    trial.sightings = sightings;
}

/// How many marks were drawn between a token and another mark. A square that is empty so far
/// comes after a token that was just drawn.
fn drawn_apart(copy: &Sighting, index: usize) -> usize {
    match copy.marks[..] {
        [] => 2,
        [first, ..] if index < first => first - index,
        [.., last] => index.saturating_sub(last),
    }
}

/// Whether a loose mark is part of a token. `walk` is the box around it and its neighbours, if
/// they are just a few straight lines.
fn takes(
    copy: &Sighting,
    index: usize,
    mark: &Mark,
    walk: Option<Rect>,
    tokens: &LearntTokens,
) -> bool {
    let Some(token) = tokens.get(copy.token).filter(|_| !copy.is_in_legend) else {
        return false;
    };
    let square = square_around(copy.origin);
    let usual = token.area().moved(copy.origin - token.origin);
    let room = if usual.longer_side() < 150.0 {
        square.union(usual)
    } else {
        square
    };
    let is_amid = matches!(copy.marks[..], [first, .., last] if first < index && index < last);
    if is_amid && room.grown(40.0).holds(mark.area) {
        return true;
    }
    // Lines that come from another square, or from (0, 0), are the pen's trail.
    let is_trail = |walk: Rect| {
        !square.grown(1.0).holds(walk.grown(-mark.width / 2.0))
            || mark.length() > 99.0
            || mark.start() == GRID.min
    };
    !walk.is_some_and(is_trail)
        && room.grown(8.0).holds(mark.area)
        && room.grown(1.0).has(mark.area.center())
}

fn is_substantial(trial: &Trial, copy: &Sighting) -> bool {
    let area = trial.area_of(&copy.marks);
    !copy.marks.is_empty() && area.shorter_side() > 15.0 && area.center().apart(copy.origin) < 25.0
}

/// A changed token may be mistaken for another with some of the same marks. If it is not the
/// token that the path finds there, its look decides.
fn settle_identity(trial: &Trial, copy: &mut Sighting, tokens: &LearntTokens) {
    let mut landings = trial.path.squares().iter().zip(trial.path.steps());
    let here =
        landings.find(|&(&square, _)| (center(square) + tokens.shift).apart(copy.origin) < 25.0);
    let Some(expected) = here.and_then(|(_, step)| tokens.get(step.token())) else {
        return;
    };
    let Some(guessed) = tokens
        .get(copy.token)
        .filter(|guessed| guessed.number != expected.number)
    else {
        return;
    };
    let small = |marks: &[Mark]| thumbnail(marks.iter(), 24.0, tokens.background);
    let seen = thumbnail(trial.get(&copy.marks), 24.0, tokens.background);
    let is_copy_of_guess = copy.fit == Fit::Turned && copy.marks.len() != expected.marks.len();
    if !is_copy_of_guess
        && seen.distance(&small(&expected.marks)) <= seen.distance(&small(&guessed.marks)) + 0.1
    {
        copy.token = expected.number;
    }
}
