// The screen on which one stage's board is drawn.

import { askForPaste, askForShape, paste } from "../../dialogs/add_board.js";
import { stageSettings } from "../../dialogs/stage_settings.js";
import { showAsText } from "../../dialogs/text_view.js";
import { DIGITS, readCells, writeCells } from "../../parts/board.js";
import { fill, h } from "../../parts/dom.js";
import { walkthrough } from "../../parts/walkthrough.js";
import { t } from "../../parts/words.js";
import { button, linkButton } from "../../widgets/buttons.js";
import { openDialog } from "../../widgets/dialog.js";
import { problemNotice } from "../../widgets/problems.js";
import { blankPaint, fitted, ruleTiles, toggled } from "../../widgets/rules.js";
import { emptyCells, sizeName } from "../../widgets/shapes.js";
import { renamer } from "../../widgets/texts.js";
import { toastWithUndo } from "../../widgets/toast.js";
import { Hand } from "./hand.js";
import { boardInput } from "./input.js";
import { toolbox } from "./tools.js";
import { verdictView } from "./verdict.js";

export function editorScreen(campaign, detail) {
  let position = Number(detail);
  let entry = campaign.state.entries[position];
  let known = campaign.state.entries;
  let [kinds, rules, stage, showsDigits] = [null, null, null, false];
  const hand = new Hand(campaign, () => entry);
  const art = () => (showsDigits ? DIGITS : campaign.themeOf(stage));

  // ---- Changing the board ----

  // A plain puzzle of the same size is put under the rules in hand.
  async function takePasted({ shape, rules: own, givens }) {
    const fits = Object.keys(own).length === 0 && String(shape.slice(2)) === String(hand.shape.slice(2));
    const isReplacing = !fits && Object.keys(hand.rules).length > 0;
    await hand.change({ shape, rules: fitted(kinds, shape, fits ? hand.rules : own), cells: readCells(givens) });
    if (isReplacing) {
      toastWithUndo(campaign, t("The pasted puzzle has replaced this board, and its rules too."));
    }
  }

  function takeShape({ shape, rules: chosen }) {
    const isNew = String(shape) !== String(hand.shape);
    return hand.change({ shape, rules: chosen, cells: isNew ? emptyCells(shape) : hand.cells });
  }

  function toggle(kind, isOn) {
    const paint = isOn && (setAside.get(`${hand.shape} ${kind.name}`) ?? blankPaint(kind.tool, hand.shape));
    Object.entries(hand.rules).forEach(([name, each]) => setAside.set(`${hand.shape} ${name}`, each));
    hand.change({ rules: fitted(kinds, hand.shape, toggled(kinds, hand.rules, kind, paint)) });
    if (isOn && kind.tool !== "switch") {
      tools.take(kind.name);
      table.scrollIntoView({ block: "nearest", behavior: "smooth" });
    }
  }

  async function walk() {
    const board = { ...hand.look, givens: writeCells(hand.cells) };
    openDialog(t("How a child solves it"), walkthrough(board, await hand.ask("steps"), art()), { size: "large" });
  }

  async function onPaste(event) {
    if (hand.shape && !event.target.closest?.("input:not([type=checkbox]), textarea, dialog")) {
      await takePasted(await paste(campaign, event.clipboardData.getData("text"), position + 1, hand.shape));
    }
  }

  // ---- The screen ----

  // What was painted comes back when its rule is turned on again.
  const setAside = new Map();
  const input = boardInput(hand);
  const tools = toolbox(hand, (name) => t(kinds.find((kind) => kind.name === name)?.title ?? name), draw);
  const title = h("input.plain-input.big", { dir: "auto", "aria-label": t("Title"), placeholder: t("Add a title") });
  const showTitle = renamer(campaign, title, () => entry);
  const heading = h("h1.number");
  const back = linkButton(t("All stages"), {}, { picture: "back" });
  const [palette, help] = [h("div.palette-place"), h("p.faint.editor-help")];
  const digits = button(t("Show digits"), () => {
    showsDigits = !showsDigits;
    draw();
  });
  const [verdictPlace, notices, rulesPlace] = [h("div", { role: "status" }), h("div.notices"), h("section.card")];
  const makeUnique = async () => hand.change({ cells: readCells(await hand.ask("unique")) });
  // Translators: add givens until the puzzle has only one solution.
  const unique = button(t("Make it unique"), makeUnique, { kind: "primary", picture: "wand", hidden: true });
  const steps = button(t("Walk through the solution"), walk, { picture: "steps" });
  const random = button(t("Random fill"), tools.fillAtRandom, { picture: "dice" });
  const reshape = button("", () =>
    askForShape(campaign, t("Choose another board"), t("Start again on this board"), hand, takeShape),
  );
  const actions = h(
    "div.tool-grid",
    {},
    random,
    button(t("Paste"), () => askForPaste(campaign, position + 1, hand.shape, takePasted), { picture: "paste" }),
    // Translators: empty the board.
    button(t("Clear"), () => hand.change({ cells: emptyCells(hand.shape) }).then(tools.drawFreely), {
      picture: "eraser",
    }),
    reshape,
  );
  const settings = stageSettings(campaign, () => entry);
  const table = h("section.card.table", {}, h("div.row.spread", {}, tools.node, digits), input.node, palette, help);
  const verdictCard = h("section.card.stack", {}, verdictPlace, unique, steps, actions);
  const editor = h(
    "div.editor",
    { hidden: true },
    table,
    h("div.side", {}, verdictCard, notices, rulesPlace, settings.node),
  );
  const node = h("div.screen", {}, h("div.screen-head.editor-head", {}, back, heading, title), editor);

  function draw() {
    const [tool, brushes] = tools.show();
    input.show(tool, brushes, art());
    if (palette.firstChild !== tool.node) {
      fill(palette, tool.node);
    }
    fill(help, tool.help(), tool.brush && h("span.keys", {}, t("On a keyboard, use Shift with the arrow keys.")));
    rules.show(hand.shape, hand.rules, hand.look.texts);
    rulesPlace.hidden = rules.node.hidden;
    random.disabled = hand.look.faults.length > 0;
    digits.hidden = campaign.themeOf(stage).pictures.length === 0;
    digits.setAttribute("aria-pressed", showsDigits);
    reshape.textContent = t("Board: {size}", { size: sizeName(hand.shape) });
    editor.hidden = false;
  }

  function showVerdict() {
    const { solutions } = hand.verdict;
    fill(verdictPlace, verdictView(hand));
    if (document.activeElement === unique && solutions < 2) {
      steps.disabled = false;
      steps.focus();
    }
    unique.hidden = solutions < 2;
    steps.disabled = solutions === 0 || !hand.cells.includes(0);
  }

  // ---- Following the files ----

  // An entry keeps its name when others come and go around it, and its index when it is itself changed.
  function findAgain(entries) {
    const inFile = (list) => list.filter((each) => each.file === entry.file);
    const isAmongTheSame = inFile(entries).length === inFile(known).length;
    const atIndex = inFile(entries)[entry.index];
    const byName = inFile(entries).find((each) => each.name === entry.name);
    return isAmongTheSame && (hand.isSaving || !byName) ? atIndex : (byName ?? (hand.isSaving ? atIndex : undefined));
  }

  function update() {
    const { entries } = campaign.state;
    entry = entry && findAgain(entries);
    known = entries;
    if (entry?.kind !== "board") {
      entry = undefined;
      if (node.isConnected) {
        location.replace(campaign.link("stages"));
      }
      return;
    }
    position = entries.indexOf(entry);
    if (node.isConnected) {
      history.replaceState(null, "", campaign.link(`stage/${position}`));
    }
    stage = entry.unfinished ?? entry.stages[0];
    back.href = campaign.link(`stages/${position}`);
    heading.textContent = t("Stage {number}", { number: campaign.numberAt(position) });
    showTitle(entry.keys.title);
    settings.update();
    fill(
      notices,
      obstacle,
      settings.otherProblems().map((problem) => problemNotice(problem)),
    );
    if (kinds && !hand.isSaving) {
      hand.takeStored(stage);
    }
  }

  const obstacle = h("div");
  if (entry) {
    campaign.get("text", { file: entry.file, index: entry.index }).then(({ obstacle: message }) => {
      const problem = { severity: "warning", code: "cannot-edit", message };
      const asText = button(t("Show the file"), () => showAsText(campaign, entry.file, [problem]));
      fill(obstacle, message && problemNotice(problem, asText));
    });
  }
  campaign.get("rules").then((answer) => {
    kinds = answer;
    rules = ruleTiles(kinds, (kind) => kind.tool !== "text" || setAside.has(`${hand.shape} ${kind.name}`), toggle);
    fill(rulesPlace, rules.node);
    update();
  });
  hand.addEventListener("change", draw);
  hand.addEventListener("verdict", showVerdict);
  hand.addEventListener("saved", update);
  addEventListener("paste", onPaste);
  return { node, update, close: () => removeEventListener("paste", onPaste) };
}
