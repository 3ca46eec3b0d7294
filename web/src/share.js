// A game as a link. The log travels in the fragment, which browsers send to no server.

import { aside, button, el } from "./dom.js";
import { openSheet } from "./overlay.js";

const FORMAT = "1";
const MOST_BYTES = 2 << 20;

/** @param {string} log */
async function linkTo(log) {
  const packed = await new Response(new Blob([log]).stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return new URL(`#shared/${FORMAT}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`, location.href).href;
}

/** The log in a link's payload. Deflate's checksum catches a damaged one. @param {string} payload */
export async function unpack(payload) {
  const [format, base64] = payload.split(".");
  if (Number(format) > Number(FORMAT)) throw new Error("This link was made by a newer whodunit. Update the page to open it.");
  let size = 0;
  const capped = new TransformStream({
    transform: (chunk, out) => ((size += chunk.length) > MOST_BYTES ? out.error() : out.enqueue(chunk)),
  });
  try {
    const packed = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
    return await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(capped)).text();
  } catch {
    throw new Error("This link is damaged, or was cut short. Ask for it again.");
  }
}

/** @param {string} log */
async function showLink(log) {
  const link = el("input", { value: await linkTo(log), readOnly: true, ariaLabel: "Link", onfocus: () => link.select() });
  const copied = () => (copy.textContent = "Copied");
  const copy = button("Copy the link", () => navigator.clipboard.writeText(link.value).then(copied, () => link.focus()), { className: "primary" });
  openSheet("Share this game", aside("The whole game is in the link itself. Nothing is uploaded."), link, copy);
}

/** @param {import("./types.js").Case} game */
export function share({ log, table }) {
  if (table.players.every((player) => !player.hand)) return showLink(log);
  return openSheet(
    "This game holds your hand",
    el("p", {}, "Anyone with the full link can see your cards, and every card that you were shown."),
    button("Share only what everyone saw", () => showLink(table.public_log), { className: "primary" }),
    button("Share everything", () => showLink(log)),
  );
}

/** @param {string} log */
export function download(log) {
  const href = URL.createObjectURL(new Blob([log], { type: "text/plain" }));
  el("a", { href, download: `whodunit-${new Date().toISOString().slice(0, 10)}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
