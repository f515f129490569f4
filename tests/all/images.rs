//! Images as shapes and as backgrounds. `fixtures/images/make.sh` describes the flag that they show.

use crate::formats::play_gif;
use crate::support::{Folder, Image, ROOT};
use std::fs;
use std::panic::catch_unwind;
use std::path::PathBuf;
use turtle_trails::{Color, MarkKind, Shape, Turtle};

pub fn image(name: &str) -> PathBuf {
    format!("{ROOT}/fixtures/images/{name}").into()
}

/// A turtle with an image as its shape, on a yellow page.
fn flag(file: PathBuf) -> Turtle {
    let mut turtle = Turtle::new();
    turtle.set_background_color("yellow");
    turtle.pen_up();
    turtle.set_shape(Shape::image(file));
    turtle
}

/// The first letter of the colour that is nearest to the one at a place, or `?` if none is near.
fn letter_at(turtle: &Turtle, x: f64, y: f64) -> char {
    let seen = turtle.picture().color_at(x, y).channels();
    let is_near = |name: &&str| {
        Color::from(*name)
            .channels()
            .iter()
            .zip(seen)
            .all(|(a, b)| a.abs_diff(b) < 12)
    };
    let name = ["red", "lime", "blue", "white", "yellow"]
        .into_iter()
        .find(is_near);
    name.map_or('?', |name| name.chars().next().unwrap())
}

/// The colours around (0, 0): top left, top right, bottom left and bottom right.
fn quarters(turtle: &Turtle) -> String {
    let places = [(-10.0, 10.0), (10.0, 10.0), (-10.0, -10.0), (10.0, -10.0)];
    places
        .iter()
        .map(|&(x, y)| letter_at(turtle, x, y))
        .collect()
}

#[test]
fn images_open_as_people_save_them() {
    for name in [
        "plain.png",
        "palette.png",
        "deep_interlaced.png",
        "two_frames.gif",
    ] {
        assert_eq!(quarters(&flag(image(name))), "rlby", "{name}");
    }
    for name in [
        "plain.jpg",
        "progressive.jpg",
        "cmyk.jpg",
        "really_jpeg.png",
    ] {
        assert_eq!(quarters(&flag(image(name))), "rlbw", "{name}");
    }
    for (name, corner) in [("grey.png", "???y"), ("grey.jpg", "???w")] {
        let turtle = flag(image(name));
        let [red, green, blue, _] = turtle.picture().color_at(10, 10).channels();
        assert!(red == green && green == blue && red > 140, "{name}");
        assert_eq!(quarters(&turtle), corner);
    }
}

/// The flag as a JPEG with this Exif orientation, a tag whose value lies outside the file, and padding.
pub fn turned_jpeg(orientation: u8) -> Vec<u8> {
    let plain = fs::read(image("plain.jpg")).unwrap();
    let head = b"\xff\xe1\0\x2eExif\0\0MM\0\x2a\0\0\0\x08\0\x02\x01\x0f\0\x02\0\0\0\x09\x7f\0\0\0\x01\x12\0\x03\0\0\0\x01\0";
    [&plain[..2], head, &[orientation], &[0; 6 + 5], &plain[2..]].concat()
}

#[test]
fn a_phones_exif_tag_turns_the_image() {
    let folder = Folder::new();
    // The standard says where the file's first row and first column are to be seen.
    let seen = [
        "rlbw", "lrwb", "wblr", "bwrl", "rblw", "brwl", "wlbr", "lwrb",
    ];
    for (expected, orientation) in seen.into_iter().zip(1..) {
        folder.write("a.jpg", turned_jpeg(orientation));
        let turtle = flag(folder.path("a.jpg"));
        assert_eq!(quarters(&turtle), expected, "{orientation}");
        assert_eq!(turtle.covers(20, 0), orientation < 5);
    }
}

#[test]
fn an_image_has_its_own_pixels_and_only_the_tilt_turns_it() {
    let mut turtle = flag(image("plain.png"));
    turtle.left(90);
    let row = [-24.5, -23.5, -0.5, 0.5, 23.5, 24.5].map(|x| letter_at(&turtle, x, 15.5));
    assert_eq!(
        (
            String::from_iter(row).as_str(),
            letter_at(&turtle, 1.0, 16.5)
        ),
        ("yrrlly", 'y')
    );
    assert!(turtle.covers(-23, -15) && !turtle.covers(10, -10) && !turtle.covers(-25, 0));

    turtle.set_tilt(90);
    assert_eq!(quarters(&turtle), "lyrb");
    assert!(turtle.covers(-10, 23) && !turtle.covers(10, 10));
    turtle.set_tilt(0);
    turtle.set_shape_size(-3, 1);
    assert_eq!(
        (quarters(&turtle).as_str(), letter_at(&turtle, 68.0, 10.0)),
        ("lryb", 'r')
    );
}

