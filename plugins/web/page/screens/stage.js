// Opening a stage.

import { byId } from "../campaign.js";
import { titleOf } from "../language.js";
import { fill, h } from "../parts/dom.js";
import { t } from "../parts/words.js";
import { buildBoard, buildTray, fit } from "../play/layout.js";
import { speakMessage } from "../play/message.js";
import { isShowingHow, letGo, state } from "../play/state.js";
import { focusCell } from "../play/view.js";
import { Game } from "../puzzle/game.js";
import { isFor } from "../puzzle/groups.js";
import { stages } from "../puzzle/stage.js";
import { loadProgress } from "../saving/progress.js";
import { settings } from "../saving/settings.js";
import { themeOf } from "../symbols.js";

export function showStage(stage) {
  const [number, title] = [stage.index + 1, titleOf(stage)];
  const hasSolved = (isLike) => stages.some((each) => isLike(each) && loadProgress(each).done);
  const isNew = ({ name }) => !hasSolved((each) => each.rules.some((rule) => rule.name === name));
  const [isNewcomer, explaining] = [!hasSolved(() => true), stage.rules.filter(isNew)];
  Object.assign(state, { game: new Game(stage), pencil: false, isNewcomer, explaining });
  byId("play").classList.toggle("new-rule", explaining.length > 0);
  letGo();
  byId("next").href = stages.slice(number).find((each) => isFor(settings.group, each))?.address ?? "#map";
  fill(byId("stage-title"), title ? [`${number}. `, h("bdi", {}, title)] : t("Stage {number}", { number }));
  byId("digits").hidden = !themeOf(stage);
  fill(byId("confetti"));
  buildBoard(stage);
  buildTray(stage);
  fit();
  focusCell(Math.max(0, state.game.board.indexOf(0)));
  if (isShowingHow() || (explaining.length > 0 && !state.game.isWon)) {
    speakMessage();
  }
}
