// The start page, and a campaign's: opening a demo, a saved fight or the GM's own files.
import { $, ask, enter, on, tell, tellWarnings } from "./dom.js";
import { onDrop, put, putTogether } from "./files.js";
import "./listings.js";

const { home } = document.body.dataset;
let opening = false;

async function open(json, { what = "fights", warnings = [] } = {}) {
  if (opening) return;
  opening = true;
  try {
    const opened = await ask(`${home}/${what}`, { json });
    enter({ ...opened, warnings: [...warnings, ...opened.warnings] });
  } catch (problem) {
    opening = false;
    throw problem;
  }
}

/** A Foundry scene is JSON, as an encounter or a character may be. */
async function isPartOfAMap(file) {
  if (!/\.json$/i.test(file.name)) return /\.(dd2vtt|uvtt|df2vtt|png|jpe?g|webp|gif|bmp)$/i.test(file.name);
  const text = await file.slice(0, 1e7).text();
  return /"(walls|line_of_sight)"\s*:/.test(text) && !/"(combatants|rosters?|steps|stats)"\s*:/.test(text);
}

async function bringMap(files) {
  tell(`Reading ${files[0].name}…`);
  const brought = await putTogether(`${home}/maps`, files);
  tell("");
  $("#brought b").textContent = brought.map.file;
  $("#brought").onclick = ({ target }) => target.closest("a") && sessionStorage.setItem("brought map", JSON.stringify(brought));
  $("#brought").hidden = false;
  $("#brought a").focus();
}

async function take(files) {
  const packed = files.find(({ name }) => /\.campaign$/i.test(name));
  if (packed) return enter(await put(`${home}/campaigns/${encodeURIComponent(packed.name)}`, [packed]));
  if ((await Promise.all(files.map(isPartOfAMap))).every(Boolean)) return bringMap(files);
  const { file, page, warnings } = await putTogether(`${home}/files`, files);
  return file ? open({ file }, { warnings }) : enter({ page, warnings });
}

on("click", "[data-example]", ({ dataset }) => open({ example: dataset.example }));
on("click", "[data-file]", ({ dataset }) => open({ file: dataset.file }));
on("click", "[data-carry-on]", ({ dataset }) => open({ fight: dataset.carryOn }, { what: "campaigns" }));
on("submit", "#new-campaign", (form, event) => {
  event.preventDefault();
  return open(Object.fromEntries(new FormData(form)), { what: "campaigns" });
});
on(
  "change",
  "#files",
  (input) => input.files.length && take([...input.files]).finally(() => (input.value = "")),
);

onDrop(take);
tellWarnings();

// The Back button can bring this page back just as it was left.
addEventListener("pageshow", () => (opening = false));
