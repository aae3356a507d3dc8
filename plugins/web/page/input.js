// Fingers, the mouse and the keyboard.

// A small child's tap wanders, so it takes this many pixels to become a drag.
const DRAG_DISTANCE = 14;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

let press = null;

function change(action) {
  const { game } = state;
  const wasWon = game.isWon;
  action(game);
  Object.assign(state, { held: null, selected: null, hint: null });
  draw();
  if (game.isWon && !wasWon) {
    celebrate(game.stage);
  }
}

function refuse(cell) {
  const view = cellElements()[cell];
  view.classList.add("refused");
  setTimeout(() => view.classList.remove("refused"), 400);
}

function place(cell, symbol, from = null) {
  if (state.game.stage.givens[cell]) {
    refuse(cell);
  } else {
    change((game) => game.play(from === null || from === cell ? [[cell, symbol]] : [[from, 0], [cell, symbol]]));
  }
}

function tapCell(cell) {
  state.focused = cell;
  if (state.held !== null) {
    place(cell, state.held);
  } else if (state.game.stage.givens[cell]) {
    refuse(cell);
  } else {
    state.selected = state.selected === cell ? null : cell;
    draw();
  }
}

function tapTile(symbol) {
  if (state.selected !== null) {
    place(state.selected, symbol);
  } else {
    state.held = state.held === symbol ? null : symbol;
    draw();
  }
}

function tap(target) {
  if ("cell" in target.dataset) {
    tapCell(Number(target.dataset.cell));
  } else {
    tapTile(Number(target.dataset.symbol));
  }
}

// Each press of the hint button tells more, and the last one makes the move.
function deepenHint() {
  const { game, hint } = state;
  if (hint && state.hintDepth === SHOW_ANSWER) {
    place(hint.cell, hint.symbol);
  } else if (!game.isWon) {
    Object.assign(state, { hint: hint || findHint(game), hintDepth: hint ? state.hintDepth + 1 : SHOW_CLUSTER });
    draw();
  }
}

function toggleSetting(name) {
  settings[name] = !settings[name];
  save("settings", settings);
  state.hint = state.hint && findHint(state.game);
  buildTray(state.game.stage);
  draw();
}

function startPress(event) {
  const target = event.target.closest(".cell, .tile");
  if (!target || event.button !== 0 || state.game.isWon) {
    return;
  }
  dropPress();
  const from = "cell" in target.dataset ? Number(target.dataset.cell) : null;
  const mark = from !== null && !state.game.stage.givens[from] ? state.game.board[from] : 0;
  const symbol = from === null ? Number(target.dataset.symbol) : mark;
  press = { pointer: event.pointerId, x: event.clientX, y: event.clientY, target, from, symbol, dragged: null };
}

function movePress(event) {
  if (!press || press.pointer !== event.pointerId || !press.symbol) {
    return;
  }
  if (!press.dragged && Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_DISTANCE) {
    press.dragged = symbolElement(state.game.stage, press.symbol);
    press.dragged.classList.add("dragged");
    press.dragged.style.fontSize = `${Math.max(64, cellElements()[0].clientWidth)}px`;
    document.body.append(press.dragged);
  }
  if (press.dragged) {
    Object.assign(press.dragged.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
  }
}

function endPress(event) {
  if (!press || press.pointer !== event.pointerId) {
    return;
  }
  const { target, from, symbol, dragged } = press;
  dropPress();
  const under = document.elementFromPoint(event.clientX, event.clientY);
  const end = under && under.closest(".cell, .tile");
  const cell = end && "cell" in end.dataset ? Number(end.dataset.cell) : null;
  if (end === target || (!dragged && (from !== null || cell === null))) {
    tap(target);
  } else if (cell !== null) {
    place(cell, symbol, from);
  } else if (from !== null && !(under && under.closest("#board"))) {
    place(from, 0);
  }
}

function dropPress() {
  if (press && press.dragged) {
    press.dragged.remove();
  }
  press = null;
}

function moveFocus([down, right]) {
  const { stage } = state.game;
  const [row, col] = stage.position(state.focused);
  const within = (value, count) => Math.max(0, Math.min(count - 1, value));
  state.focused = within(row + down, stage.rows) * stage.cols + within(col + right, stage.cols);
  state.selected = null;
  draw();
  cellElements()[state.focused].focus();
}

function actionFor(event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const history = {
    z: () => change((game) => (event.shiftKey ? game.redo() : game.undo())),
    y: () => change((game) => game.redo()),
  };
  if (event.ctrlKey || event.metaKey || event.altKey) {
    return history[key];
  }
  if (key in ARROWS) {
    return () => moveFocus(ARROWS[key]);
  }
  const symbol = ["Backspace", "Delete"].includes(key) ? 0 : /^\d$/.test(key) ? Number(key) : NaN;
  if (symbol <= state.game.stage.symbols && !state.game.isWon) {
    return () => place(state.focused, symbol);
  }
  if (["Enter", " "].includes(key) && event.target.matches(".cell")) {
    return () => tapCell(state.focused);
  }
  return { ...history, h: deepenHint, Escape: () => byId("to-map").click() }[key];
}

function listen() {
  byId("play").addEventListener("pointerdown", startPress);
  addEventListener("pointermove", movePress);
  addEventListener("pointerup", endPress);
  addEventListener("pointercancel", dropPress);
  // Without this, the tap that wins would go on to click the next-stage button that appears under the finger.
  byId("play").addEventListener("touchend", (event) => {
    if (event.cancelable && event.target.closest(".cell, .tile")) {
      event.preventDefault();
    }
  });
  // A click without a press comes from the keyboard or from a screen reader.
  byId("play").addEventListener("click", (event) => {
    const target = event.target.closest(".cell, .tile");
    if (target && event.detail === 0) {
      tap(target);
    }
  });
  addEventListener("keydown", (event) => {
    const action = state.game && actionFor(event);
    if (action) {
      event.preventDefault();
      action();
    }
  });
  const buttons = {
    undo: () => change((game) => game.undo()),
    redo: () => change((game) => game.redo()),
    reset: () => change((game) => game.reset()),
    digits: () => toggleSetting("digits"),
    candidates: () => toggleSetting("candidates"),
    hint: deepenHint,
  };
  for (const [id, action] of Object.entries(buttons)) {
    byId(id).addEventListener("click", action);
  }
}
