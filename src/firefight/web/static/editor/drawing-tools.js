// The tools that put something new on the map. Each is a tool for a Surface, made afresh when it is taken up.
import { between } from "../map/shapes.js";
import * as commands from "./commands.js";
import { isNear, legAt, same, stretchOf } from "./pointing.js";
import { handles, lengths, sketch, snapMark } from "./sketches.js";

const USUAL_OPENING = 2; // metres
const SAME_SPOT = 3; // pixels, which a hand strays between two clicks while snapping is off

/** Two points, from one drag or from two clicks. A subclass says what they make. */
class Span {
  cursor = "crosshair";
  points = []; // those that are fixed
  #pressed = null;
  aim = null; // where the next would go

  constructor(editor, { kind, words = kind, cover }) {
    Object.assign(this, { editor, kind, words, cover });
  }

  hover(pointer) {
    this.aim = pointer && this.editor.snap(pointer, { also: this.points });
  }

  grab(pointer) {
    this.hover(pointer);
    this.#pressed = this.aim.at;
    return true;
  }

  drag(pointer) {
    if (!this.points.length) this.points = [this.#pressed];
    this.hover(pointer);
  }

  drop(pointer) {
    this.hover(pointer);
    this.add(this.aim.at);
  }

  click(pointer) {
    this.hover(pointer);
    this.add(this.aim.at);
  }

  cancel() {
    if (this.points.length < 2) this.points = [];
  }

  add(at) {
    if (!this.points.length) return (this.points = [at]);
    const ends = [this.points.pop(), at];
    if (!same(...ends)) this.make(ends);
  }

  /** Ends what is in the making. True if there was anything. */
  finish() {
    return this.points.splice(0).length > 0;
  }

  takeBack() {
    return Boolean(this.points.pop());
  }

  make(ends) {
    this.editor.add(this.shapeOf(ends), commands.draw(this.words, ends, this.cover === "heavy" ? "heavy" : ""));
  }

  shapeOf(points) {
    return { kind: this.kind, cover: this.cover, points };
  }

  measured(points) {
    return points.slice(-2);
  }

  draw(camera, labels) {
    const points = [...this.points, ...(this.aim ? [this.aim.at] : [])];
    const begun = this.points.length && points.length > 1;
    return [
      ...(begun ? [sketch(camera, this.shapeOf(points), "new")] : []),
      ...handles(camera, this.points),
      ...(begun ? lengths(camera, labels, this.measured(points)) : []),
      ...(this.aim ? snapMark(camera, labels, this.aim) : []),
    ];
  }
}

/** Click by click. A drag makes one straight piece. */
export class Line extends Span {
  fewest = 2;
  #isOneDrag = false;

  grab(pointer) {
    this.#isOneDrag = !this.points.length;
    return super.grab(pointer);
  }

  drop(pointer) {
    super.drop(pointer);
    if (this.#isOneDrag && this.points.length >= this.fewest) this.finish();
  }

  add(at) {
    const { points } = this;
    const isOn = (point) => isNear(this.editor.camera, at, point, SAME_SPOT);
    if (points.length && isOn(points.at(-1))) return points.length >= this.fewest && this.finish();
    const closes = points.length > 2 && isOn(points[0]);
    points.push(closes ? points[0] : at);
    if (closes) this.finish();
    else if (commands.isFull(points)) this.overflow(at);
  }

  /** A command can be only so long, so the next wall goes on from here. */
  overflow(at) {
    this.finish();
    this.points = [at];
  }

  finish() {
    const points = this.points.splice(0);
    if (points.length >= this.fewest) this.make(points);
    return points.length > 0;
  }
}

export class OutlinedZone extends Line {
  fewest = 3;

  overflow() {
    this.finish();
  }

  make(points) {
    super.make(same(points[0], points.at(-1)) ? points.slice(0, -1) : points);
  }
}

export class Room extends Span {
  shapeOf([[x, y], [otherX, otherY]]) {
    return { kind: "wall", points: [[x, y], [otherX, y], [otherX, otherY], [x, otherY], [x, y]] };
  }

  measured(corners) {
    return this.shapeOf(corners).points.slice(0, 3);
  }
}

export class RoundZone extends Span {
  shapeOf([centre, rim]) {
    return { kind: "zone", points: [centre], radius: +between(centre, rim).toFixed(1) };
  }

  make(ends) {
    const zone = this.shapeOf(ends);
    this.editor.add(zone, commands.draw("zone", zone.points, `radius ${zone.radius}`));
  }
}

/** A door, a window or a gap: a click on a wall makes one of the usual width, and a drag makes any. */
export class Opening extends Span {
  #offered = null;

  hover(pointer) {
    super.hover(pointer);
    const { camera, features } = this.editor;
    const walls = features.filter(({ kind }) => kind === "wall" || (this.kind === "gap" && kind !== "zone"));
    const wall = pointer && !this.points.length && legAt(camera, walls, pointer.at);
    // From a wall's loose end, two clicks span the gap to the next.
    const isLoose = (end) => isNear(camera, end, pointer.at) && !same(wall.feature.points[0], wall.feature.points.at(-1));
    const atAnEnd = wall && [0, -1].some((which) => isLoose(wall.feature.points.at(which)));
    this.#offered = wall && !atAnEnd ? stretchOf(wall.leg, wall.on, USUAL_OPENING, this.editor.stepFor(pointer)) : null;
  }

  click(pointer) {
    this.hover(pointer);
    if (this.#offered) this.make(this.#offered);
    else super.click(pointer);
  }

  draw(camera, labels) {
    if (!this.#offered) return super.draw(camera, labels);
    return [sketch(camera, this.shapeOf(this.#offered), "new"), ...lengths(camera, labels, this.#offered)];
  }
}

/** Marks a length on the picture, for the GM to say how long it really is. */
export class Scale extends Span {
  #marked = null;

  hover(pointer) {
    this.aim = pointer && { at: pointer.at.map((metres) => +metres.toFixed(4)), how: "free" };
  }

  make(ends) {
    this.#marked = ends;
    this.editor.askForLength(ends);
  }

  draw(camera, labels) {
    if (this.points.length || !this.#marked) return super.draw(camera, labels);
    return [sketch(camera, this.shapeOf(this.#marked), "new"), ...handles(camera, this.#marked)];
  }
}
