// A walk through every screen, for the tests of looks and for screenshots.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CLUE, FIRST, PAWNS, SECOND } from "./phone.js";
import { dealGame, fixSeed, playUntil } from "./practice.js";
import { ROOT, api, simulated } from "./program.js";

export const SIZES = {
  small: { width: 320, height: 568 },
  phone: { width: 390, height: 780 },
  landscape: { width: 740, height: 360 },
  laptop: { width: 1280, height: 760 },
};

const EXAMPLE = readFileSync(join(ROOT, "web/src/example.txt"), "utf8");
const LONG_NAMES = {
  Bob: "Grandma Josephine",
  Cy: "Grandma Jacqueline",
  Dee: "Christopher",
  Eve: "Christina",
};

function crowded() {
  const log = simulated("master-detective", 10, 1).upTo(6);
  return api({ command: "edit", log, edits: [{ do: "rename", names: LONG_NAMES }] }).log;
}

/** Each walk starts from a log, or from nothing. A stop is its name, the taps to it, and words that it has. */
export function walks() {
  const won = simulated("clue", 4, 3);
  return [
    {
      stops: [
        ["home", [], "See an example"],
        ["games", ["New game"], "Sherlock 13"],
        ["deck-base", ["Make your own deck"], "Start from which game?"],
        ["deck", ["Clue"], "Name of the deck"],
        ["players", ["Back", "Clue"], "Who is playing?"],
        ["deal", (phone) => phone.seat(["Ann", "Bob", "Cy", "Dee"]), "How many cards has each?"],
        ["me", ["Next"], "Which one are you?"],
        ["hand", ["Ann", "Plum", "Rope", "Hall"], "3 of 5"],
      ],
    },
    {
      log: EXAMPLE,
      stops: [
        ["notepad", [], /Last turn: \w/],
        ["why", [/^Plum, Tom/], "IT RESTS ON"],
        ["suppose", ["Close", /^Green, Tom/, "Suppose no"], "Nothing is saved"],
        ["suspect", ["Close", /^Add a turn/], "Which suspect?"],
        ["actor", [/^Not Maya/], "Whose turn?"],
        ["weapon", ["Tom", "Mustard"], "Which weapon?"],
        ["room", ["Rope"], "Which room?"],
        ["show", ["Hall"], "Who showed a card?"],
        ["kinds", ["Close", /^Add a turn/, "More"], "What happened?"],
        ["advice", ["Close", "Advice"], "Who could already know?"],
        ["rooms", [/^Rooms in reach/, "Hall"], "Which rooms"],
        ["history", ["Close", "History"], "Edit as text"],
        ["turn", [/Omar suggested Green/], "Delete it"],
        ["move", ["Move it"], "It is here now"],
        ["share", ["Close", "Share"], "Share everything"],
        ["link", [/^Share everything/], "Copy the link"],
        ["text", ["Close", "Edit as text"], "Save"],
        ["seating", ["Close", "Players and cards"], "Start again"],
        ["rename", ["Rename Omar"], "Save"],
        ["sizes", ["Close", /^Hand sizes/], "That makes all"],
        ["review", ["Close", "Review"], "HELPED MOST"],
        ["rival-hand", ["Enter Omar's hand"], "chosen"],
        ["hidden", ["Close", "Hide"], "Tap to look again"],
        ["list", [/Tap to look again/, "All games"], "8 turns so far"],
        ["game-menu", [/^More for/], "Play again"],
        ["deleted", ["Delete", "Recently deleted"], "Bring back Clue"],
      ],
    },
    {
      log: `${CLUE}${FIRST}${SECOND}Bob suggests Scarlet, Wrench, Kitchen: nobody shows\n`,
      stops: [
        ["trouble", [], "Something does not add up"],
        ["clash", ["Why they clash"], "THE TURNS"],
      ],
    },
    {
      log: `${CLUE}Ann suggests White, Wrench, Lounge: nobody shows\n`,
      stops: [
        ["solved", [], "Check before you accuse"],
        ["accuse", ["Advice"], "It is certain"],
      ],
    },
    {
      log: CLUE + PAWNS,
      stops: [
        ["board", ["Advice"], "Roll the dice"],
        ["board-walk", ["3"], "I walk there"],
        ["board-enter", ["12"], "Go into the"],
        ["board-rooms", ["Wrong start?", "Name the room"], "Where is your pawn?"],
        ["board-pawns", ["Close", /^Board and pawns/], "Who has which pawn?"],
      ],
    },
    {
      log: won.upTo(won.entries.length),
      stops: [
        ["over", [], /won/],
        ["over-review", ["Review"], "HELPED MOST"],
      ],
    },
    {
      log: crowded(),
      stops: [
        ["ten", [], /Last turn: \w/],
        ["ten-showers", [/^Add a turn/, "Peach", "Poison", "Gazebo"], "Who showed"],
      ],
    },
    {
      log: simulated("sleuth", 4, 1).upTo(9),
      stops: [
        ["sleuth", [], /Last turn: \w/],
        ["sleuth-offer", [/^Add a turn/, /^Not /, "Ann", "Bob"], "About what?"],
        ["sleuth-subjects", ["Something else"], "Which question?"],
        ["sleuth-gems", ["Other cards"], "About which cards?"],
        ["sleuth-advice", ["Close", "Advice"], "Who could already know?"],
      ],
    },
    {
      log: simulated("black-vienna", 4, 1).upTo(12),
      stops: [
        ["vienna", [], /Last turn: \w/],
        ["vienna-count", [/^Add a turn/, /^(Bob|Cy)$/, /^[A-ZÖ]{3}$/], "How many has"],
        ["vienna-draw", ["Close", "Add a question card"], "Which question was drawn?"],
      ],
    },
    {
      log: simulated("sherlock-13", 4, 1).upTo(3),
      stops: [
        ["sherlock", [], /Last turn: \w/],
        ["sherlock-poll", [/^Add a turn/, "Ask all"], "About what?"],
      ],
    },
    ...PRACTICE_WALKS,
  ];
}

