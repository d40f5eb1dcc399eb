/// The fewest moves from `start` to each square, by a breadth-first search.
/// A square's number is 8 * file + rank, and both count from 0.
fn distances_from(start: usize) -> [u8; 64] {
    const UNSEEN: u8 = u8::MAX;
    let mut board = [UNSEEN; 64];
    board[start] = 0;
    let (mut frontier, mut next) = (vec![start], Vec::new());
    while !frontier.is_empty() {
        for from in frontier.drain(..) {
            for to in 0..64 {
                let files = (from / 8) as i32 - (to / 8) as i32;
                let ranks = (from % 8) as i32 - (to % 8) as i32;
                // A knight jumps 1 by 2 or 2 by 1, and no other move has a product of 2.
                if (files * ranks).abs() == 2 && board[to] == UNSEEN {
                    board[to] = board[from] + 1;
                    next.push(to);
                }
            }
        }
        std::mem::swap(&mut frontier, &mut next);
    }
    board
}
