// Games against bots and puzzles, played by taps.

import { api, spoken } from "./program.js";

/** Makes the page's next seeds this one. Ids are two numbers, and stay random. */
export const fixSeed = (player, seed) =>
  player.browser.evaluate((own) => {
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (numbers) => (numbers.length === 1 ? numbers.fill(own) : random(numbers));
  }, seed);

export async function dealGame(player, seed, { game, choices = [] } = {}) {
  await fixSeed(player, seed);
  await player.tap("Play against bots");
  if (game) await player.tap(/Tap for another game/, game);
  await player.tap(...choices, "Deal the cards");
  await player.sees("The cards are dealt");
}

export async function savedGame(player) {
  await player.savedLog();
  return (await player.savedGames()).find((game) => !game.deleted);
}

export const sceneOf = ({ practice }, move) =>
  api({ command: "practice_move", sealed: practice.sealed, move });

/** The taps that ask the first question of a scene. */
function askingTaps({ asking: [form], rooms }, rival) {
  if (form.parts.length === 0) return [Object.keys(form.subjects)[0], rival];
  const parts = form.parts.filter(({ cards }) => !cards.includes(rooms[0]));
  return [...rooms.slice(0, 1), ...parts.map(({ cards }) => cards[0])].map((card) => new RegExp(`^${card}`));
}

/** Does whatever the game waits for, in the simplest way. Gives the scene as it was. */
export async function makeMove(player) {
  const saved = await savedGame(player);
  const scene = sceneOf(saved);
  if (scene.awaits === "nothing") return scene;
  const rival = api({ command: "table", log: scene.log }).players.find(({ hand }) => !hand).name;
  const hasSheet = (await player.text(".sheet")) !== "";
  if (!hasSheet) await player.tap(/^(Next|Show a card|Move|Roll the dice|Suggest|Ask) /);
  if (scene.show) await player.tap(new RegExp(`^${spoken(scene.show.choices.at(-1))}`));
  else if (scene.may_roll && scene.rooms.length > 0) await player.tap("Roll the dice");
  else if (scene.roll && scene.rooms.length === 0) await player.tap("Walk toward a room", /away$/);
  else if (scene.awaits === "turn" && !scene.may_roll) await player.tap(...askingTaps(scene, rival));
  await player.until(
    "the move to be saved",
    () => savedGame(player),
    ({ practice }) => practice.sealed !== saved.practice.sealed,
  );
  return scene;
}

/** Plays on until `isFarEnough` holds of the scene, or the game is over. */
export async function playUntil(player, isFarEnough, afterEach = async () => {}) {
  for (;;) {
    const scene = sceneOf(await savedGame(player));
    if (scene.awaits === "nothing" || isFarEnough(scene)) return scene;
    await afterEach(scene);
    await makeMove(player);
  }
}

export const turnsOf = ({ log }) => api({ command: "table", log }).course.turns;