/** A laptop has the notepad in sight, and no tab for it. */
const toNotepad = async (phone) => (await phone.text(".tabs")) && phone.tap("Notepad");

async function answerRightly(phone) {
  const { answer } = api({ command: "pose", log: await phone.savedLog() });
  await phone.tap("Answer", ...answer.map((card) => new RegExp(`^${card}`)));
}

const PRACTICE_WALKS = [
  {
    stops: [
      ["bots-setup", ["Play against bots"], "Deal the cards"],
      ["bots-games", [/Tap for another game/], "Sherlock 13"],
      ["bots-dealt", (phone) => phone.tap("Close", "Back").then(() => dealGame(phone, 1)), "YOUR CARDS"],
      [
        "bots-move",
        (phone) => playUntil(phone, (scene) => scene.roll && scene.rooms.length > 0),
        "You rolled",
      ],
      ["bots-walk", ["Walk toward a room"], "steps away"],
      ["bots-advice", ["Close", "Advice"], "Who could already know?"],
      [
        "bots-show",
        (phone) => phone.tap("Close").then(() => playUntil(phone, (scene) => scene.show)),
        /you show|to show/,
      ],
      ["bots-notepad", (phone) => phone.tap("Close").then(() => toNotepad(phone)), "possible answers"],
      ["bots-list", ["All games"], "Against 3 beginner bots"],
      ["bots-give-up", ["Clue", "Give up"], "It ends here"],
      ["bots-over", ["Give up"], "In the envelope"],
      [
        "bots-review",
        async (phone) => (await phone.text(".tabs")) && phone.tap("Review"),
        "could not be certain",
      ],
    ],
  },
  {
    stops: [
      [
        "bots-sleuth",
        (phone) => dealGame(phone, 2, { game: "Sleuth", choices: ["My own"] }),
        "YOUR QUESTIONS",
      ],
      ["bots-rules", ["How to play"], "You can accuse once"],
      [
        "bots-ask",
        (phone) => phone.tap("Close").then(() => playUntil(phone, (scene) => scene.awaits === "turn")),
        "Which question?",
      ],
      ["bots-last", ["Ask anything, then accuse"], "you have to accuse"],
      ["bots-gems", (phone) => phone.tap("Close").then(() => toNotepad(phone)), "Tap a square once"],
    ],
  },
  {
    stops: [
      ["puzzles", (phone) => fixSeed(phone, 1).then(() => phone.tap("Puzzles")), "Today's puzzle"],
      ["puzzle", [/^Medium/], "Just one answer fits"],
      ["puzzle-rules", ["How it works"], "hidden in an envelope"],
      ["puzzle-hint", ["Close", "Hint", "Which turns matter?", "Show me the step"], "Mark it for me"],
      [
        "puzzle-pad",
        (phone) => phone.tap("Mark it for me").then(() => toNotepad(phone)),
        "Tap a square once",
      ],
      ["puzzle-check", [/^Plum, Bob/, /^Hall, Cy/, "Check", "Tell me what they are"], "Mark them for me"],
      ["puzzle-flags", ["Show me where"], "Tap a square once"],
      ["puzzle-answer", answerRightly, "Is this your answer?"],
      ["puzzle-solved", ["Yes, that is my answer"], "How it follows"],
      ["puzzles-done", ["More puzzles"], "1 OF 1 SOLVED"],
    ],
  },
];

/** Calls `look` with the name of each stop of a walk. */
export async function follow(phone, { log, stops }, look) {
  if (log) await phone.importLog(log);
  for (const [name, taps, words] of stops) {
    await (Array.isArray(taps) ? phone.tap(...taps) : taps(phone));
    await phone.sees(words);
    await look(name);
  }
}

/** Enlarges the text as the browser's own setting does, which moves the style sheets' thresholds too. */
export async function enlargeText(phone, pixels) {
  const session = await phone.page.context().newCDPSession(phone.page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: pixels } });
  await phone.page.reload();
}
