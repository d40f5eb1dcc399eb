//! The command line, and the help that describes it.

use super::error::{echo, Error, Result};
use super::judges;
use super::layout::{Layout, Work};

pub const VERSION: &str = "hops 0.1.0";
pub const HELP: &str = "\
Fewest moves, by breadth-first search.

Usage: hops [OPTION] < INPUT

INPUT holds the cases of one puzzle, after an optional count on its own line:
  5 17    Catch That Cow: from N to K on 0..=100000, by -1, +1 or x2
  a1 e4   knight moves between two squares of a chessboard

Options, one at most:
  --route        the distance, then one shortest route
  --ways         the distance, then how many shortest move sequences there are
  --layers       a picture of the search, layer by layer
  --judge NAME   read and write the layout of that judge's problem
  --list-judges  every NAME, with an example in which / is a line end
  --help         this text
  --version      the version

Exit status: 0 on success, 1 for bad input or failed I/O, 2 for bad arguments.";

#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    Detect(Option<Work>),
    Judge(Layout),
    ListJudges,
    Help,
    Version,
}

pub fn parse(arguments: &[String]) -> Result<Request> {
    let mut chosen = None;
    let mut arguments = arguments.iter().map(String::as_str);
    while let Some(flag) = arguments.next() {
        let request = match flag {
            "--route" => Request::Detect(Some(Work::Route)),
            "--ways" => Request::Detect(Some(Work::Ways)),
            "--layers" => Request::Detect(Some(Work::Layers)),
            "--judge" => judge(arguments.next())?,
            _ if flag.starts_with("--judge=") => judge(flag.strip_prefix("--judge="))?,
            "--list-judges" => Request::ListJudges,
            "--help" | "-h" => return Ok(Request::Help),
            "--version" => return Ok(Request::Version),
            _ => return Err(misuse(format!("unknown argument \"{}\"", echo(flag)), "--help")),
        };
        if let Some((earlier, _)) = chosen.replace((flag, request)).filter(|old| old.1 != request) {
            return Err(misuse(format!("{} conflicts with {}", flag, earlier), "--help"));
        }
    }
    Ok(chosen.map_or(Request::Detect(None), |(_, request)| request))
}

fn judge(name: Option<&str>) -> Result<Request> {
    let name = name.ok_or_else(|| misuse("--judge needs a name".into(), "--list-judges"))?;
    let unknown = || misuse(format!("unknown judge \"{}\"", echo(name)), "--list-judges");
    judges::find(name).map(Request::Judge).ok_or_else(unknown)
}

fn misuse(problem: String, guide: &str) -> Error {
    Error::Usage(format!("{}; see hops {}", problem, guide))
}
