//! Learns the five tokens. A token is what moves when a path of one step starts elsewhere.

use super::legend::groups;
use super::sightings::find_copies;
use super::{GRID, Look, Sight, TOLERANCE, Trial, Trials, apart, area_of, center, square_around};
use crate::check::paths::Purpose;
use crate::marking::image::Image;
use crate::marking::ring::within;
use crate::picture::{Point, Rect};
use crate::treasure::TOKENS;
use crate::{Color, Mark, MarkKind};
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// A token as it is drawn on the simplest path that shows it.
pub(in crate::marking::check) struct Token {
    pub number: usize,
    /// The place of that path in `Trials::all`.
    pub trial: usize,
    pub marks: Vec<Mark>,
    /// The form of each mark, and a few marks whose forms are rare, which find a changed token.
    pub(super) forms: Vec<u64>,
    pub(super) landmarks: Vec<usize>,
    /// The middle of the square that it was drawn in. If it is misplaced, that moves with it.
    pub origin: Point,
    /// The box around what can be seen of it, unless nothing can.
    pub ink: Option<Rect>,
    /// Whether it is drawn in one spot, whatever the path.
    pub stays_put: bool,
}

impl Token {
    fn new(
        number: usize,
        trials: &Trials,
        trial: usize,
        indices: Vec<usize>,
        origin: Point,
    ) -> Option<Token> {
        let marks: Vec<Mark> = trials.all[trial].get(&indices).cloned().collect();
        let ink = ink_of(&trials.all[trial], &indices)?;
        let forms: Vec<u64> = marks.iter().map(Mark::form).collect();
        let landmarks = landmarks(&marks, &forms);
        Some(Token {
            number,
            trial,
            marks,
            forms,
            landmarks,
            origin,
            ink,
            stays_put: false,
        })
    }

    /// The box around its ink, or its marks if they cannot be seen.
    pub fn area(&self) -> Rect {
        self.ink.unwrap_or_else(|| area_of(&self.marks))
    }

    /// How far it must move to lie in the square around `origin`, or evenly over it.
    fn miss(&self, origin: Point) -> Point {
        let (area, square) = (self.area(), square_around(origin));
        let (low, high) = (square.min - area.min, square.max - area.max);
        let least = |low: f64, high: f64| {
            if low <= high {
                0.0_f64.clamp(low, high)
            } else {
                (low + high) / 2.0
            }
        };
        Point::new(least(low.x, high.x), least(low.y, high.y))
    }

    fn fits(&self, origin: Point) -> bool {
        apart(self.miss(origin), Point::default()) <= TOLERANCE
    }
}

pub(in crate::marking::check) struct Tokens {
    all: [Option<Token>; TOKENS],
    /// The colour that lies behind the tokens.
    pub background: Color,
    /// How far from its square each token is drawn, if they all agree.
    pub shift: Point,
}

impl Tokens {
    pub fn learn(trials: &Trials) -> Tokens {
        let mut tokens = Tokens {
            all: std::array::from_fn(|number| {
                what_moves(trials, number).or_else(|| what_stays(trials, number))
            }),
            background: backdrop(trials.typical()),
            shift: Point::default(),
        };
        for number in 0..TOKENS {
            if tokens.all[number].is_none() {
                tokens.all[number] = on_a_longer_path(trials, &tokens, number);
            }
        }
        if tokens.drawn().next().is_none() {
            tokens.all = on_display(trials);
        }
        tokens.follow_misplaced();
        tokens
    }

    pub fn get(&self, number: usize) -> Option<&Token> {
        self.all[number].as_ref()
    }

    /// The tokens that draw something.
    pub fn drawn(&self) -> impl Iterator<Item = &Token> + Clone {
        self.all.iter().flatten()
    }

    /// The tokens that draw something that can be seen.
    pub fn visible(&self) -> impl Iterator<Item = &Token> + Clone {
        self.drawn().filter(|token| token.ink.is_some())
    }

    pub fn look(&self, token: &Token) -> Look {
        Look::new(token.marks.iter(), token.origin, self.background)
    }

