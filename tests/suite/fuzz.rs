//! Random bytes and damaged samples, in random read sizes, give what one whole read gives.
//!
//! Short reads keep the fast reader out, so this also checks it against the careful one.
//! `FUZZ_INPUTS` and `FUZZ_SEED` set the length and the seed of a run.

use crate::common::random::Random;
use crate::common::{hops, hops_reading, utf16, Pieces};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

/// Bytes that mean something to the reader, and their neighbours.
#[rustfmt::skip]
const FRAGMENTS: &[&[u8]] = &[
    b" ", b"\t", b"\n", b"\r", b"\r\n", b"\x0b", b"\x0c", b"\x1a", b"\0", b"0", b"9", b"/", b":",
    b"+", b"-", b",", b"a", b"H", b"i", b"`", b"e4", b"100000", b"100001", b"00000000", b"\xa0",
    b"\xc2\xa0", b"\xe3\x80\x80", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff", b"\xf0\x9f\x90\x84",
    b"#", b"//", b"Input", b"\xef\xbc\x95", b"\xef\xbc\x83",
];

/// Inputs to damage. They are long enough for the fast reader to take part.
const SAMPLES: &[&str] = &[
    "5 17\n6 3\n0 0\n1 1000\n2026 3141\n10 19\n4 15\n9 700\n12 7\n1 2\n3 9\n17 5\n8 8\n",
    "4\r\n0 100000\r\n99999 100000\r\n100000 99990\r\n50001 100000\r\n",
    "Sample Input:\n5 17 # 4\n6 3 // back\n\n5 17 6 3\n",
    "5\n17\n6\n3\n10\n19\n4\n15\n",
    "a1 e4\ng1 f3\nD4 d4\nc2 h7\na1 b2\nh8 g7\na8 h1\nh1 h8\na1 a2\nB8 c6\nh2 A7\n",
    "3\na1 e4\ng1 f3\nh1 a8\n",
    "2 1\n3 3\n8 8\n1 1\n",
    "4\nd5\na1\nh8\nc2\n",
];

const JUDGES: &[&[&str]] = &[
    &["--judge=poj-3278"],
    &["--judge=luogu-p1588"],
    &["--judge=boj-12851"],
    &["--judge=boj-13913"],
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

fn invent_input(random: &mut Random) -> Vec<u8> {
    let sample = *random.pick(SAMPLES);
    let mut bytes = match random.below(10) {
        0 => (0..random.below(40)).map(|_| random.below(256) as u8).collect(),
        1 => (0..random.below(30)).flat_map(|_| random.pick(FRAGMENTS).to_vec()).collect(),
        2 => utf16(sample, u16::to_le_bytes),
        3 => utf16(sample, u16::to_be_bytes),
        _ => sample.into(),
    };
    (0..random.below(4)).for_each(|_| damage(&mut bytes, random));
    bytes
}

/// Tells whether hops accepted the input.
fn check(bytes: &[u8], random: &mut Random) -> bool {
    let work = [*random.pick(&["--route", "--ways", "--route", "--ways", "--layers"])];
    let arguments = match random.below(6) {
        0 | 1 => *random.pick(JUDGES),
        2 => &work,
        _ => &[],
    };
    let whole = hops(arguments, bytes);
    let longest = *random.pick(&[1, 3, 12, 40]);
    let next_size = || 1 + random.below(longest);
    assert_eq!(hops_reading(arguments, Pieces { bytes, next_size }), whole, "{:?}", arguments);
    if arguments == work {
        let plain = hops(&[], bytes);
        assert_eq!((plain.status, &plain.messages), (whole.status, &whole.messages));
        assert_eq!(plain.output.lines().count(), answers_in(&whole.output, work[0]));
    }

    // A title and an uneven line may each get a warning. An error comes last.
    let mut messages: Vec<&str> = whole.messages.split_terminator('\n').collect();
    assert!(!messages.concat().contains(char::is_control));
    if whole.status != 0 {
        assert!(whole.status == 1 && messages.pop().unwrap().starts_with("hops: line "));
    }
    assert!(messages.len() <= 2);
    assert!(messages.iter().all(|message| message.starts_with("hops: warning: line ")));
    whole.status == 0
}

fn answers_in(output: &str, option: &str) -> usize {
    match option {
        "--layers" => output.matches("\n\n").count(),
        _ => output.lines().count() / 2,
    }
}

#[test]
fn no_input_panics_hangs_or_depends_on_the_reads() {
    let (inputs, seed) = (setting("FUZZ_INPUTS", 5_000), setting("FUZZ_SEED", 5));
    let (sender, begun) = mpsc::channel();
    let fuzzer = thread::spawn(move || {
        let mut random = Random(seed);
        let accepted = (0..inputs).filter(|_| {
            let bytes = invent_input(&mut random);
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
