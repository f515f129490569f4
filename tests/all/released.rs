//! Programs written for earlier releases still compile, print the same and draw the same.

use crate::support::{Folder, Image, ROOT, fixture, table};

#[test]
fn programs_for_0_1_0_still_work() {
    let runs = table("released/0.1.0/runs.tsv");
    assert_eq!(runs.len(), 14);
    for run in runs {
        let (name, arguments, folder) = (&run[0], &run[1], Folder::new());
        folder
            .compile(format!("{ROOT}/fixtures/released/0.1.0/{name}.rs"))
            .success();
        let printed = folder.run(&format!("./{name} {arguments}")).success();
        assert_eq!(
            printed,
            fixture(&format!("released/0.1.0/expected/{name}.txt")),
            "{name}"
        );

        let drawn = folder.image(&format!("{name}.png"));
        let file = format!("{ROOT}/fixtures/released/0.1.0/expected/{name}.png");
        let then = Image::decode(&std::fs::read(file).unwrap());
        assert_eq!(
            (drawn.width / 4, drawn.height / 4),
            (then.width, then.height),
            "{name}"
        );
        for (i, pixel) in then.pixels.iter().enumerate() {
            let (x, y) = (i % then.width * 4, i / then.width * 4);
            let is_alike = |(now, then): (f64, &u8)| (now - f64::from(*then)).abs() < 24.0;
            assert!(
                drawn.mean(x, y, 4).into_iter().zip(pixel).all(is_alike),
                "{name} at {x}, {y}"
            );
        }
    }
}
