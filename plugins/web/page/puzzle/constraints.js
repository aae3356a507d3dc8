// What rules ask beyond their clusters. A constraint has `cells`, and a `total`, `allowed` pairs, or its only `symbols`.

const sumOf = (cells, board) => cells.reduce((sum, cell) => sum + board[cell], 0);

// Returns the filled cells that plainly break a constraint, in one list for each fault.
function breaking({ cells, total, allowed, symbols }, board) {
  const filled = cells.filter((cell) => board[cell]);
  const isFull = filled.length === cells.length;
  if (symbols) {
    return filled.filter((cell) => !symbols.includes(board[cell])).map((cell) => [cell]);
  }
  if (allowed) {
    return isFull && !allowed.some((pair) => pair.every((symbol, at) => symbol === board[cells[at]])) ? [filled] : [];
  }
  return (isFull ? sumOf(cells, board) !== total : sumOf(cells, board) >= total) ? [filled] : [];
}

export const breaches = (constraints, board) =>
  constraints.flatMap((constraint) => breaking(constraint, board).map((filled) => ({ constraint, filled })));

// For a search: whether a symbol leaves its cell's constraints any hope.
export function mayHold(stage, board, cell, symbol) {
  const tried = Object.assign(board.slice(), { [cell]: symbol });
  const own = stage.constraints.filter(({ cells }) => cells.includes(cell));
  const canReach = ({ cells, total }) => {
    const open = cells.filter((each) => !tried[each]).length;
    return !total || sumOf(cells, tried) + open * stage.symbols - (open * (open - 1)) / 2 >= total;
  };
  return own.every(canReach) && breaches(own, tried).length === 0;
}
