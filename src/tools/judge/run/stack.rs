//! The large stack that a run gets on Baekjoon, and the advice that repeats its figures.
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

/// A segmentation fault has other causes too, so its advice is only a possibility.
pub const MAY_NEED_MORE_STACK: &str =
    "A deep recursion or a large local array may need ulimit -s 65000 before you run make.";

const FIRST_STEPS: &str = "\
    The stack overflowed. First look for a recursion that never ends.\n\
    If there is none, make sure of 64 MB as follows, though not every judge gives that much:";

/// What each language says when its stack is full, and how it gets 64 MB. Java's error goes by its
/// full name, because Node may echo a line of its own that holds `isStackOverflowError`.
const CURES: [(&str, &str); 3] = [
    ("java.lang.StackOverflowError", "java -Xss64m Main"),
    ("Maximum call stack size exceeded", "ulimit -s 65000; node --stack-size=60000 main.js"),
    (
        "AddressSanitizer: stack-overflow",
        "ulimit -s 65000 before you run make, and no ulimit in CMD",
    ),
];

/// Gives nothing unless the program's `messages` say that the stack is full.
pub fn after_overflow(messages: &str) -> Option<String> {
    let (_, cure) = CURES.iter().find(|(complaint, _)| messages.contains(complaint))?;
    Some(format!("{}\n{}", FIRST_STEPS, cure))
}
