//! Figures that other solvers have published.

use paperone_arith::solver::{Rules, Solver, Targets, parse_numbers};

/// Every multiset of `size` tiles, with at most `copies(tile)` of each.
fn hands(tiles: &[u64], copies: fn(u64) -> usize, size: usize) -> Vec<Vec<u64>> {
    let Some((&tile, others)) = tiles.split_first() else {
        return vec![Vec::new(); usize::from(size == 0)];
    };
    let with = |count: usize| {
        let rests = hands(others, copies, size - count).into_iter();
        rests.map(move |rest| [vec![tile; count], rest].concat())
    };
    (0..=copies(tile).min(size)).flat_map(with).collect()
}

fn countdown_targets() -> Targets {
    Targets::new(100, 999).unwrap()
}

#[test]
fn every_countdown_board() {
    let tiles: Vec<u64> = (1..=10).chain([25, 50, 75, 100]).collect();
    let boards = hands(&tiles, |tile| if tile <= 10 { 2 } else { 1 }, 6);
    let mut solver = Solver::new(Rules::Countdown);
    let mut boards_making = [boards.len(); 900];
    let (mut perfect, mut hopeless) = (0, Vec::new());
    for board in &boards {
        let reach = solver.reach(board, countdown_targets()).unwrap();
        for target in reach.unreachable() {
            boards_making[target as usize - 100] -= 1;
        }
        match reach.reachable() {
            900 => perfect += 1,
            0 => hopeless.push(board),
            _ => {}
        }
    }
    assert_eq!(boards.len(), 13_243);
    assert_eq!(boards_making.iter().sum::<usize>(), 10_871_986);
    assert_eq!(perfect, 1_226);
    assert_eq!(hopeless, [&[1, 1, 2, 2, 3, 3]]);
    let hardest = boards_making.into_iter().zip(100..).min();
    assert_eq!(hardest, Some((9_017, 947)));
}

/// Three public solvers agree on this table. It lists what is unreachable for up to 20 targets.
#[test]
fn boards_that_public_solvers_agree_on() {
    let mut solver = Solver::new(Rules::Countdown);
    let rows: Vec<&str> = include_str!("countdown-cases.tsv").lines().collect();
    assert_eq!(rows.len(), 201);
    for row in &rows[1..] {
        let cells: Vec<&str> = row.split('\t').collect();
        let board = parse_numbers(cells[0]).unwrap();
        let reach = solver.reach(&board, countdown_targets()).unwrap();
        assert_eq!(reach.reachable().to_string(), cells[1], "{row}");
        if cells[2] != "-" {
            let unreachable: Vec<String> = reach.unreachable().map(|t| t.to_string()).collect();
            assert_eq!(unreachable.join(" "), cells[2], "{row}");
        }
        for target in (100..1000).step_by(53) {
            let exact = solver.solve(&board, target).unwrap().exact;
            assert_eq!(exact, reach.unreachable().all(|t| t != target), "{row}");
        }
    }
}

#[test]
fn the_24_game() {
    let mut solver = Solver::new(Rules::TwentyFour);
    for (highest, all, solvable) in [(13, 1_820, 1_362), (10, 715, 566)] {
        let hands = hands(&Vec::from_iter(1..=highest), |_| 4, 4);
        let exact = |hand: &&Vec<u64>| solver.solve(hand, 24).unwrap().exact;
        assert_eq!(hands.len(), all);
        assert_eq!(hands.iter().filter(exact).count(), solvable);
    }
}
