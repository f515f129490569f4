//! The font's notice goes wherever the font does.

use crate::support::{Folder, ROOT};
use std::fs;

#[test]
fn the_notice_is_in_the_docs_and_in_every_program() {
    let notice = fs::read_to_string(format!("{ROOT}/docs/font-licence.txt")).unwrap();
    let program = fs::read(Folder::new().command("lesson_1_square").get_program()).unwrap();
    let program = String::from_utf8_lossy(&program);
    for words in [
        "Copyright (c) 2003 by Bitstream, Inc. All Rights Reserved.",
        "Copyright (c) 2006 by Tavmjong Bah. All Rights Reserved.",
        "The above copyright and trademark notices and this permission notice",
    ] {
        assert!(notice.contains(words), "{words}");
        assert!(program.contains(words), "{words}");
    }
}
