//! The advice on a stack that was too small. It never names a stack that the run already had.

use super::contestant::Contestant;
use super::limits::LARGE_STACK_KIBIBYTES;
use super::watch::Run;

const TRY_LARGER: &str =
    "For deep recursion or a large local array, try a larger stack: ulimit -s 65000.";
const GET_LARGER: &str = "The stack overflowed. Some judges give a larger one, which you get with:";
const WAS_LARGE: &str =
    "The stack overflowed, although it was large. Look for a recursion that never ends.";

pub fn after_segmentation_fault(run: &Run, program: &Contestant) -> &'static str {
    if had_large_limit(run, program) {
        ""
    } else {
        TRY_LARGER
    }
}

/// Gives nothing unless Java, Node or ASan has said that the stack is full.
pub fn after_overflow(run: &Run, program: &Contestant) -> Option<String> {
    let lacks_limit = !had_large_limit(run, program);
    let cure = if run.messages.contains("StackOverflowError") {
        (!program.command_holds("-Xss512m")).then(|| "java -Xss512m Main")
    } else if run.messages.contains("Maximum call stack size exceeded") {
        // Node needs both the system's limit and a flag of its own.
        let lacks_flag = !program.command_holds("--stack-size=60000");
        let flag = lacks_flag.then(|| "node --stack-size=60000 main.js");
        lacks_limit.then(|| "ulimit -s 65000; node --stack-size=60000 main.js").or(flag)
    } else if run.messages.contains("AddressSanitizer: stack-overflow") {
        lacks_limit.then(|| "ulimit -s 65000, in your shell before you run make")
    } else {
        return None;
    };
    Some(cure.map_or(WAS_LARGE.into(), |cure| format!("{}\n{}", GET_LARGER, cure)))
}

/// The limit may come from the judge, from the user's shell, or from the command itself.
fn had_large_limit(run: &Run, program: &Contestant) -> bool {
    run.stack_kibibytes >= LARGE_STACK_KIBIBYTES || program.command_holds("ulimit -s 65000")
}
