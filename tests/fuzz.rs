//! Random bytes and damaged samples, in random read sizes, give what one whole read gives.
//!
//! Short reads keep the fast reader out, so this also checks it against the careful one.
//! `FUZZ_INPUTS` and `FUZZ_SEED` set the length and the seed of a run.

mod common;

use common::random::Random;
use common::{hops, hops_reading, sample_inputs, utf16, Pieces};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, fs, thread};

/// Bytes that mean something to the reader, and their neighbours.
#[rustfmt::skip]
const FRAGMENTS: &[&[u8]] = &[
    b" ", b"\t", b"\n", b"\r", b"\r\n", b"\x0b", b"\x0c", b"\x1a", b"\0", b"0", b"9", b"/", b":",
    b"+", b"-", b",", b"a", b"H", b"i", b"`", b"e4", b"100000", b"100001", b"00000000", b"\xa0",
    b"\xc2\xa0", b"\xe3\x80\x80", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff", b"\xf0\x9f\x90\x84",
];

const ARGUMENTS: &[&[&str]] = &[
    &["--judge=poj-3278"],
    &["--judge=luogu-p1588"],
    &["--judge=uva-439"],
    &["--judge=spoj-nakanj"],
    &["--judge=boj-6798"],
    &["--judge=kattis-hidingplaces"],
];

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().expect("a whole number"))
}

fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
    let at = random.below(bytes.len() + 1);
    let end = bytes.len().min(at + random.below(3));
    let patch = match random.below(8) {
        0 => vec![],
        1 => vec![random.below(256) as u8],
        2 => random.pick(FRAGMENTS).repeat(random.below(70)),
        3 => bytes[random.below(at + 1)..at].to_vec(),
        4 => return bytes.truncate(at),
        _ => random.pick(FRAGMENTS).to_vec(),
    };
    bytes.splice(at..end, patch);
}

fn invent_input(samples: &[Vec<u8>], random: &mut Random) -> Vec<u8> {
    let mut bytes = match random.below(10) {
        0 => (0..random.below(40)).map(|_| random.below(256) as u8).collect(),
        1 => (0..random.below(30)).flat_map(|_| random.pick(FRAGMENTS).to_vec()).collect(),
        2 => utf16(&String::from_utf8_lossy(&random.pick(samples)[..]), u16::to_le_bytes),
        3 => utf16(&String::from_utf8_lossy(&random.pick(samples)[..]), u16::to_be_bytes),
        _ => random.pick(samples).clone(),
    };
    (0..random.below(4)).for_each(|_| damage(&mut bytes, random));
    bytes
}

/// Tells whether hops accepted the input.
fn check(bytes: &[u8], random: &mut Random) -> bool {
    let arguments = if random.below(3) == 0 { *random.pick(ARGUMENTS) } else { &[] };
    let whole = hops(arguments, bytes);
    let longest = *random.pick(&[1, 3, 12, 40]);
    let next_size = || 1 + random.below(longest);
    assert_eq!(hops_reading(arguments, Pieces { bytes, next_size }), whole, "{:?}", arguments);
    match whole.messages.strip_suffix('\n') {
        None => assert_eq!((whole.status, &*whole.messages), (0, "")),
        Some(message) => {
            let opening = ["hops: warning: line ", "hops: line "][whole.status as usize];
            assert!(message.starts_with(opening) && !message.contains(char::is_control));
        }
    }
    whole.status == 0
}

#[test]
fn no_input_panics_hangs_or_depends_on_the_reads() {
    let (inputs, seed) = (setting("FUZZ_INPUTS", 5_000), setting("FUZZ_SEED", 5));
    let mut samples: Vec<_> = sample_inputs().iter().map(|path| fs::read(path).unwrap()).collect();
    samples.extend(["2 1\n3 3\n8 8\n1 1\n".into(), "4\nd5\na1\nh8\nc2\n".into()]);
    // A user may have dropped in a large sample.
    samples.iter_mut().for_each(|sample| sample.truncate(200));

    let (sender, begun) = mpsc::channel();
    let fuzzer = thread::spawn(move || {
        let mut random = Random(seed);
        let accepted = (0..inputs).filter(|_| {
            let bytes = invent_input(&samples, &mut random);
            sender.send(bytes.clone()).unwrap();
            check(&bytes, &mut random)
        });
        accepted.count() as u64
    });
    let mut latest = Vec::new();
    // The limit only turns a hang into a failure.
    let silence = loop {
        match begun.recv_timeout(Duration::from_secs(60)) {
            Ok(bytes) => latest = bytes,
            Err(silence) => break silence,
        }
    };
    assert_ne!(silence, RecvTimeoutError::Timeout, "hung on {:?}", latest);
    let accepted = fuzzer.join().unwrap_or_else(|_| panic!("failed on {:?}", latest));
    eprintln!("seed {}: {} inputs, {} accepted", seed, inputs, accepted);
    assert!(inputs / 10 <= accepted && accepted <= inputs * 9 / 10, "too one-sided a mix");
}
