//! Every format shows the same picture, and text stays text.

use crate::images::image;
use crate::support::{Folder, Image};
use turtle_trails::{Color, Font, Shape, Turtle};

pub const TRICKY: &str = "</script><b a=\"1\">&amp; (é\\ő) @@svg@@";

/// A picture with every kind of mark.
pub fn sampler() -> Turtle {
    let mut turtle = Turtle::new();
    turtle.set_size(480, 320);
    turtle.set_title(TRICKY);
    turtle.set_background_color("ivory");
    turtle.dot(300, "black");
    turtle.clear();
    turtle.set_background_image(image("progressive.jpg"));
    let mut flag = turtle.new_turtle();
    flag.set_shape(Shape::image(image("plain.png")));
    flag.teleport(-170, -100);
    flag.stamp();
    flag.teleport(170, 100);
    flag.left(70);
    flag.set_tilt(30);
    flag.set_shape_size(2, -1.5);
    let folder = Folder::new();
    folder.write("turned.jpg", crate::images::turned_jpeg(7));
    let mut photo = turtle.new_turtle();
    photo.set_shape(Shape::image(folder.path("turned.jpg")));
    photo.teleport(0, -120);
    let mut buried = turtle.new_turtle();
    buried.set_shape("square");
    buried.set_color("crimson");
    buried.set_shape_size(5, 5);
    buried.teleport(70, -20);
    turtle.set_pen_size(8);
    turtle.set_pen_color("navy");
    turtle.set_fill_color("gold");
    turtle.begin_fill();
    for _ in 0..5 {
        turtle.forward(150);
        turtle.right(144);
    }
    turtle.end_fill();
    turtle.set_pen_color(Color::from("red").with_alpha(0.5));
    turtle.ellipse(120, 50);
    turtle.go_to(-1e12, -5e11);
    turtle.pen_up();
    turtle.go_to(-220, 110);
    turtle.dot(50, Color::from("green").with_alpha(0.3));
    turtle.set_pen_color("dark green");
    turtle.write(TRICKY, Font::new(20).bold());
    turtle.go_to(180, -120);
    turtle.stamp();
    turtle.backward(50);
    turtle
}

/// A spiral of so many steps, filling a 480 x 320 page.
pub fn spiral(steps: i32) -> Turtle {
    let mut turtle = Turtle::new();
    turtle.set_size(480, 320);
    for step in 0..=steps {
        let share = f64::from(step) / f64::from(steps);
        turtle.set_pen_color(Color::from("red").mix("blue", share));
        turtle.go_to(
            150.0 * share * (share * 120.0).cos(),
            150.0 * share * (share * 120.0).sin(),
        );
    }
    turtle.set_speed(0);
    turtle
}

/// Gives `see` each frame of a GIF, and the hundredths of a second that it lasts.
pub fn play_gif(folder: &Folder, name: &str, mut see: impl FnMut(&Image, u16)) -> Image {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options
        .read_info(std::fs::File::open(folder.path(name)).unwrap())
        .unwrap();
    let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    let mut image = Image {
        width,
        height,
        pixels: vec![[0; 3]; width * height],
    };
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, span] = [frame.left, frame.top, frame.width].map(usize::from);
        for (i, pixel) in frame
            .buffer
            .chunks(4)
            .enumerate()
            .filter(|(_, pixel)| pixel[3] > 0)
        {
            image.pixels[(top + i / span) * width + left + i % span] =
                [pixel[0], pixel[1], pixel[2]];
        }
        see(&image, frame.delay);
    }
    image
}

#[test]
fn a_twenty_token_gif_is_small_plays_ten_to_twenty_seconds_and_ends_like_the_png() {
    let folder = Folder::new();
    let printed = folder
        .run("treasure_hunt --seed 5 --save a.gif --save a.png")
        .success();
    assert_eq!(printed.lines().count(), 2 + 20);
    assert!(std::fs::metadata(folder.path("a.gif")).unwrap().len() < 2_000_000);
    let mut delays = Vec::new();
    let last = play_gif(&folder, "a.gif", |_, delay| delays.push(delay));
    assert!((1000..=2000).contains(&delays[..delays.len() - 1].iter().sum::<u16>()));
    assert!(last.difference(&folder.image("a.png")) < 12.0);
}

