// Live updates: one request after another, each answered when there is news. The news is whole, so a page
// that was away, or whose connection was dropped, only has to ask again.
import { $, askOnce, pause } from "./dom.js";
import { fight, page } from "./fight.js";
import { onWaking } from "./waking.js";

const GIVE_UP_MILLISECONDS = 25_000; // the table answers sooner, news or none
const RETRY_MILLISECONDS = [250, 500, 1000, 2000];
const POLL_MILLISECONDS = 2000;

export function listen(handlers) {
  let asking;

  async function follow() {
    asking?.abort();
    let [seen, failures] = [[], 0];
    // A browser allows a site six connections, so a tab in the background gives its own up.
    while (!document.hidden) {
      const mine = (asking = new AbortController());
      const limit = setTimeout(() => mine.abort(), GIVE_UP_MILLISECONDS);
      const answer = await askOnce(`${page}/live`, { json: { seen }, signal: mine.signal }).catch((problem) => problem);
      clearTimeout(limit);
      if (mine !== asking || document.hidden) return;
      if (leaveIfEnded(answer)) return;
      // After a failure it asks for everything, which is answered at once.
      [seen, failures] = answer.news ? [answer.seen, 0] : [[], failures + 1];
      showTrouble(failures, answer);
      // Each by itself, so that a fault in drawing one cannot stop the updates.
      for (const [name, news] of Object.entries(answer.news ?? {})) queueMicrotask(() => handlers[name](news));
      if (failures) await pause(RETRY_MILLISECONDS[failures - 1] ?? RETRY_MILLISECONDS.at(-1));
      if (mine !== asking) return;
    }
  }

  document.addEventListener("visibilitychange", () => document.hidden && asking?.abort());
  onWaking(follow);
  follow();
}

/** For a campaign's pages, which change seldom. `look` has already tried again when it fails. */
export async function poll(look) {
  for (;;) {
    await pause(POLL_MILLISECONDS);
    const problem = document.hidden ? null : await look().then(() => null, (problem) => problem);
    if (!leaveIfEnded(problem)) $("#trouble").textContent = problem?.message ?? "";
  }
}

/** The page that then loads says that the link has been ended. */
function leaveIfEnded(problem) {
  const isEnded = problem?.kind === "not_found";
  if (isEnded && !fight.renewing) location.reload();
  return isEnded;
}

/** One dropped connection is not worth a word. A refusal will not mend itself, so it is explained at once. */
function showTrouble(failures, { kind, message }) {
  const explained = kind === "not_allowed" || failures > RETRY_MILLISECONDS.length;
  $("#offline").hidden = failures < 2;
  $("#trouble").textContent = explained ? (message ?? "Something other than the table is answering. Reload the page.") : "";
}
