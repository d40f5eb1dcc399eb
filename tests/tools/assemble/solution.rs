//! The short file: one program from `src/solve/programs`, joined with the files that it imports.

use crate::judges::Judge;
use crate::layout::{Layout, Show, Task};
use crate::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const PROGRAMS: &str = "src/solve/programs";

pub fn assemble(judge: &Judge) -> Result<String> {
    let program = Path::new(PROGRAMS).join(program_for(judge.layout)).with_extension("rs");
    let mut page = Page::default();
    page.add(&program)?;
    // After `main`, a reader wants the puzzle, then the search, and only then the parsing.
    let is_parsing = |file: &Path| file.starts_with(PROGRAMS) || file.ends_with("parse.rs");
    page.parts[1..].sort_by_key(|(file, _)| (is_parsing(file), file.ends_with("bfs.rs")));

    let program = fs::read_to_string(program)?;
    let heading: Vec<&str> = program.lines().filter_map(|line| line.strip_prefix("//! ")).collect();
    let mut source = format!("// {}: {}\n\n{}", judge.name, heading.join("\n// "), page.imports());
    for (_, code) in &page.parts {
        source += &format!("\n{}\n", code.trim());
    }
    Ok(source)
}

fn program_for(layout: Layout) -> &'static str {
    match layout.task {
        Task::Cow(Show::Ways) => "cow_ways",
        Task::Cow(Show::Route) => "cow_route",
        Task::Cow(_) if layout.is_counted => "cow_counted",
        Task::Cow(_) => "cow",
        Task::Knight(_) if layout.is_counted => "knight_counted",
        Task::Knight(_) => "knight",
        Task::KnightSentence => "knight_sentence",
        Task::KnightCoordinates => "knight_coordinates",
        Task::HidingPlaces => "knight_hiding_places",
    }
}

#[derive(Default)]
struct Page {
    /// Each file's code, without its opening comment, its imports and `pub`.
    parts: Vec<(PathBuf, String)>,
    /// The items that are imported from each module of std.
    from_std: BTreeMap<String, BTreeSet<String>>,
}

impl Page {
    fn add(&mut self, file: &Path) -> Result<()> {
        if self.parts.iter().any(|(added, _)| added == file) {
            return Ok(());
        }
        let (mut code, mut imported) = (String::new(), Vec::new());
        for line in fs::read_to_string(file)?.lines().filter(|line| !line.starts_with("//!")) {
            match line.strip_prefix("use ").and_then(|path| path.rsplit_once("::")) {
                Some((module, items)) if module.starts_with("std") => {
                    let items = items.trim_matches(&['{', '}', ';'][..]).split(", ");
                    self.from_std.entry(module.into()).or_default().extend(items.map(String::from));
                }
                Some((module, _)) => imported.push(file_of(module, file)),
                None if line.trim_start().starts_with("pub ") => {
                    code += &(line.replacen("pub ", "", 1) + "\n")
                }
                None => code += &format!("{}\n", line),
            }
        }
        self.parts.push((file.into(), code));
        imported.iter().try_for_each(|file| self.add(file))
    }

    /// The `use` lines, as rustfmt would write them.
    fn imports(&self) -> String {
        let lines = self.from_std.iter().map(|(module, items)| {
            let mut items: Vec<&str> = items.iter().map(String::as_str).collect();
            items.sort_by_key(|&item| item != "self");
            match items[..] {
                [item] => format!("use {}::{};\n", module, item),
                _ => format!("use {}::{{{}}};\n", module, items.join(", ")),
            }
        });
        lines.collect::<BTreeSet<_>>().into_iter().collect()
    }
}

/// The file of a module that `importer` names as `super::...` or as `crate::...`.
fn file_of(module: &str, importer: &Path) -> PathBuf {
    let file = module.replace("::", "/") + ".rs";
    match file.strip_prefix("super/") {
        Some(sibling) => importer.with_file_name(sibling),
        None => file.replacen("crate", "src", 1).into(),
    }
}
