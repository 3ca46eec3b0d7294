// Between the last tap of a change and the new screen.

import { closeSheets, currentPlace } from "../shared/navigation.js";
import { reportFailure } from "../shared/notices.js";
import { state } from "../shared/store.js";
import { updateGame } from "./open-game.js";

/**
 * Runs a change, and ignores any other until it is done. The sheets close in the frame that shows it.
 * @param {(shown: () => void) => Promise<unknown>} change may say that it shows before it is done
 * @param {(error: unknown) => void} [complain] shows a failure in the sheet, which then stays open
 * @returns {Promise<boolean>} whether it was made
 */
export async function save(change, complain) {
  const { open } = state;
  if (!open || open.isSaving) return false;
  const place = currentPlace();
  const close = () => currentPlace() === place && closeSheets();
  // Started first, a change that is ready at once shares one render with this update.
  const changing = change(close);
  updateGame(open.id, { isSaving: true });
  try {
    await changing;
    close();
    return true;
  } catch (error) {
    if (!complain) close();
    (complain ?? reportFailure)(error);
    return false;
  } finally {
    updateGame(open.id, { isSaving: false });
  }
}
