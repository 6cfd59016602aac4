// The map editor, in the encounter builder and at the table. It turns gestures into `map` commands for its host:
//
//   send(parts)        runs one, and resolves to whether it was done once the surface shows the outcome
//   ready()            resolves once the surface shows the map as it now is
//   travel(which)      "undo" or "redo"
//   bring(files)       a new map; resolves to { notes, unscaled }
//   clear()            takes everything off the map
//   leave()            optional: what Escape does when there is nothing else to let go of
//   tokens()           the combatants that can be dragged, each with `at`
//   place(token, at)   as `send`
import { $, tell } from "../dom.js";
import { between } from "../map/shapes.js";
import * as commands from "./commands.js";
import { Panel } from "./panel.js";
import { gridStep, snap } from "./pointing.js";
import { sketch } from "./sketches.js";
import { TOOLS } from "./toolbox.js";

const ALIKE = 0.002; // metres: what rounding leaves between a shape as it was sent and as it comes back
const isAlike = (one, other) =>
  one.kind === other.kind &&
  one.points.length === other.points.length &&
  Math.abs((one.radius ?? 0) - (other.radius ?? 0)) < ALIKE &&
  one.points.every((point, at) => between(point, other.points[at]) < ALIKE);

export class Editor {
  picked = null;
  choice = TOOLS[0];
  #tool = null;
  #queue = Promise.resolve();
  #pending = new Set(); // shapes that have been sent, and that the map does not show yet
  #waiting = 0;
  #panning = false;

