//! Chooses the kind of window, among those that are built.

#[cfg(feature = "browser")]
use super::browser::Browser;
#[cfg(feature = "viewer")]
use super::desktop::{Desktop, display};
use super::viewer::Window;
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
}
