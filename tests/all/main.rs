//! The tests of the public API and of the example programs, linked as one program.
//! Those marked `#[ignore]` need the tools that `.ci/run` installs.

mod browser;
mod check;
#[cfg(all(feature = "teacher", target_os = "linux"))]
mod class;
mod course;
mod endings;
mod font_licence;
mod formats;
mod games;
mod html_player;
mod images;
mod layout;
#[cfg(feature = "teacher")]
mod new_project;
mod pages;
mod project;
mod readers;
#[cfg(all(feature = "window", not(target_os = "macos")))]
mod released;
mod sleepwalker;
mod solutions;
mod support;
mod tile_board;
mod tiling;
mod treasure_hunt;
mod treasure_paths;
mod turtle;

#[cfg(all(feature = "viewer", target_os = "linux"))]
mod desktop;
#[cfg(all(feature = "viewer", target_os = "linux"))]
mod live;
#[cfg(all(feature = "window", target_os = "linux"))]
mod plain_programs;
#[cfg(all(feature = "browser", feature = "viewer", target_os = "linux"))]
mod published;
#[cfg(all(feature = "viewer", target_os = "linux"))]
mod systems;
#[cfg(all(feature = "browser", feature = "viewer", target_os = "linux"))]
mod tab;
#[cfg(all(feature = "viewer", target_os = "linux"))]
mod window;
