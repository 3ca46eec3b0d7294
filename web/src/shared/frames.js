/** Leaves the next frame to what the user is waiting to see. @param {() => unknown} work */
export function afterPaint(work) {
  requestAnimationFrame(() => setTimeout(work));
}
