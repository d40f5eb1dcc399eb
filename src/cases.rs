//! The loop over test cases, and how their layout is told from the input.

use super::bfs::Search;
use super::error::{echo, Error};
use super::knight::Knight;
use super::text::Output;
use super::tokens::Tokens;
use super::values::{self, looks_like_number, looks_like_square, Value};
use super::{answer, cow};
use std::io;

pub fn solve(tokens: &mut Tokens) -> Result<(), Error> {
    let first = match tokens.peek_further()? {
        Some(first) => first,
        None => return Ok(()),
    };
    let (mut counted, mut knight) = (false, looks_like_square(&first));
    if looks_like_number(&first) {
        if let Some(second) = tokens.peek_further()? {
            knight = looks_like_square(&second);
            counted = knight || (second.starts_line && line_has_one_more(tokens)?);
        }
    } else if !knight && !first.text.starts_with(|next: char| next.is_ascii_digit()) {
        return Err(values::refuse(&first, "the first value", "a number or a square"));
    }
    if knight {
        let mut knight = Knight::new();
        for_each_case(tokens, counted, ["the start", "the goal"], |[start, goal], output| {
            let moves = knight.moves(start, goal);
            if counted {
                answer::number(output, moves.into())
            } else {
                answer::sentence(output, start, goal, moves)
            }
        })
    } else {
        let mut search = Search::new();
        for_each_case(tokens, counted, ["N", "K"], |[n, k], output| {
            answer::number(output, cow::minutes(&mut search, n, k))
        })
    }
}

fn line_has_one_more(tokens: &mut Tokens) -> Result<bool, Error> {
    Ok(tokens.line_goes_on()? && tokens.peek_further()?.is_some() && !tokens.line_goes_on()?)
}

fn for_each_case<V: Value>(
    tokens: &mut Tokens,
    counted: bool,
    names: [&str; 2],
    mut answer: impl FnMut([V; 2], &mut Output) -> io::Result<()>,
) -> Result<(), Error> {
    let mut count = None;
    if counted {
        count = tokens
            .take()?
            .map(|token| values::number(token, "the count", 0, i64::MAX))
            .transpose()?;
    }
    let mut done = 0;
    while Some(done) != count {
        let start = match (tokens.take()?, count) {
            (Some(token), _) => V::parse(token, names[0])?,
            (None, None) => return Ok(()),
            (None, Some(count)) => {
                let problem = format!("too few cases: found {}, but the count is {}", done, count);
                return Err(Error::on_line(tokens.line, &problem));
            }
        };
        let goal = match tokens.take()? {
            Some(token) => V::parse(token, names[1])?,
            None => {
                let problem =
                    format!("half a case: {} is missing; a count goes on its own line", names[1]);
                return Err(Error::on_line(tokens.line, &problem));
            }
        };
        answer([start, goal], &mut tokens.text.output)?;
        done += 1;
    }
    match tokens.take()? {
        None => Ok(()),
        Some(extra) => {
            let problem =
                format!("more cases than the count of {}: found \"{}\"", done, echo(&extra.text));
            Err(Error::on_line(extra.line, &problem))
        }
    }
}
