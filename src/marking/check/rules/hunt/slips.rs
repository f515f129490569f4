//! The usual reasons why tokens are in the wrong squares. A reason is given only if it
//! foretells where every token is drawn, on every path.

use crate::exercises::treasure_hunt::treasure::{Path, Place, Step, TOKENS};
use crate::marking::check::assignment::hunt::center;
use crate::marking::check::reading::{Fit, Landing, Reading, Sighting, Trial};
use crate::marking::check::rules::faults::{misplaced, place_name};
use crate::marking::check::{Finding, words};
use crate::picture::Point;
use crate::support::direction::Direction::{self, East, North, South, West};

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    /// Every token is this far from its square.
    Shifted(Point),
    XAndYSwapped,
    Swapped(Direction, Direction),
    /// The first direction is taken for the second.
    Mistaken(Direction, Direction),
    DistanceIgnored,
    /// Every path starts here.
    AlwaysStartsAt(Point),
    /// A path from this place starts so far from it.
    WrongStart(Place, Point),
}

impl Slip {
    /// Where a program with this slip draws the tokens of a path.
    fn spots(self, path: &Path) -> Vec<Point> {
        let mut here = Point::default();
        let spot = |&step: &Step| {
            here = match step {
                Step::Start(place, _) => self.start(place),
                Step::Move(direction, squares, _) => here + self.stride(direction, squares),
            };
            match self {
                Slip::XAndYSwapped => Point::new(here.y, here.x),
                _ => here,
            }
        };
        path.steps().iter().map(spot).collect()
    }

    fn start(self, place: Place) -> Point {
        match self {
            Slip::AlwaysStartsAt(spot) => spot,
            Slip::Shifted(offset) => center(place.square()) + offset,
            Slip::WrongStart(wrong, offset) if wrong == place => center(place.square()) + offset,
            _ => center(place.square()),
        }
    }

    fn stride(self, direction: Direction, squares: i32) -> Point {
        let (right, up) = match self {
            Slip::Swapped(a, b) | Slip::Mistaken(a, b) if direction == a => b.offset(),
            Slip::Swapped(a, b) if direction == b => a.offset(),
            _ => direction.offset(),
        };
        let squares = if self == Slip::DistanceIgnored {
            1
        } else {
            squares
        };
        Point::new(right.into(), up.into()) * f64::from(100 * squares)
    }

    /// Without the measures, which differ from student to student.
    fn cause(self) -> String {
        match self {
            Slip::Shifted(_) => "every token is beside its square".to_owned(),
            Slip::AlwaysStartsAt(_) => "every path starts in the same place".to_owned(),
            Slip::WrongStart(place, _) => format!("a start in the {place} is wrong"),
            _ => self.words(),
        }
    }

    fn words(self) -> String {
        match self {
            Slip::Shifted(offset) => {
                format!("every token is drawn {}", words::too_far(offset, true))
            }
            Slip::XAndYSwapped => "x and y are swapped".to_owned(),
            Slip::Swapped(a, b) => format!("{a} and {b} are swapped"),
            Slip::Mistaken(a, b) => format!("a move {a} goes {b}"),
            Slip::DistanceIgnored => {
                "every move goes one square, however far it should go".to_owned()
            }
            Slip::AlwaysStartsAt(spot) => format!(
                "the first token is drawn around {}, wherever the path starts",
                words::spot(spot)
            ),
            Slip::WrongStart(place, offset) => {
                format!(
                    "a start in the {place} is drawn {}",
                    words::too_far(offset, true)
                )
            }
        }
    }
}

/// The reason why `landing` is wrong, if the drawings show one.
pub(crate) fn explain(reading: &Reading, trial: &Trial, landing: &Landing) -> Option<Finding> {
    let about_square =
        |message: String| Some(trial.finding(message).around(landing.placement.area));
    if let Some(slip) = likely_slips(reading, trial, landing)
        .into_iter()
        .find(|&slip| foretells_all(reading, slip))
    {
        let spot = slip.spots(trial.case.path())[landing.step];
        let copy = trial
            .placed()
            .find(|copy| copy.token == landing.placement.token && copy.is_at(spot))?;
        let finding = misplaced(reading, trial, landing, copy);
        let message = match slip {
            Slip::Shifted(_) | Slip::WrongStart(..) => slip.words(),
            _ => format!("{}: {}", slip.words(), finding.message),
        };
        return Some(Finding {
            message,
            cause: Some(slip.cause()),
            ..finding
        });
    }
    let stuck: Vec<usize> = reading
        .tokens
        .visible()
        .filter(|token| token.stays_put)
        .map(|token| token.number)
        .collect();
    if stuck.contains(&landing.placement.token) {
        let verb = if stuck.len() == 1 { "is" } else { "are" };
        return about_square(format!(
            "{} {verb} always drawn in the same spot, whatever the path",
            reading.name(&stuck)
        ));
    }
    for (which, is_first) in [("first", true), ("last", false)] {
        if is_always_left_out(reading, is_first) {
            return about_square(format!(
                "the {which} token is left out: {} should have token {}",
                place_name(reading, landing.placement.area),
                landing.placement.token
            ));
        }
    }
    creep(reading, trial, landing)
}

