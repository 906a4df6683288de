/** Runs pack.py under Pyodide, whose Python alone can compile for it: `node pack.mjs WORK`. */

import { loadPyodide } from "pyodide";

/** @type {{argv: string[]}} */
const { argv } = Reflect.get(globalThis, "process");
const [, , work] = argv;

const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/build", work);
python.runPython(`
import json, pathlib, runpy
pack = runpy.run_path("/build/pack.py")["pack"]
archive, games = pack("/build/modules")
pathlib.Path("/build/modules.zip").write_bytes(archive)
pathlib.Path("/build/games.json").write_text(json.dumps(games))
`);
