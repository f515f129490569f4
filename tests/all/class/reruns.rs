//! Later runs into a folder of marks.

use super::*;
use crate::support::ROOT;

/// A course with the download, the worksheet and the marks of 0.2.0, these in `out`.
fn released() -> Course {
    let course = Course::new();
    let mut copy = course.command("cp -rT");
    copy.args([&format!("{ROOT}/fixtures/released/0.2.0/class"), "."]);
    assert!(copy.status().unwrap().success());
    fs::rename(course.0.path("marks"), course.0.path("out")).unwrap();
    course
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_folder_of_0_2_0_opens_whole() {
    let course = released();
    let grades = course.table("out/grades.csv");
    let printed = course.mark("download.zip --gradebook worksheet.csv");
    assert_eq!(course.table("out/grades.csv"), grades);
    assert!(!printed.contains("edited"), "{printed}");
    assert_eq!(course.table("out/gradebook.csv")[1][4], "21");
}
