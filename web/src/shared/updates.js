// Has the static site kept for use offline, and offers a new version when there is one.

import { notify } from "./notices.js";

async function register() {
  let hasController = Boolean(navigator.serviceWorker.controller);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    // The first controller serves the version that is already running.
    if (hasController) location.reload();
    hasController = true;
  });
  const registration = await navigator.serviceWorker.register("offline.js");
  const offer = () => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    const act = () => waiting.postMessage("update");
    notify("update", "A new version is ready. Your games are kept.", { label: "Update", act });
  };
  registration.addEventListener("updatefound", () =>
    registration.installing?.addEventListener("statechange", offer),
  );
  offer();
}

export function workOffline() {
  if (!("serviceWorker" in navigator)) return;
  register().catch(() => notify("update", "This browser will not keep the page for use offline."));
}
