//! An answer file, and the choice among several that could belong to one input.

use super::opinion::Opinion;
use crate::messages::{cannot, spelled, Result};
use crate::problems::Problem;
use crate::run::compare::differences;
use crate::run::reference::{decoded, plain_text, readings};
use std::fs;
use std::path::Path;

#[derive(Clone)]
pub struct Answer {
    pub name: String,
    /// What the file says, without the marks of how it was typed or saved.
    pub text: String,
    /// The file with some or all of those marks, which a program may print too.
    literal_texts: [String; 2],
}

impl Answer {
    pub fn new(name: String, bytes: &[u8]) -> Answer {
        let literal_texts = [decoded(bytes), String::from_utf8_lossy(bytes).into()];
        Answer { name, text: plain_text(bytes), literal_texts }
    }

    pub fn read(path: &Path) -> Result<Answer> {
        Ok(Answer::new(spelled(path), &fs::read(path).map_err(cannot("read", path))?))
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// The form of this answer that the output matches, if there is one.
    pub fn matching(&self, output: &str, problem: Option<Problem>) -> Option<&str> {
        let mut texts = [&self.text].into_iter().chain(&self.literal_texts).map(String::as_str);
        texts.find(|text| differences(text, output, problem).is_empty())
    }
}

/// Picks the answer among files that come likeliest first. A named judge settles on one. Otherwise
/// `hops` may be solving another problem, so a file that it prefers only joins the likeliest.
pub fn choose<'a>(input: &Path, files: &[&'a Path], problem: Option<Problem>) -> Vec<&'a Path> {
    match (files.len() > 1).then(|| first_right(input, files, problem)).flatten() {
        Some(right) if problem.is_some() => vec![right],
        Some(right) if right != files[0] => vec![files[0], right],
        _ => vec![files[0]],
    }
}

/// A file that cannot be read is not right. If it is chosen all the same, its error is given then.
fn first_right<'a>(input: &Path, files: &[&'a Path], problem: Option<Problem>) -> Option<&'a Path> {
    let input = fs::read(input).ok()?;
    let opinion = Opinion::of(&input, problem);
    let is_right = |answer: Answer| match problem {
        Some(_) => opinion.approves(&answer.text),
        None => readings(&input, true).any(|(problem, reply)| {
            reply.is_accepted && differences(&reply.output, &answer.text, problem).is_empty()
        }),
    };
    files.iter().copied().find(|file| Answer::read(file).map_or(false, is_right))
}