  constructor(root, surface, host) {
    Object.assign(this, { surface, host, camera: surface.camera });
    this.panel = new Panel(root, this);
    // Before the page's own shortcuts, which use some of the same letters.
    document.addEventListener("keydown", (event) => this.isOpen && this.#key(event), { capture: true });
    document.addEventListener("keyup", ({ key }) => key === " " && (this.#panning = false));
    surface.svg.addEventListener("contextmenu", (event) => this.#tool?.finish?.() && event.preventDefault());
  }

  get isOpen() {
    return this.surface.tool === this;
  }

  open() {
    this.surface.use(this);
    this.takeUp(this.choice);
    this.mapChanged();
  }

  close() {
    this.#tool?.finish?.();
    this.#tool = null;
    if (this.isOpen) this.surface.use(null);
  }

  takeUp(choice) {
    this.#tool?.finish?.();
    this.choice = choice;
    this.#tool = new choice.Tool(this, choice.makes);
    this.panel.showTool(choice);
    this.surface.redraw();
  }

  /** For the host to call whenever the surface shows a new map. */
  mapChanged() {
    if (this.picked && !this.#pending.has(this.picked)) this.pick(this.#asItIsNow(this.picked));
    this.panel.showMap(this.surface.map);
  }

  // What the tools ask for.

  get drawn() {
    return this.surface.map?.features ?? [];
  }

  get features() {
    return [...this.drawn, ...[...this.#pending].filter(({ kind }) => kind !== "token" && kind !== "gap")];
  }

  get tokens() {
    return this.host.tokens();
  }

  /** Of the grid, in metres, or 0 while snapping is off. */
  stepFor({ event }) {
    return this.panel.snaps === event.shiftKey ? 0 : gridStep(this.camera, this.surface.map);
  }

  snap(pointer, { also = [], except = null } = {}) {
    const step = this.stepFor(pointer);
    if (!step) return { at: pointer.at.map((metres) => +metres.toFixed(2)), how: "free" };
    const features = [...this.features.filter((one) => one !== except), { kind: "zone", points: also }];
    return snap(this.camera, features, pointer.at, step);
  }

  pick(feature = null) {
    const changed = JSON.stringify(feature) !== JSON.stringify(this.picked);
    this.picked = feature;
    if (changed) this.panel.showPicked(feature);
    this.surface.redraw();
  }

  /** It is picked at once, so that it can be named while the command is on its way. */
  add(shape, parts) {
    this.pick(shape.kind === "gap" ? null : shape);
    return this.#edit(() => this.host.send(parts), shape);
  }

  /** The feature is looked up again when its turn comes, since by then it may have another name, or be gone. */
  change(feature, commandFor, becomes = null) {
    const send = () => {
      const now = this.#asItIsNow(feature);
      if (!now) tell("That has been moved or erased meanwhile, so nothing was done.", { error: true });
      return now && this.host.send(commandFor(now));
    };
    if (becomes) this.pick(becomes);
    return this.#edit(send, becomes, feature);
  }

  place(token, at, becomes) {
    return this.#edit(() => this.host.place(token, at), becomes);
  }

  askForLength(ends) {
    this.panel.askForLength(async (metres) => {
      if (!(await this.run(commands.scale(ends, metres)))) return;
      this.takeUp(TOOLS[0]);
      this.surface.fit();
    });
  }

  // What the panel asks for.

  run(parts) {
    return this.#edit(() => this.host.send(parts));
  }

  clear() {
    return this.#edit(() => this.host.clear());
  }

  travel(which) {
    if (which === "undo" && this.#tool.takeBack?.()) return this.surface.redraw();
    return this.#edit(() => this.host.travel(which));
  }

  async bring(files) {
    if (!files.length) return;
    const brought = await this.#edit(() => this.panel.whileReading(files, this.host.bring(files)));
    this.welcome(brought);
    tell("Drag everyone to their places on the new map. Undo brings the last one back.");
  }

  welcome({ notes, unscaled }) {
    this.panel.showNotes(notes);
    this.takeUp(TOOLS.find(({ needsPicture }) => Boolean(needsPicture) === unscaled));
    this.surface.fit();
  }

  // As the surface's tool, it passes the pointer on.

  get cursor() {
    return this.#panning ? "" : this.#tool?.cursor;
  }

  grab(pointer) {
    this.camera.following = false; // or the ground would shift under the hand as the map grows
    this.surface.svg.focus({ preventScroll: true });
    return !this.#panning && this.#tool.grab?.(pointer);
  }

  drag = (pointer) => this.#tool.drag(pointer);
  drop = (pointer) => this.#tool.drop(pointer);
  click = (pointer) => this.#panning || this.#tool.click(pointer);
  hover = (pointer) => this.#tool.hover(pointer);
  cancel = () => this.#tool?.cancel?.();

  draw(camera, labels) {
    return [
      ...(this.picked ? [sketch(camera, this.picked, "picked")] : []),
      ...[...this.#pending].map((shape) => sketch(camera, shape, "new")),
      ...(this.#tool?.draw(camera, labels) ?? []),
    ];
  }

  /** One at a time, each on the map as the one before left it. `shape` is what it should make, from `before`. */
  #edit(work, shape = null, before = null) {
    const inTurn = async () => {
      try {
        await this.host.ready();
        return await work();
      } finally {
        this.#pending.delete(shape);
        const wasPicked = shape && this.picked === shape && before;
        if (wasPicked && !this.#asItIsNow(shape)) this.pick(before);
        this.mapChanged();
        this.panel.showPicked(this.picked); // or a box could still hold what was refused
        this.panel.busy = --this.#waiting > 0;
      }
    };
    if (shape) this.#pending.add(shape);
    this.panel.busy = ++this.#waiting > 0;
    const turn = this.#queue.then(inTurn);
    this.#queue = turn.catch(() => {});
    return turn.then((done) => done); // a promise of its own, so that a failure is still told to the user
  }

  #asItIsNow(feature) {
    const there = this.drawn.filter((one) => isAlike(one, feature));
    return there.find(({ name }) => name === feature.name) ?? there.at(-1);
  }

  #key(event) {
    const { target, shiftKey, altKey } = event;
    const key = event.key.toLowerCase();
    const inABox = target.matches("input:not([type=checkbox]), select, textarea");
    if ($("dialog[open]") || altKey) return;
    if (inABox) {
      if (!this.panel.holds(target) || !["enter", "escape"].includes(key)) return;
      if (target.form.matches(".length") && key === "enter") return;
      if (key === "escape") target.onchange = null; // which leaving the box would set off
      this.surface.svg.focus({ preventScroll: true });
      if (key === "escape") this.panel.showPicked(this.picked);
    } else if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      this.travel(key === "y" || shiftKey ? "redo" : "undo");
    } else if (target.matches("button, input, summary, a") && [" ", "enter"].includes(key)) return;
    else if (!this.#shortcut(key, shiftKey)) return;
    event.preventDefault();
    event.stopPropagation();
    this.surface.redraw();
  }

  #shortcut(key, shifted) {
    const choice = TOOLS.find((one) => one.key === key);
    if (choice) this.panel.press(choice);
    else if (key === " ") this.#panning = true;
    else if (key === "u") this.travel(shifted ? "redo" : "undo");
    else if (key === "f") this.surface.fit();
    else if (key === "n") this.panel.askForName();
    else if (key === "enter") this.#tool.finish?.() || this.panel.askForName();
    else if (key === "escape") this.#stepBack();
    else if (key === "delete" || key === "backspace")
      this.#tool.takeBack?.() || (this.picked && this.change(this.picked, commands.erase));
    else return false;
    return true;
  }

  #stepBack() {
    if (this.#tool.finish?.()) return;
    if (this.choice !== TOOLS[0]) this.takeUp(TOOLS[0]);
    else if (this.picked) this.pick();
    else this.host.leave?.();
  }
}
