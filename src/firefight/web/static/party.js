// A player's page between fights. It turns into the table when the next one starts.
import { $, ask, redraw } from "./dom.js";
import { page } from "./fight.js";

const POLL_MILLISECONDS = 2000;

async function look() {
  const html = document.hidden ? null : await ask(`${page}/party`).catch(({ kind }) => (kind === "not_found" ? "" : null));
  if (html === "") return location.reload();
  if (html) redraw($("#sheet"), html);
  setTimeout(look, POLL_MILLISECONDS);
}

setTimeout(look, POLL_MILLISECONDS);
