// Files that are dropped on a page, and sending them to the table.
import { ask, Problem } from "./dom.js";

const LARGEST = Number(document.documentElement.dataset.largestUpload);

/** The page has the class `dropping` while files are over it. `take` is given them, and the drop's event. */
export function onDrop(take) {
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault(); // or the browser would leave the page for the file
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop" && event.dataTransfer.files.length) take([...event.dataTransfer.files], event);
    });
  }
}

/** Refused here, since a browser reports a refusal that comes in mid-upload as a lost connection. */
export async function put(address, files) {
  const body = new Blob(files);
  if (body.size > LARGEST) {
    const [size, most] = [body.size, LARGEST].map((bytes) => `${Math.ceil(bytes / 1e6)} MB`);
    throw new Problem({ error: `That is too large, at ${size}. The limit is ${most}.` });
  }
  return ask(address, { method: "PUT", body });
}

/** In one request, so that either all are kept or none is. */
export function putTogether(address, files) {
  const query = new URLSearchParams(files.flatMap(({ name, size }) => [["name", name], ["size", size]]));
  return put(`${address}?${query}`, files);
}
