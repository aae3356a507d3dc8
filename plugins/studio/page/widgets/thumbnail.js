// A stage at a glance.

import { isolated } from "../language.js";
import { drawBoard, givenTints, readCells } from "../parts/board.js";
import { h } from "../parts/dom.js";
import { levelName, t } from "../parts/words.js";

// `look` is how the board is drawn, or a promise of that.
export function smallBoard(givens, look, theme) {
  const [node, cells] = [h("span.thumbnail"), readCells(givens)];
  function draw({ drawing, usesNumbers }) {
    node.style.setProperty("--span", Math.max(drawing.width, drawing.height));
    node.append(drawBoard({ drawing, usesNumbers, cells, theme, tints: givenTints(cells) }));
  }
  if (look.drawing) {
    draw(look);
  } else {
    look.then((arrived) => arrived && draw(arrived));
  }
  return node;
}

export const thumbnail = (campaign, stage) => smallBoard(stage.givens, campaign.lookOf(stage), campaign.themeOf(stage));

export const stageNumbers = (first, { length }) =>
  length > 1 ? isolated(`${first}–${first + length - 1}`) : length ? String(first) : "?";

export function levelChips(stages) {
  const levels = [...new Set(stages.map((stage) => stage.level).filter(Boolean))];
  return levels.map((level) => h(`span.chip.level-${level}`, {}, levelName(level)));
}

export const ruleChips = (stages) =>
  [...new Set(stages.flatMap((stage) => stage.rules))].map((title) => h("span.chip.rule", {}, t(title)));
