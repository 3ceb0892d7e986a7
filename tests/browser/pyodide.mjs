// Prints what the engine and the solver give under Pyodide, with no other package installed.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project/solitaire_widget", "solitaire_widget");
console.log(
  pyodide.runPython(`
import json, sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/project")
import solitaire_widget as sw

games = [sw.Game(sw.Klondike(), seed=7), sw.Game(sw.Links(), seed=44608)]
json.dumps([sys.platform, *([sw.dumps(game), sw.solve(game, nodes=5000).line] for game in games)])
`),
);
