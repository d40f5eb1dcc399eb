//! All of hops in one file: the library with each module inlined, and then `main.rs`.

use crate::judges::Judge;
use crate::Result;
use std::fs;
use std::path::Path;

pub fn assemble(judge: Option<&Judge>) -> Result<String> {
    let mut source = inline(Path::new("src/lib.rs"))?;
    source += &inline(Path::new("src/main.rs"))?.replace("hops::run", "run");
    if let Some(judge) = judge {
        let built_in = |arguments: &str| format!("const BUILT_IN: &[&str] = &[{}];", arguments);
        source = source.replace(&built_in(""), &built_in(&format!("\"--judge={}\"", judge.name)));
    }
    Ok(source)
}

/// The file, with each `mod x;` replaced by that module's code.
///
/// The strictest judge takes 50,000 bytes. To fit, this drops the comments and the modules that
/// only tests compile, and indents with tabs.
fn inline(file: &Path) -> Result<String> {
    let (source, mut code) = (fs::read_to_string(file)?, String::new());
    let mut lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    while let Some(line) = lines.next() {
        if line == "#[cfg(test)]" {
            lines.find(|line| line.ends_with(';'));
        } else if let Some(name) = declared_module(line) {
            let folder = file.with_file_name(name);
            let module =
                if folder.is_dir() { folder.join("mod.rs") } else { folder.with_extension("rs") };
            code +=
                &format!("{} {{\n{}\n}}\n\n", line.trim_end_matches(';'), inline(&module)?.trim());
        } else {
            let text = line.trim_start_matches("    ");
            code += &format!("{}{}\n", "\t".repeat((line.len() - text.len()) / 4), text);
        }
    }
    Ok(code)
}

fn declared_module(line: &str) -> Option<&str> {
    line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')
}
