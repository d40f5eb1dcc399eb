//! What `hops` makes of a saved input. It has an opinion only under a named judge.

use crate::problems::Problem;
use crate::run::compare::differences;
use crate::run::reference::{ask_hops, words_of_cases};
use crate::run::report::shortened;
use hops::internal::Task;

#[derive(Default)]
pub struct Opinion {
    problem: Option<Problem>,
    /// All that a right program may print, with the output of `hops` first.
    /// It is empty if `hops` does not know.
    pub right_outputs: Vec<String>,
    pub refusal: Option<String>,
    /// The warning of `hops` that some cases may be misread or left out.
    pub doubt: Option<String>,
    /// Names something in the input that no judge sends.
    pub oddity: Option<String>,
}

impl Opinion {
    pub fn of(input: &[u8], problem: Option<Problem>) -> Opinion {
        let problem = match problem {
            Some(problem) => problem,
            None => return Opinion::default(),
        };
        let reply = ask_hops(Some(problem.option()), input);
        let (refusal, doubt) = (reply.refusal(), reply.doubt());
        let oddity = odd_word(input).or_else(|| doubt.clone());
        let right_outputs = match refusal {
            Some(_) => Vec::new(),
            None => right_outputs(reply.output, input, problem),
        };
        Opinion { problem: Some(problem), right_outputs, refusal, doubt, oddity }
    }

    /// The right output that differs from this text in the fewest lines.
    pub fn nearest(&self, text: &str) -> Option<&str> {
        let outputs = self.right_outputs.iter().map(String::as_str);
        outputs.min_by_key(|right| differences(right, text, self.problem).len())
    }

    pub fn approves(&self, text: &str) -> bool {
        self.right_outputs.iter().any(|right| differences(right, text, self.problem).is_empty())
    }

    pub fn rejects(&self, text: &str) -> bool {
        !self.right_outputs.is_empty() && !self.approves(text)
    }
}

/// A saved input may hold more cases or more capitals than the judge sends. Right programs then
/// differ: some stop after the first case, and some echo the squares as they are spelled.
fn right_outputs(output: String, input: &[u8], problem: Problem) -> Vec<String> {
    let mut outputs = vec![output];
    if problem.layout.task == Task::KnightSentence {
        let squares = words_of_cases(input, Some(problem)).unwrap_or_default();
        let echo = |(sentence, case): (&str, &[String])| {
            let as_spelled = case.join(" to ");
            sentence.replacen(&as_spelled.to_lowercase(), &as_spelled, 1) + "\n"
        };
        outputs.push(outputs[0].lines().zip(squares.chunks(2)).map(echo).collect());
    }
    if problem.most_cases == 1 {
        let first_answer =
            |all: &String| all.split_inclusive('\n').take(problem.lines_per_case()).collect();
        outputs.extend(outputs.iter().map(first_answer).collect::<Vec<String>>());
    }
    outputs.dedup();
    outputs
}

/// A judge sends only lower-case squares and numbers with no leading zero, between ASCII blanks.
fn odd_word(input: &[u8]) -> Option<String> {
    let is_plain = |word: &[u8]| match word {
        [b'a'..=b'h', b'1'..=b'8'] => true,
        [b'0', _, ..] => false,
        _ => word.iter().all(u8::is_ascii_digit),
    };
    Some(match input.split(u8::is_ascii_whitespace).find(|word| !is_plain(word))? {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "It is saved as UTF-16.".into(),
        [0xef, 0xbb, 0xbf, ..] => "It has a byte order mark (BOM).".into(),
        word => format!("It has the text \"{}\".", shortened(&String::from_utf8_lossy(word))),
    })
}