#[test]
fn a_stamp_stays_until_it_is_undone_and_is_compared() {
    let mut turtle = flag(image("plain.png"));
    turtle.hide();
    let empty = turtle.picture().clone();
    turtle.stamp();
    let stamped = turtle.picture().clone();
    assert_eq!(quarters(&turtle), "rlby");
    let marks = stamped.marks();
    assert_eq!(
        (marks[0].kind(), marks[0].bounds()),
        (MarkKind::Stamp, (-24.0, -16.0, 24.0, 16.0))
    );
    turtle.undo();
    assert_eq!(quarters(&turtle), "yyyy");

    turtle.set_shape(Shape::image(image("palette.png")));
    turtle.stamp();
    assert!(turtle.picture().compare(&stamped).is_same() && !empty.compare(&stamped).is_same());
    turtle.undo();
    turtle.set_tilt(180);
    turtle.stamp();
    assert!(!turtle.picture().compare(&stamped).is_same());
}

#[test]
fn a_background_image_lies_under_all_and_changes_in_time() {
    let (folder, mut turtle) = (Folder::new(), Turtle::new());
    turtle.set_size(100, 100);
    turtle.set_background_color("yellow");
    turtle.hide();
    turtle.teleport(-10, 10);
    turtle.dot(8, "blue");
    let without = turtle.picture().clone();
    for name in ["plain.jpg", "plain.png"] {
        turtle.set_background_image(image(name));
        turtle.wait(1);
    }
    assert_eq!(quarters(&turtle), "blby");
    assert!(!turtle.picture().compare(&without).is_same());

    turtle.picture().save(folder.path("a.gif")).unwrap();
    let mut is_white = Vec::new();
    play_gif(&folder, "a.gif", |frame, _| {
        is_white.push(frame.at(60, 60)[2] > 200)
    });
    is_white.dedup();
    assert!(is_white.ends_with(&[true, false]));

    for _ in 0..2000 {
        turtle.clear();
        turtle.set_background_image(image("plain.png"));
        turtle.next_frame();
    }
    assert_eq!(quarters(&turtle), "rlby");
    turtle.set_background_image("");
    assert_eq!(quarters(&turtle), "yyyy");
}

#[test]
fn a_file_holds_an_image_once() {
    let (folder, mut turtle) = (Folder::new(), Turtle::new());
    for _ in 0..20 {
        turtle.set_shape(Shape::image(image("plain.png")));
        turtle.stamp();
        turtle.forward(10);
    }
    for (name, sign, count) in [
        ("a.svg", "base64,", 1),
        ("a.html", "image/png;base64,", 1),
        ("a.pdf", "/SMask", 1),
    ] {
        turtle.picture().save(folder.path(name)).unwrap();
        let file = fs::read(folder.path(name)).unwrap();
        assert_eq!(
            String::from_utf8_lossy(&file).matches(sign).count(),
            count,
            "{name}"
        );
    }
}

#[test]
fn a_much_smaller_copy_keeps_thin_lines() {
    let (folder, mut turtle) = (Folder::new(), Turtle::new());
    turtle.hide();
    for line in 0..200 {
        turtle.teleport(4 * line - 400, -300);
        turtle.set_y(300);
    }
    turtle.picture().save(folder.path("lines.png")).unwrap();
    let mut small = flag(folder.path("lines.png"));
    small.set_shape_size(0.125, 0.125);
    let grey = Image::of(small.picture(), 1.0).at(400, 300)[2];
    assert!(
        grey.abs_diff(191) < 10,
        "a quarter is black, but it has {grey}"
    );
}

