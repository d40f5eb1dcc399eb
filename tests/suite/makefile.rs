//! What the Makefile adds to the tools.

use crate::common::tools::{make, project_copy};
use std::fs;

#[test]
fn a_judges_name_is_only_text_and_a_wrong_one_leaves_no_file() {
    let project = project_copy("project");
    for target in ["solution", "submission"] {
        let file = project.join("target").join(target).with_extension("rs");
        assert!(make(&project, &[target, "JUDGE=Baekjoon 1697"]).status == 0 && file.exists());
        for name in
            ["poj-1", "boj-1697\",\"--help", "$(shell touch ran)", "`touch ran`\"; touch ran"]
        {
            fs::write(&file, "an earlier file").unwrap();
            let made = make(&project, &[target, &format!("JUDGE={}", name)]);
            assert!(made.status != 0 && made.messages.contains("--list-judges"), "{:?}", made);
            assert!(!file.exists() && !project.join("ran").exists());
        }
    }
    assert!(make(&project, &["solution"]).messages.contains("JUDGE="));
}
