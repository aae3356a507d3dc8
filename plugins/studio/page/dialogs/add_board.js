// The dialogs that lead to a new board: its shape, or pasted text.

import { writeCells } from "../parts/board.js";
import { h } from "../parts/dom.js";
import { t, tn } from "../parts/words.js";
import { openDialog } from "../widgets/dialog.js";
import { labelled } from "../widgets/fields.js";
import { boardChooser, paintToDraw } from "../widgets/rules.js";
import { emptyCells } from "../widgets/shapes.js";
import { showProblems, toastWithUndo } from "../widgets/toast.js";

const FIRST_BOARD = { shape: [2, 2, 4, 4], rules: {} };
const EXAMPLE = "1 . | 3 .\n. 4 | 1 2\n2 1 | . 3\n. 3 | 2 .";

export async function askForShape(campaign, title, confirm, { shape, rules }, take) {
  let board = { shape, rules };
  const chooser = await boardChooser(campaign, board, paintToDraw, (chosen) => (board = chosen));
  openDialog(title, chooser.nodes, { size: "large", confirm, action: () => take(board) });
}

export function askForBoard(campaign, position) {
  return askForShape(campaign, t("Draw a board"), t("Start drawing"), FIRST_BOARD, async ({ shape, rules }) => {
    await campaign.edit(
      "add_board",
      { position, shape, rules, cells: writeCells(emptyCells(shape)) },
      { label: t("adding a stage") },
    );
    location.hash = campaign.link(`stage/${position}`);
  });
}

// With a `shape`, the first puzzle is for the board in hand, and only any others become stages.
export async function paste(campaign, text, position, shape) {
  const { first, added, problems } = await campaign.edit(
    "paste_boards",
    { text, position, shape },
    { label: t("pasting puzzles") },
  );
  if (added > 0 && !shape) {
    toastWithUndo(campaign, tn("Added {count} stage.", "Added {count} stages.", added));
  } else if (added > 0) {
    problems.unshift({
      severity: "note",
      message: tn(
        "The other puzzle is now the next stage.",
        "The other {count} puzzles are now the next stages.",
        added,
      ),
    });
  }
  showProblems(problems);
  return first;
}

export function askForPaste(campaign, position, shape, take) {
  const area = h("textarea.code", {
    dir: "ltr",
    required: true,
    autofocus: true,
    spellcheck: "false",
    placeholder: EXAMPLE,
  });
  const help = t(
    "Paste or type rows with a dot for each empty cell, cells from a spreadsheet, or a link that holds a puzzle.",
  );
  openDialog(t("Paste puzzles"), labelled(t("Puzzles"), area, help), {
    // Translators: the pasted puzzles.
    confirm: t("Use them"),
    action: async () => take(await paste(campaign, area.value, position, shape)),
  });
}