    /// A token that is drawn beside its square is measured where it is, as its size may be right.
    fn follow_misplaced(&mut self) {
        self.shift = self.common_shift();
        for token in self.all.iter_mut().flatten() {
            token.origin = token.origin + self.shift;
            let is_far_out = apart(token.miss(token.origin), Point::default()) > 20.0;
            if is_far_out && token.area().longer_side() < 130.0 {
                let offset = token.area().center() - token.origin;
                let likely = token.origin + in_half_squares(offset);
                token.origin = if token.fits(likely) {
                    likely
                } else {
                    token.origin + offset
                };
            }
        }
    }

    /// The shift that puts nearly all tokens in their squares, if most are not there without it.
    fn common_shift(&self) -> Point {
        let fitting = |shift: Point| {
            self.drawn()
                .filter(|token| token.fits(token.origin + shift))
                .count()
        };
        let count = self.drawn().count();
        let offsets = self
            .drawn()
            .map(|token| token.area().center() - token.origin);
        let shifts = offsets.clone().map(in_half_squares).chain(offsets);
        // Of equally good shifts, the first is taken.
        match shifts.min_by_key(|&shift| count - fitting(shift)) {
            Some(shift)
                if fitting(shift) >= 4.min(count).max(2) && fitting(Point::default()) <= 1 =>
            {
                shift
            }
            _ => Point::default(),
        }
    }
}

fn landmarks(marks: &[Mark], forms: &[u64]) -> Vec<usize> {
    let mut counts: HashMap<u64, usize> = HashMap::new();
    for &form in forms {
        *counts.entry(form).or_default() += 1;
    }
    let mut rare: Vec<usize> = (0..marks.len())
        .filter(|&index| counts[&forms[index]] <= 8)
        .collect();
    rare.sort_by_key(|&index| {
        (
            marks[index].kind == MarkKind::Line,
            Reverse(marks[index].area.longer_side() as u32),
        )
    });
    rare.truncate(8);
    rare
}

fn in_half_squares(offset: Point) -> Point {
    Point::new((offset.x / 50.0).round(), (offset.y / 50.0).round()) * 50.0
}

/// The marks that are there when the token is alone in the centre, but not when it is in a corner.
fn what_moves(trials: &Trials, number: usize) -> Option<Token> {
    let index = trials.index_of(Purpose::Alone(number));
    let (alone, in_corner) = (&trials.all[index], trials.get(Purpose::InCorner(number)));
    let (corner_keys, alone_keys) = (in_corner.key_set(), alone.key_set());
    let has_moved = |&index: &usize| {
        !corner_keys.contains(&alone.keys[index]) && is_beside_legend(&alone.marks[index])
    };
    let moving: Vec<usize> = alone.own().filter(has_moved).collect();

    // A line that the pen drew on its way to or from the token has another form in the corner.
    let moved_there = in_corner
        .own()
        .filter(|&index| !alone_keys.contains(&in_corner.keys[index]));
    let forms: HashSet<u64> = moved_there.map(|index| in_corner.forms[index]).collect();
    let indices = without_trails(alone, moving, |index| forms.contains(&alone.forms[index]));
    Token::new(
        number,
        trials,
        index,
        indices,
        center(alone.path.squares()[0]),
    )
}

/// The marks that only this token's path has, for a token that ignores where the path starts.
fn what_stays(trials: &Trials, number: usize) -> Option<Token> {
    let index = trials.index_of(Purpose::Alone(number));
    let alone = &trials.all[index];
    let others = (0..TOKENS).filter(|&other| other != number);
    let others: Vec<HashSet<u64>> = others
        .map(|other| trials.get(Purpose::Alone(other)).key_set())
        .collect();
    let is_its_own = |&index: &usize| {
        others.iter().any(|keys| !keys.contains(&alone.keys[index]))
            && GRID.grown(1.0).has(alone.marks[index].area.center())
    };
    let indices = without_trails(alone, alone.own().filter(is_its_own).collect(), |_| false);
    let has_only_text = alone.get(&indices).all(|mark| mark.kind == MarkKind::Text);
    if has_only_text || alone.crash.is_some() {
        return None;
    }
    let token = Token::new(
        number,
        trials,
        index,
        indices,
        center(alone.path.squares()[0]),
    )?;
    Some(Token {
        stays_put: true,
        ..token
    })
}

