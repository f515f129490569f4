//! Reads letters from the two built-in TrueType files.
//!
//! It knows only the parts of the format that those files use, and trusts them. A crate
//! that reads any font would add a tenth to every student's first build.

use super::Point;

pub(super) struct Typeface {
    /// The groups of the `cmap` table's format 12: first letter, last letter, first glyph.
    groups: &'static [[u8; 12]],
    /// The `hmtx` table's pairs of a width and a left margin.
    metrics: &'static [[u8; 4]],
    /// The `loca` table: where each glyph starts in `glyphs`.
    starts: &'static [u8],
    glyphs: &'static [u8],
}

/// A point of an outline, in the font's units. Between points on it lie those that only bend it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub at: Point,
    pub is_on_outline: bool,
}

/// Takes big-endian numbers off the front of some bytes.
struct Reader(&'static [u8]);

impl Reader {
    fn take<const N: usize>(&mut self) -> [u8; N] {
        let (first, rest) = self
            .0
            .split_first_chunk()
            .expect("the built-in font is whole");
        self.0 = rest;
        *first
    }

    fn byte(&mut self) -> u8 {
        self.take::<1>()[0]
    }

    fn word(&mut self) -> usize {
        u16::from_be_bytes(self.take()).into()
    }

    fn signed(&mut self) -> f64 {
        i16::from_be_bytes(self.take()).into()
    }
}

fn word_at(bytes: &[u8], at: usize) -> usize {
    usize::from(bytes[at]) << 8 | usize::from(bytes[at + 1])
}

fn long_at(bytes: &[u8], at: usize) -> usize {
    word_at(bytes, at) << 16 | word_at(bytes, at + 2)
}

/// The table with this name, and all that follows it.
pub(super) fn table(file: &'static [u8], name: &[u8; 4]) -> &'static [u8] {
    let mut directory = file[12..].chunks(16).take(word_at(file, 4));
    let row = directory.find(|row| row.starts_with(name));
    &file[long_at(row.expect("the built-in font has this table"), 8)..]
}

impl Typeface {
    pub fn new(file: &'static [u8]) -> Self {
        let cmap = table(file, b"cmap");
        let mut maps = (0..word_at(cmap, 2)).map(|index| &cmap[long_at(cmap, 8 + 8 * index)..]);
        let map = maps
            .find(|map| word_at(map, 0) == 12)
            .expect("the built-in font has this map");
        Self {
            groups: &map[16..].as_chunks().0[..long_at(map, 12)],
            metrics: &table(file, b"hmtx").as_chunks().0[..word_at(table(file, b"hhea"), 34)],
            starts: table(file, b"loca"),
            glyphs: table(file, b"glyf"),
        }
    }

    /// The number of a letter's glyph. Glyph 0 is the box that stands in for a missing one.
    pub fn glyph(&self, letter: char) -> usize {
        let letter = letter as usize;
        let next = self
            .groups
            .partition_point(|group| long_at(group, 4) < letter);
        match self.groups.get(next) {
            Some(group) if long_at(group, 0) <= letter => {
                long_at(group, 8) + letter - long_at(group, 0)
            }
            _ => 0,
        }
    }

    /// The glyphs after the last pair of metrics are all as wide as that.
    pub fn width(&self, glyph: usize) -> f64 {
        word_at(&self.metrics[glyph.min(self.metrics.len() - 1)], 0) as f64
    }

    /// A glyph's closed loops.
    pub fn loops(&self, glyph: usize) -> Vec<Vec<Node>> {
        let [start, end] = [glyph, glyph + 1].map(|glyph| long_at(self.starts, 4 * glyph));
        if start == end {
            return Vec::new();
        }
        let mut reader = Reader(&self.glyphs[start..end]);
        let count = reader.signed();
        reader.take::<8>(); // its box
        if count < 0.0 {
            self.loops_of_parts(reader)
        } else {
            own_loops(reader, count as usize)
        }
    }

    /// A glyph such as é is made of others, each moved into place.
    fn loops_of_parts(&self, mut reader: Reader) -> Vec<Vec<Node>> {
        const HAS_LONG_OFFSET: usize = 0x01;
        const HAS_NEXT_PART: usize = 0x20;
        let mut loops = Vec::new();
        loop {
            let (flags, glyph) = (reader.word(), reader.word());
            let mut number = || match flags & HAS_LONG_OFFSET {
                0 => f64::from(reader.byte() as i8),
                _ => reader.signed(),
            };
            let offset = Point::new(number(), number());
            for mut nodes in self.loops(glyph) {
                nodes.iter_mut().for_each(|node| node.at = node.at + offset);
                loops.push(nodes);
            }
            if flags & HAS_NEXT_PART == 0 {
                return loops;
            }
        }
    }
}

fn own_loops(mut reader: Reader, count: usize) -> Vec<Vec<Node>> {
    const IS_ON_OUTLINE: u8 = 0x01;
    const IS_REPEATED: u8 = 0x08;
    let ends: Vec<usize> = (0..count).map(|_| reader.word() + 1).collect();
    let hints = reader.word();
    reader.0 = &reader.0[hints..];

    let mut flags = Vec::new();
    while flags.len() < ends.last().copied().unwrap_or(0) {
        let flag = reader.byte();
        let repeats = if flag & IS_REPEATED == 0 {
            0
        } else {
            reader.byte()
        };
        flags.resize(flags.len() + 1 + usize::from(repeats), flag);
    }
    let xs = coordinates(&mut reader, &flags, 0x02, 0x10);
    let ys = coordinates(&mut reader, &flags, 0x04, 0x20);

    let node = |index: usize| Node {
        at: Point::new(xs[index], ys[index]),
        is_on_outline: flags[index] & IS_ON_OUTLINE != 0,
    };
    let (mut loops, mut start) = (Vec::new(), 0);
    for end in ends {
        loops.push((start..end).map(node).collect());
        start = end;
    }
    loops
}

/// Each is stored as the step from the one before. Two bits of its flag say in what form.
fn coordinates(reader: &mut Reader, flags: &[u8], short_bit: u8, other_bit: u8) -> Vec<f64> {
    let (mut values, mut value) = (Vec::new(), 0.0);
    for flag in flags {
        value += match (flag & short_bit != 0, flag & other_bit != 0) {
            (true, true) => f64::from(reader.byte()),
            (true, false) => -f64::from(reader.byte()),
            (false, true) => 0.0,
            (false, false) => reader.signed(),
        };
        values.push(value);
    }
    values
}

#[cfg(test)]
mod tests {
    use super::*;
    use dejavu::sans_condensed::{bold, regular};

    /// The expected sums are those that fontTools gives for the same files.
    #[test]
    fn every_letter_is_read_rightly() {
        let sums = [regular(), bold()].map(|file| {
            let typeface = Typeface::new(file);
            let glyphs = ('\0'..'\u{20000}').map(|letter| typeface.glyph(letter));
            // Letters, their widths, their loops, and their nodes' x, y and kind.
            let mut sums = [0; 6];
            for glyph in glyphs.filter(|&glyph| glyph != 0) {
                let loops = typeface.loops(glyph);
                sums[0] += 1;
                sums[1] += typeface.width(glyph) as i64;
                sums[2] += loops.len() as i64;
                for node in loops.concat() {
                    sums[3] += node.at.x as i64;
                    sums[4] += node.at.y as i64;
                    sums[5] += i64::from(node.is_on_outline);
                }
            }
            sums
        });
        assert_eq!(
            sums,
            [
                [5918, 7499655, 15245, 137953716, 133590973, 120397],
                [5898, 8058754, 14999, 145863973, 134964313, 119884],
            ]
        );
    }
}
