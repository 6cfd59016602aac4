// The tools that change what is there: picking, moving and erasing.
import { between, LARGEST_TOKEN } from "../map/shapes.js";
import * as commands from "./commands.js";
import { featureAt, isNear, least, outline, same, tidy, toGrid } from "./pointing.js";
import { handles, handlesOf, lengths, sketch, snapMark } from "./sketches.js";

const TOKEN_REACH = 16; // pixels, at least
const reachOf = (camera, token) => Math.max(TOKEN_REACH, Math.min(token.half_width * camera.scale, LARGEST_TOKEN));

const minus = ([x, y], [otherX, otherY]) => [x - otherX, y - otherY];
const plus = ([x, y], [otherX, otherY]) => [x + otherX, y + otherY];

// Each of these begins a drag. It gives a function from the pointer to what would be, and how to make it so.

function draggingToken(editor, token) {
  return (pointer) => {
    const step = editor.stepFor(pointer);
    const at = step ? toGrid(pointer.at, step) : editor.camera.snapped(pointer.spot);
    const becomes = { kind: "token", points: [at], radius: reachOf(editor.camera, token) / editor.camera.scale };
    return { becomes, aim: { at, how: "grid" }, commit: () => editor.place(token, at, becomes) };
  };
}

function draggingRim(editor, zone) {
  return (pointer) => {
    const [step, reach] = [editor.stepFor(pointer) || 0.1, between(zone.points[0], pointer.at)];
    const radius = Math.max(0.1, toGrid([reach], step)[0]);
    const becomes = { ...zone, radius };
    const commit = () => editor.change(zone, (now) => commands.set(now, "radius", radius), becomes);
    return { becomes, measured: handlesOf(becomes), commit };
  };
}

function draggingPoint(editor, feature, index) {
  return (pointer) => {
    const aim = editor.snap(pointer, { except: feature });
    const points = feature.points.map((point) => (same(point, feature.points[index]) ? aim.at : point));
    const becomes = { ...feature, points };
    const commit = () => editor.change(feature, (now) => commands.movePoint(now, index, aim.at), becomes);
    const measured = outline(becomes).slice(Math.max(0, index - 1), index + 2);
    return { becomes, aim, measured, commit: same(aim.at, feature.points[index]) ? null : commit };
  };
}

/** The point nearest to the hand is the one that snaps. */
function draggingWhole(editor, feature, from) {
  const lead = least(feature.points, (point) => between(point, from));
  return (pointer) => {
    const aim = editor.snap({ ...pointer, at: plus(lead, minus(pointer.at, from)) }, { except: feature });
    const by = minus(aim.at, lead);
    const becomes = { ...feature, points: feature.points.map((point) => tidy(plus(point, by))) };
    const commit = () => editor.change(feature, (now) => commands.slide(now, by), becomes);
    return { becomes, aim, commit: same(aim.at, lead) ? null : commit };
  };
}

export class Select {
  #under = null;
  #follow = null;
  #drag = null;

  constructor(editor) {
    this.editor = editor;
  }

  get cursor() {
    return this.#under ? "move" : "";
  }

  #thingAt({ at }) {
    const { camera, picked, tokens, drawn } = this.editor;
    const grips = picked ? handlesOf(picked) : [];
    const grip = least(grips.filter((one) => isNear(camera, one, at)), (one) => between(one, at));
    if (grip) return { feature: picked, index: grips.indexOf(grip) };
    const token = least(tokens.filter((one) => isNear(camera, one.at, at, reachOf(camera, one))), (one) => between(one.at, at));
    const feature = featureAt(camera, drawn, at);
    return token ? { token } : feature ? { feature } : null;
  }

  hover(pointer) {
    this.#under = pointer && this.#thingAt(pointer);
  }

  grab(pointer) {
    const { editor } = this;
    this.hover(pointer);
    const { token, feature, index } = this.#under ?? {};
    // A zone can fill the screen, and a drag across it should still pan.
    if (!token && (!feature || (feature.kind === "zone" && feature !== editor.picked))) return false;
    if (token) this.#follow = draggingToken(editor, token);
    else if (index === undefined) this.#follow = draggingWhole(editor, feature, pointer.at);
    else if (feature.radius && index) this.#follow = draggingRim(editor, feature);
    else this.#follow = draggingPoint(editor, feature, index);
    return true;
  }

  drag(pointer) {
    this.#drag = this.#follow(pointer);
  }

  drop(pointer) {
    this.#follow(pointer).commit?.();
    this.cancel();
  }

  click(pointer) {
    this.editor.pick(this.#thingAt(pointer)?.feature);
  }

  cancel() {
    this.#drag = this.#under = null;
  }

  draw(camera, labels) {
    const { picked } = this.editor;
    if (this.#drag) {
      const { becomes, aim, measured = [] } = this.#drag;
      const marks = aim ? snapMark(camera, labels, aim) : [];
      return [sketch(camera, becomes, "new"), ...marks, ...lengths(camera, labels, measured)];
    }
    const under = this.#under?.feature;
    return [
      ...(under && under !== picked ? [sketch(camera, under, "under")] : []),
      ...(picked ? handles(camera, handlesOf(picked)) : []),
    ];
  }
}

export class Erase {
  #under = null;

  constructor(editor) {
    this.editor = editor;
  }

  get cursor() {
    return this.#under ? "pointer" : "";
  }

  hover(pointer) {
    this.#under = pointer && featureAt(this.editor.camera, this.editor.drawn, pointer.at);
  }

  click(pointer) {
    this.hover(pointer);
    if (this.#under) this.editor.change(this.#under, commands.erase);
    this.#under = null;
  }

  draw(camera) {
    return this.#under ? [sketch(camera, this.#under, "doomed")] : [];
  }
}
