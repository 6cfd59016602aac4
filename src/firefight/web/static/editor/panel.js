// The editor's panel: its tools, its forms and its notes. The markup is in parts/editor.html.
import { $, $$, element } from "../dom.js";
import { shape } from "../map/shapes.js";
import { showProperties } from "./properties.js";
import { TOOLS } from "./toolbox.js";

export class Panel {
  #root;
  #editor;
  #buttons = new Map();

  constructor(root, editor) {
    [this.#root, this.#editor] = [root, editor];
    for (const choice of TOOLS) this.#buttons.set(choice, this.#button(choice));
    $(".toolbox", root).append(...this.#buttons.values());
    for (const button of $$("[data-travel]", root)) button.onclick = () => editor.travel(button.dataset.travel);
    $(".clear", root).onclick = () => editor.clear();
    $(".notes button", root).onclick = () => this.showNotes([]);
    $(".fog", root)?.addEventListener("change", ({ target }) => editor.run([target.checked ? "fog on" : "fog off"]));
    $("[type=file]", root).onchange = ({ target }) => editor.bring([...target.files]).finally(() => (target.value = ""));
    root.onsubmit = (event) => event.preventDefault();
    // After a click, Enter and the space bar are for the map again, and not for the button.
    root.onclick = ({ target, detail }) => detail && target.closest("button, .switch") && editor.surface.svg.focus({ preventScroll: true });
  }

  get snaps() {
    return $(".snaps", this.#root).checked;
  }

  set busy(value) {
    this.#root.ariaBusy = value;
  }

  holds(control) {
    return this.#root.contains(control);
  }

  press(choice) {
    if (!this.#buttons.get(choice).hidden) this.#editor.takeUp(choice);
  }

  showTool(chosen) {
    for (const [choice, button] of this.#buttons) button.ariaPressed = choice === chosen;
    $(".how", this.#root).textContent = chosen.hint;
    $(".length", this.#root).hidden = true;
  }

  showMap(map) {
    for (const [{ needsPicture }, button] of this.#buttons) button.hidden = Boolean(needsPicture && !map?.picture);
    $(".clear", this.#root).hidden = Boolean(map && !map.picture && !map.features.length);
    for (const fog of $$(".fog", this.#root)) fog.checked = Boolean(map?.fog);
  }

  showPicked(feature) {
    const game = { darkness: "darkness" in this.#root.dataset };
    const change = (commandFor, becomes) => this.#editor.change(feature, commandFor, becomes);
    showProperties($(".properties", this.#root), feature, game, change);
  }

  showNotes(notes) {
    $(".notes", this.#root).hidden = !notes.length;
    const withCode = (note) => note.split("`").map((part, at) => (at % 2 ? element("code", {}, part) : part));
    $(".notes ul", this.#root).replaceChildren(...notes.map((note) => element("li", {}, ...withCode(note))));
  }

  askForName() {
    const box = $(".properties [name=name]", this.#root);
    box?.focus();
    box?.select();
  }

  askForLength(then) {
    const form = Object.assign($(".length", this.#root), { hidden: false });
    form.onsubmit = () => then(form.metres.valueAsNumber);
    form.metres.focus();
    form.metres.select();
  }

  async whileReading(files, work) {
    const note = Object.assign($(".reading", this.#root), { textContent: `Reading ${files[0].name}…` });
    return work.finally(() => (note.textContent = ""));
  }

  #button(choice) {
    const { name, key, icon } = choice;
    return element(
      "button",
      { type: "button", className: "quiet", ariaKeyShortcuts: key, onclick: () => this.#editor.takeUp(choice) },
      shape("svg", { class: "icon", viewBox: "0 0 20 20", "aria-hidden": true }, shape("path", { d: icon })),
      name,
      element("kbd", { ariaHidden: true }, key.toUpperCase()),
    );
  }
}
