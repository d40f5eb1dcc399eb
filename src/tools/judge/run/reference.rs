//! What `hops` answers to an input, and how it reads a file. The judge has no reader of its own.

use crate::problems::Problem;
use hops::internal::{detect, narrowed, skip_title, Text, Token, Tokens, BYTE_ORDER_MARK, CTRL_Z};
use std::io::{self, Write};
use std::iter;

/// In bytes. Without a limit, the routes of a large input could fill the memory.
const LONGEST_REPLY: usize = 1 << 26;

/// Only this type knows how `hops` words its messages.
pub struct Reply {
    pub is_accepted: bool,
    pub output: String,
    messages: String,
}

impl Reply {
    /// Says why the input was not answered to its end, if it was not.
    pub fn refusal(&self) -> Option<String> {
        let last = self.messages.lines().last().filter(|_| !self.is_accepted)?;
        Some(match last.strip_prefix("hops: line ") {
            Some(fault) => format!("hops refuses the input at line {}", fault),
            None => format!("hops cannot hold an answer of over {} MiB", LONGEST_REPLY >> 20),
        })
    }

    /// The first warning that the cases may be misread. A skipped title hides no case.
    pub fn doubt(&self) -> Option<String> {
        let warning =
            Reply::warnings_in(&self.messages).find(|it| !it.contains("skipped a title"))?;
        Some(warning.replacen("hops: warning:", "hops warns of", 1))
    }

    pub fn has_warning(&self) -> bool {
        Reply::warnings_in(&self.messages).next().is_some()
    }

    /// The program under test may be `hops` too, so this takes any stderr.
    pub fn warnings_in(messages: &str) -> impl Iterator<Item = &str> {
        messages.lines().filter(|line| line.starts_with("hops: warning"))
    }
}

/// Runs `hops` inside this process.
pub fn ask_hops(option: Option<String>, mut input: &[u8]) -> Reply {
    let arguments: Vec<String> = option.into_iter().collect();
    let (mut output, mut messages) = (Capped(Vec::new()), Vec::new());
    let status = hops::run(&arguments, &mut input, &mut output, &mut messages, false);
    let text = |bytes| String::from_utf8(bytes).expect("hops writes UTF-8");
    Reply { is_accepted: status == 0, output: text(output.0), messages: text(messages) }
}

/// A buffer that grows until it holds the longest reply, and then takes no more.
struct Capped(Vec<u8>);

impl Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(&bytes[..bytes.len().min(LONGEST_REPLY - self.0.len())])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The ways to read an input whose problem is unknown: as `hops` detects it, and in each judge's
/// layout that fits it exactly. Each answers at least one case.
///
/// A layout with no count finds no case that `hops` would not detect. It only words the answers
/// differently, so it is tried only if the caller `wants_answers`.
pub fn readings(
    input: &[u8],
    wants_answers: bool,
) -> impl Iterator<Item = (Option<Problem>, Reply)> + '_ {
    let judges = Problem::of_each_layout().filter(move |it| wants_answers || it.layout.is_counted);
    iter::once(None).chain(judges.map(Some)).filter_map(move |problem| {
        let reply = ask_hops(problem.map(Problem::option), input);
        let fits = problem.is_none() || (reply.is_accepted && reply.doubt().is_none());
        (fits && !reply.output.is_empty()).then(|| (problem, reply))
    })
}

/// The words of an input's cases, without its title, its count and its comments.
pub fn words_of_cases(mut input: &[u8], problem: Option<Problem>) -> Option<Vec<String>> {
    let mut tokens = Tokens::new(&mut input);
    skip_title(&mut tokens, &drop).ok()?;
    let is_counted = match problem {
        Some(problem) => problem.layout.is_counted,
        None => detect(&mut tokens).ok()?.1,
    };
    let words = iter::from_fn(|| loop {
        match tokens.take().ok()? {
            Token::Word(word) => return Some(word.text),
            Token::LineEnd => {}
            Token::End => return None,
        }
    });
    Some(words.skip(is_counted.into()).collect())
}

/// The text of a file in any encoding that `hops` reads, with plain line ends.
pub fn decoded(mut bytes: &[u8]) -> String {
    let mut decoder = Text::new(&mut bytes);
    let text: String = iter::from_fn(|| decoder.next_if(|_| true).ok()?)
        .filter(|&next| next != BYTE_ORDER_MARK && next != CTRL_Z)
        .collect();
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The same, with plain blanks and plain digits too.
pub fn plain_text(bytes: &[u8]) -> String {
    let text = decoded(bytes).replace(|next: char| next.is_whitespace() && !next.is_ascii(), " ");
    // Among other scripts, a full-width character is what the writer meant.
    let narrow: String = text.chars().map(narrowed).collect();
    if narrow.is_ascii() {
        narrow
    } else {
        text
    }
}
