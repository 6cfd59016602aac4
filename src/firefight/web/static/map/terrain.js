// Draws what stands still: the picture, the grid, the features and the fog. It lies behind the rest, on a layer
// larger than the screen, which the browser slides and stretches while the camera moves and paints when it rests.
import { between, bounds, clamp, classes, polygons, polyline, shape } from "./shapes.js";

const SPARE = 0.5; // screens that are painted beyond each edge
const REST_MILLISECONDS = 150;
const MOST_SHADED_POINTS = 4000;
const LINES = ["curtain", "low", "window", "wall", "door"]; // from the bottom up

export class Terrain {
  #floor = shape("g");
  #grid = shape("path", { class: "grid" });
  #tint = shape("g");
  #fog = shape("g");
  #lines = shape("g");
  #ground = shape("g", {}, this.#floor, this.#grid, this.#tint, this.#fog, this.#lines);
  svg = shape("svg", { class: "terrain", "aria-hidden": true }, smoke(), this.#ground);
  #picture = shape("image", { class: "picture", transform: "scale(1 -1)", preserveAspectRatio: "none" });
  #tints = new Map();
  #map = null;
  #painted = null; // the camera as it was then
  #stretch = 1; // since then
  #resting;

  /** `map` is as `GET /map` gives it, or null for open ground. */
  show(map, pictureAddress) {
    const features = map?.features ?? [];
    const lines = features.filter(({ kind }) => kind !== "zone");
    const rooms = lines.filter(({ kind, points }) => kind === "wall" && !between(points[0], points.at(-1)));
    this.#map = map;
    this.#floor.replaceChildren(
      ...(map?.picture ? [this.#pictureOf(map.picture, pictureAddress)] : floors(map?.explored, rooms)),
      ...features.filter(({ kind }) => kind === "zone").map(zone),
    );
    this.#lines.replaceChildren(...strokes(lines));
    this.svg.classList.toggle("pictured", Boolean(map?.picture));
    this.svg.classList.toggle("fogged", Boolean(map?.explored));
    this.#painted = null;
  }

  /** Lays shapes, in metres, on the floor and under the walls, in place of the last of that name. */
  tint(name, shapes) {
    if (!shapes.length && !this.#tints.get(name)?.length) return;
    this.#tints.set(name, shapes);
    this.#tint.replaceChildren(...[...this.#tints.values()].flat());
  }

  follow(camera) {
    const was = this.#painted;
    if (was?.width !== camera.width || was.height !== camera.height) return this.#paint(camera);
    const [x, y] = camera.toScreen(was.centre);
    const [across, down, times] = [x - camera.width / 2, y - camera.height / 2, camera.scale / was.scale];
    const spare = (0.5 + SPARE) * times - 0.5;
    if (Math.abs(across) > spare * camera.width || Math.abs(down) > spare * camera.height) return this.#paint(camera);
    this.svg.style.transform = `translate(${across}px, ${down}px) scale(${times})`;
    if (times === this.#stretch) return;
    this.#stretch = times;
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => this.#paint(camera), REST_MILLISECONDS);
  }

  #paint(camera) {
    const { centre, scale, width, height } = camera;
    const [left, top] = camera.toGround([-SPARE * width, -SPARE * height]);
    const [right, bottom] = camera.toGround([(1 + SPARE) * width, (1 + SPARE) * height]);
    const everything = `M${left} ${top}H${right}V${bottom}H${left}Z`;
    const outside = (kind, rings) => shape("path", { class: kind, d: everything + polygons(rings) });
    const { explored, visible } = this.#map ?? {};
    this.#stretch = 1;
    this.#painted = { centre, scale, width, height };
    this.#ground.setAttribute("transform", `scale(${scale} ${-scale}) translate(${-left} ${-top})`);
    this.#grid.setAttribute("d", grid(camera.square, [left, bottom], [right, top]));
    this.#fog.replaceChildren(...(explored ? [outside("unseen-now", visible), outside("unexplored", explored)] : []));
    this.svg.style.setProperty("--spare", SPARE);
    this.svg.style.setProperty("--wall", `${clamp(2, 0.22 * scale, 9)}px`);
    this.svg.style.transform = "";
  }

  /** Always the same element, which shows the old picture until a new one has come. */
  #pictureOf({ width, height }, href) {
    for (const [name, value] of Object.entries({ href, width, height, y: -height }))
      if (this.#picture.getAttribute(name) !== String(value)) this.#picture.setAttribute(name, value);
    return this.#picture;
  }
}

/** The corners of a map: of its picture, or else its features. Under fog, only as far as is explored. */
export function extent(map) {
  if (map?.picture) {
    const size = [map.picture.width, map.picture.height];
    const corners = map.explored ? bounds(map.explored.flat()) : [[0, 0], size];
    return corners.map((corner) => corner.map((metres, axis) => clamp(0, metres, size[axis])));
  }
  const reach = ({ points, radius }) => (radius ? [-radius, radius].map((by) => points[0].map((metres) => metres + by)) : points);
  return bounds((map?.features ?? []).flatMap(reach));
}

function grid(square, [left, bottom], [right, top]) {
  let lines = "";
  for (let x = Math.ceil(left / square) * square; x < right; x += square) lines += `M${x} ${bottom}V${top}`;
  for (let y = Math.ceil(bottom / square) * square; y < top; y += square) lines += `M${left} ${y}H${right}`;
  return lines;
}

function floors(explored, rooms) {
  const outlines = explored ? [explored] : rooms.map(({ points }) => [points]);
  return outlines.map((rings) => shape("path", { class: "floor", d: polygons(rings) }));
}

function smoke() {
  const stops = [[0, 0.75], [0.7, 0.55], [1, 0.25]].map(([offset, opacity]) => shape("stop", { offset, "stop-opacity": opacity }));
  return shape("radialGradient", { id: "smoke" }, ...stops);
}

function zone({ points, radius, slow, smoke }) {
  const marks = { class: classes({ zone: true, slow, smoke }) };
  if (radius) return shape("circle", { ...marks, cx: points[0][0], cy: points[0][1], r: radius });
  return shape("path", { ...marks, d: polygons([points]) });
}

function lookOf({ kind, cover, state, secret, edge }) {
  if (edge) return "border";
  return classes({ [kind]: true, [cover]: kind === "low", [state]: state, secret });
}

/** All that look alike are one path, however many they are, stroked once for its edge and once for its core. */
function strokes(features) {
  const ordered = features.toSorted((one, other) => LINES.indexOf(one.kind) - LINES.indexOf(other.kind));
  const looks = [...Map.groupBy(ordered, lookOf)].map(([look, alike]) => [
    look,
    alike.flatMap(({ points, lines = [points] }) => lines.map(polyline)).join(""),
  ]);
  const shaded = features.reduce((sum, { points }) => sum + points.length, 0) < MOST_SHADED_POINTS;
  const stroked = (part) => ([look, d]) => shape("path", { class: `${part} ${look}`, d });
  return [
    ...looks.filter(([look]) => shaded && look === "wall").flatMap((wall) => ["shade wide", "shade"].map((part) => stroked(part)(wall))),
    ...looks.flatMap((look) => ["edge", "core"].map((part) => stroked(part)(look))),
  ];
}
