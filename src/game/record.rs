//! The record of what has happened in a game.

use std::sync::OnceLock;

use super::{Entry, Event, EventError, EventId, Game, PlayerSet, Replies, Reply};
use crate::Player;

#[derive(Clone, Debug)]
pub(super) struct Recorded {
    id: EventId,
    entry: Entry,
    /// The public form, made when a program first asks for it.
    event: OnceLock<Event>,
}

impl Recorded {
    pub fn new(id: EventId, entry: Entry) -> Self {
        Self { id, entry, event: OnceLock::new() }
    }

    fn event(&self) -> &Event {
        self.event.get_or_init(|| self.entry.to_event())
    }
}

impl Game {
    /// The events, in the order played.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = (EventId, &Event)> + ExactSizeIterator {
        self.recorded.iter().map(|recorded| (recorded.id, recorded.event()))
    }

    /// The event with this identity, unless it was taken back.
    pub fn event(&self, id: EventId) -> Option<&Event> {
        Some(self.recorded[self.index_of(id)?].event())
    }

    /// Adds an event at the end. It has to make sense, but need not be true.
    ///
    /// # Errors
    /// If the event makes no sense in this game.
    pub fn push(&mut self, event: Event) -> Result<EventId, EventError> {
        self.enter(event.into_entry())
    }

    /// Takes back the last event.
    pub fn pop(&mut self) -> Option<Event> {
        let last = self.recorded.pop()?;
        self.departures.retain(|&(id, _)| id != last.id);
        Some(last.entry.to_event())
    }

    /// Takes back any event.
    pub fn remove(&mut self, id: EventId) -> Option<Event> {
        let index = self.index_of(id)?;
        let old = self.recorded.remove(index);
        self.find_departures();
        Some(old.entry.to_event())
    }

    /// Puts another event in the place of one, and returns the old one.
    ///
    /// # Errors
    /// If the new event makes no sense in this game, or there is no event `id`.
    pub fn replace(&mut self, id: EventId, event: Event) -> Result<Event, EventError> {
        Ok(self.replace_entry(id, event.into_entry())?.to_event())
    }

    /// A copy of the game in which `event` has happened too.
    ///
    /// # Errors
    /// If the event makes no sense in this game.
    pub fn what_if(&self, event: Event) -> Result<Self, EventError> {
        let mut game = self.clone();
        game.push(event)?;
        Ok(game)
    }

    pub(crate) fn entries(&self) -> impl DoubleEndedIterator<Item = (EventId, &Entry)> + ExactSizeIterator {
        self.recorded.iter().map(|recorded| (recorded.id, &recorded.entry))
    }

    pub(crate) fn entry(&self, id: EventId) -> Option<&Entry> {
        Some(&self.recorded[self.index_of(id)?].entry)
    }

    /// Adds an entry at the end, if it makes sense.
    pub(crate) fn enter(&mut self, entry: Entry) -> Result<EventId, EventError> {
        self.check(&entry)?;
        let id = EventId(self.next_id);
        self.next_id += 1;
        note_departure(&mut self.departures, id, &entry);
        self.recorded.push(Recorded::new(id, entry));
        Ok(id)
    }

    /// Puts another entry in the place of one, if it makes sense, and returns the old one.
    pub(crate) fn replace_entry(&mut self, id: EventId, entry: Entry) -> Result<Entry, EventError> {
        self.check(&entry)?;
        let index = self.index_of(id).ok_or(EventError::Foreign)?;
        let is_departure = |entry: &Entry| matches!(entry, Entry::Leaves { .. });
        let old = std::mem::replace(&mut self.recorded[index], Recorded::new(id, entry)).entry;
        if is_departure(&old) || is_departure(&self.recorded[index].entry) {
            self.find_departures();
        }
        Ok(old)
    }

    /// The players who had left before the event `id`.
    pub(crate) fn absent_at(&self, id: EventId) -> PlayerSet {
        self.departures.iter().filter(|&&(departure, _)| departure < id).map(|&(_, player)| player).collect()
    }

    /// The replies to a suggestion that stands in the place of the event `id`.
    pub(crate) fn replies_at<'a>(&'a self, id: EventId, asker: Player, written: &'a [Reply]) -> Replies<'a> {
        Replies { seating: self.seating(), asker, absent: self.absent_at(id), written }
    }

    pub(super) fn find_departures(&mut self) {
        self.departures.clear();
        for recorded in &self.recorded {
            note_departure(&mut self.departures, recorded.id, &recorded.entry);
        }
    }

    fn index_of(&self, id: EventId) -> Option<usize> {
        self.recorded.binary_search_by_key(&id, |recorded| recorded.id).ok()
    }
}

fn note_departure(departures: &mut Vec<(EventId, Player)>, id: EventId, entry: &Entry) {
    if let Entry::Leaves { player } = *entry
        && departures.iter().all(|&(_, gone)| gone != player)
    {
        departures.push((id, player));
    }
}