#[test]
fn a_missing_broken_or_huge_file_is_refused_by_name() {
    let folder = Folder::new();
    let refusal = |name: &str| {
        let panic = catch_unwind(|| Shape::image(folder.path(name))).unwrap_err();
        let message = panic.downcast::<String>().unwrap();
        assert!(message.contains(name), "{message}");
        *message
    };
    assert!(refusal("gone.png").contains("there is no image"));
    folder.write("web.png", "RIFF1234WEBPVP8 ");
    assert!(refusal("web.png").contains("is a WebP"));
    folder.write("page.png", "<!doctype html>");
    assert!(refusal("page.png").contains("is not a PNG, GIF or JPEG"));
    for name in [
        "plain.png",
        "two_frames.gif",
        "plain.jpg",
        "progressive.jpg",
    ] {
        let whole = fs::read(image(name)).unwrap();
        folder.write(
            name,
            &whole[..whole.len() * if name.ends_with("gif") { 2 } else { 7 } / 8],
        );
        assert!(refusal(name).contains("damaged or cut short"));
    }
    folder.write(
        "huge.gif",
        b"GIF89a\xff\xff\xff\xff\0\0\0,\0\0\0\0\x01\0\x01\0\0",
    );
    assert!(refusal("huge.gif").contains("65535 x 65535 pixels"));
    let mut huge = fs::read(image("plain.jpg")).unwrap();
    let size = huge
        .windows(2)
        .position(|marker| marker == b"\xff\xc0")
        .unwrap()
        + 5;
    huge[size..size + 4].copy_from_slice(&[0x20, 0, 0x20, 0]);
    folder.write("huge.jpg", huge);
    assert!(refusal("huge.jpg").contains("8192 x 8192 pixels"));
}

#[test]
fn a_program_finds_its_image_from_the_current_folder_or_the_crates() {
    let folder = Folder::new();
    let mut command = folder.command("@flags --save a.png");
    assert!(
        command
            .env("CARGO_MANIFEST_DIR", image(""))
            .output()
            .unwrap()
            .status
            .success()
    );
    folder
        .run("@flags --save a.png")
        .assert_fails(101, "tests/programs/ours.rs:");
    fs::copy(image("plain.png"), folder.path("plain.png")).unwrap();
    folder.run("@flags --save b.png").success();
    assert!(folder.image("a.png").pixels == folder.image("b.png").pixels);
}

#[test]
fn a_photo_covers_the_page_and_stays_a_jpeg_without_its_tags() {
    let (folder, mut turtle) = (Folder::new(), Turtle::new());
    folder.write("a.jpg", turned_jpeg(1));
    turtle.set_size(12, 8);
    turtle.hide();
    turtle.set_background_image(folder.path("a.jpg"));

    assert_eq!(
        [-4.0, 4.0, 9.0].map(|x| letter_at(&turtle, x, 3.0)),
        ['r', 'l', 'w']
    );
    turtle.set_size(30, 20);

    assert_eq!(letter_at(&turtle, 20.0, 3.0), 'l');
    for (name, sign) in [
        ("a.svg", "image/jpeg"),
        ("a.html", "image/jpeg"),
        ("a.pdf", "/DCTDecode"),
    ] {
        turtle.picture().save(folder.path(name)).unwrap();
        let file = String::from_utf8_lossy(&fs::read(folder.path(name)).unwrap()).into_owned();
        assert!(file.contains(sign) && !file.contains("Exif"), "{name}");
    }
}

#[test]
fn an_enlarged_image_has_sharp_pixels() {
    let mut turtle = flag(image("plain.png"));
    turtle.set_shape_size(10, 10);
    assert_eq!(
        [-1, 0].map(|x| turtle.picture().color_at(x, 50)),
        ["red".into(), "lime".into()]
    );
}

#[test]
fn a_background_of_no_colour_is_see_through() {
    let (folder, mut turtle) = (Folder::new(), Turtle::new());
    turtle.set_background_color("");
    turtle.hide();
    turtle.dot(20, Color::from("red").with_alpha(0.6));
    turtle.picture().save(folder.path("a.png")).unwrap();
    turtle.picture().save(folder.path("a.svg")).unwrap();
    assert!(folder.read("a.svg").contains("fill-opacity=\"0.000\""));
    assert_eq!(folder.image("a.png").at(400, 300), [255, 0, 0]);
    let over_yellow = flag(folder.path("a.png"));
    assert_eq!(
        [0, 50].map(|x| over_yellow.picture().color_at(x, 0)),
        [(255, 102, 0).into(), "yellow".into()]
    );
}

#[test]
fn more_backgrounds_than_fit_in_memory_can_follow_each_other() {
    let (folder, mut turtle) = (Folder::new(), Turtle::new());
    for red in 1..=6 {
        let mut page = Turtle::new();
        page.set_size(4000, 3900);
        page.set_background_color((40 * red, 0, 0));
        page.picture()
            .save(folder.path(&format!("{red}.png")))
            .unwrap();
        turtle.set_background_image(folder.path(&format!("{red}.png")));
    }
    turtle.set_background_image(folder.path("1.png"));
    assert_eq!(turtle.picture().color_at(100, 0), (40, 0, 0).into());
}
