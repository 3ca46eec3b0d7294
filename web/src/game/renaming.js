// A turn can be half entered, or waiting, while a player is renamed in another tab.

const NAME_FIELDS = ["player", "asked", "holder", "viewer"];

/**
 * A name that has gone is taken for the new name in the same seat.
 * @param {Api.HappeningData} entry @param {string[]} then the names by seat @param {string[]} now
 * @returns {Api.HappeningData}
 */
export function renamedEntry(entry, then, now) {
  /** @param {string} name */
  const current = (name) => {
    const successor = now[then.indexOf(name)];
    return !now.includes(name) && successor && !then.includes(successor) ? successor : name;
  };
  return JSON.parse(JSON.stringify(entry), (key, value) =>
    NAME_FIELDS.includes(key) ? current(value) : value,
  );
}
