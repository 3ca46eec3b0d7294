// Whole games against bots, by taps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { rig } from "./support/phone.js";
import { dealGame, makeMove, playUntil, savedGame, sceneOf, turnsOf } from "./support/practice.js";
import { api, spoken } from "./support/program.js";

const { phone } = await rig();

/** Where the cards really are, as giving up would show. */
function truthOf(saved) {
  const { log, envelope } = sceneOf(saved, { kind: "give_up" });
  return { envelope, players: api({ command: "table", log }).players };
}

for (const game of ["Clue", "Sleuth"]) {
  test(`a whole game of ${game} goes on offline after a reload, and ends with all hands and the review`, async (t) => {
    const ann = await phone(t);
    await dealGame(ann, 1, { game, choices: [/^Clever/] });
    await playUntil(ann, (scene) => turnsOf(scene) >= 6 && scene.awaits === "turn" && !scene.may_roll);
    const midway = await savedGame(ann);
    const lastTurn = await ann.text(".last-change");
    await ann.page.evaluate(() => navigator.serviceWorker.ready);
    await ann.page.context().setOffline(true);
    await ann.reload();
    await ann.sees(lastTurn, ".last-change");
    assert.deepEqual(await savedGame(ann), midway);

    await playUntil(ann, () => false);
    const { envelope, players } = truthOf(await savedGame(ann));
    await ann.sees(/\w+ won/, ".ending");
    assert.deepEqual(await ann.texts(".hand li"), envelope.map(spoken));
    const hands = players.map(({ hand }) => hand.map(spoken).join(" "));
    assert.deepEqual((await ann.texts(".card-row")).slice(0, players.length), hands);
    await ann.tap("Review the game");
    await ann.sees("possible answers to");
    const reviewed = await ann.texts(".review-pane h3");
    assert.ok(players.every(({ name }) => reviewed.includes(name)));
  });
}

test("a right accusation wins, and after a wrong one the player only answers", async (t) => {
  for (const isRight of [true, false]) {
    const ann = await phone(t);
    await dealGame(ann, 1, { choices: ["None", "Cards only"] });
    await playUntil(ann, (scene) => scene.may_accuse);
    const { envelope, players } = truthOf(await savedGame(ann));
    const cards = isRight ? envelope : envelope.with(0, players[0].hand[0]);
    if (await ann.text(".sheet")) await ann.tap("Close");
    await ann.tap("Accuse", ...cards.map((card) => new RegExp(`^${card}`)), "Yes, accuse");
    await ann.sees(isRight ? "You won" : "That was wrong");
    if (isRight) continue;
    await ann.tap("Play on");
    await ann.sees("You only answer now");
  }
});

/** The same game, played by the advice until the envelope is certain and can be named. */
function playedUntilSolved(saved) {
  let scene = sceneOf(saved);
  const { practice } = saved;
  while (!scene.may_accuse || api({ command: "solve", log: scene.log }).solution_count !== 1) {
    let move = { kind: "watch" };
    if (scene.show) move = { kind: "show", card: scene.show.choices[0] };
    if (scene.awaits === "turn")
      move = { kind: "ask", cards: api({ command: "advise", log: scene.log }).questions[0].cards };
    scene = sceneOf({ practice: scene }, move);
  }
  return { ...saved, log: scene.log, practice: { ...practice, sealed: scene.sealed } };
}

test("the dock says that the case is solved, but only where the notepad fills itself in", async (t) => {
  const dealer = await phone(t);
  await dealGame(dealer, 1, { choices: [/^Beginner/, "Filled in", "Cards only"] });
  const games = [playedUntilSolved(await savedGame(dealer))];
  const ann = await phone(t);
  await ann.choose(JSON.stringify({ whodunit: "backup", format: 1, games, decks: [] }));
  await ann.tap("Clue");
  await ann.sees("The case is solved", ".dock");
  await ann.tap("My own");
  await ann.sees("Hint", ".dock");
  assert.doesNotMatch(await ann.text(), /solved/i);
  await ann.tap("Filled in", "Accuse The case is solved");
  await ann.tap(/^Yes, accuse/, "Review the game");
  await ann.sees(/The turns that helped most[^]*had none/i, ".review-pane");
});

