//! The chance of each roll.

/// The sides of one die.
pub(crate) const FACES: u32 = 6;

/// Some dice, of which there is at least one.
#[derive(Clone, Debug)]
pub(crate) struct Dice {
    /// By total, from 0.
    chances: Vec<f64>,
}

impl Dice {
    pub fn new(count: u32) -> Self {
        let mut chances = vec![1.0];
        for _ in 0..count {
            let mut with_one_more = vec![0.0; chances.len() + FACES as usize];
            for (total, chance) in chances.iter().enumerate() {
                for face in 1..=FACES as usize {
                    with_one_more[total + face] += chance / f64::from(FACES);
                }
            }
            chances = with_one_more;
        }
        Self { chances }
    }

    /// Each total that can come up, and its chance.
    pub fn rolls(&self) -> impl Iterator<Item = (u32, f64)> {
        (0..).zip(self.chances.iter().copied()).filter(|&(_, chance)| chance > 0.0)
    }

    /// The chance of rolling `steps` or more.
    pub fn chance_to_cover(&self, steps: u32) -> f64 {
        self.chances.iter().skip(steps as usize).sum()
    }
}
