//! The advice on a stack that has overflowed.
//!
//! The command may change the stack, so the judge cannot know what a run had. The advice is
//! therefore fixed text, which is true for every run.

const FIRST_STEPS: &str = "\
    The stack overflowed. First look for a recursion that never ends.\n\
    If there is none, make sure of 64 MB as follows, though not every judge gives that much:";

/// What each language says when its stack is full, and how it gets 64 MB.
const CURES: [(&str, &str); 3] = [
    ("StackOverflowError", "java -Xss64m Main"),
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
