// The editor at the table, for the GM. Each edit is a command, so the table's own undo takes it back.
import { $, on, tell } from "../dom.js";
import { fight, page } from "../fight.js";
import { onDrop, putTogether } from "../files.js";
import { surface } from "../map.js";
import { send } from "../send.js";
import { loadShown, shown } from "../table-map/shown.js";
import * as commands from "./commands.js";
import { Editor } from "./editor.js";

let version = null; // of the view whose map is shown, so that a command is refused if a name could have changed

async function ready() {
  await loadShown();
  ({ version } = fight);
}

async function thenShown(work) {
  const [before, done] = [version, await work];
  while (done && fight.version === before)
    await new Promise((resolve) => fight.addEventListener("view", resolve, { once: true }));
  await ready();
  return done;
}

const run = (parts) => thenShown(send(parts, version, { repeats: true }));

const editor = new Editor($("#editor"), surface, {
  ready,
  send: run,
  travel: (which) => run([which]),
  clear: () => run(["map clear"]),
  bring: (files) => thenShown(putTogether(`${page}/map`, files)),
  tokens: () => fight.cards.filter(({ aboard }) => !aboard),
  place: ({ id }, at) => run(commands.place({ slot: "NAME", who: id }, at)),
  leave: () => editor.close(),
});

function open() {
  if (shown.asPlayers) $("#as-players").click();
  if (document.body.classList.contains("no-map")) $("#map-switch").click();
  $('.tabs [data-tab="map"]').click();
  if (!editor.isOpen) editor.open();
  surface.svg.focus({ preventScroll: true });
}

surface.addEventListener("tool", () => {
  const { isOpen } = editor;
  if (!isOpen) editor.close(); // another tool may have been taken up in the middle of a wall
  document.body.classList.toggle("drawing", isOpen);
  document.body.classList.toggle("mapped", isOpen || document.body.classList.contains("mapped"));
  $("#editor").hidden = !isOpen;
  $("#draw-switch").ariaPressed = isOpen;
});
shown.addEventListener("change", () => (shown.asPlayers ? editor.close() : editor.mapChanged()));
on("click", "#draw-switch, #editor-done", () => (editor.isOpen ? editor.close() : open()));
onDrop((files, { target }) => {
  // It would be taken for a map, and shown to everyone.
  if (target.closest(".piece, .combatant") && files.length === 1 && files[0].type.startsWith("image/"))
    return tell("A portrait is given in the encounter builder. For a new map, drop it on the ground.", { error: true });
  open();
  editor.bring(files);
});
