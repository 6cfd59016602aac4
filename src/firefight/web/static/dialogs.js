// The dialogs: a combatant's overrides, every command as a form, and the players' links.
import { copy } from "./clipboard.js";
import { completionsOf } from "./command-box.js";
import { $, $$, ask, element, on, oneAtATime, redraw, tell } from "./dom.js";
import { api, fight, page } from "./fight.js";
import { send } from "./send.js";

const fetched = $("#fetched");
let editing = null;

const open = async (path) => show(await ask(`${page}/${path}`));

export function show(html) {
  tell("");
  document.body.append($("#toast"));
  fetched.replaceChildren();
  redraw(fetched, html);
  if (!fetched.open) fetched.showModal();
  if (!$("[autofocus]", fetched)) fetched.focus(); // and not its first button, which a stray Enter would press
}

const sheetOf = (id) => `sheet?name=${id}`;

const reloadSheet = oneAtATime(async () => {
  if (!editing) return;
  if (!fight.card(editing)) return fetched.close();
  const html = await ask(`${page}/${sheetOf(editing)}`);
  if (!editing) return;
  const [toast, scrolled] = [$("#toast"), $(".editing").scrollTop];
  redraw(fetched, html);
  fetched.append(toast);
  $(".editing").scrollTop = scrolled;
});

on("click", "[data-sheet]", async ({ dataset }) => {
  await open(sheetOf(dataset.sheet));
  editing = dataset.sheet;
});
fight.addEventListener("view", reloadSheet);

on("click", "[data-dialog]", async ({ dataset }) => {
  await (dataset.dialog === "players" ? openLinks() : open(dataset.dialog));
  const form = dataset.verb && $(`[data-word="${dataset.verb}"]:first-child`, fetched)?.closest("form");
  if (!form) return;
  turnTo(form.closest("[data-page]").dataset.page);
  $("input", form)?.focus();
});
on("click", "[data-show]", ({ dataset }) => $(`#${dataset.show}`).showModal());
on("click", "[data-close]", (button) => button.closest("dialog").close());
on("mousedown", "dialog", (dialog, event) => event.target === dialog && dialog.close());
for (const dialog of $$("dialog")) {
  dialog.addEventListener("close", () => {
    if (dialog === fetched) editing = null;
    if (dialog.contains($("#toast"))) document.body.append($("#toast"));
  });
}

function turnTo(number) {
  for (const part of $$("[data-page]", fetched)) {
    if (part.matches("button")) part.ariaPressed = part.dataset.page === number;
    else part.hidden = number !== null && part.dataset.page !== number;
  }
}

function filter({ value }) {
  const wanted = value.trim().toLowerCase();
  for (const sentence of $$(".sentence", fetched))
    sentence.hidden = !sentence.textContent.toLowerCase().includes(wanted);
  $(".none-found").hidden = $$(".sentence", fetched).some((sentence) => !sentence.hidden);
  turnTo(wanted ? null : "1");
}

on("input", "[data-filter]", filter);
on("click", "button[data-page]", ({ dataset }) => {
  if ($("[data-filter]")) filter(Object.assign($("[data-filter]"), { value: "" }));
  turnTo(dataset.page);
});

/** A form's words and fields, or as many as come before one of its blanks. */
function partsOf(form, blank = null) {
  const parts = $$("[data-word], input:not([type=checkbox]), select", form);
  const wanted = (part) => {
    const clause = part.closest(".optional");
    const control = clause && $("input", clause);
    return (
      !clause ||
      clause.contains(blank) ||
      (control.type === "checkbox" ? control.checked : control.value.trim())
    );
  };
  const read = ({ dataset: { word, slot }, value }) => word ?? (slot ? { slot, text: value } : value);
  const who = $("#who-acts", form.closest("dialog") ?? form)?.value;
  return [
    ...(who ? [{ who }] : []),
    ...JSON.parse(form.dataset.parts ?? "[]"),
    ...parts.slice(0, blank ? parts.indexOf(blank) : undefined).filter(wanted).map(read),
  ];
}

const inWords = (part) => (part.who ? fight.card(part.who)?.name + (part.slot ? "" : ":") : (part.text ?? part));

on("submit", "[data-sentence]", async (form, event) => {
  event.preventDefault();
  if (!(await send(partsOf(form), form.closest("[data-version]")?.dataset.version))) return;
  // It may have been drawn again meanwhile, still filled in.
  for (const twin of $$("form[data-key]")) if (twin.dataset.key === form.dataset.key) twin.reset();
  if (!editing) fetched.close();
});

on("change", "[data-set]", async (control) => {
  const before = control.defaultValue ?? $("[selected]", control)?.value;
  control.defaultValue = control.value; // no longer being typed, so a redraw shows what the rules made of it
  const value = "words" in control.dataset ? control.value : { slot: "VALUE", text: control.value };
  const parts = [...JSON.parse(control.dataset.parts), value];
  if (!(await send(parts))) control.value = control.defaultValue = before;
});

const suggestions = element("datalist", { id: "suggestions" });
document.body.append(suggestions);
on("focusin", 'input[data-slot]:not([list^="names"])', async (blank) => {
  blank.setAttribute("list", suggestions.id);
  suggestions.replaceChildren();
  const keywords = new Set($$("[data-word]", blank.form).map((word) => word.dataset.word));
  const found = (await completionsOf(`${partsOf(blank.form, blank).map(inWords).join(" ")} `)).filter(
    ({ text, replaces }) => !replaces && !keywords.has(text),
  );
  suggestions.replaceChildren(...found.map(({ text }) => element("option", { value: text })));
});

/** At the address that was last chosen, and at the same player's link if it is open already. */
async function openLinks() {
  const seat = fetched.open && $('.seats [aria-pressed="true"]', fetched)?.dataset.page;
  await open(`players?${new URLSearchParams({ address: localStorage.getItem("address") ?? "" })}`);
  if (seat) turnTo(seat);
}

on("change", "#address", async ({ value }) => {
  localStorage.setItem("address", value);
  await openLinks();
  $("#address").focus();
});
on("click", "[data-end]", async ({ dataset: { end, whose } }) => {
  if (!confirm(`${whose} link will stop working, and a new one will take its place. Go on?`)) return;
  await ask(`${api}/links/end`, { json: { link: end } });
  await openLinks();
  tell("The old link has been ended. This is the new one.");
});
on("click", "[data-copy]", ({ dataset }) => copy(dataset.copy));
on("click", "[data-renew]", async () => {
  if (!confirm("Every link to every fight and campaign here will stop working, and the players will need new ones. Go on?"))
    return;
  fight.renewing = true;
  try {
    location.assign(new URL((await ask(`${api}/links`, { json: {} })).gm).pathname);
  } catch (problem) {
    fight.renewing = false;
    throw problem;
  }
});
