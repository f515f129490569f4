//! Rounds marks and places for people to read, and coordinates to keep a file short.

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
