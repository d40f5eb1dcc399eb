//! The fast reader takes plain input. No output shows that, so this counts the batches of cases.

use hops::internal::{Cases, Position, Square, Tokens, Value};

const CASES: usize = 2000;

/// The careful reader gives one case in a batch, and the fast reader gives many.
fn batches<V: Value>(case: &str) -> usize {
    let input = case.repeat(CASES);
    let mut bytes = input.as_bytes();
    let cases = Cases::<V, 2>::new(Tokens::new(&mut bytes), false, &drop);
    let (mut cases, mut sizes) = (cases.ok().unwrap(), Vec::new());
    while let Some(batch) = cases.next_batch().ok().unwrap() {
        sizes.push(batch.len());
    }
    assert_eq!(sizes.iter().sum::<usize>(), CASES);
    sizes.len()
}

#[test]
fn plain_cases_are_read_in_large_batches() {
    for form in ["A B\n", "A B\r\n", "A B\r", "A\tB \n\n", "A\nB\n", "A B ", "A B # 4\n"] {
        let case = |start, goal| form.replace('A', start).replace('B', goal);
        assert!(batches::<Position>(&case("5", "100000")) < CASES / 100, "{:?}", form);
        assert!(batches::<Square>(&case("a1", "H8")) < CASES / 100, "{:?}", form);
    }
    assert_eq!(batches::<Position>("+5 17\n"), CASES);
}
