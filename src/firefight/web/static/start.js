// The start page: opening a demo, a saved fight or the GM's own files.
import { $, ask, enter, on, tell } from "./dom.js";
import { onDrop, put, putTogether } from "./files.js";

const { home } = document.body.dataset;
let opening = false;

async function open(json) {
  if (opening) return;
  opening = true;
  try {
    enter(
      await ask(`${home}/fights`, {
        json: { ...json, ...Object.fromEntries(new FormData($("#survivors") ?? undefined)) },
      }),
    );
  } catch (problem) {
    opening = false;
    throw problem;
  }
}

async function upload(file, replace = false) {
  try {
    return await put(`${home}/files/${encodeURIComponent(file.name)}?replace=${replace}`, [file]);
  } catch (problem) {
    if (problem.kind === "taken" && confirm(`${problem.message} Replace it?`)) return upload(file, true);
    throw problem;
  }
}

/** A Foundry scene is JSON, as an encounter or a character may be. */
async function isPartOfAMap(file) {
  if (!/\.json$/i.test(file.name)) return /\.(dd2vtt|uvtt|df2vtt|png|jpe?g|webp|gif|bmp)$/i.test(file.name);
  const text = await file.slice(0, 1e7).text();
  return /"(walls|line_of_sight)"\s*:/.test(text) && !/"(combatants|rosters?)"\s*:/.test(text);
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
  if ((await Promise.all(files.map(isPartOfAMap))).every(Boolean)) return bringMap(files);
  const saved = [];
  for (const file of files) saved.push(await upload(file));
  const main = saved.find((one) => one.opens);
  // Opening a file that is not an encounter is the way to hear what is wrong with it.
  if (main || !saved.every((one) => one.listed))
    return open({ file: (main ?? saved.find((one) => !one.listed)).file });
  location.reload();
}

on("click", "[data-example]", ({ dataset }) => open({ example: dataset.example }));
on("click", "[data-file]", ({ dataset }) => open({ file: dataset.file }));
on("submit", "#survivors", (_, event) => event.preventDefault());
on(
  "change",
  "#files",
  (input) => input.files.length && take([...input.files]).finally(() => (input.value = "")),
);

onDrop(take);

// The Back button can bring this page back just as it was left.
addEventListener("pageshow", () => (opening = false));
