// The game in hand. A move is a list of [cell, symbol] changes, and the board is the givens after all moves.

class Game {
  constructor(stage) {
    const progress = loadProgress(stage.prepare());
    const soundMoves = (moves) => (Array.isArray(moves) && moves.every((move) => this.isMove(move)) ? moves : []);
    this.stage = stage;
    this.done = progress.done;
    this.past = soundMoves(progress.past);
    this.future = soundMoves(progress.future);
    this.replay();
  }

  isMove(move) {
    const isChange = (change) =>
      Array.isArray(change) && this.stage.givens[change[0]] === 0 && range(this.stage.symbols + 1).includes(change[1]);
    return Array.isArray(move) && move.every(isChange);
  }

  get isWon() {
    return !this.board.includes(0) && this.stage.conflicts(this.board).length === 0;
  }

  // The cells that the child has filled, the earliest first.
  get marked() {
    const cells = this.past.flat().map(([cell]) => cell);
    return cells.filter((cell, at) => this.board[cell] && cells.lastIndexOf(cell) === at);
  }

  play(changes) {
    const move = changes.filter(([cell, symbol]) => this.board[cell] !== symbol);
    if (move.length > 0 && this.isMove(move)) {
      this.past.push(move);
      this.future = [];
      this.settle();
    }
  }

  reset() {
    this.play(this.marked.map((cell) => [cell, 0]));
  }

  undo() {
    this.future.push(...this.past.splice(-1));
    this.settle();
  }

  redo() {
    this.past.push(...this.future.splice(-1));
    this.settle();
  }

  replay() {
    this.board = this.stage.givens.slice();
    for (const [cell, symbol] of this.past.flat()) {
      this.board[cell] = symbol;
    }
  }

  settle() {
    this.replay();
    this.done = this.done || this.isWon;
    saveProgress(this.stage, { done: this.done, past: this.past, future: this.future });
  }
}
