// A game or a puzzle as a link. It travels in the fragment, which browsers send to no server.

const FORMAT = 1;
const MOST_BYTES = 2 << 20;
export const DAMAGED_LINK = "This link is damaged, or was cut short. Ask for it again.";

/** @param {"shared" | "puzzle"} kind @param {string} text a game's log, or a puzzle as JSON */
export async function linkTo(kind, text) {
  const packing = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packing).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const payload = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#${kind}/${FORMAT}.${payload}`, location.href).href;
}

/** Fails once more than `MOST_BYTES` have passed. */
function capped() {
  let size = 0;
  return new TransformStream({
    transform(chunk, out) {
      size += chunk.length;
      if (size > MOST_BYTES) out.error();
      else out.enqueue(chunk);
    },
  });
}

/** The text in what follows the kind. Deflate's checksum catches a damaged one. @param {string} payload */
export async function textInLink(payload) {
  const [format, base64] = payload.split(".");
  if (Number(format) > FORMAT) {
    throw new Error("This link was made by a newer whodunit. Update the page to open it.");
  }
  try {
    const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
    const unpacking = packed.stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(unpacking.pipeThrough(capped())).text();
  } catch {
    throw new Error(DAMAGED_LINK);
  }
}
