//! The command line, and the help that describes it.

use super::layout::{Layout, Show};
use super::names::find_judge;
use super::source::Source;
use std::ffi::{OsStr, OsString};

pub const VERSION: &str = "hops 0.5.5\n";
pub const HELP: &str = "\
Fewest moves, by breadth-first search.

Usage: hops [OPTION] < FILE
   or: hops [OPTION] [--] FILE    (- is stdin)
   or: hops [OPTION] CASE...

The input holds the cases of one puzzle, after an optional count on its own line:
  5 17    Catch That Cow: from N to K on 0..=100000, by -1, +1 or x2
  a1 e4   knight moves between two squares of a chessboard
A comment runs from # or // to the end of its line.

Options, one at most:
  --route        the distance, then one shortest route
  --ways         the distance, then how many shortest move sequences there are
  --layers       a picture of the search, layer by layer
  --judge NAME   read and write the layout of that judge's problem
  --list-judges  every NAME, with an example in which / is a line end
  -h, --help     this text
  -V, --version  the version

Exit status: 0 on success, 1 for bad input or failed I/O, 2 for bad arguments.
";

#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    Solve(Mode),
    ListJudges,
    Help,
    Version,
}

/// Where the layout comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Detect(Show),
    Judge(Layout),
}

pub fn parse(arguments: &[OsString]) -> Result<(Request, Source<'_>), String> {
    let mut chosen: Option<(String, Request)> = None;
    let mut operands = Vec::new();
    let mut arguments = arguments.iter().map(OsString::as_os_str);
    while let Some(raw) = arguments.next() {
        let argument = &*raw.to_string_lossy();
        let showing = |show| (argument.to_string(), Request::Solve(Mode::Detect(show)));
        let (option, request) = match argument {
            "--route" => showing(Show::Route),
            "--ways" => showing(Show::Ways),
            "--layers" => showing(Show::Layers),
            "--judge" => judge(arguments.next())?,
            _ if argument.starts_with("--judge=") => {
                judge(argument.strip_prefix("--judge=").map(OsStr::new))?
            }
            "--list-judges" => (argument.to_string(), Request::ListJudges),
            "--help" | "-h" => return Ok((Request::Help, Source::Stdin)),
            "--version" | "-V" => return Ok((Request::Version, Source::Stdin)),
            "--" => {
                operands.extend(&mut arguments);
                continue;
            }
            _ => {
                operands.push(raw);
                continue;
            }
        };
        if let Some((earlier, _)) = chosen.filter(|(_, earlier)| *earlier != request) {
            return Err(format!("{} conflicts with {}; give only one of them", option, earlier));
        }
        chosen = Some((option, request));
    }
    let source = Source::of(&operands)?;
    match chosen {
        None => Ok((Request::Solve(Mode::Detect(Show::Distance)), source)),
        Some((option, Request::ListJudges)) if !operands.is_empty() => {
            Err(format!("{} takes no input", option))
        }
        Some((_, request)) => Ok((request, source)),
    }
}

fn judge(name: Option<&OsStr>) -> Result<(String, Request), String> {
    let name = name.ok_or("--judge needs a name; see hops --list-judges")?;
    let judge = find_judge(&name.to_string_lossy())?;
    Ok((format!("--judge {}", judge.name), Request::Solve(Mode::Judge(judge.layout))))
}
