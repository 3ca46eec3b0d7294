// Files, in and out of the browser.

import { answer } from "../engine/send.js";

/** Enough for the engine to see that a file is too large. As base64, it still fits in a request to `serve`. */
const MOST_BYTES_SENT = 2.5 * 2 ** 20;
const KEEP_URL_MS = 60_000;

/** @param {string} text @param {string} stem @param {"txt" | "json"} extension */
export function download(text, stem, extension) {
  const type = extension === "txt" ? "text/plain" : "application/json";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  // Swedish dates are in the order that sorts.
  link.download = `${stem}-${new Date().toLocaleDateString("sv")}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

/** @param {Blob} bytes @returns {Promise<string>} */
function base64Of(bytes) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    // In some browsers, the data URL of an empty file has no comma.
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(bytes);
  });
}

/** The engine decodes a log, so that the page reads just what the program does. @param {File} file */
export async function decodedText(file) {
  const base64 = await base64Of(file.slice(0, MOST_BYTES_SENT));
  return (await answer("decode", { base64 })).text;
}