/// The marks in the token's square, for a program that leaves out the first or the last token.
fn on_a_longer_path(trials: &Trials, known: &Tokens, number: usize) -> Option<Token> {
    [Purpose::LikeTypical, Purpose::Typical]
        .into_iter()
        .find_map(|purpose| {
            let index = trials.index_of(purpose);
            let trial = &trials.all[index];
            let (square, _) = trial
                .path
                .shown_tokens()
                .into_iter()
                .find(|&(_, token)| token == number)?;
            let taken: HashSet<usize> = find_copies(trial, known)
                .into_iter()
                .flat_map(|copy| copy.marks)
                .collect();
            let room = square_around(center(square)).grown(15.0);
            let is_inside = |&index: &usize| {
                let area = trial.marks[index].area;
                !taken.contains(&index)
                    && !trial.is_steady(index)
                    && room.holds(area)
                    && room.grown(-14.0).has(area.center())
            };
            let indices: Vec<usize> = trial.own().filter(is_inside).collect();
            let is_large = !indices.is_empty()
                && trial
                    .area_of(&indices)
                    .width()
                    .min(trial.area_of(&indices).height())
                    > 25.0;
            Token::new(number, trials, index, indices, center(square)).filter(|_| is_large)
        })
}

/// The first five pictures, for a program that shows its tokens but follows no path yet.
fn on_display(trials: &Trials) -> [Option<Token>; TOKENS] {
    let (index, trial) = (trials.index_of(Purpose::Typical), trials.typical());
    let shapes: Vec<usize> = trial
        .own()
        .filter(|&index| trial.marks[index].kind != MarkKind::Text)
        .collect();
    let is_picture = |group: &Vec<usize>| {
        trial
            .area_of(group)
            .width()
            .min(trial.area_of(group).height())
            > 25.0
    };
    let mut pictures = groups(trial, &shapes, 112.0).into_iter().filter(is_picture);
    std::array::from_fn(|number| {
        let indices = pictures.next()?;
        let origin = trial.area_of(&indices).center();
        Some(Token {
            stays_put: true,
            ..Token::new(number, trials, index, indices, origin)?
        })
    })
}

fn is_beside_legend(mark: &Mark) -> bool {
    mark.area.min.x < GRID.max.x
}

/// Leaves out the long straight lines at either end that are not known to be the token's.
fn without_trails(
    trial: &Trial,
    mut marks: Vec<usize>,
    is_known: impl Fn(usize) -> bool,
) -> Vec<usize> {
    marks.retain(|&index| {
        let mark = &trial.marks[index];
        mark.kind != MarkKind::Line
            || mark.area.longer_side() < 115.0
            || is_known(index) && !leads_home(mark)
    });
    marks
}

fn leads_home(line: &Mark) -> bool {
    [line.start(), line.end()]
        .iter()
        .any(|end| end.distance(GRID.min) < 0.5)
}

/// The box around what the marks add to all that was drawn before them. It is `None` if there
/// are no marks, and `Some(None)` if they cannot be seen.
fn ink_of(trial: &Trial, indices: &[usize]) -> Option<Option<Rect>> {
    let (first, area) = (*indices.first()?, trial.area_of(indices));
    let before = (0..first).filter(|&index| !trial.is_canvas(index));
    let looked_at = within(area, Rect::around(&[area.center()]).grown(400.0));
    let seen = Sight::default().seen_among(
        trial,
        indices,
        before.chain(indices.iter().copied()),
        looked_at.grown(1.0),
    );
    // The marks give the edges more exactly than the pixels do.
    Some((seen.pixels >= 20).then(|| within(area, seen.area.grown(1.0))))
}

/// The colour in the middle of the grid, without the tokens.
fn backdrop(trial: &Trial) -> Color {
    let scenery = trial
        .own()
        .take_while(|&index| trial.is_steady(index) || !is_beside_legend(&trial.marks[index]));
    let large = scenery
        .map(|index| &trial.marks[index])
        .filter(|mark| mark.area.width().min(mark.area.height()) > 300.0);
    let spot = Rect::around(&[GRID.center()]).grown(0.5);
    let [red, green, blue] =
        Image::of_marks(large, spot, 1.0, trial.picture.final_background()).pixels[0];
    Color::rgb(red, green, blue)
}
