//! Bytes as plain text, in the base 64 of RFC 4648.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub(crate) fn encode(bytes: &[u8]) -> String {
    let digits = |[a, b, c]: [u8; 3]| {
        let bits = u32::from_be_bytes([0, a, b, c]) as usize;
        let digit = |shift: usize| DIGITS[bits >> shift & 63];
        [digit(18), digit(12), digit(6), digit(0)]
    };
    let (threes, rest) = bytes.as_chunks();
    let mut text = Vec::with_capacity(threes.len() * 4 + 4);
    for &three in threes {
        text.extend_from_slice(&digits(three));
    }
    match *rest {
        [a] => text.extend(digits([a, 0, 0])[..2].iter().chain(b"==")),
        [a, b] => text.extend(digits([a, b, 0])[..3].iter().chain(b"=")),
        _ => {}
    }
    String::from_utf8(text).expect("the digits are plain letters")
}

/// Reads what `encode` wrote.
pub(crate) fn decode(text: &str) -> Vec<u8> {
    let mut values = [0; 256];
    for (&digit, value) in DIGITS.iter().zip(0..) {
        values[usize::from(digit)] = value;
    }
    let mut bytes = Vec::with_capacity(text.len());
    for &[a, b, c, d] in text.as_bytes().as_chunks().0 {
        let value = |digit: u8| -> u32 { values[usize::from(digit)] };
        let bits = value(a) << 18 | value(b) << 12 | value(c) << 6 | value(d);
        bytes.extend_from_slice(&bits.to_be_bytes()[1..]);
    }
    let padding = text.len() - text.trim_end_matches('=').len();
    bytes.truncate(bytes.len().saturating_sub(padding));
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_examples_of_rfc_4648() {
        for (plain, coded) in [
            ("", ""),
            ("f", "Zg=="),
            ("fo", "Zm8="),
            ("foobar", "Zm9vYmFy"),
        ] {
            assert_eq!(encode(plain.as_bytes()), coded);
            assert_eq!(decode(coded), plain.as_bytes());
        }
    }
}
