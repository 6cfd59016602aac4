// Draws the map in screen pixels, so that a token and a line keep their size from a corridor to a fleet action.
import { $$ } from "./dom.js";
import { fight } from "./fight.js";

const RADIUS = 12;
const CREW_SIZE = 0.7;
const CREW_ABREAST = 5;
const LONGEST_NAMEPLATE = 20;
const LABEL_ANGLES = [90, -90, 60, 120, -60, -120, 30, 150, -30, -150, 15, 165, 5, 175].map(
  (degrees) => (degrees * Math.PI) / 180,
);
const SHAPES = [
  "M-12 0a12 12 0 1 0 24 0 12 12 0 1 0-24 0",
  "M-7-11h14q4 0 4 4v14q0 4-4 4h-14q-4 0-4-4v-14q0-4 4-4",
  "M0-13 12-6.5v13L0 13l-12-6.5v-13Z",
  "M0-13 13-3 8.5 12h-17L-13-3Z",
];

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `12px ${getComputedStyle(document.body).fontFamily}`;
const halfWidth = (words) => ruler.measureText(words).width / 2;

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

const between = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
const lengthWords = (metres) =>
  metres >= 2000 ? `${+(metres / 1000).toFixed(2)} km` : `${(+metres.toFixed(1)).toLocaleString("en")} m`;

/** The smallest of 1, 2, 5, 10, 20 and so on that is at least this long. */
export function roundLength(metres) {
  const power = 10 ** Math.floor(Math.log10(metres));
  return [1, 2, 5, 10].map((times) => times * power).find((length) => length >= metres);
}

/** `dragged` is a token's name and where it is being held, and `pointer` is a spot on the ground. */
export function drawMap(svg, camera, { dragged, pointer }) {
  const actor = fight.card(fight.state.turn);
  const cards = fight.state.combatants.map((card) =>
    fight.carrier(card.name) === dragged?.name ? { ...card, at: dragged.at } : card,
  );
  const aimedAt =
    cards.find((card) => card.name === fight.target && card.name !== actor?.name)?.at ?? fight.point;
  const [from, to] = dragged ? [fight.card(dragged.name)?.at, dragged.at] : [actor?.at, aimedAt];
  const placed = spread(camera, cards);
  // Words keep clear of each other, the tokens, the zoom buttons and the two edges that they would run over.
  const taken = [
    [-Infinity, -Infinity, 0, Infinity],
    [camera.width, -Infinity, Infinity, Infinity],
    [camera.width - 54, camera.height - 134, Infinity, Infinity],
    ...placed.map(({ spot: [x, y], radius }) => [x - radius, y - radius, x + radius, y + radius]),
  ];
  const line = from && to ? sight({ ...camera, taken }, from, to) : [];
  const tokens = pieces(placed, taken);
  svg.replaceChildren(
    ...grid(camera),
    ...(actor?.weapons ? rings({ ...camera, taken }, actor, aimedAt, dragged ? null : pointer) : []),
    ...line.slice(0, 1),
    ...tokens,
    ...line.slice(1),
  );
}

function grid(camera) {
  const step = roundLength(36 / camera.scale);
  const [gap, [originX, originY]] = [step * camera.scale, camera.toScreen([0, 0])];
  let lines = "";
  for (let x = ((originX % gap) + gap) % gap; x < camera.width; x += gap) lines += `M${x} 0V${camera.height}`;
  for (let y = ((originY % gap) + gap) % gap; y < camera.height; y += gap) lines += `M0 ${y}H${camera.width}`;
  return [
    shape("path", { class: "grid", d: lines }),
    shape("path", { class: "scale", d: `M16 ${camera.height - 18}v4h${gap}v-4` }),
    shape("text", { x: 16 + gap / 2, y: camera.height - 21 }, lengthWords(step)),
  ];
}

/** How far the actor can move, the range bands of a weapon, and what a Burst would catch. */
function rings(camera, actor, aimedAt, pointer) {
  const weapon =
    actor.weapons.find(({ name }) => name === fight.weapon) ??
    actor.weapons.find((one) => one.in_hand) ??
    actor.weapons[0];
  const edges = new Map(
    Object.entries(weapon?.bands ?? {})
      .reverse()
      .map(([name, metres]) => [metres, name]),
  );
  const drawn = ring(camera, actor.at, actor.reach, "reach", "move");
  for (const [metres, name] of edges) drawn.push(...ring(camera, actor.at, metres, "band", name));
  const bursting =
    weapon?.burst || fight.weapon || !fight.point ? weapon : actor.weapons.find((one) => one.burst);
  const centre = aimedAt ?? pointer;
  if (bursting?.burst && centre) drawn.push(...ring(camera, centre, bursting.burst, "burst", bursting.name));
  return drawn;
}

function ring(camera, centre, metres, kind, name) {
  const [[cx, cy], r] = [camera.toScreen(centre), metres * camera.scale];
  const farthest = Math.hypot(Math.max(cx, camera.width - cx), Math.max(cy, camera.height - cy));
  if (r < 4 || r > farthest) return [];
  const words = `${name} ${lengthWords(metres)}`;
  const places = LABEL_ANGLES.map((angle) => [cx + r * Math.cos(angle), cy - (r + 9) * Math.sin(angle)]);
  const inView = ([x, y]) => x > 45 && x < camera.width - 75 && y > 14 && y < camera.height - 14;
  const place = r > 2 * RADIUS && places.find((spot) => inView(spot) && claim(camera.taken, words, spot));
  const label = place ? [shape("text", { class: "ring", x: place[0], y: place[1] + 4 }, words)] : [];
  return [shape("circle", { class: kind, cx, cy, r }), ...label];
}

