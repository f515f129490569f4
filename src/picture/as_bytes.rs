//! A whole picture as bytes, for a process that does not trust the one that drew it.

use super::{Action, Change, Detail, Entry, Part, Picture, Point, Transfer};

impl Picture {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let (paper, background) = (&self.paper, self.first_background);
        let head = (paper, background, &self.sources, self.last_pose);
        let mut out = postcard::to_allocvec(&head).expect("a picture is plain data");
        let mut transfer = Transfer::default();
        for entry in self.entries.iter() {
            let change = match self.detail_of(entry) {
                Some(detail) => Change::AddDetail(*entry, detail.clone()),
                None => Change::Add(*entry),
            };
            transfer.put(&change, &mut out);
        }
        out
    }

    /// Reads what `to_bytes` wrote. Whatever the bytes, it gives `None` or a picture
    /// within the limits that a turtle keeps to.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Picture> {
        let ((paper, first_background, sources, last_pose), mut rest) =
            postcard::take_from_bytes(bytes).ok()?;
        let mut picture = Picture::default();
        (picture.paper, picture.first_background) = (paper, first_background);
        (picture.sources, picture.last_pose) = (sources, last_pose);
        let (mut transfer, mut points) = (Transfer::default(), 0);
        while !rest.is_empty() {
            let entry = match transfer.take(&mut rest)? {
                Change::Add(entry) if !matches!(entry.action, Action::Detail(_)) => entry,
                Change::AddDetail(entry, detail) if is_valid_detail(&detail) => {
                    let action = Action::Detail(picture.details.len() as u32);
                    picture.details.push(detail);
                    Entry { action, ..entry }
                }
                _ => return None,
            };
            points += picture.points_of(&entry);
            if !is_valid_entry(&entry) || points > Picture::MAX_POINTS {
                return None;
            }
            picture.entries.push(entry);
        }
        (picture.paper.is_valid() && picture.last_pose.iter().all(is_valid_entry))
            .then_some(picture)
    }
}

fn is_size(pixels: impl Into<f64>) -> bool {
    (0.0..=10_000.0).contains(&pixels.into())
}

fn is_finite(point: &Point) -> bool {
    point.x.is_finite() && point.y.is_finite()
}

fn is_valid_entry(entry: &Entry) -> bool {
    is_finite(&entry.position)
        && entry.heading.is_finite()
        && !matches!(entry.action, Action::Turn(by) if !by.is_finite())
        && (entry.turtle as usize) < Picture::MAX_TURTLES
        && (0.0..=3600.0).contains(&entry.seconds)
        && !matches!(entry.action, Action::Line(pen) if !is_size(pen.width))
}

fn is_valid_detail(detail: &Detail) -> bool {
    let is_valid_part = |part: &Part| {
        let is_near = |corner: &Point| is_finite(corner) && corner.max_norm() <= 1e6;
        !part.corners().is_empty()
            && !matches!(part, Part::Image(corners, _) if corners.len() != 4)
            && part.corners().iter().all(is_near)
            && !matches!(part, Part::Line(_, pen) if !is_size(pen.width))
    };
    match detail {
        Detail::Dot(diameter, _) => is_size(*diameter),
        Detail::Text(_, font, _) => font.is_valid(),
        Detail::Fill(_, corners, _) => corners.iter().all(is_finite),
        Detail::Stamp(look) | Detail::Look(look) | Detail::Backdrop(look) => {
            look.tilt.is_finite()
                && is_size(look.along.abs())
                && is_size(look.across.abs())
                && is_size(look.outline_width)
                && look.parts.iter().all(is_valid_part)
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::support::rng::SeededRng;
    use crate::{Font, Picture, Turtle};

    fn sample() -> Picture {
        let mut tess = Turtle::new();
        tess.set_size(60, 40);
        let mut alex = tess.new_turtle();
        alex.set_shape("arrow");
        tess.begin_fill();
        tess.polygon(15, 5);
        alex.stamp();
        alex.stamp();
        tess.end_fill();
        tess.set_background_color("pink");
        alex.write("é", Font::new(12));
        alex.dot(9, "red");
        alex.undo();
        alex.hide();
        tess.picture().clone()
    }

    #[test]
    fn a_picture_comes_back_whole() {
        let picture = sample();
        let copy = Picture::from_bytes(&picture.to_bytes()).unwrap();
        assert!(copy.entries.iter().eq(picture.entries.iter()));
        assert!(copy.details.iter().eq(picture.details.iter()));
        assert!(copy.paper == picture.paper && copy.sources == picture.sources);
        assert_eq!(copy.first_background, picture.first_background);
        assert_eq!(copy.last_pose, picture.last_pose);
    }

    #[test]
    fn damaged_bytes_are_refused_or_can_be_drawn() {
        let (bytes, mut rng, mut refused) = (sample().to_bytes(), SeededRng::new(1), 0);
        for _ in 0..1000 {
            let mut damaged = bytes.clone();
            damaged[rng.below(bytes.len())] = rng.pick(&[0, 1, 3, 100, 127, 255]);
            match Picture::from_bytes(&damaged) {
                Some(picture) => {
                    assert!(picture.marks().len() < 20 && picture.color_at(0, 5).opacity() == 1.0)
                }
                None => refused += 1,
            }
        }
        assert!((100..900).contains(&refused), "{refused}");
    }
}