fn likely_slips(reading: &Reading, trial: &Trial, landing: &Landing) -> Vec<Slip> {
    let mut slips = vec![
        Slip::Shifted(reading.tokens.shift),
        Slip::XAndYSwapped,
        Slip::DistanceIgnored,
    ];
    slips.extend([Slip::Swapped(North, South), Slip::Swapped(East, West)]);
    slips.extend(
        Direction::ALL
            .into_iter()
            .flat_map(|a| Direction::ALL.map(|b| Slip::Mistaken(a, b))),
    );
    if let (Step::Start(place, _), Some(first)) = (
        trial.case.path().steps()[landing.step],
        trial.placed().next(),
    ) {
        let offset = first.origin - center(place.square());
        slips.extend([
            Slip::AlwaysStartsAt(first.origin),
            Slip::WrongStart(place, offset),
        ]);
    }
    slips
}

fn foretells_all(reading: &Reading, slip: Slip) -> bool {
    reading.trials.finished().all(|trial| {
        let spots = slip.spots(trial.case.path());
        trial
            .landings(&reading.tokens, false)
            .iter()
            .all(|landing| {
                (trial.sightings.iter()).any(|copy| {
                    copy.token == landing.placement.token && copy.is_at(spots[landing.step])
                })
            })
    })
}

fn is_always_left_out(reading: &Reading, is_first: bool) -> bool {
    reading.trials.finished().all(|trial| {
        let left_out = if is_first {
            0
        } else {
            trial.case.path().steps().len() - 1
        };
        let landings = trial.landings(&reading.tokens, false);
        trial.placed().count() < trial.case.path().steps().len()
            && landings
                .iter()
                .all(|landing| landing.is_precise() != (landing.step == left_out))
    })
}

/// A program that moves on from wherever a token leaves the turtle carries each error forward.
fn creep(reading: &Reading, trial: &Trial, landing: &Landing) -> Option<Finding> {
    let mut creeps: [Option<Point>; TOKENS] = [None; TOKENS];
    for trial in reading.trials.finished() {
        let Some(copies) = in_step_order(trial) else {
            continue;
        };
        let squares = trial.case.path().squares();
        for (pair, squares) in copies.windows(2).zip(squares.windows(2)) {
            if pair
                .iter()
                .all(|copy| matches!(copy.fit, Fit::Whole | Fit::Partial))
            {
                let creep =
                    (pair[1].origin - center(squares[1])) - (pair[0].origin - center(squares[0]));
                if creeps[pair[0].token].get_or_insert(creep).apart(creep) > 0.01 {
                    return None;
                }
            }
        }
    }
    let copy = in_step_order(trial)?[landing.step];
    let culprits = (0..TOKENS).filter_map(|token| {
        let creep = creeps[token].filter(|&creep| creep.apart(Point::default()) > 0.01)?;
        Some(format!(
            "token {token} leaves the turtle {}",
            words::too_far(creep, true)
        ))
    });
    let culprits = culprits.collect::<Vec<_>>().join(", ");
    let finding = misplaced(reading, trial, landing, copy);
    let message = format!(
        "{culprits}, and the tokens after that are out of place: {}",
        finding.message
    );
    let cause = Some("a token leaves the turtle out of place".to_owned());
    (!culprits.is_empty() && landing.step > 0).then_some(Finding {
        message,
        cause,
        ..finding
    })
}

/// The token that was drawn for each step, if there is just one, and it is the right one.
fn in_step_order(trial: &Trial) -> Option<Vec<&Sighting>> {
    let tokens = trial.case.path().steps().iter().map(|step| step.token());
    trial
        .placed()
        .map(|copy| copy.token)
        .eq(tokens)
        .then(|| trial.placed().collect())
}
