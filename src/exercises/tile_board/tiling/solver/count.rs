//! Counts solutions.

use super::search::Plan;
use super::tally::{Swaps, Tally};
use super::twins::{order_count, sort_into_kinds};
use crate::exercises::tile_board::tiling::piece::Polyomino;
use crate::exercises::tile_board::tiling::puzzle::Puzzle;
use crate::support::count::Count;
use num_bigint::BigUint;

impl Puzzle {
    /// The number of solutions. Two are the same if every piece covers the same squares.
    pub fn count(&self) -> Count {
        Count(self.count_by(&mut Plan::new(self)))
    }

    /// The number of solutions, where those that are turns or flips of each other count as
    /// one. Only turns and flips that leave the board and its clues as they are count.
    pub fn count_distinct(&self) -> Count {
        // Burnside's lemma: it is the mean number of solutions that a symmetry leaves as they are.
        let mut plan = Plan::new(self);
        let all = self.count_by(&mut plan);
        if all == BigUint::ZERO {
            return Count(all);
        }
        let (maps, families) = (plan.symmetry.maps(), plan.twins.families());
        let tally =
            |kinds, map, swaps| Tally::count(&plan.catalog, kinds, map, swaps, &self.progress);
        let equal_kinds = self.equal_kinds();
        let mut sum = BigUint::ZERO;
        for map in maps {
            sum += if *map == maps[0] {
                all.clone()
            } else if self.has_equal_pieces {
                tally(&equal_kinds, map, Swaps::Allowed)
            } else {
                tally(families, map, Swaps::Forbidden) * order_count(families)
            };
        }
        Count(sum / maps.len())
    }

    /// The same puzzle, for which [`count`](Self::count) and [`count_distinct`](Self::count_distinct)
    /// do not tell pieces of one shape and colour apart. Under the ring rule, their rings must
    /// match too. Nothing but those two counts changes.
    ///
    /// ```
    /// use turtle_trails::tiling::{Pieces, Puzzle};
    ///
    /// let dominoes = Pieces::parse("1 1\n2 2")?;
    /// let puzzle = Puzzle::parse("r r\n* *\n* *", &dominoes)?;
    /// assert_eq!(puzzle.count(), 4);
    /// assert_eq!(puzzle.with_equal_pieces().count(), 2);
    /// # Ok::<(), turtle_trails::Error>(())
    /// ```
    #[must_use]
    pub fn with_equal_pieces(self) -> Self {
        Self {
            has_equal_pieces: true,
            ..self
        }
    }

    fn count_by(&self, plan: &mut Plan) -> BigUint {
        if plan.is_hopeless {
            return BigUint::ZERO;
        }
        let families = plan.twins.families();
        // With few twins, the same rest seldom comes up twice, and searching is quicker.
        let has_many_twins = 2 * families.len() < self.colors.len();
        let tilings = if has_many_twins {
            let unchanged = &plan.symmetry.maps()[0];
            Tally::count(
                &plan.catalog,
                families,
                unchanged,
                Swaps::Forbidden,
                &self.progress,
            )
        } else {
            let images = plan
                .search
                .by_ref()
                .map(|tiling| plan.symmetry.image_count(&tiling) as u128);
            images.sum::<u128>().into()
        };
        let solutions = tilings * order_count(families);
        if self.has_equal_pieces {
            solutions / order_count(&self.equal_kinds())
        } else {
            solutions
        }
    }

    /// The pieces, sorted by shape and colour.
    fn equal_kinds(&self) -> Vec<Vec<usize>> {
        let look = |(shape, color): (&Polyomino, char)| match self.has_ring_rule {
            true => (shape.standard_form(), color),
            false => (shape.without_rings().standard_form(), color),
        };
        let pieces = self.pieces.shapes.iter().zip(self.colors.iter().copied());
        let looks: Vec<_> = pieces.map(look).collect();
        sort_into_kinds(looks.len(), |a, b| looks[a] == looks[b])
    }
}

#[cfg(test)]
mod tests {
    use crate::Count;
    use crate::tiling::samples::copies;

    fn counts(piece: &str, number: usize, rows: usize, columns: usize) -> (Count, Count) {
        let board = format!("{}\n", "*".repeat(columns)).repeat(rows);
        let puzzle = copies(&[(piece, number)], &board).with_equal_pieces();
        (puzzle.count(), puzzle.count_distinct())
    }

    #[test]
    fn dominoes_have_their_published_counts() {
        assert_eq!(counts("xx", 8, 4, 4), (36.into(), 9.into()));
        assert_eq!(counts("xx", 18, 6, 6), (6728.into(), 930.into()));
        assert_eq!(counts("xx", 32, 8, 8).0, 12_988_816);
        assert_eq!(counts("xx", 50, 10, 10).0, 258_584_046_368);
    }

    #[test]
    fn ten_y_pentominoes_fill_five_by_ten_in_four_ways() {
        assert_eq!(counts("xxxx\n.x..", 10, 5, 10).1, 4);
    }

    #[test]
    fn four_tees_make_a_windmill_or_its_mirror_image() {
        assert_eq!(counts("xxx\n.x.", 4, 4, 4), (2.into(), 1.into()));
    }
}
