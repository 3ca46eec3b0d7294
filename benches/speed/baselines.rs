//! The plain methods for two contest problems. Cards are bits.

/// `player` has from `low` to `high` of `cards`.
#[derive(Clone, Copy)]
pub struct Said {
    pub player: usize,
    pub cards: u32,
    pub low: u32,
    pub high: u32,
}

fn allows(said: &[Said], player: usize, hand: u32) -> bool {
    said.iter().all(|said| {
        said.player != player || (said.low..=said.high).contains(&(hand & said.cards).count_ones())
    })
}

fn each_subset(cards: u32, size: u32, chosen: u32, visit: &mut impl FnMut(u32)) {
    let mut rest = cards;
    if size == 0 {
        return visit(chosen);
    }
    while rest.count_ones() >= size {
        let card = rest & rest.wrapping_neg();
        rest ^= card;
        each_subset(rest, size - 1, chosen | card, visit);
    }
}

/// The judges' method for Get a Clue!: list each player's possible hands, and join them by looking up the
/// cards left over. Gives the cards that some deal has in the envelope.
pub fn join_hands(own: u32, said: &[Said]) -> u32 {
    let others = ((1 << 21) - 1) & !own;
    let [second, third, fourth] = [(1, 5), (2, 4), (3, 4)].map(|(player, size)| {
        let mut hands = Vec::new();
        each_subset(others, size, 0, &mut |hand| hands.extend(allows(said, player, hand).then_some(hand)));
        hands
    });
    let mut is_fourth = vec![false; 1 << 21];
    for &hand in fourth.iter() {
        is_fourth[hand as usize] = true;
    }
    let envelopes =
        (0..6).flat_map(|a| (6..12).flat_map(move |b| (12..21).map(move |c| 1 << a | 1 << b | 1 << c)));
    let fits = |envelope: &u32| {
        let rest = others & !envelope;
        let joins =
            |a: &u32| third.iter().any(|b| b & !(rest & !a) == 0 && is_fourth[(rest & !a & !b) as usize]);
        envelope & own == 0 && second.iter().filter(|&a| a & !rest == 0).any(joins)
    };
    envelopes.filter(fits).fold(0, |all, envelope| all | envelope)
}

/// Plain enumeration for Black Vienna: from each seat, how many answers each other deal survives.
/// Gives the first turn at which a seat has only the true gang left.
pub fn enumerate_deals(hands: [u32; 3], said: &[Said]) -> Option<usize> {
    let deck = (1 << 18) - 1;
    let first_certain = |seat: usize| {
        let unseen = deck & !hands[seat];
        let mut longest = 0;
        each_subset(unseen, 5, 0, &mut |next| {
            each_subset(unseen & !next, 5, 0, &mut |last| {
                let mut deal = hands;
                (deal[(seat + 1) % 3], deal[(seat + 2) % 3]) = (next, last);
                if deal.iter().sum::<u32>() != hands.iter().sum::<u32>() {
                    longest = longest.max(
                        said.iter()
                            .take_while(|said| (deal[said.player] & said.cards).count_ones() == said.low)
                            .count(),
                    );
                }
            });
        });
        longest + 1
    };
    (0..3).map(first_certain).min().filter(|&turn| turn <= said.len())
}
