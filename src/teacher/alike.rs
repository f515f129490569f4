//! Finds students whose tokens look the same. That is a reason to look, and no more.

use std::collections::{BTreeMap, BTreeSet};

/// One shared token may well come from a lesson.
const FEWEST_SHARED: usize = 2;
/// How far a pixel's red, green or blue may be off, and how many of those in 100 may be further.
const SLACK: u8 = 24;
const MOST_IN_100: usize = 2;

pub fn looks_same(a: &[u8], b: &[u8]) -> bool {
    let mut differences = a.iter().zip(b).filter(|(a, b)| a.abs_diff(**b) > SLACK);
    !a.is_empty() && a.len() == b.len() && differences.nth(a.len() * MOST_IN_100 / 100).is_none()
}

/// Groups of students, by their indices. Each shares tokens with another of the group,
/// under whatever numbers.
pub fn groups(students: &[&[Vec<u8>]]) -> Vec<Vec<usize>> {
    let mut designs: Vec<&[u8]> = Vec::new();
    let mut designs_of: Vec<BTreeSet<usize>> = Vec::new();
    for tokens in students {
        let mut own = BTreeSet::new();
        for token in tokens.iter().filter(|token| !token.is_empty()) {
            let known = designs.iter().position(|design| looks_same(design, token));
            own.insert(known.unwrap_or(designs.len()));
            designs.extend(known.is_none().then_some(&token[..]));
        }
        designs_of.push(own);
    }

    let mut group_of: Vec<usize> = (0..students.len()).collect();
    for a in 0..students.len() {
        for b in 0..a {
            let (joining, joined) = (group_of[a], group_of[b]);
            if joining != joined
                && designs_of[a].intersection(&designs_of[b]).count() >= FEWEST_SHARED
            {
                group_of
                    .iter_mut()
                    .filter(|group| **group == joining)
                    .for_each(|group| *group = joined);
            }
        }
    }
    let mut groups: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (student, group) in group_of.into_iter().enumerate() {
        groups.entry(group).or_default().push(student);
    }
    groups
        .into_values()
        .filter(|group| group.len() > 1)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_shared_tokens_make_a_group_in_any_order() {
        let plain = |shades: &[u8]| -> Vec<Vec<u8>> {
            shades.iter().map(|&shade| vec![shade; 300]).collect()
        };
        let students = [
            plain(&[0, 50, 100]),
            plain(&[0, 0, 250]), // one shared design, twice
            plain(&[200, 105, 3]),
            vec![Vec::new(); 5], // nothing drawn
            vec![Vec::new(); 5],
            plain(&[200, 100]),
        ];
        let students: Vec<&[Vec<u8>]> = students.iter().map(Vec::as_slice).collect();
        assert_eq!(groups(&students), [[0, 2, 5]]);
    }
}
