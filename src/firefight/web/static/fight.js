// The fight as this page last heard of it, and what is picked.

const { link, own } = document.body.dataset;
export const page = `/table/${link}`;
export const api = `/api/${link}`;

export const fight = Object.assign(new EventTarget(), {
  gm: document.body.classList.contains("gm"),
  own,
  version: null,
  state: { combatants: [] },
  sides: {},
  aboard: new Map(),
  target: "",
  point: null,
  weapon: "",
  card: (name) => fight.state.combatants.find((card) => card.name === name),
  carrier: (name) => fight.aboard.get(name) ?? name,
  acting: () => fight.state.turn != null && (fight.gm || fight.state.turn === own),
  announce: (type, detail) => fight.dispatchEvent(new CustomEvent(type, { detail })),
});

export function aim({ target = "", point = null } = {}) {
  Object.assign(fight, { target, point, weapon: "" });
  fight.announce("aim");
}
