//! The large stack that a run gets on Baekjoon, and the advice after an overflow.
//!
//! The command may change the stack, so the judge cannot know what a run had. The advice is
//! therefore fixed text, which is true for every run.

/// This is nearly 64 MB, and macOS on Apple Silicon allows no more than 65,520 KiB.
pub const LARGE_STACK_KIBIBYTES: f64 = 65_000.0;
/// Node, and Java before version 9, take the size of their stack only from the command line. These
/// shell functions put it there, before the user's own arguments, which therefore win.
pub const LARGE_STACK_FUNCTIONS: &str = "\
    node() { command node --stack-size=60000 \"$@\"; }; \
    java() { command java -Xss64m \"$@\"; }; ";
pub const LARGE_STACK_JAVA_OPTIONS: &str = "-Xss64m ";

pub const USE_LESS_STACK: &str =
    "To use less stack, make a large local array global, and turn a deep recursion into a loop.";

const OVERFLOWED: &str = "The stack overflowed. First look for a recursion that never ends.";
const LOOP_OR_FLAG: &str = "\
    If there is none, turn the deep recursion into a loop.\n\
    Only if your judge gives a stack of 64 MB, as Baekjoon does, test with a setting such as:";
const LARGER_CALLS: &str =
    "The sanitizers make each call larger, so judge the stack on a build without them.";

/// What each language says when its stack is full, and the advice for it. Java's error goes by its
/// full name, because Node may echo a line of its own that holds `isStackOverflowError`.
const CURES: [(&str, [&str; 2]); 3] = [
    ("java.lang.StackOverflowError", [LOOP_OR_FLAG, "CMD='java -Xss64m Main'"]),
    (
        "Maximum call stack size exceeded",
        [LOOP_OR_FLAG, "CMD='ulimit -s 65000; node --stack-size=60000 main.js'"],
    ),
    ("AddressSanitizer: stack-overflow", [USE_LESS_STACK, LARGER_CALLS]),
];

/// Gives nothing unless the program's `messages` say that the stack is full.
pub fn after_overflow(messages: &str) -> Option<String> {
    let (_, cure) = CURES.iter().find(|(complaint, _)| messages.contains(complaint))?;
    Some(format!("{}\n{}", OVERFLOWED, cure.join("\n")))
}
