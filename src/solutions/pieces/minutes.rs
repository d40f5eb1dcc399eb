/// The fewest minutes, by a breadth-first search backward from K, where doubling becomes halving.
fn minutes(n: usize, k: usize) -> usize {
    let mut visited = [0u64; LAST / 64 + 1]; // It has one bit for each position.
    let (mut frontier, mut next) = (vec![k], Vec::new());
    let (mut depth, mut fewest) = (0, usize::MAX);
    while !frontier.is_empty() {
        for at in frontier.drain(..) {
            // Any route ends with a straight walk to N, so try that walk from here.
            fewest = fewest.min(depth + at.max(n) - at.min(n));
            // At or below N, halving only leads further away, so nothing beats the walk.
            if at > n && visited[at / 64] & (1 << (at % 64)) == 0 {
                visited[at / 64] |= 1 << (at % 64);
                // Two steps and a halving lead where a halving and one step lead sooner.
                // So an even position halves at once, and only an odd one takes a step.
                // LAST is even, so `at + 1` cannot leave the line from an odd position.
                match at % 2 {
                    0 => next.push(at / 2),
                    _ => next.extend(&[at - 1, at + 1]),
                }
            }
        }
        std::mem::swap(&mut frontier, &mut next);
        depth += 1;
    }
    fewest
}
