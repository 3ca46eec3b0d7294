// A game as a link. The log travels in the fragment, which browsers send to no server.

const FORMAT = 1;
const MOST_BYTES = 2 << 20;

/** @param {string} log */
export async function linkTo(log) {
  const packing = new Blob([log]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packing).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const payload = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#shared/${FORMAT}.${payload}`, location.href).href;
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

/** The log in what follows `#shared/`. Deflate's checksum catches a damaged one. @param {string} payload */
export async function logInLink(payload) {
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
    throw new Error("This link is damaged, or was cut short. Ask for it again.");
  }
}
