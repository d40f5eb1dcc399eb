//! Reads a saved input with the reader of `hops`, so that the two cannot disagree.

use crate::cases::Case;
use crate::problems::Problem;
use hops::internal::{
    skip_title, Cases, Coordinate, Fault, Position, Square, Task, Tokens, Value, Warn,
};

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