/** The line, and then its length: on the line where there is room, and else above it. */
function sight(camera, from, to) {
  const [[x, y], [endX, endY]] = [from, to].map(camera.toScreen);
  const words = lengthWords(between(from, to));
  const shares = between([x, y], [endX, endY]) > 130 ? [0.5, 0.65, 0.35] : [];
  const places = [
    ...shares.map((share) => [x + share * (endX - x), y + share * (endY - y)]),
    [(x + endX) / 2, Math.min(y, endY) - 2.2 * RADIUS],
  ];
  const middle = places.find((spot) => claim(camera.taken, words, spot)) ?? places[0];
  return [
    shape("path", { class: "sight", d: `M${x} ${y}L${endX} ${endY}m-5-5 10 10m0-10-10 10` }),
    shape("text", { class: "length", x: middle[0], y: middle[1] + 4 }, words),
  ];
}

/** A token, and those aboard it as small ones in rows beneath. */
function withCrew(card, crew, [x, y]) {
  const radius = RADIUS * CREW_SIZE;
  const seats = crew.map((member, at) => {
    const row = Math.floor(at / CREW_ABREAST);
    const abreast = Math.min(CREW_ABREAST, crew.length - row * CREW_ABREAST);
    const across = (2 * (at % CREW_ABREAST) - abreast + 1) * (radius + 1);
    return { card: member, radius, spot: [x + across, y + RADIUS + (2 * row + 1) * (radius + 1)] };
  });
  return [{ card, radius: RADIUS, spot: [x, y] }, ...seats];
}

/** Tokens that would cover each other fan out round their true spot. */
function spread(camera, cards) {
  // By name, so that a change in the order of play moves no token.
  const sorted = cards.toSorted((one, other) => one.name.localeCompare(other.name));
  const crews = Map.groupBy(sorted, ({ name }) => fight.aboard.get(name));
  const [vehicles, others] = [true, false].map((crewed) =>
    sorted.filter(({ name }) => !fight.aboard.has(name) && crews.has(name) === crewed),
  );
  const placed = [];
  const covers = (one) =>
    placed.some((other) => between(one.spot, other.spot) < 0.95 * (one.radius + other.radius));
  for (const card of [...vehicles, ...others]) {
    const [home, crew] = [camera.toScreen(card.at), crews.get(card.name) ?? []];
    let tokens = withCrew(card, crew, home);
    for (let turn = 0; turn < 60 && tokens.some(covers); turn++) {
      const [far, angle] = [RADIUS * (1 + Math.floor(turn / 8) * 0.7), (turn * Math.PI) / 4];
      tokens = withCrew(card, crew, [home[0] + far * Math.cos(angle), home[1] + far * Math.sin(angle)]);
      tokens[0].home = home;
    }
    placed.push(...tokens);
  }
  return placed;
}

function pieces(placed, taken) {
  const initials = new Map($$("#order [data-pick]").map(({ dataset }) => [dataset.pick, dataset.initials]));
  const tethers = placed.filter(({ home }) => home).map(({ home, spot }) => `M${home}L${spot}`);
  const tokens = placed.map(({ card, spot, radius }) => {
    const crew = radius < RADIUS;
    const [side, up] = [fight.sides[card.side], card.name === fight.state.turn];
    const marks = Object.entries({ up, crew, out: !card.fighting, secret: card.hidden })
      .filter(([, on]) => on)
      .map(([mark]) => mark);
    return shape(
      "g",
      {
        class: `piece side-${side} ${marks.join(" ")}`,
        transform: `translate(${spot}) scale(${radius / RADIUS})`,
        "data-name": card.name,
      },
      shape("title", {}, [card.name, ...card.conditions].join(", ")),
      up || card.name === fight.target ? shape("circle", { class: "halo", r: RADIUS + 4.5 }) : "",
      shape("path", { class: "shape", d: SHAPES[side] }),
      shape("text", { class: "initials", y: 3.7 }, initials.get(card.name) ?? ""),
      crew ? "" : nameplate(card.name, spot, taken),
    );
  });
  return [shape("path", { class: "tether", d: tethers.join("") }), ...tokens];
}

/** Beside the token, where there is room, and left out where there is none. */
function nameplate(whole, [x, y], taken) {
  const letters = [...whole];
  const name = letters.length > LONGEST_NAMEPLATE ? `${letters.slice(0, LONGEST_NAMEPLATE - 1).join("")}…` : whole;
  const aside = RADIUS + 8 + halfWidth(name);
  const places = [
    [aside, 0],
    [-aside, 0],
    [0, RADIUS + 13],
    [0, -RADIUS - 13],
  ];
  const place = places.find(([across, down]) => claim(taken, name, [x + across, y + down]));
  return place ? shape("text", { x: place[0], y: place[1] + 4 }, name) : "";
}

/** Takes the space for some words, if nothing else has it. */
function claim(taken, words, [x, y]) {
  const box = [x - halfWidth(words), y - 7, x + halfWidth(words), y + 7];
  const clash = taken.some(
    (other) => box[0] < other[2] && box[2] > other[0] && box[1] < other[3] && box[3] > other[1],
  );
  return !clash && taken.push(box);
}