#[test]
fn a_long_drawing_makes_bigger_steps_not_more_frames() {
    let (folder, mut turtle) = (Folder::new(), spiral(150_000));
    turtle.wait(3000);
    turtle.picture().save(folder.path("a.gif")).unwrap();
    turtle.picture().save(folder.path("a.html")).unwrap();
    let mut delays = Vec::new();
    let last = play_gif(&folder, "a.gif", |_, delay| delays.push(delay));
    assert!(delays.iter().sum::<u16>() <= 2800);
    assert!(last.difference(&Image::of(turtle.picture(), 1.0)) < 8.0);
    assert!(folder.read("a.html").len() < 1_000_000);
}

#[test]
fn tiny_lines_look_like_the_same_curve_in_long_ones() {
    for scale in [1.5, 2.0] {
        let [fine, coarse] =
            [150_000, 5_000].map(|steps| Image::of(spiral(steps).picture(), scale));
        assert!(
            fine.difference(&coarse) < 20.0,
            "{}",
            fine.difference(&coarse)
        );
    }
}

#[test]
#[ignore = "needs rsvg-convert and pdftoppm"]
fn other_renderers_draw_the_svg_and_the_pdf_like_the_png() {
    let folder = Folder::new();
    for format in ["png", "svg", "pdf"] {
        sampler()
            .picture()
            .save_scaled(folder.path(&format!("0.{format}")), 2)
            .unwrap();
    }
    let programs = [
        "treasure_hunt --fixed 13 --trail",
        "sleepwalker_curve 3 --hole 20,9",
        "tile_board --rings",
    ];
    for (program, n) in programs.iter().zip(1..) {
        folder
            .run(&format!(
                "{program} --scale 2 --save {n}.png --save {n}.svg --save {n}.pdf"
            ))
            .success();
    }
    for n in 0..=programs.len() {
        folder
            .run(&format!("rsvg-convert --zoom 2 {n}.svg -o svg.png"))
            .success();
        let outcome = folder.run(&format!("pdftoppm -r 192 -png -singlefile {n}.pdf pdf"));
        assert_eq!(outcome.stderr, "");
        let png = folder.image(&format!("{n}.png"));
        let differences = ["svg.png", "pdf.png"].map(|name| folder.image(name).difference(&png));
        assert!(
            differences[0] < 20.0 && differences[1] < 60.0,
            "{n}: {differences:?}"
        );
    }
}

#[test]
#[ignore = "needs pdftotext and xmllint"]
fn text_stays_text_in_svg_and_pdf() {
    let folder = Folder::new();
    sampler().picture().save(folder.path("a.svg")).unwrap();
    sampler().picture().save(folder.path("a.pdf")).unwrap();
    for element in ["title", "text"] {
        let found = folder
            .run(&format!(
                "xmllint --xpath string(//*[local-name()='{element}']) a.svg"
            ))
            .success();
        assert_eq!(found.trim(), TRICKY);
    }
    assert_eq!(folder.run("pdftotext a.pdf -").success().trim(), TRICKY);
    assert!(folder.run("pdfinfo a.pdf").success().contains(TRICKY));
}

/// More different letters than one of a PDF's fonts can hold, and one that our font lacks.
const MANY_LETTERS: [&str; 4] = [
    "Árvíztűrő tükörfúrógép (1 + 2) × 3 € → ∞ 亀 𝔸",
    "The quick brown fox jumps over the lazy dog",
    "Съешь же ещё этих мягких французских булок, да выпей чаю",
    "Ξεσκεπάζω την ψυχοφθόρα βδελυγμία",
];

#[test]
#[ignore = "needs pdftotext and Firefox"]
fn text_in_any_alphabet_can_be_copied_from_a_pdf() {
    let (folder, mut turtle) = (Folder::new(), Turtle::new());
    turtle.write(MANY_LETTERS.join("\n"), Font::new(20).align_center());
    turtle.picture().save(folder.path("a.pdf")).unwrap();
    let copied = folder.run("pdftotext a.pdf -").success();
    assert_eq!(copied.trim(), MANY_LETTERS.join("\n"));

    let mut firefox = crate::browser::firefox();
    firefox.open(&folder.path("a.pdf"));
    firefox.wait_until("document.querySelector('.textLayer .endOfContent') != null");
    let copied = firefox.run("document.querySelector('.textLayer').textContent");
    assert_eq!(copied, MANY_LETTERS.concat());
}
