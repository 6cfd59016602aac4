// A campaign's page. Its commands and dialogs are the table's own, sent to the party.
import "./dialogs.js";
import { $, $$, ask, element, on, oneAtATime, redraw, tell } from "./dom.js";
import { fight, page } from "./fight.js";
import { poll } from "./live.js";
import { offerPlans } from "./plan.js";
import { send } from "./send.js";
import { withNotices } from "./slow-forecast.js";
import "./start.js";

const { home } = document.body.dataset;
let ticked = []; // encounters, in the order that they are to be fought
let forecast = { version: null, html: "" };

function show({ version, regions, cards }) {
  const moved = version !== fight.version;
  Object.assign(fight, { version, cards });
  for (const [name, html] of Object.entries(regions)) redraw($(`#${name}`), html);
  showPlan();
  if (!moved) return;
  $("#story").scrollTop = $("#story").scrollHeight;
  fight.announce("view");
}

const refresh = oneAtATime(async () => show(await ask(`${page}/view`)));

function showPlan() {
  const boxes = $$('#plan [name="files"]');
  ticked = ticked.filter((file) => boxes.some((box) => box.value === file));
  for (const box of boxes) {
    box.checked = ticked.includes(box.value);
    $(".turn", box.parentElement).textContent = box.checked && ticked.length > 1 ? `fight ${ticked.indexOf(box.value) + 1}` : "";
  }
  // A forecast is of the party as it stood.
  redraw($("#run"), forecast.version === fight.version ? forecast.html : "");
}

const undo = { label: "Undo", run: () => send(["undo"]) };

async function report({ lines, saved }) {
  await refresh();
  Object.assign($("#answer"), { hidden: saved || !lines.length, textContent: saved ? "" : lines.join("\n") });
  const isTravel = /^(Undone|Redone)/.test(lines[0]);
  if (saved) tell(lines.slice(0, 6).join("\n"), { action: !isTravel && undo });
}

fight.addEventListener("done", ({ detail }) => report(detail));
on("click", "button[data-parts]", ({ dataset }) => send(JSON.parse(dataset.parts)));
on("click", "[data-do]", ({ dataset }) => send([dataset.do], null, { repeats: true }));
on("click", "[data-post]", async ({ dataset: { post, about } }) =>
  report(await ask(`${page}/${post}`, { json: about ? { file: about } : {} })),
);

on("change", '#plan [name="files"]', ({ value, checked }) => {
  ticked = checked ? [...ticked, value] : ticked.filter((file) => file !== value);
  showPlan();
});

on("submit", "#plan", async (form, event) => {
  event.preventDefault();
  if (!ticked.length) return tell("Tick the encounters first, in the order that they will be fought.");
  const { version } = fight;
  const shown = (html) => ((forecast = { version, html }), showPlan());
  const hint = (words) => shown(element("p", { className: "hint" }, words).outerHTML);
  hint("Playing them out…");
  let html = "";
  try {
    html = await withNotices(home, ask(`${page}/run`, { json: { files: ticked, rest: form.elements.rest.value } }), hint);
  } finally {
    shown(html);
  }
});

offerPlans((wanted, hint, { dataset }) =>
  withNotices(home, ask(`${page}/plan`, { json: { ...wanted, file: dataset.plan } }), hint),
);

show(JSON.parse($("#view").textContent));
poll(refresh); // for what a terminal or another tab has done
