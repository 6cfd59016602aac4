// Lists of campaigns, fights and files: searching, renaming, deleting and the bin.
import { $, $$, ask, element, on, tell } from "./dom.js";

const { home } = document.body.dataset;

/** The page is loaded again to show the change, and then says what it was. */
function changed(words, binned = "") {
  sessionStorage.setItem("changed", JSON.stringify({ words, binned, searched: $("#search")?.value ?? "" }));
  location.reload();
}

async function restore(number) {
  const { file } = await ask(`${home}/bin/${number}`, { json: {} });
  changed(`${file} is back.`);
}

function search(text) {
  const words = text.toLowerCase().split(" ");
  const rows = $$("[data-searched] > li");
  for (const row of rows) row.hidden = !words.every((word) => row.firstElementChild?.textContent.toLowerCase().includes(word));
  for (const list of $$("[data-searched]")) list.hidden = !$("li:not([hidden])", list);
  $("#none-found").hidden = rows.some((row) => !row.hidden);
}

on("input", "#search", ({ value }) => search(value));

on("click", "[data-rename]", (button) => {
  $(".renaming")?.remove();
  const { rename: file, title } = button.dataset;
  const box = element("input", { value: title, ariaLabel: "Its new title", required: true, maxLength: 100 });
  const form = element("form", { className: "renaming" }, box, element("button", { className: "small" }, "Rename"));
  box.addEventListener("keydown", ({ key }) => key === "Escape" && (form.remove(), button.focus()));
  form.onsubmit = async (event) => {
    event.preventDefault();
    await ask(`${home}/rename`, { json: { file, title: box.value } });
    $("#search").value = ""; // or the old title's words would hide the new one
    changed(`${title} is now ${box.value}.`);
  };
  button.closest("li").append(form);
  box.focus();
  box.select();
});

on("click", "[data-delete]", async ({ dataset: { delete: file } }) => {
  const { number } = await ask(`${home}/bin`, { json: { file } });
  changed(`${file} is in the bin.`, number);
});
on("click", "[data-restore]", ({ dataset }) => restore(dataset.restore));
on("click", "#empty-bin", async () => {
  if (!confirm("Everything in the bin will be gone for good. Go on?")) return;
  await ask(`${home}/bin`, { method: "DELETE" });
  changed("The bin is empty.");
});

const last = JSON.parse(sessionStorage.getItem("changed"));
sessionStorage.removeItem("changed");
if (last) tell(last.words, { action: last.binned && { label: "Undo", run: () => restore(last.binned) } });
if (last?.searched && $("#search")) search(($("#search").value = last.searched));
