//! Reads a saved input with the reader of `hops`, so that the two cannot disagree.

use crate::cases::Case;
use crate::problems::Problem;
use hops::internal::{
    is_spelled_like_values, skip_title, Cases, Coordinate, Fault, Position, Square, Task, Token,
    Tokens, Value, Warn,
};
use std::fs::File;
use std::io;
use std::path::Path;

/// A test that needs more runs than this would take too long to wait for.
const MOST_RUNS: usize = 10_000;

/// The cases of an input, or else the reason why the judge could not send them.
pub fn cases_to_send(input: &[u8], problem: Problem, warn: Warn) -> Result<Vec<Case>, String> {
    let most = MOST_RUNS * problem.most_cases;
    let source = Source { input, is_counted: problem.layout.is_counted, warn, most };
    let cases = match problem.layout.task {
        Task::Cow(_) => source.read(|[Position(start), Position(goal)]| [start, goal]),
        Task::Knight(_) | Task::KnightSentence => {
            source.read(|[Square(start), Square(goal)]| [start, goal])
        }
        Task::KnightCoordinates => source.read(|case: [Coordinate; 4]| Coordinate::squares(&case)),
        Task::HidingPlaces => source.read(|[Square(start)]| [start, 0]),
    };
    let cases = cases.map_err(|fault| format!("hops refuses the input at {}", fault))?;
    if cases.is_empty() {
        Err("The input holds no case.".into())
    } else if cases.len() > most {
        Err(format!(
            "The input needs more than {} runs, since a run of {} holds at most {} of its cases.",
            MOST_RUNS, problem.name, problem.most_cases
        ))
    } else if let Some(index) = cases.iter().position(|case| !case.suits(problem)) {
        Err(format!(
            "Case {} has a position below {}, which {} never sends.",
            index + 1,
            problem.lowest,
            problem.name
        ))
    } else {
        Ok(cases)
    }
}

struct Source<'a> {
    input: &'a [u8],
    is_counted: bool,
    warn: Warn<'a>,
    /// The reading stops once it has found more cases than this.
    most: usize,
}

impl Source<'_> {
    fn read<V: Value, const N: usize>(
        mut self,
        start_and_goal: fn([V; N]) -> [usize; 2],
    ) -> Result<Vec<Case>, Fault> {
        let mut tokens = Tokens::new(&mut self.input);
        skip_title(&mut tokens, self.warn)?;
        let mut reader = Cases::new(tokens, self.is_counted, self.warn)?;
        let mut cases = Vec::new();
        while let Some(batch) = reader.next_batch()? {
            let ends = batch.iter().copied().map(start_and_goal);
            cases.extend(ends.map(|[start, goal]| Case { start, goal }));
            if cases.len() > self.most {
                break;
            }
        }
        Ok(cases)
    }
}

/// Whether the file's first two words are numbers or squares, legal or not.
pub fn begins_like_case(path: &Path) -> io::Result<bool> {
    let words = first_words(path)?;
    Ok(words.len() >= 2 && is_spelled_like_values(&words[..2].join(" ")))
}

/// A file that is named as an input needs less, so that a mistyped case is not passed over.
pub fn begins_like_value(path: &Path) -> io::Result<bool> {
    let is_like =
        |word: &String| word.starts_with(char::is_numeric) || is_spelled_like_values(word);
    Ok(first_words(path)?.first().map_or(false, is_like))
}

/// The first few words after any title and comments. A comma counts as a blank here.
fn first_words(path: &Path) -> io::Result<Vec<String>> {
    let mut file = File::open(path)?;
    let mut tokens = Tokens::new(&mut file);
    let mut words = Vec::new();
    if skip_title(&mut tokens, &drop).is_ok() {
        // Two words have at most one line end between them.
        for _ in 0..3 {
            if let Ok(Token::Word(word)) = tokens.take() {
                words.extend(word.text.split_terminator(',').map(String::from));
            }
        }
    }
    Ok(words)
}
