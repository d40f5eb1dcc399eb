//! Finds a judge by a name as people write it.

use super::judges::{Judge, JUDGES};

/// Letter case and punctuation do not matter, and a problem's id alone will do if it is unique.
/// Nothing else is guessed: the error only names the judges that were likely meant.
pub fn find_judge(written: &str) -> Result<&'static Judge, String> {
    let lower_case =
        written.to_lowercase().replace("baekjoon", "boj").replace("onlinejudge.org", "uva");
    let words: Vec<&str> = lower_case.split(|next: char| !next.is_alphanumeric()).collect();
    let name = words.concat();

    let named = select(|site, id| {
        let written_id = name.strip_prefix(site).unwrap_or(&name);
        written_id == id || written_id == without_series(id)
    });
    if let [judge] = named[..] {
        return Ok(judge);
    }

    // A number must match whole, since 16973 is not a way to write 1697.
    let numbers: Vec<&str> = lower_case.split(|next: char| !next.is_ascii_digit()).collect();
    let is_mentioned =
        |id: &str| numbers.contains(&id) || (id.contains(char::is_alphabetic) && name.contains(id));
    let with_id = select(|_, id| is_mentioned(without_series(id)));
    let on_site = select(|site, _| words.iter().any(|word| word.starts_with(site)));
    let names = |judges: &[&Judge]| judges.iter().map(|judge| judge.name).collect::<Vec<_>>();
    let advice = if !with_id.is_empty() {
        format!("; did you mean {}? See", names(&with_id).join(" or "))
    } else if !on_site.is_empty() {
        format!("; on that site, hops knows only {}. See", names(&on_site).join(", "))
    } else {
        "; see".to_string()
    };
    let kind = if named.is_empty() { "unknown" } else { "ambiguous" };
    Err(format!("{} judge {:?}{} hops --list-judges", kind, written, advice))
}

/// The judges whose site and id pass the test.
fn select(test: impl Fn(&str, &str) -> bool) -> Vec<&'static Judge> {
    let passes =
        |judge: &&Judge| judge.name.split_once('-').map_or(false, |(site, id)| test(site, id));
    JUDGES.iter().filter(passes).collect()
}

/// Luogu puts a P before a problem's number, and people often leave it out.
fn without_series(id: &str) -> &str {
    id.strip_prefix('p').unwrap_or(id)
}
