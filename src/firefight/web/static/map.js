// The table's map: what is drawn on it, what the pointer does there, and its buttons.
import { $, $$, on, tell } from "./dom.js";
import { aim, fight, mayAct } from "./fight.js";
import { ruler } from "./map/ruler.js";
import { between } from "./map/shapes.js";
import { Surface } from "./map/surface.js";
import { extent } from "./map/terrain.js";
import { doorsOf, handles, swing } from "./table-map/doors.js";
import { fogTool } from "./table-map/fog.js";
import { showLayers } from "./table-map/layers.js";
import { LineOfFire } from "./table-map/line-of-fire.js";
import { missionMarks } from "./table-map/mission.js";
import { mayMove, Move } from "./table-map/move.js";
import { hear, ping, pings } from "./table-map/pings.js";
import { areas, bands, reach, weaponShown } from "./table-map/rings.js";
import { loadShown, pictureAddress, shown } from "./table-map/shown.js";
import { place, tokens } from "./table-map/tokens.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const IN_VIEW = 12; // pixels from the edge
const svg = $("#ground");
const redraw = () => surface.redraw();
const [move, lineOfFire] = [new Move(redraw), new LineOfFire(redraw)];
let doors = [];
let pressed = {}; // the token or the door under the last press
let wasUp = null;
let pointedAt = null; // the attack or weapon in the panel

function draw(camera, labels) {
  const { view } = shown;
  const placed = place(camera, move.carrying(view.cards));
  for (const { spot, radius } of placed) labels.reserve(spot, radius);
  for (const box of $$(".map-tools, .zoom, .map-notes > :not([hidden])", svg.parentElement)) labels.avoid(box, svg);
  const actor = view.cards.find(({ id }) => id === view.up);
  const { weapon, area } = move.who ? {} : weaponShown(pointedAt);
  const [under, over] = move.who || fight.point ? move.draw(camera, labels) : lineOfFire.draw(camera, labels);
  const pinged = pings(camera, labels);
  if (pinged.length) redraw();
  const doorHandles = handles(camera, labels, doors);
  const circles = areas(camera, labels, view, area, weapon);
  const pieces = tokens(placed, labels, view, area?.caught ?? []);
  const marks = missionMarks(camera, labels, view);
  const amongWalls = shown.map?.features.length;
  const rings = actor?.weapons && [
    ...(amongWalls ? [] : reach(camera, labels, actor)),
    ...(amongWalls && !fight.target && !weapon ? [] : bands(camera, labels, actor, weapon)),
  ];
  return [...under, ...(rings || []), ...circles, ...marks, ...doorHandles, ...pieces, ...over, ...pinged];
}

/** Tokens can overlap, so each click takes the next of those under it, and at last none. */
function nextUnder({ clientX, clientY }) {
  const under = document.elementsFromPoint(clientX, clientY).filter((one) => !one.matches(".touch"));
  const ids = [...new Set(under.map((one) => one.closest(".piece")?.dataset.id))].filter(Boolean);
  if (!ids.length) ids.push(pressed.id);
  ids.sort((one, other) => (one === fight.up) - (other === fight.up));
  return ids[ids.indexOf(fight.target) + 1];
}

/** A token itself comes before its neighbour's margin. Whoever is at a door overlaps its handle, so the nearer wins. */
function thingAt({ clientX, clientY }) {
  const under = document.elementsFromPoint(clientX, clientY).toSorted((one, other) => one.matches(".touch") - other.matches(".touch"));
  const things = [".piece", ".handle"].flatMap((kind) => under.map((one) => one.closest(kind)).find(Boolean) ?? []);
  const away = (thing) => {
    const { e: x, f: y } = thing.getScreenCTM();
    return between([x, y], [clientX, clientY]);
  };
  return { ...things.sort((one, other) => away(one) - away(other))[0]?.dataset };
}

