//! Finds the tests in a folder and its subfolders, and accounts for what only looks like one.

use crate::names::Name;
use crate::{cannot, Result};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

/// Archives and some editors' stores may hold tests, but in a form that is not read.
const UNREAD_FORMS: [&str; 6] = [".zip", ".tar", ".7z", ".rar", ":tests", "__tests"];
/// A file such as `input.cpp` is code, whatever its name suggests.
const CODE_ENDINGS: &str = "c cc cpp h hpp o exe cs go java class js kt py pyc rb rs sh";
/// How programs begin on Linux, macOS and Windows, and how a static library begins.
const MAGIC_NUMBERS: [&[u8]; 5] =
    [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ", b"!<arch>"];

/// What became of a file or a folder.
pub enum Finding {
    /// It is an input, and this is its answer.
    Pair(PathBuf),
    LoneInput,
    Skipped(String),
}

/// The findings come in the order of their paths.
pub fn find_pairs(root: &Path) -> Result<Vec<(PathBuf, Finding)>> {
    let (mut paths, mut findings) = (Vec::new(), Vec::new());
    walk(root, Vec::new(), &mut paths, &mut findings)?;
    findings.extend(pair_up(root, paths));
    findings.sort_by(|(one, _), (other, _)| one.cmp(other));
    Ok(findings)
}

/// Gathers the files below `folder`. The `ancestors` keep a link from leading round in a circle.
fn walk(
    folder: &Path,
    mut ancestors: Vec<PathBuf>,
    files: &mut Vec<PathBuf>,
    findings: &mut Vec<(PathBuf, Finding)>,
) -> Result<()> {
    let real_path = folder.canonicalize().map_err(cannot("read", folder))?;
    if ancestors.contains(&real_path) {
        return Ok(());
    }
    ancestors.push(real_path);
    for entry in fs::read_dir(folder).map_err(cannot("read", folder))? {
        let path = entry.map_err(cannot("read", folder))?.path();
        let is_hidden = file_name(&path).starts_with('.');
        if !path.is_dir() {
            files.extend(Some(path).filter(|_| !is_hidden));
        } else if is_hidden || path.join("CACHEDIR.TAG").exists() {
            let mut inside = Vec::new();
            drop(walk(&path, ancestors.clone(), &mut inside, &mut Vec::new()));
            // The editor extension CPH keeps its tests in `.cph`, in a format of its own.
            let is_pair = |(_, finding): &_| matches!(finding, Finding::Pair(_));
            if path.ends_with(".cph") || pair_up(&path, inside).iter().any(is_pair) {
                findings.push((path, Finding::Skipped("it is hidden or a cache".into())));
            }
        } else if let Err(error) = walk(&path, ancestors.clone(), files, findings) {
            findings.push((path, Finding::Skipped(error.to_string())));
        }
    }
    Ok(())
}

fn pair_up(root: &Path, paths: Vec<PathBuf>) -> Vec<(PathBuf, Finding)> {
    let (mut files, mut findings) = (Vec::new(), Vec::new());
    for path in paths {
        match Name::of(path.strip_prefix(root).unwrap_or(&path)) {
            Some(name) if path.is_file() => files.push((path, name)),
            Some(name) if name.looks_like_test() => {
                findings.push((path, Finding::Skipped("it is no ordinary file".into())));
            }
            _ if has_unread_form(&path) => {
                findings.push((path, Finding::Skipped("its form is not read".into())));
            }
            _ => {}
        }
    }
    files.retain(|(path, _)| !is_compiled(path));

    // Only an answer that no named input claims may go with a file that is merely numbered.
    let (mut used, mut claimed) = (HashSet::new(), HashSet::new());
    let named_inputs = files.iter().filter(|(_, name)| name.is_input());
    for (input, name) in named_inputs.chain(files.iter().filter(|(_, it)| it.is_only_numbered())) {
        let answers: Vec<_> = files
            .iter()
            .filter_map(|(path, other)| Some((name.rate_as_answer(other)?, path)))
            .filter(|(_, path)| name.is_input() || !claimed.contains(path))
            .map(|(rating, path)| (rating, shared_start(input, path), path))
            .collect();
        if let Some(&(_, _, best)) = answers.iter().max() {
            findings.push((input.clone(), Finding::Pair(best.clone())));
            used.extend([input, best]);
        }
        claimed.extend(answers.iter().map(|&(_, _, path)| path));
    }

    for (path, name) in files.iter().filter(|(path, _)| !used.contains(path)) {
        let finding = match () {
            _ if claimed.contains(path) => Finding::Skipped("another file is the answer".into()),
            _ if name.is_input() => Finding::LoneInput,
            _ if name.looks_like_test() => Finding::Skipped("it has no partner".into()),
            _ => continue,
        };
        findings.push((path.clone(), finding));
    }
    findings
}

/// Whether this is an archive, or is named like a test apart from its ending, like `input1.csv`.
fn has_unread_form(path: &Path) -> bool {
    let name = file_name(path);
    let (stem, ending) = name.rsplit_once('.').unwrap_or((&name, ""));
    let is_code = CODE_ENDINGS.split(' ').any(|code| code == ending);
    UNREAD_FORMS.iter().any(|form| name.contains(form))
        || (!is_code && Name::of(stem.as_ref()).map_or(false, |stem| stem.looks_like_test()))
}

/// This tells `A.out` from `a.out` as the answer to `A.in`.
fn shared_start(one: &Path, other: &Path) -> usize {
    let [one, other] = [one, other].map(Path::to_string_lossy);
    one.chars().zip(other.chars()).take_while(|(ours, theirs)| ours == theirs).count()
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_compiled(path: &Path) -> bool {
    let mut start = [0; 8];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read(&mut start)).is_ok()
        && MAGIC_NUMBERS.iter().any(|magic| start.starts_with(magic))
}
