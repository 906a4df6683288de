/** What Impact Zone adds to the page. */

const SOUND_WAVE = { path: "M3.5 10v4M7.7 6v12M12 3v18M16.3 8v8M20.5 10.5v3" };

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
      label: "impact-zone.ways.classic",
      detail: "impact-zone.ways.classic-detail",
      lesson: "first",
    },
    {
      name: "scanner",
      label: "impact-zone.ways.scanner",
      detail: "impact-zone.ways.scanner-detail",
      mark: "scanner",
      options: { scanner: true },
      lesson: "scanner",
      ours: true,
    },
  ],
  wayPictures: () => import(/* preload */ "./art/ways.js"),
  missionPictures: () => import("./art/missions.js"),
  rules: () => import("./rules.js"),
  print: () => import("./print/desert.js"),
  pages: { soundboard: () => import("./pages/soundboard.js") },
  shortcuts: [
    { href: "#/soundboard", icon: SOUND_WAVE, label: "impact-zone.shortcut.soundboard", order: 20 },
  ],
  memory: "impact-zone.bot-memory",
};
