//! The tests of the public API and of the example programs, linked as one program.
//! Those marked `#[ignore]` need the tools that `.ci/run` installs.

mod check;
mod formats;
mod html_player;
mod project;
mod sleepwalker;
mod solutions;
mod support;
mod tile_board;
mod tiling;
mod treasure_hunt;
mod treasure_paths;
mod turtle;

#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
#[cfg(all(feature = "window", target_os = "linux"))]
mod plain_programs;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