/** Every screen of an open game, as the document has it. */
async function everyScreen(ann) {
  const screens = [];
  const look = async (words) => {
    await ann.sees(words);
    await ann.until("the work to end", () => ann.page.evaluate(() => !document.querySelector(".working")));
    const html = await ann.page.evaluate(() => document.body.innerHTML);
    screens.push(html);
  };
  for (const [taps, words] of [
    [["Filled in"], "Advice"],
    [["Notepad"], /Last turn: \w/],
    [[/^Mustard, Bob/], "Suppose yes"],
    [["Close", "Advice"], "Who could already know?"],
    [["Close", "Table", "My own", "Notepad"], "Tap a square"],
    [["Check", "Tell me what they are"], "Mark them for me"],
    [["Close", "Hint", "Which turns matter?", "Show me the step"], "Mark it for me"],
    [["Close", "Table", "None"], "Use paper"],
  ]) {
    await ann.tap(...taps);
    await look(words);
  }
  // No address leads to the screens that mend or review a real game.
  const address = ann.page.url();
  for (const tab of ["history", "players", "advice", "review"]) {
    await ann.letHistoryCatchUp();
    await ann.page.goto(`${address}/${tab}`);
    await look("Use paper");
    assert.doesNotMatch(await ann.text(), /Edit as text|Review|hand/);
  }
  return screens;
}

async function everyLinkAndFile(ann) {
  const texts = [];
  for (const choice of [/^Share only/, /^Share everything/]) {
    await ann.tap("Share", choice);
    const link = await ann.until("a link", () =>
      ann.page.evaluate(() => document.querySelector(".sheet input").value),
    );
    texts.push(inflateSync(Buffer.from(link.split(".").at(-1), "base64url")).toString());
    await ann.tap("Close");
  }
  texts.push(await ann.downloaded("Export"));
  texts.push(await ann.downloaded("All games", /^More for/, "Export"));
  texts.push(await ann.downloaded("Close", "Back up everything"));
  await ann.sees("left out until it is over");
  return texts;
}

/** The same game, as the player saw it, where a card of a bot's has changed places with a hidden one. */
function withAnotherDeal(saved) {
  const sealed = JSON.parse(atob(saved.practice.sealed));
  const bots = truthOf(saved).players.filter(({ name }) => name !== "Ann");
  const swaps = bots.flatMap(({ hand }) =>
    hand.flatMap((card) => sealed.envelope.map((hidden) => [card, hidden])),
  );
  const others = swaps.map(([card, hidden]) => {
    const table = sealed.table.replace(new RegExp(`(hand \\w+:.*)${card}`), `$1${hidden}`);
    const envelope = sealed.envelope.map((own) => (own === hidden ? card : own));
    return {
      ...saved,
      practice: { ...saved.practice, sealed: btoa(JSON.stringify({ ...sealed, table, envelope })) },
    };
  });
  return others.find((other) => sceneOf(other).log === saved.log);
}

test("no screen, link or export depends on a card that the player has not seen", async (t) => {
  const dealer = await phone(t);
  await dealGame(dealer, 1, { choices: [/^Careful/] });
  await playUntil(dealer, (scene) => turnsOf(scene) >= 7 && scene.awaits === "watch");
  const one = await savedGame(dealer);
  const other = withAnotherDeal(one);
  assert.notDeepEqual(truthOf(one).envelope, truthOf(other).envelope);

  const shown = [];
  for (const game of [one, other]) {
    const ann = await phone(t);
    await ann.choose(JSON.stringify({ whodunit: "backup", format: 1, games: [game], decks: [] }));
    await ann.tap("Clue");
    shown.push([...(await everyScreen(ann)), ...(await everyLinkAndFile(ann))]);
    await ann.close();
  }
  assert.deepEqual(shown[0], shown[1]);
  assert.equal(shown[0].at(-2), one.log);
});

test("a move in one tab is followed in another, and never made twice", async (t) => {
  const ann = await phone(t);
  await dealGame(ann, 1);
  await ann.letHistoryCatchUp();
  const other = await ann.anotherTab();
  await other.sees("The cards are dealt");
  await makeMove(ann);
  await other.sees("Turn 1:", ".last-change");
  await makeMove(other);
  await ann.sees("Turn 2:", ".last-change");
  assert.equal(turnsOf(await savedGame(ann)), 2);
});

test("own marks show on the cards to pick from, and are looked over at the end", async (t) => {
  const ann = await phone(t);
  await dealGame(ann, 1, { choices: ["My own", "Cards only"] });
  await ann.tap("Notepad", /^Green, Bob/, /^Green, Bob/, /^White, Bob/, /^White, Bob/, /^White, Bob/);
  await ann.aim("White, Bob: not known, maybe");
  await playUntil(ann, (scene) => scene.awaits === "turn");
  if (!(await ann.text(".sheet"))) await ann.tap(/^Suggest/);
  await ann.sees("Which suspect?");
  assert.deepEqual((await ann.choices()).slice(2, 4), ["White", "Green Bob's"]);
  await ann.tap("Close", "Table", "Give up", "Give up", "Review");
  await ann.sees(/Your marks[^]*Bob has Green\./);
  assert.doesNotMatch(await ann.text(".review-pane .panel"), /has White/);
});
