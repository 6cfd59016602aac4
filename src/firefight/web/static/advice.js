// Advice, which is only ever shown for the fight as it stands.
import { show } from "./dialogs.js";
import { $, ask, on, tell } from "./dom.js";
import { fight, home, page } from "./fight.js";
import { whenSent } from "./send.js";
import { withNotices } from "./slow-forecast.js";

const LONGEST_LAG_MILLISECONDS = 1000;
let asking = false;

const versionIn = (html) => $(".advice", new DOMParser().parseFromString(html, "text/html")).dataset.version;

/** The live updates can lag behind an answer. */
async function isCurrent(version) {
  if (version !== fight.version)
    await new Promise((resolve) => {
      fight.addEventListener("view", resolve, { once: true });
      setTimeout(resolve, LONGEST_LAG_MILLISECONDS);
    });
  return version === fight.version;
}

async function advise() {
  if (asking) return;
  asking = true;
  try {
    tell("Playing each turn out…");
    await whenSent();
    const html = await withNotices(home, ask(`${page}/advice`), tell);
    await whenSent();
    if (await isCurrent(versionIn(html))) show(html);
    else offerAgain("The fight moved on while that advice was being worked out.");
  } finally {
    asking = false;
  }
}

const offerAgain = (why) => tell(why, { action: { label: "Advise again", run: advise } });

on("click", "#advise", advise);
fight.addEventListener("view", () => {
  const shown = $("#fetched[open] .advice");
  if (!shown || shown.dataset.version === fight.version) return;
  $("#fetched").close();
  document.body.append($("#toast"));
  offerAgain("The fight has moved on, so that advice no longer holds.");
});
