//! The flags that pick a treasure hunt's path.

use super::{read, seed_or_random};
use crate::exercises::treasure_hunt::treasure::{Path, fixed_path, random_path};
use crate::support::error::Error;
use std::path::PathBuf;

/// The flags `--seed`, `--fixed` and `--path`. Use it with clap's `#[command(flatten)]`.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct PathChoice {
    /// Follow the random path of this seed, which is the same on every machine
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Follow a fixed path: 0 to 13, or 99 for all 49 squares
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    fixed: Option<u32>,

    /// Follow the path in a file, or in standard input for -
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "fixed"])]
    path: Option<PathBuf>,
}

impl PathChoice {
    /// The path that the flags ask for. With none, it is a random one, and its seed goes to stderr.
    pub fn path(&self) -> Result<Path, Error> {
        self.path_and_seed().map(|(path, _)| path)
    }

    /// The path, and the seed that is given or noted, if there is one.
    pub(super) fn path_and_seed(&self) -> Result<(Path, Option<u64>), Error> {
        let is_random = self.path.is_none() && matches!(self.fixed, None | Some(99));
        let seed = is_random.then(|| seed_or_random(self.seed)).or(self.seed);
        let path = match (&self.path, self.fixed) {
            (Some(file), _) => read(file, Path::parse)?,
            (None, Some(number)) => fixed_path(number, seed.unwrap_or(0))?,
            (None, None) => random_path(seed.unwrap_or(0)),
        };
        Ok((path, seed))
    }
}
