// Drawing the game in hand.

const byId = (id) => document.getElementById(id);
const LARGEST_CELL = 190;
const LARGEST_TILE = 112;
const [SHOW_CLUSTER, SHOW_CELL, SHOW_ANSWER] = range(3);

// `held` is the tray's chosen symbol (0 for the eraser), and `selected` the chosen cell. One at most is set.
const state = { game: null, held: null, selected: null, focused: 0, hint: null, hintDepth: 0 };

const cellElements = () => byId("board").querySelectorAll(".cell");

function buildBoard(stage) {
  const rows = range(stage.rows).map(() => element("div"));
  for (const cell of stage.cells) {
    const [row, col] = stage.position(cell);
    const view = element("div", "cell");
    view.dataset.cell = cell;
    view.setAttribute("role", "gridcell");
    view.setAttribute("aria-readonly", Boolean(stage.givens[cell]));
    view.classList.toggle("given", Boolean(stage.givens[cell]));
    view.classList.toggle("tinted", (Math.floor(row / stage.boxRows) + Math.floor(col / stage.boxCols)) % 2 === 1);
    view.classList.toggle("box-top", row > 0 && row % stage.boxRows === 0);
    view.classList.toggle("box-left", col > 0 && col % stage.boxCols === 0);
    setVariables(view, { wave: row + col });
    rows[row].setAttribute("role", "row");
    rows[row].append(view);
  }
  byId("board").replaceChildren(...rows);
}

function buildTray(stage) {
  const tiles = [...range(stage.symbols).map((index) => index + 1), 0].map((symbol) => {
    const tile = element("button", "tile");
    tile.dataset.symbol = symbol;
    tile.setAttribute("aria-label", symbol ? symbolName(stage, symbol) : "Eraser");
    if (symbol) {
      tile.append(symbolElement(stage, symbol));
    } else {
      tile.innerHTML = '<svg><use href="#icon-erase"/></svg>';
    }
    return tile;
  });
  byId("tray").replaceChildren(...tiles);
}

// The tray takes the arrangement that gives the largest tiles in its share, and the board gets the rest.
function fit() {
  const { stage } = state.game;
  const { clientWidth, clientHeight } = byId("play");
  const isWide = matchMedia("(orientation: landscape)").matches;
  const [width, height] = isWide ? [clientWidth * 0.3, clientHeight * 0.7] : [clientWidth - 16, clientHeight * 0.22];
  const count = stage.symbols + 1;
  const tileFor = (across) => {
    const side = Math.min((width - 16) / across, (height - 16) / Math.ceil(count / across)) - 6;
    return Math.floor(Math.min(LARGEST_TILE, side));
  };
  const arrangements = range(count).map((index) => (isWide ? index + 1 : Math.ceil(count / (index + 1))));
  const across = arrangements.reduce((best, each) => (tileFor(each) > tileFor(best) * 1.1 ? each : best));
  setVariables(byId("tray"), { across, tile: `${tileFor(across)}px` });

  const table = byId("table");
  const cell = Math.min((table.clientWidth - 16) / stage.cols, (table.clientHeight - 16) / stage.rows, LARGEST_CELL);
  setVariables(byId("board"), { cell: `${Math.floor(cell)}px` });
}

function notesElement(stage, candidates) {
  const notes = element("span", "notes");
  setVariables(notes, { across: Math.ceil(Math.sqrt(stage.symbols)) });
  for (let symbol = 1; symbol <= stage.symbols; symbol++) {
    notes.append(candidates.includes(symbol) ? symbolElement(stage, symbol) : element("span"));
  }
  return notes;
}

function drawCell(view, cell, conflicts, looked) {
  const { game, hint, hintDepth } = state;
  const { stage, board } = game;
  const isTarget = Boolean(hint) && hintDepth >= SHOW_CELL && hint.cell === cell;
  const label = [stage.cellName(cell), board[cell] ? symbolName(stage, board[cell]) : "empty"];
  let content = board[cell] ? symbolElement(stage, board[cell]) : "";
  if (isTarget && hintDepth === SHOW_ANSWER && hint.symbol) {
    content = symbolElement(stage, hint.symbol);
    content.classList.add("ghost");
  } else if (!board[cell] && settings.candidates) {
    const candidates = stage.candidates(board, cell);
    content = notesElement(stage, candidates);
    label.push(`could be ${candidates.map((symbol) => symbolName(stage, symbol)).join(" or ") || "nothing"}`);
  }
  label.push(stage.givens[cell] ? "given" : "", conflicts.includes(cell) ? "in conflict" : "");
  view.replaceChildren(content);
  view.setAttribute("aria-label", label.filter(Boolean).join(", "));
  view.setAttribute("aria-selected", state.selected === cell);
  view.tabIndex = state.focused === cell ? 0 : -1;
  view.classList.toggle("selected", state.selected === cell);
  view.classList.toggle("conflict", conflicts.includes(cell));
  view.classList.toggle("look", looked.includes(cell));
  view.classList.toggle("target", isTarget);
}

function draw() {
  const { game, hint, hintDepth } = state;
  const conflicts = game.stage.conflicts(game.board);
  const looked = hint ? game.stage.cellsOf(hint.cluster) : [];
  cellElements().forEach((view, cell) => drawCell(view, cell, conflicts, looked));
  for (const tile of byId("tray").children) {
    const symbol = Number(tile.dataset.symbol);
    tile.setAttribute("aria-pressed", state.held === symbol);
    tile.classList.toggle("target", Boolean(hint) && hintDepth === SHOW_ANSWER && hint.symbol === symbol);
  }
  byId("undo").disabled = game.past.length === 0;
  byId("redo").disabled = game.future.length === 0;
  byId("reset").disabled = game.marked.length === 0;
  byId("hint").disabled = game.isWon;
  byId("digits").setAttribute("aria-pressed", settings.digits);
  byId("candidates").setAttribute("aria-pressed", settings.candidates);
  byId("play").classList.toggle("won", game.isWon);
  byId("next").hidden = !game.isWon;

  const remark = game.isWon ? "Well done!" : conflicts.length > 0 ? "Two of the same are in a row, column or box." : "";
  byId("message").replaceChildren(...illustrated(game.stage, hint ? hint.words[hintDepth] : remark));
}

function celebrate(stage) {
  const pieces = range(14).map((index) => {
    const piece = symbolElement(stage, (index % stage.symbols) + 1);
    piece.style.left = `${(index * 37) % 92}%`;
    setVariables(piece, { delay: `${index * 110}ms` });
    return piece;
  });
  byId("confetti").replaceChildren(...pieces);
  byId("next").focus({ preventScroll: true });
}
