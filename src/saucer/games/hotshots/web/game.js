/** What Alien Hotshots adds to the page. */

import { ICONS } from "./art/icons.js";

/** @type {import("../../../web/game-types.js").GameParts} */
export default {
  stylesheet: new URL("game.css", import.meta.url),
  cover: () => import(/* preload */ "./art/cover.js"),
  table: () => import("./table/table.js"),
  puzzle: () => import("./puzzle/puzzle.js"),
  setup: () => import(/* preload */ "./setup.js"),
  ways: [
    {
      name: "classic",
      label: "hotshots.ways.classic",
      detail: "hotshots.ways.classic-detail",
      lesson: "first",
    },
    {
      name: "hand",
      label: "hotshots.ways.hand",
      detail: "hotshots.ways.hand-detail",
      mark: "hand",
      options: { hand: 3, rounds: 20 },
      lesson: "hand",
      ours: true,
    },
  ],
  wayPictures: () => import(/* preload */ "./art/ways.js"),
  missionPictures: () => import("./art/missions.js"),
  rules: () => import("./rules.js"),
  print: () => import("./print/kit.js"),
  printsByDefault: true,
  pages: {
    referee: () => import("./pages/referee.js"),
    deck: () => import("./pages/deck.js"),
    "lesson-plan": () => import("./pages/lesson-plan.js"),
  },
  shortcuts: [
    { href: "#/referee", icon: "scales", label: "hotshots.shortcut.referee", order: 10 },
    { href: "#/deck", icon: ICONS.deck, label: "hotshots.shortcut.deck", order: 60 },
    { href: "#/lesson-plan", icon: "print", label: "hotshots.lesson-plan.title", order: 55 },
  ],
  settings: {
    icon: ICONS.cards,
    switches: [
      {
        name: "youCallIt",
        label: "hotshots.settings.you-call-it",
        detail: "hotshots.settings.you-call-it-detail",
        personal: true,
        icon: "help",
      },
      {
        name: "autoThrow",
        label: "hotshots.settings.auto-throw",
        detail: "hotshots.settings.auto-throw-detail",
      },
      {
        name: "alwaysAsk",
        label: "hotshots.settings.always-ask",
        detail: "hotshots.settings.always-ask-detail",
      },
    ],
  },
};
