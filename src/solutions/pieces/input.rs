/// All of stdin, without the byte order mark or the Ctrl-Z that some editors add.
fn read_input() -> io::Result<String> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(text.trim_start_matches('\u{feff}').replace('\x1a', " "))
}
