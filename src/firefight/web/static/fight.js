// The fight as this page last heard of it, and what is picked. Combatants go by id, since names change.

const { root } = document.documentElement.dataset;
// A campaign's page has a `party` in place of a fight, which takes the same commands.
const { link, own, party } = document.body.dataset;
export const page = party ?? `${root}/table/${link}`;
export const api = party ?? `${root}/api/${link}`;
export const home = document.querySelector("a.brand")?.getAttribute("href"); // the GM's start page

export const fight = Object.assign(new EventTarget(), {
  gm: document.body.classList.contains("gm"),
  own,
  version: null,
  cards: [],
  up: null,
  sides: {},
  initials: {},
  map: null, // its version
  blasts: [], // those that lie waiting, and those that the last command set off
  tasks: [], // those that have a place
  awaited: [], // for the GM
  renewing: false, // this page is ending its own link, and will go to the new one
  target: "",
  point: null,
  movesOnly: false, // the point is where a token was dropped
  card: (id) => fight.cards.find((card) => card.id === id),
  carrier: (id) => fight.card(id)?.aboard ?? id,
  acting: () => fight.up !== null && (fight.gm || fight.up === own),
  announce: (type, detail) => fight.dispatchEvent(new CustomEvent(type, { detail })),
});

export function aim({ target = "", point = null, movesOnly = false } = {}) {
  Object.assign(fight, { target, point, movesOnly });
  fight.announce("aim");
}

/** Out of turn too, in a game that lets orders be changed. The server says, along with the actions. */
export const mayAct = () => Boolean(document.querySelector("#actions [data-may-act]"));
