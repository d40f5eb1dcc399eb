//! What the local judge shows of a program's stderr, and which complaints it finds there.

use super::check::check_own;
use crate::common::Outcome;

/// The report on a program that writes these messages to stderr, and then fails.
fn report_on(messages: &str) -> Outcome {
    let files = [("1.in", "5 17"), ("messages", messages)];
    check_own(&files, "poj-3278", "CMD=read case; cat messages >&2; exit 1")
}

#[test]
fn both_ends_of_stderr_are_shown() {
    let cause = format!("{} runtime error: {}", "path/".repeat(14), "detail ".repeat(8).trim());
    let outcome = report_on(&format!("{}\n{}TheEnd\n", cause, "\tat Main.go\n".repeat(30_000)));
    outcome.assert_says(1, &[&cause, "    at Main.go\n", "TheEnd\n"]).assert_omits("\\t");
    assert!(outcome.output.lines().count() < 20);
}

/// The numbers from 1 to `count`, one on each line.
fn numbered_lines(count: usize) -> String {
    (1..=count).map(|line| format!("{}\n", line)).collect()
}

/// The report on these `messages` must show the lines of `excerpt`, and no others.
fn assert_excerpt(messages: &str, excerpt: &str) {
    let excerpt = excerpt.replace('\n', "\n          ");
    let outcome = report_on(messages);
    outcome.assert_says(1, &[&format!("Stderr:   {}\n", excerpt)]);
    outcome.assert_omits(&format!("{}\n ", excerpt));
}

#[test]
fn a_long_stderr_is_cut_to_its_first_eight_lines_and_its_last_four() {
    for (count, shown) in [
        (13, "1 2 3 4 5 6 7 8 9 10 11 12 13"),
        (14, "1 2 3 4 5 6 7 8 ... 11 12 13 14"),
        (99, "1 2 3 4 5 6 7 8 ... 96 97 98 99"),
    ] {
        assert_excerpt(&numbered_lines(count), &shown.replace(' ', "\n"));
    }
}

#[test]
fn the_excerpt_begins_at_a_sanitizers_finding_and_runs_on() {
    for finding in ["==7==ERROR: AddressSanitizer: SEGV", "main.c:3:9: runtime error: index -1"] {
        for debug in [String::new(), "debug\n".repeat(500_000), "no line end ".repeat(99)] {
            let messages = |count| format!("{}{}\n{}", debug, finding, numbered_lines(count));
            assert_excerpt(&messages(0), finding);
            assert_excerpt(&messages(12), &format!("{}\n{}12", finding, numbered_lines(11)));
            assert_excerpt(&messages(13), &format!("{}\n{}...", finding, numbered_lines(11)));
        }
    }
}

#[test]
fn blank_lines_take_no_room_in_the_excerpt() {
    for first in ["oops", "==7==ERROR: AddressSanitizer: SEGV"] {
        let excerpt = format!("{}\n{}12", first, numbered_lines(11));
        assert_excerpt(&excerpt.replace('\n', "\n\n \t\n"), &excerpt);
    }
}

#[test]
fn the_frames_of_the_cpp_library_do_not_hide_the_users_line() {
    let finding = "/usr/include/c++/12/array:61:36: runtime error: index -1";
    let library = "  #0 0x4014f0 in std::copy /usr/include/c++/12/bits/stl_algobase.h:620\n";
    let users = "  #20 0x4014f0 in main /c++/main.cpp:5";
    let messages = format!("{}\n{}{}", finding, library.repeat(20), users);
    assert_excerpt(&messages, &format!("{}\n{}", finding, users));
}

#[test]
fn a_panic_of_go_is_no_finding() {
    let messages = "debug\npanic: runtime error: index out of range";
    assert_excerpt(messages, messages);
}

#[test]
fn an_overflow_within_nodes_own_library_gets_nodes_advice() {
    report_on("if (isStackOverflowError(e))\nRangeError: Maximum call stack size exceeded\n")
        .assert_says(1, &["node --stack-size"])
        .assert_omits("-Xss");
}

#[test]
fn an_echoed_option_or_source_line_is_no_complaint() {
    for echo in [
        "Picked up JAVA_TOOL_OPTIONS: -XX:+ExitOnOutOfMemoryError",
        "Main.java:9: error: ';' expected\n} catch (OutOfMemoryError | StackOverflowError e) {",
    ] {
        for label in ["Heap:", "Stack:"] {
            report_on(echo).assert_says(1, &["Verdict:  crash"]).assert_omits(label);
        }
    }
}

/// Debug lines, and then a complaint that begins this many bytes before the end.
fn buried(debug_lines: usize, complaint: &str, depth: usize) -> String {
    let trace = complaint.to_string() + &"\n\tat Main.go(Main.java:2)".repeat(depth / 20);
    "debug\n".repeat(debug_lines) + &trace[..depth]
}

#[test]
fn debug_output_does_not_bury_a_complaint() {
    for (complaint, clue) in [
        ("java.lang.StackOverflowError", "Stack:"),
        ("java.lang.OutOfMemoryError", "Verdict:  memory limit"),
    ] {
        for debug_lines in [1_000, 500_000] {
            let outcome = report_on(&buried(debug_lines, complaint, 256 << 10));
            assert!(outcome.assert_says(1, &[clue]).output.lines().count() < 25, "{:?}", outcome);
        }
    }
}

#[test]
fn a_complaint_counts_if_it_ends_within_the_first_4_kib_of_a_long_stderr() {
    let complaint = "java.lang.OutOfMemoryError";
    for (end, verdict) in [(4096, "Verdict:  memory limit"), (4097, "Verdict:  crash")] {
        let messages = "\n".repeat(end - complaint.len()) + complaint + &"\ndebug".repeat(500_000);
        report_on(&messages).assert_says(1, &[verdict]);
    }
}

#[test]
fn the_end_that_is_searched_has_one_length_however_much_came_before() {
    for debug_lines in [1_000, 200_000, 500_000] {
        let messages = buried(debug_lines, "java.lang.OutOfMemoryError", (256 << 10) + 1);
        report_on(&messages).assert_says(1, &["Verdict:  crash"]);
    }
}
