// The event stream. Every event holds the whole view, so catching up is only a matter of reconnecting.
import { $ } from "./dom.js";
import { api, page } from "./fight.js";
import { released } from "./press.js";

const RETRY_MILLISECONDS = 2000;

export function listen(handlers) {
  let source, retry;

  function connect() {
    source?.close();
    clearTimeout(retry);
    // A browser allows a site six connections, so a tab in the background gives its own up.
    if (document.hidden) return;
    source = new EventSource(`${page}/live`);
    source.onopen = () => ($("#offline").hidden = true);
    source.onerror = async () => {
      $("#offline").hidden = false;
      if (source.readyState !== EventSource.CLOSED) return;
      retry = setTimeout(connect, RETRY_MILLISECONDS);
      const answer = await fetch(`${api}/view`).catch(() => null);
      if (answer?.status === 404) location.reload(); // the link has been ended, and the page will say so
    };
    for (const [name, handle] of Object.entries(handlers)) {
      source.addEventListener(name, async (event) => {
        await released();
        handle(JSON.parse(event.data));
      });
    }
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  connect();
}
