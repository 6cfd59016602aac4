// A map on any <svg> that fills a box of its own: its camera, its terrain, and the tool that has the pointer.
// It knows nothing of the table. The page needs map.css.
//
//   const surface = new Surface(svg, { draw: (camera, labels) => [shapes, in pixels] });
//   surface.show(map, pictureAddress);
//   surface.use(tool); // and null to put it down
//
// A tool has any of these. A pointer is { at: metres, spot: pixels, event }. The map is redrawn after each call.
//
//   grab(pointer)         a press: true takes the drag that may follow, which otherwise pans
//   drag(pointer)         it has moved, past a wobble
//   drop(pointer)         it is let go, after a drag
//   click(pointer)        it is let go where it was pressed
//   hold(pointer)         it has stayed pressed and still; no click follows
//   hover(pointer)        a mouse moves with no button down; null when it leaves
//   cancel()              a second finger, Escape in a drag, or the tool is put down
//   key(event)            while the map has the focus: true if the tool used it
//   draw(camera, labels)  shapes in pixels, on top of the rest
//   cursor                a CSS cursor
//
// Two fingers, the wheel and the middle button always move the camera.
import { Camera } from "./camera.js";
import { featureNames, Labels, namesOf, scaleBar } from "./labels.js";
import { along, between } from "./shapes.js";
import { extent, Terrain } from "./terrain.js";

const [MOUSE_WOBBLE, FINGER_WOBBLE] = [5, 12]; // pixels
const PLAYABLE_SCALE = 10; // pixels to a metre
const HOLD_MILLISECONDS = 600;
const PANS = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] };
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

/** It announces "tool" when one is taken up or put down. */
export class Surface extends EventTarget {
  camera = new Camera();
  terrain = new Terrain();
  map = null;
  tool = null;
  #options;
  #names = [];
  #touches = new Map();
  #press = null;
  #frame = null;

