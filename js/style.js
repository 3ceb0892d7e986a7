// The style sheets as one text. Later ones override earlier ones.

import board from "./style/board.css";
import buttons from "./style/buttons.css";
import comfort from "./style/comfort.css";
import comparison from "./style/comparison.css";
import help from "./style/help.css";
import home from "./style/home.css";
import moves from "./style/moves.css";
import panel from "./style/panel.css";
import picker from "./style/picker.css";
import report from "./style/report.css";
import sheet from "./style/sheet.css";
import short from "./style/short.css";
import small from "./style/small.css";
import table from "./style/table.css";
import timeline from "./style/timeline.css";

export const style = [
  board,
  table,
  panel,
  buttons,
  moves,
  timeline,
  comparison,
  help,
  home,
  report,
  sheet,
  small,
  short,
  picker,
  comfort,
].join("");
