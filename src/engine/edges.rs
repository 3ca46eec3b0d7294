//! The edges out of one layer of the graph, stored tightly.

/// The edges out of one layer, state by state.
#[derive(Clone, Debug, Default)]
pub(super) struct Edges {
    /// For each state, a bit for each hand that can take the card.
    pub takers: Vec<u16>,
    /// For each of those bits in turn, the state of the next layer.
    pub targets: Vec<u32>,
}

/// One way to deal a layer's card.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// The hand that takes it.
    pub hand: usize,
    /// The state of the next layer.
    pub target: usize,
}

impl Edges {
    pub fn bytes(&self) -> usize {
        self.takers.len() * size_of::<u16>() + self.targets.len() * size_of::<u32>()
    }

    /// The edges out of each state in turn.
    pub fn by_state(&self) -> ByState<'_> {
        ByState { takers: self.takers.iter(), targets: &self.targets }
    }

    /// For each state, where its edges start in `targets`.
    pub fn first_edges(&self) -> Vec<u32> {
        let mut first_edges = Vec::with_capacity(self.takers.len());
        let mut edges = 0;
        for takers in &self.takers {
            first_edges.push(edges);
            edges += takers.count_ones();
        }
        first_edges
    }

    /// The edges out of one state. `first_edges` must be this layer's.
    ///
    /// # Panics
    ///
    /// If the layer has no such state.
    pub fn of_state(&self, state: usize, first_edges: &[u32]) -> Outgoing<'_> {
        let targets = &self.targets[first_edges[state] as usize..];
        Outgoing { takers: Takers(self.takers[state]), targets: targets.iter() }
    }
}

/// The edges out of each state of a layer.
pub(super) struct ByState<'a> {
    takers: std::slice::Iter<'a, u16>,
    targets: &'a [u32],
}

impl<'a> Iterator for ByState<'a> {
    type Item = Outgoing<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Outgoing<'a>> {
        let takers = *self.takers.next()?;
        let (own, rest) = self.targets.split_at(takers.count_ones() as usize);
        self.targets = rest;
        Some(Outgoing { takers: Takers(takers), targets: own.iter() })
    }
}

/// The edges out of one state, lowest hand first.
pub(super) struct Outgoing<'a> {
    takers: Takers,
    targets: std::slice::Iter<'a, u32>,
}

impl Iterator for Outgoing<'_> {
    type Item = Edge;

    #[inline(always)]
    fn next(&mut self) -> Option<Edge> {
        let hand = self.takers.next()?;
        let target = *self.targets.next()? as usize;
        Some(Edge { hand, target })
    }
}

/// The hands in a set of takers, lowest first.
pub(super) struct Takers(pub u16);

impl Iterator for Takers {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let Self(bits) = self;
        if *bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        Some(lowest)
    }
}
