//! The usual reasons why tokens are in the wrong places. A reason is given only if it foretells
//! where every token is drawn, in every case.

use super::assignment::{Assignment, Case, Part};
use super::words::too_far;
use crate::picture::Point;
use crate::support::direction::Direction;
use std::sync::Arc;

/// Tokens in order, each with the middle of its place.
pub(crate) type Route = Vec<(usize, Point)>;
/// A mistake in words, and what it does to a route.
type Cause = (String, Box<dyn Fn(&mut Route)>);

fn cause(words: &str, spoil: impl Fn(&mut Route) + 'static) -> Cause {
    (words.to_owned(), Box::new(spoil))
}

/// The cause that explains the routes that were drawn. The first misplaced token, which belongs
/// at `right`, is out by `offset`. Only the tokens that are `known` can be found.
pub(super) fn find(
    assignment: &Assignment,
    routes: &[(Arc<Case>, Route)],
    (right, offset): (Point, Point),
    known: impl Fn(usize) -> bool,
) -> Option<String> {
    let shifted = format!("every token is drawn {}", too_far(offset, assignment));
    let mut causes = vec![
        cause(&shifted, move |route| shift(route, offset)),
        cause("the first token is left out", |route| {
            _ = route.drain(..route.len().min(1))
        }),
        cause("the last token is left out", |route| _ = route.pop()),
        cause("each step draws the token of the step before", |route| {
            ((1..route.len()).rev()).for_each(|step| route[step].0 = route[step - 1].0)
        }),
    ];
    if let Some(side) = assignment.square {
        causes.extend(of_a_path(side, right, offset));
    }
    causes.extend(creep(assignment, routes));
    let foretells = |(_, spoil): &Cause| {
        routes.iter().all(|(case, drawn)| {
            let mut route = route_of(case);
            let optional = case.places.len() - route.len();
            spoil(&mut route);
            route.retain(|&(token, _)| known(token));
            let is_near = |a: Point, b: Point| a.apart(b) <= 2.0 * assignment.slack;
            let is_drawn =
                |&(token, at): &_| drawn.iter().any(|it| it.0 == token && is_near(it.1, at));
            drawn.len() <= route.len() + optional && route.iter().all(is_drawn)
        })
    };
    causes.into_iter().find(foretells).map(|(words, _)| words)
}

fn route_of(case: &Case) -> Route {
    let places = case.places.iter().filter(|place| place.part == Part::A);
    places.map(|it| (it.token, it.area.center())).collect()
}

fn shift(route: &mut Route, offset: Point) {
    route.iter_mut().for_each(|(_, at)| *at = *at + offset);
}

/// A cause that changes each move. `change` also gets the token before the move.
fn in_moves(words: &str, change: impl Fn(Point, usize) -> Point + 'static) -> Cause {
    cause(words, move |route| {
        for (step, two) in route.clone().windows(2).enumerate() {
            route[step + 1].1 = route[step].1 + change(two[1].1 - two[0].1, two[0].0);
        }
    })
}

/// A program that moves on from wherever a token leaves the turtle carries each error forward.
fn creep(assignment: &Assignment, routes: &[(Arc<Case>, Route)]) -> Option<Cause> {
    let mut errors = vec![Point::default(); assignment.token_count];
    for (case, drawn) in routes {
        for (right, own) in route_of(case).windows(2).zip(drawn.windows(2)) {
            errors[own[0].0] = (own[1].1 - own[0].1) - (right[1].1 - right[0].1);
        }
    }
    let worst = (0..errors.len()).max_by_key(|&it| (errors[it].max_norm() * 100.0) as u64)?;
    let name = assignment.name_of(&[worst]);
    let how_far = too_far(errors[worst], assignment);
    let words = format!("{name} leaves the turtle {how_far}, and so moves the tokens after it");
    Some(in_moves(&words, move |step, token| step + errors[token]))
}

/// The mistakes in following a path over a grid whose squares have this `side`.
fn of_a_path(side: f64, start: Point, offset: Point) -> Vec<Cause> {
    let one_square = "every move goes one square, however far it should go";
    let as_pixels = "the distance is taken as pixels";
    let mut causes = vec![
        in_moves("North and South are swapped", |it, _| it.flipped()),
        in_moves("East and West are swapped", |it, _| it.flipped() * -1.0),
        in_moves(one_square, move |it, _| it * (side / it.max_norm())),
        in_moves(as_pixels, move |it, _| it * (1.0 / side)),
        cause("x and y are swapped", |route| {
            (route.iter_mut()).for_each(|(_, at)| *at = Point::new(at.y, at.x))
        }),
        cause("every move starts from the same place", |route| {
            for step in (1..route.len()).rev() {
                route[step].1 = route[0].1 + (route[step].1 - route[step - 1].1);
            }
        }),
        cause("it starts in one square, whatever the path", move |route| {
            shift(route, start + offset - route[0].1)
        }),
        cause("one of the five starts is wrong", move |route| {
            shift(route, offset * f64::from(route[0].1 == start))
        }),
    ];
    for from in Direction::ALL {
        for to in Direction::ALL {
            let [old, new] = [from, to].map(|direction| Point::towards(direction.heading()));
            let turned = move |it: Point| (it == old * it.max_norm()).then(|| new * it.max_norm());
            let words = format!("a move {from} goes {to}");
            causes.push(in_moves(&words, move |it, _| turned(it).unwrap_or(it)));
        }
    }
    causes
}
