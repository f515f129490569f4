//! The numbers that a turtle takes.

/// A number that a turtle can take: an `i32`, `u32`, `f32` or `f64`, or a smaller whole number.
///
/// A `usize` or an `i64` may have more digits than an `f64` can hold, so Rust wants to
/// see `as f64` after it.
///
/// ```
/// let mut turtle = turtle_trails::Turtle::new();
/// let name = "Ada";
/// turtle.forward(10);
/// turtle.forward(2.5);
/// turtle.forward(name.len() as f64);
/// assert_eq!(turtle.x(), 15.5);
/// ```
#[diagnostic::on_unimplemented(
    message = "a turtle cannot take a `{Self}` as a number",
    label = "one number is needed here",
    note = "for a pair, give its two parts: `go_to(corner.0, corner.1)`",
    note = "for another turtle, write `distance_to(&other)`, `towards_turtle(&other)`, or `other.x(), other.y()`",
    note = "for a `usize`, `u64` or `i64`, put it in brackets and write `as f64` after it: `(i * 5) as f64`",
    note = "for a reference to a number, such as `&i32`, write `*` before it"
)]
pub trait Number: Into<f64> {}

#[diagnostic::do_not_recommend]
impl<T: Into<f64>> Number for T {}

/// A number to the nearest hundredth. It is never -0, which would be written with its sign.
pub(crate) fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0 + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_keeps_two_decimals_and_zero_has_no_sign() {
        let written = [0.1 + 0.2, 2.0 / 3.0, -1.006, -0.004].map(|n| hundredths(n).to_string());
        assert_eq!(written, ["0.3", "0.67", "-1.01", "0"]);
    }
}
