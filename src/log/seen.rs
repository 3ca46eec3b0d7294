//! A log with everything struck out that one viewpoint did not see.

use super::parsed::Log;
use super::sorting::sort_lines;
use super::source::comment_start;
use crate::{Game, Viewpoint, text};

impl Log {
    /// The log as `viewpoint` could have kept it. Every line keeps its number.
    ///
    /// Each event is written anew, since even the way in which it was typed can give a card away. So can a
    /// title or a remark, so those go.
    pub(crate) fn seen_from(&self, viewpoint: Viewpoint) -> Self {
        let game = self.game().narrowed_to(viewpoint);
        let mut lines = vec![String::new(); text::lines(self.text()).count()];
        for (number, line) in self.header_kept_by(&game) {
            lines[number - 1] = line[..comment_start(line)].trim_end().to_owned();
        }
        let mut event_lines = Vec::with_capacity(game.entries().len());
        for (event, entry) in game.entries() {
            let Some(number) = self.line_of(event) else { continue };
            lines[number - 1] = game.entry_line(entry);
            event_lines.push((event, number));
        }
        let text = lines.join("\n") + "\n";

        let mut setup_lines = self.setup_lines().clone();
        setup_lines.hands.retain(|&(player, _)| game.hand(player).is_some());
        setup_lines.me = setup_lines.me.filter(|_| game.me().is_some());
        let notes = Self::parse(&text).map(|reread| reread.notes().to_vec()).unwrap_or_default();
        Self::new(&text, game, event_lines, setup_lines, notes)
    }

    /// The header lines, with their numbers, that say nothing which `seen` lacks.
    fn header_kept_by(&self, seen: &Game) -> Vec<(usize, &str)> {
        let setup = self.setup_lines();
        let unseen_hands = setup.hands.iter().filter(|&&(player, _)| seen.hand(player).is_none());
        let mut struck: Vec<usize> = unseen_hands.map(|&(_, line)| line).collect();
        struck.extend(setup.me.filter(|_| seen.me().is_none()));

        let sorted = sort_lines(self.text(), &mut Vec::new());
        let start = sorted.title.map_or(0, |title| title.line.number);
        let end = sorted.events.first().map_or(usize::MAX, |event| event.line.number);
        let header = text::lines(self.text()).skip(start).take_while(|&(number, _)| number < end);
        header.filter(|(number, _)| !struck.contains(number)).collect()
    }
}
