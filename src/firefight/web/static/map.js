// The map's camera, and what a pointer does on it: pan, pinch, pick and drag.
import { $, ask, on } from "./dom.js";
import { aim, api, fight, mayAct } from "./fight.js";
import { drawMap, roundLength } from "./map-drawing.js";
import { send } from "./send.js";

const [CLOSEST, FARTHEST] = [200, 1e-7]; // pixels to a metre
const [MOUSE_WOBBLE, FINGER_WOBBLE] = [5, 12]; // pixels
const svg = $("#ground");

const camera = {
  centre: [0, 0],
  scale: 10,
  width: 0,
  height: 0,
  following: true, // it keeps everyone in view until the user moves it
  toScreen: ([x, y]) => [
    camera.width / 2 + (x - camera.centre[0]) * camera.scale,
    camera.height / 2 - (y - camera.centre[1]) * camera.scale,
  ],
  toGround: ([x, y]) => [
    camera.centre[0] + (x - camera.width / 2) / camera.scale,
    camera.centre[1] - (y - camera.height / 2) / camera.scale,
  ],
};
const touches = new Map();
let gesture = null;
let dragged = null;
let inspected = null; // the attack or weapon that was last pointed at

const draw = () => camera.width && drawMap(svg, camera, { dragged, ...weaponShown() });

/** On the ground, the area attack that is picked. Otherwise the one pointed at, or else the first. */
function weaponShown() {
  const picked = $("#actions .area:has(:checked)");
  const { weapon, area } = (picked ?? (inspected?.isConnected ? inspected : $("#actions .attack")))?.dataset ?? {};
  return { weapon, area: area && !dragged && JSON.parse(area) };
}

function fit() {
  const spots = fight.cards.map((card) => card.at);
  if (!spots.length || !camera.width) return;
  const spans = [0, 1].map((axis) =>
    [Math.min, Math.max].map((most) => most(...spots.map((spot) => spot[axis]))),
  );
  const room = [camera.width - Math.min(220, camera.width / 3), camera.height * 0.72];
  camera.centre = spans.map(([least, most]) => (least + most) / 2);
  camera.scale = Math.min(...spans.map(([least, most], axis) => room[axis] / Math.max(most - least, 12)));
}

function everyoneInView() {
  const inside = ([x, y]) => x > 16 && x < camera.width - 16 && y > 16 && y < camera.height - 16;
  return fight.cards.every((card) => inside(camera.toScreen(card.at)));
}

function pan(across, down) {
  camera.centre = camera.toGround([camera.width / 2 - across, camera.height / 2 - down]);
  camera.following = false;
}

function zoom(times, about = [camera.width / 2, camera.height / 2]) {
  const held = camera.toGround(about);
  camera.scale = Math.min(CLOSEST, Math.max(FARTHEST, camera.scale * times));
  const [x, y] = camera.toScreen(held);
  pan(about[0] - x, about[1] - y);
}

function spotOf({ clientX, clientY }) {
  const { left, top } = svg.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** To a round figure that is finer than a hand can point. */
function snapped(spot) {
  const step = Math.max(0.1, roundLength(3 / camera.scale));
  return camera.toGround(spot).map((metres) => +(Math.round(metres / step) * step).toFixed(1));
}

/** Goes at once if the game has one way to get there. If it has several, or none that works, it shows them. */
async function move(point, version) {
  const { choices } = await ask(`${api}/choices?${new URLSearchParams({ at: point })}`);
  const ways = choices.filter(({ moves }) => moves);
  if (ways.length === 1 && !ways[0].why_not) await send([ways[0].command], version);
  else aim({ point });
}

const movesWithWhoIsUp = (id) => fight.carrier(id) === fight.carrier(fight.up);
const mayDrag = (id) => id && (fight.gm || (fight.acting() && movesWithWhoIsUp(id)));
const gap = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const hasLeftItsStart = (event) =>
  gap(spotOf(event), gesture.start) > (event.pointerType === "mouse" ? MOUSE_WOBBLE : FINGER_WOBBLE);

/** Tokens can overlap, so each click takes the next of those under it, and at last none. */
function nextUnder({ clientX, clientY }) {
  const under = new Set(document.elementsFromPoint(clientX, clientY).map((one) => one.closest(".piece")?.dataset.id));
  const ids = [...under].filter(Boolean).sort((one, other) => (one === fight.up) - (other === fight.up));
  return ids[ids.indexOf(fight.target) + 1];
}

svg.addEventListener("pointerdown", (event) => {
  if (event.button) return;
  svg.setPointerCapture(event.pointerId);
  touches.set(event.pointerId, spotOf(event));
  dragged = null;
  const id = event.target.closest(".piece")?.dataset.id;
  gesture =
    touches.size > 1 ? { moved: true } : { id, start: spotOf(event), version: fight.version, moved: false };
});

svg.addEventListener("pointermove", (event) => {
  const [spot, before] = [spotOf(event), touches.get(event.pointerId)];
  if (!before) return;
  gesture.moved ||= hasLeftItsStart(event);
  if (!gesture.moved) return;
  const other = [...touches].find(([id]) => id !== event.pointerId)?.[1];
  if (other) zoom(gap(spot, other) / (gap(before, other) || 1), other);
  else if (mayDrag(gesture.id))
    dragged = hasLeftItsStart(event) ? { id: fight.carrier(gesture.id), at: snapped(spot) } : null;
  else pan(spot[0] - before[0], spot[1] - before[1]);
  touches.set(event.pointerId, spot);
  draw();
});

svg.addEventListener("pointerup", async (event) => {
  if (!touches.delete(event.pointerId)) return;
  const { id, moved, version } = gesture;
  if (dragged) {
    const dropped = dragged;
    const byTheRules = movesWithWhoIsUp(id) && !(fight.gm && event.shiftKey);
    try {
      await (byTheRules ? move(dropped.at, version) : send(["place", { slot: "NAME", who: dropped.id }, `at ${dropped.at}`]));
    } finally {
      if (dragged === dropped) dragged = null; // and not the next drag, which may have begun
      draw();
    }
  } else if (!moved && id) aim({ target: nextUnder(event) });
  else if (!moved) aim(mayAct() ? { point: snapped(spotOf(event)) } : {});
});

for (const type of ["pointercancel", "pointerleave"]) {
  svg.addEventListener(type, (event) => {
    if (touches.delete(event.pointerId)) dragged = null;
    draw();
  });
}

svg.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), spotOf(event));
    draw();
  },
  { passive: false },
);

svg.addEventListener("keydown", (event) => {
  const way = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] }[event.key];
  const times = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[event.key];
  if (!(way || times) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  way ? pan(...way) : zoom(times);
  draw();
});

on("click", "[data-zoom]", ({ dataset }) => {
  if (dataset.zoom === "fit") fit();
  else zoom(Number(dataset.zoom));
  camera.following = dataset.zoom === "fit";
  draw();
});

for (const type of ["pointerover", "focusin"]) {
  on(type, "#actions", (_, { target }) => {
    const row = target.closest("[data-weapon]");
    if (!row || row === inspected) return;
    inspected = row;
    draw();
  });
}

fight.addEventListener("view", () => camera.following && !everyoneInView() && fit());
fight.addEventListener("view", fit, { once: true });
fight.addEventListener("aim", draw);
fight.addEventListener("actions", draw);
on("change", "#actions .area", draw);

new ResizeObserver(() => {
  ({ clientWidth: camera.width, clientHeight: camera.height } = $("#map"));
  if (camera.following) fit();
  draw();
}).observe($("#map"));
