//! Chooses the kind of window, among those that are built.

#[cfg(feature = "browser")]
use super::browser::{self, Browser};
#[cfg(feature = "viewer")]
use super::desktop::{self, Desktop, display};
use super::link::Link;
use super::viewer::{Viewer, Window, scene::Scene};
use crate::picture::Picture;
use crate::support::program::{has_display, is_set};

#[derive(Clone, Copy)]
pub(crate) enum System {
    #[cfg(feature = "viewer")]
    Desktop,
    #[cfg(feature = "browser")]
    Browser,
}

impl System {
    /// The kind of window to try for. The error says why there is none.
    pub fn chosen() -> Result<Self, String> {
        if is_set("TURTLE_TRAILS_NO_WINDOW") {
            return Err("TURTLE_TRAILS_NO_WINDOW is set".to_owned());
        }
        #[cfg(feature = "viewer")]
        if !is_set("TURTLE_TRAILS_BROWSER") {
            return has_display()
                .then_some(Self::Desktop)
                .ok_or(display::NO_DISPLAY.to_owned());
        }
        #[cfg(feature = "browser")]
        return Ok(Self::Browser);
        #[cfg(not(feature = "browser"))]
        {
            let missing = if is_set("TURTLE_TRAILS_BROWSER") {
                "browser"
            } else {
                "window"
            };
            Err(format!(
                "this program was built without the `{missing}` feature"
            ))
        }
    }

    pub fn is_desktop(&self) -> bool {
        cfg!(feature = "viewer") && !is_set("TURTLE_TRAILS_BROWSER")
    }

    /// What a user who has got no window can do about it, as a sentence.
    pub fn advice() -> &'static str {
        let has_chosen = is_set("TURTLE_TRAILS_NO_WINDOW") || is_set("TURTLE_TRAILS_BROWSER");
        match cfg!(all(feature = "browser", feature = "viewer")) && !has_chosen {
            true => ". To watch it in a browser, set TURTLE_TRAILS_BROWSER=1",
            false => "",
        }
    }

    /// Whether a window can really be opened, and if not, why.
    pub fn probe(self) -> Result<Self, String> {
        match self {
            #[cfg(feature = "viewer")]
            Self::Desktop => display::probe().map(|()| self),
            #[cfg(feature = "browser")]
            Self::Browser => Ok(self),
        }
    }

    pub(super) fn open(self) -> Result<Box<dyn Window + Send>, String> {
        match self.probe()? {
            #[cfg(feature = "viewer")]
            Self::Desktop => Ok(Box::new(Desktop)),
            #[cfg(feature = "browser")]
            Self::Browser => Ok(Box::new(Browser::open()?)),
        }
    }

    /// Opens a live window, unless the program's `main` is not fit for that.
    pub fn link(self, rate: f64) -> Option<Link> {
        match self {
            #[cfg(feature = "viewer")]
            Self::Desktop => {
                let failure = |error| format!("the window's process cannot be started ({error})");
                let open = move || desktop::plain_pipe::open().map_err(failure);
                desktop::start_test::passes().then(|| Link::new(open, rate))
            }
            #[cfg(feature = "browser")]
            Self::Browser => {
                let window = self.open();
                Some(Link::new(|| window.map(browser::thread_pipe::open), rate))
            }
        }
    }

    /// Plays a finished picture until the window is closed. The error says why no window opened.
    pub fn play(self, picture: &Picture, rate: f64, panic: Option<String>) -> Result<(), String> {
        let mut scene = Scene::new(picture.clone(), rate);
        if panic.is_some() {
            scene.stop_with(panic);
        }
        self.open()?.show(&mut Viewer::new(&mut scene, None))
    }
}

/// In the window's process, this runs the window and never returns.
pub(crate) fn start() {
    #[cfg(feature = "viewer")]
    {
        desktop::start_test::take_part();
        desktop::plain_pipe::start();
    }
    #[cfg(all(feature = "window", not(target_os = "macos")))]
    super::turtle_crate::server::start();
}