const playing = {
  grab({ event, spot }) {
    pressed = { ...thingAt(event), spot, version: fight.version };
    move.cancel();
    return mayMove(pressed.id);
  },
  drag: (pointer) => move.drag(pressed, pointer, surface.camera),
  drop: () => move.finish(),
  cancel: () => move.cancel(),
  hold: ({ spot, event }) => event.pointerType !== "mouse" && !pressed.id && ping(surface.camera.snapped(spot)),
  click({ event, spot }) {
    const door = doors.find(({ name }) => name === pressed.door);
    if (event.altKey) ping(surface.camera.snapped(spot));
    else if (pressed.id) aim({ target: nextUnder(event) });
    else if (door && (fight.gm || fight.own)) swing(door, fight.gm && (event.shiftKey || !fight.up));
    else aim(mayAct() ? { point: surface.camera.snapped(spot) } : {});
  },
  key({ key, shiftKey }) {
    if (shiftKey && key in STEPS && mayMove(fight.own || fight.up)) move.step(STEPS[key], surface.camera);
    else if (move.who && key === "Enter") move.finish();
    else if (move.who && key === "Escape") move.cancel();
    else return false;
    return true;
  },
};

function pingOnce(at) {
  surface.use(null);
  return ping(at);
}

const subject = () => [shown.view.cards, shown.view.tasks, shown.view.awaited].flat().map(({ at }) => at);
export const surface = new Surface(svg, { draw, usualTool: playing, subject });
showLayers(surface);
const TOOLS = {
  ruler: ruler(),
  ping: {
    cursor: "crosshair",
    click: ({ spot }) => pingOnce(surface.camera.snapped(spot)),
    key: ({ key }) => key === "Enter" && pingOnce(fight.card(fight.target)?.at ?? fight.point ?? surface.camera.centre),
  },
  ...(fight.gm && { fog: fogTool(surface) }),
};

export function showPings(latest) {
  const fresh = hear(latest).at(-1);
  if (!fresh) return;
  $("#map-words").textContent = `${fresh.by} points at ${fresh.at.map(Math.round).join(", ")}.`;
  if (!surface.camera.width) tell(`${fresh.by} is pointing at the map.`);
  redraw();
}

function bringIntoView(id) {
  const [{ camera }, at] = [surface, shown.view.cards.find((card) => card.id === id)?.at];
  if (at && camera.width && !camera.following && !camera.shows(at, IN_VIEW)) camera.centre = at;
}

shown.addEventListener("change", () => {
  const { camera, map: before } = surface;
  const { map, view, asPlayers } = shown;
  if (map !== before) surface.show(map, pictureAddress());
  doors = doorsOf(map);
  if (map.features.length || map.picture) document.body.classList.add("mapped");
  if (fight.gm) $("#as-players-note").hidden = !asPlayers;
  const inView = (points) => points.every((at) => camera.shows(at, IN_VIEW));
  const outgrown = inView(extent(before)) && !inView(extent(map));
  const fallsShort = outgrown || !inView(view.cards.map(({ at }) => at));
  if (!before || (camera.following && !move.who && fallsShort)) surface.fit();
  if (view.up !== wasUp && fight.acting()) bringIntoView(view.up);
  wasUp = view.up;
  surface.drawNow();
});

surface.addEventListener("tool", () => {
  const name = Object.keys(TOOLS).find((one) => TOOLS[one] === surface.tool);
  for (const button of $$("[data-map-tool]")) button.ariaPressed = button.dataset.mapTool === name;
  for (const note of $$("[data-for-tool]")) note.hidden = note.dataset.forTool !== name;
  svg.classList.toggle("with-tool", Boolean(surface.tool));
});

on("click", "[data-map-tool]", ({ dataset: { mapTool } }) => {
  surface.use(surface.tool === TOOLS[mapTool] ? null : TOOLS[mapTool]);
  svg.focus({ preventScroll: true });
});
on("click", "[data-zoom]", ({ dataset: { zoom } }) => (zoom === "fit" ? surface.fit() : surface.zoom(Number(zoom))));
on("change", "#as-players", loadShown);
on("change", "#actions .area", redraw);

for (const type of ["pointerover", "focusin"]) {
  on(type, "#actions", (_, { target }) => {
    const row = target.closest("[data-weapon]");
    if (!row || row === pointedAt) return;
    pointedAt = row;
    redraw();
  });
}

fight.addEventListener("view", loadShown);
fight.addEventListener("aim", redraw);
fight.addEventListener("actions", redraw);