  /** `usualTool` has the pointer when no other does. `subject` gives points to keep in view, besides the map. */
  constructor(svg, { draw = () => [], usualTool = {}, subject = () => [] } = {}) {
    super();
    this.svg = svg;
    this.#options = { draw, usualTool, subject };
    svg.classList.add("surface");
    svg.before(this.terrain.svg);
    svg.addEventListener("pointerdown", (event) => this.#down(event));
    svg.addEventListener("pointermove", (event) => this.#move(event));
    svg.addEventListener("pointerup", (event) => this.#up(event));
    svg.addEventListener("pointercancel", (event) => this.#touches.delete(event.pointerId) && this.#cancel());
    svg.addEventListener("pointerleave", () => this.#tell("hover", null));
    svg.addEventListener("contextmenu", (event) => this.#press && event.preventDefault());
    svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    svg.addEventListener("keydown", (event) => this.#key(event));
    new ResizeObserver(() => this.#resize()).observe(svg.parentElement);
  }

  /** `map` is as `GET /map` gives it, or null for open ground. The camera stays where it is. */
  show(map, pictureAddress) {
    this.map = map;
    this.#names = namesOf(map);
    this.terrain.show(map, pictureAddress);
    this.redraw();
  }

  use(tool) {
    this.#cancel();
    this.tool = tool;
    this.dispatchEvent(new Event("tool"));
  }

  /** If all that the players have explored would be too small to play on, it shows the subject alone. */
  fit() {
    const { camera } = this;
    const drawn = extent(this.map);
    const margins = drawn.length ? [Math.min(32, camera.width / 20), 28] : [Math.min(110, camera.width / 6), camera.height * 0.14];
    const subject = this.#options.subject();
    camera.fit([...drawn, ...subject], margins);
    if (this.map?.explored && camera.scale < PLAYABLE_SCALE) {
      camera.fit(subject, [48, 64]);
      camera.scale = Math.min(camera.scale, 1.5 * PLAYABLE_SCALE);
    }
    this.redraw();
  }

  zoom(times) {
    this.camera.zoom(times);
    this.redraw();
  }

  /** Once in the next frame, however often it is asked. */
  redraw() {
    this.#frame ??= requestAnimationFrame(() => this.drawNow());
  }

  drawNow() {
    cancelAnimationFrame(this.#frame);
    this.#frame = null;
    const { camera, svg } = this;
    if (!camera.width) return;
    const labels = new Labels(camera);
    const scale = scaleBar(camera, labels);
    const drawn = [...this.#options.draw(camera, labels), ...(this.#inHand.draw?.(camera, labels) ?? [])];
    this.terrain.follow(camera);
    svg.style.cursor = this.#inHand.cursor ?? "";
    svg.replaceChildren(...featureNames(camera, labels, this.#names), ...drawn, ...scale);
  }

  get #inHand() {
    return this.tool ?? this.#options.usualTool;
  }

  #tell(what, detail) {
    if (!this.#inHand[what]) return false;
    this.redraw();
    return this.#inHand[what](detail);
  }

  #pointer(event) {
    const { left, top } = this.svg.getBoundingClientRect();
    const spot = [event.clientX - left, event.clientY - top];
    return { spot, at: this.camera.toGround(spot), event };
  }

  #cancel() {
    this.#press = null;
    this.#tell("cancel");
    this.redraw();
  }

  #down(event) {
    if (event.button > 1) return;
    const pointer = this.#pointer(event);
    this.svg.setPointerCapture(event.pointerId);
    if (event.isPrimary) this.#touches.clear(); // in case one lifted unseen
    this.#touches.set(event.pointerId, pointer.spot);
    if (this.#touches.size > 1) this.#cancel();
    const forTheCamera = this.#touches.size > 1 || event.button === 1;
    const press = { start: pointer.spot, moved: forTheCamera, grabbed: !forTheCamera && this.#tell("grab", pointer) };
    this.#press = press;
    setTimeout(() => {
      if (this.#press === press && !press.moved && this.#inHand.hold) press.held = this.#tell("hold", pointer) !== false;
    }, HOLD_MILLISECONDS);
  }

  #move(event) {
    const [pointer, before, press] = [this.#pointer(event), this.#touches.get(event.pointerId), this.#press];
    const { spot } = pointer;
    if (!before) return this.#tell("hover", pointer);
    if (!press) return;
    press.moved ||= between(spot, press.start) > wobble(event);
    if (!press.moved) return;
    this.#touches.set(event.pointerId, spot);
    const other = [...this.#touches].find(([id]) => id !== event.pointerId)?.[1];
    if (press.grabbed) return this.#tell("drag", pointer);
    const [from, to] = [before, spot].map((one) => along(one, other ?? one, 0.5));
    this.camera.pan(to[0] - from[0], to[1] - from[1]);
    if (other) this.camera.zoom(between(spot, other) / (between(before, other) || 1), to);
    this.redraw();
  }

  #up(event) {
    const press = this.#press;
    if (!this.#touches.delete(event.pointerId) || this.#touches.size || !press) return;
    this.#press = null;
    if (press.moved && press.grabbed) this.#tell("drop", this.#pointer(event));
    else if (!press.moved && !press.held) this.#tell("click", this.#pointer(event));
  }

  #wheel(event) {
    event.preventDefault();
    this.camera.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), this.#pointer(event).spot);
    this.redraw();
  }

  #key(event) {
    const { key, ctrlKey, metaKey } = event;
    if (key === "Escape" && this.#press?.grabbed) this.#cancel();
    else if (!this.#tell("key", event)) {
      if (ctrlKey || metaKey) return;
      if (key in PANS) this.camera.pan(...PANS[key]);
      else if (key in ZOOMS) this.camera.zoom(ZOOMS[key]);
      else return;
    }
    event.preventDefault();
    event.stopPropagation();
    this.redraw();
  }

  #resize() {
    const { camera } = this;
    ({ clientWidth: camera.width, clientHeight: camera.height } = this.svg.parentElement);
    if (camera.following) this.fit();
    this.drawNow();
  }
}

/** How far a pointer may stray, in pixels, and still have stayed where it was. */
export const wobble = ({ pointerType }) => (pointerType === "mouse" ? MOUSE_WOBBLE : FINGER_WOBBLE);
