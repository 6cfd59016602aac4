// Words on the map, which keep clear of each other and are left out where there is no room.
import { along, between, bounds, clamp, lengthWords, middleLeg, shape } from "./shapes.js";

const LONGEST_NAME = 20;
const MOST_NAMES = 60;
const [WIDEST_TAG, LINE] = [340, 16]; // pixels
const pen = document.createElement("canvas").getContext("2d");
pen.font = `12px ${getComputedStyle(document.body).fontFamily}`;

export const halfWidth = (words) => pen.measureText(words).width / 2;

export function shortened(name) {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/** The room on screen for one frame. Whoever asks first has it. */
export class Labels {
  #taken = [];
  #camera;

  constructor(camera) {
    this.#camera = camera;
  }

  reserve([x, y], across, down = across) {
    this.#taken.push([x - across, y - down, x + across, y + down]);
  }

  /** Keeps words from under a control that floats on the map. */
  avoid(control, svg) {
    const [box, { left, top }] = [control, svg].map((one) => one.getBoundingClientRect());
    this.#taken.push([box.left - left, box.top - top, box.right - left, box.bottom - top]);
  }

  /** The first of these spots with room for a box of this half size. */
  #free(spots, across, down) {
    const { width, height } = this.#camera;
    const clashes = ([x, y], box) => x - across < box[2] && x + across > box[0] && y - down < box[3] && y + down > box[1];
    const inView = ([x, y]) => x >= across && x <= width - across && y >= down && y <= height - down;
    return spots.find((spot) => inView(spot) && !this.#taken.some((box) => clashes(spot, box)));
  }

  text(words, spots, kind = "") {
    const spot = this.#free(spots, halfWidth(words), 7);
    if (!spot) return [];
    this.reserve(spot, halfWidth(words), 7);
    return [shape("text", { class: kind, x: spot[0], y: spot[1] + 4 }, words)];
  }

  /** One line or several on a plate, which is never left out. Each spot is [x, y, side]: 1 hangs it below y, -1 above. */
  tag(words, spots, kind = "") {
    const { width, height } = this.#camera;
    const lines = [words].flat().flatMap((line) => wrapped(line, Math.min(width, WIDEST_TAG) / 2 - 20));
    const [across, down] = [Math.max(...lines.map(halfWidth)) * 1.06 + 9, 3 + (lines.length * LINE) / 2];
    const centres = spots.map(([x, y, side = 0]) => [clamp(across, x, width - across), y + side * down]);
    const [x, y] = this.#free(centres, across, down) ?? [centres[0][0], clamp(down, centres[0][1], height - down)];
    this.reserve([x, y], across, down);
    return shape(
      "g",
      { class: `tag ${kind}`, transform: `translate(${x} ${y})` },
      shape("rect", { x: -across, y: -down, width: 2 * across, height: 2 * down, rx: 7 }),
      ...lines.map((line, at) => shape("text", { y: 15 - down + at * LINE }, line)),
    );
  }
}

function wrapped(line, most) {
  const lines = [];
  for (const word of line.split(" ")) {
    if (lines.length && halfWidth(`${lines.at(-1)} ${word}`) <= most) lines.push(`${lines.pop()} ${word}`);
    else lines.push(word);
  }
  return lines;
}

export function scaleBar(camera, labels) {
  const [gap, y] = [camera.square * camera.scale, camera.height - 18];
  labels.reserve([16 + gap / 2, y - 4], gap / 2 + 8, 14);
  return [
    shape("path", { class: "scale", d: `M16 ${y}v4h${gap}v-4` }),
    shape("text", { class: "scale-words", x: 16 + gap / 2, y: y - 3 }, lengthWords(camera.square)),
  ];
}

const isUpright = ([x, y], [endX, endY]) => Math.abs(endY - y) > Math.abs(endX - x);

/** Those features that the GM named, each with where its name belongs. A file's pillars all share one name, and go without. */
export function namesOf(map) {
  return (map?.features ?? [])
    .filter(({ name, label, kind, edge }) => label && !edge && (kind !== "wall" || name === label))
    .map(({ label, kind, points, radius }) => {
      const isArea = kind === "zone" || !between(points[0], points.at(-1));
      const midway = isArea ? bounds(points) : middleLeg(points);
      const at = along(...midway, 0.5);
      const size = 2 * (radius || between(at, points[0]));
      return { words: shortened(label), isArea, at, upright: isUpright(...midway), size };
    });
}

export function featureNames(camera, labels, names) {
  const legible = names.filter(({ at, size }) => size * camera.scale > 24 && camera.shows(at));
  return legible.slice(0, MOST_NAMES).flatMap(({ words, isArea, at, upright, size }) => {
    const [[x, y], aside, reach] = [camera.toScreen(at), halfWidth(words) + 15, size * camera.scale * 0.3];
    const beside = upright ? [0, -18, 18].flatMap((down) => [[aside, down], [-aside, down]]) : [[0, 20], [0, -20]];
    const offsets = isArea ? [[0, 0], [0, -reach], [0, reach]] : beside;
    return labels.text(words, offsets.map(([across, down]) => [x + across, y + down]), "feature");
  });
}
