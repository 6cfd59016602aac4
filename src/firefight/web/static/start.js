// The start page: opening a demo, a saved fight or the GM's own files.
import { $, ask, enter, on } from "./dom.js";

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
    return await ask(`${home}/files/${encodeURIComponent(file.name)}?replace=${replace}`, {
      method: "PUT",
      body: file,
    });
  } catch (problem) {
    if (problem.kind === "taken" && confirm(`${problem.message} Replace it?`)) return upload(file, true);
    throw problem;
  }
}

async function take(files) {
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

for (const type of ["dragover", "dragleave", "drop"]) {
  addEventListener(type, (event) => {
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop" && event.dataTransfer.files.length) take([...event.dataTransfer.files]);
  });
}

// The Back button can bring this page back just as it was left.
addEventListener("pageshow", () => (opening = false));
