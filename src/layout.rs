//! What a run reads and writes, and how that is told from the input when no judge is named.

use super::error::Result;
use super::tokens::Tokens;
use super::values::{looks_like_number, looks_like_square, refuse};

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub extent: Extent,
    pub task: Task,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Counted,
    UntilEnd,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Cow,
    CowWith(Work),
    Knight,
    KnightWith(Work),
    KnightSentence,
    KnightCoordinates,
    HidingPlaces,
}

/// What is shown beside the distance.
#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    Route,
    Ways,
    Layers,
}

/// A first number is a count when a square follows it, or when it stands alone on
/// its line and the next line that is not blank holds two tokens.
pub fn detect(tokens: &mut Tokens, work: Option<Work>) -> Result<Layout> {
    let (mut is_knight, mut is_counted) = (false, false);
    match tokens.peek_further()? {
        Some(first) if looks_like_square(&first) => is_knight = true,
        Some(first) if looks_like_number(&first) => {
            if let Some(second) = tokens.peek_further()? {
                is_knight = looks_like_square(&second);
                is_counted = is_knight || (second.starts_line && line_has_one_more(tokens)?);
            }
        }
        Some(first) if !first.text.starts_with(char::is_numeric) => {
            return Err(refuse(&first, "the first value", "a number or a square"));
        }
        _ => {}
    }
    let task = match work {
        _ if !is_knight => work.map_or(Task::Cow, Task::CowWith),
        Some(work) => Task::KnightWith(work),
        None if is_counted => Task::Knight,
        None => Task::KnightSentence,
    };
    let extent = if is_counted { Extent::Counted } else { Extent::UntilEnd };
    Ok(Layout { extent, task })
}

fn line_has_one_more(tokens: &mut Tokens) -> Result<bool> {
    Ok(tokens.line_goes_on()? && tokens.peek_further()?.is_some() && !tokens.line_goes_on()?)
}
