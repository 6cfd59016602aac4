// The editor's tools: what each is called, its key, its icon and how it is used.
import { Erase, Select } from "./changing-tools.js";
import { Line, Opening, OutlinedZone, Room, RoundZone, Scale } from "./drawing-tools.js";

const CLICK_BY_CLICK = "Drag one piece, or click each corner. Click the last again, or press Enter, to end it.";
const ON_A_WALL = "Click on a wall for one that is 2 m wide, or drag for any width.";

export const TOOLS = [
  {
    name: "Select", key: "v", Tool: Select,
    icon: "M5 3v12l3.5-3 2.5 5 2-1-2.5-5H15Z",
    hint: "Click a thing to change it. Drag it, one of its points, or a combatant. Delete erases it.",
  },
  {
    name: "Wall", key: "w", Tool: Line, makes: { kind: "wall" },
    icon: "M3 16V8h8V4h6",
    hint: CLICK_BY_CLICK,
  },
  {
    name: "Room", key: "r", Tool: Room, makes: { kind: "wall", words: "room" },
    icon: "M3 4h14v12H3Z",
    hint: "Drag from one corner to the opposite.",
  },
  {
    name: "Door", key: "d", Tool: Opening, makes: { kind: "door" },
    icon: "M2 16h4V7a9 9 0 0 1 9 9h3",
    hint: ON_A_WALL,
  },
  {
    name: "Window", key: "g", Tool: Opening, makes: { kind: "window" },
    icon: "M2 10h3m10 0h3M5 8h10v4H5Z",
    hint: `${ON_A_WALL} It stops moves, and not shots.`,
  },
  {
    name: "Gap", key: "x", Tool: Opening, makes: { kind: "gap", words: "cut" },
    icon: "M2 10h5m0-3v6m6-6v6m0-3h5",
    hint: "Click on a wall to cut 2 m out of it, or drag along the stretch to cut.",
  },
  {
    name: "Light cover", key: "c", Tool: Line, makes: { kind: "low" },
    icon: "M3 7h14v6H3Zm4.7 0v6m4.6-6v6",
    hint: `Crates, or any low wall. It covers those within 2 m. ${CLICK_BY_CLICK}`,
  },
  {
    name: "Heavy cover", key: "h", Tool: Line, makes: { kind: "low", cover: "heavy" },
    icon: "M3 7h14v6H3Zm1 6 4-6m0 6 4-6m0 6 4-6",
    hint: `A solid low wall. It covers those within 2 m. ${CLICK_BY_CLICK}`,
  },
  {
    name: "Curtain", key: "t", Tool: Line, makes: { kind: "curtain" },
    icon: "M2 10q2-5 4 0t4 0 4 0 4 0",
    hint: `It stops sight, and not moves. ${CLICK_BY_CLICK}`,
  },
  {
    name: "Round zone", key: "z", Tool: RoundZone, makes: { kind: "zone" },
    icon: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14Zm0 7h.1",
    hint: "Drag from its centre to its rim. Then make it slow, or smoke.",
  },
  {
    name: "Outlined zone", key: "o", Tool: OutlinedZone, makes: { kind: "zone" },
    icon: "m3 8 7-5 7 4-2 10-10-2Z",
    hint: "Click each corner, and then the first again.",
  },
  {
    name: "Erase", key: "e", Tool: Erase,
    icon: "m8 16-5-4 8-9 6 5-7 8Zm-2-7 6 5m-4 2h9",
    hint: "Click what is to go.",
  },
  {
    name: "Set the scale", key: "s", Tool: Scale, makes: { kind: "ruler" }, needsPicture: true,
    icon: "M2 7h16v6H2Zm4 0v3m4-3v3m4-3v3",
    hint: "Drag along something whose length you know, such as ten squares of the picture's grid.",
  },
];
