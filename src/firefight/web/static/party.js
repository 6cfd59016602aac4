// A player's page between fights. It turns into the table when the next one starts.
import { $, ask, redraw } from "./dom.js";
import { page } from "./fight.js";
import { poll } from "./live.js";

poll(async () => {
  const html = await ask(`${page}/party`);
  if (html) redraw($("#sheet"), html);
  else location.reload();
});
