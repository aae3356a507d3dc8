// A hint is a cluster to look at, a cell, the symbol for it (0 to take one away), and the words for each.

function joinWords(words) {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} and ${words[words.length - 1]}`;
}

const clusterName = (cluster) => `${CLUSTER_KINDS[cluster[0]]} ${cluster.slice(1)}`;

function sentenceOf(stage, step) {
  const symbols = step.symbols.map((symbol) => `the ${symbolName(stage, symbol)}`);
  const words = {
    cell: stage.cellName(step.cells[0]),
    cells: step.cells.length === 2 ? "two cells" : "three cells",
    symbol: symbols[0],
    symbols: joinWords(symbols),
    cluster: joinWords(step.clusters.slice(0, 1).map(clusterName)),
    clusters: joinWords(step.clusters.map(clusterName)),
    others: joinWords(step.others.map(clusterName)),
  };
  const text = step.sentence.replace(/\{(\w+)\}/g, (_, key) => words[key]);
  return text[0].toUpperCase() + text.slice(1);
}

function findHint(game) {
  const { stage, board } = game;
  const conflicts = stage.conflicts(board);
  if (conflicts.length > 0) {
    return conflictHint(game, conflicts);
  }
  if (stage.followsSolution(board)) {
    return stepHint(stage, board);
  }
  const solution = stage.complete(board);
  return solution ? revealingHint(stage, board, solution) : wrongMoveHint(game);
}

function conflictHint({ stage, board, marked }, conflicts) {
  const suspects = marked.filter((cell) => conflicts.includes(cell)).reverse();
  const cell = suspects.find((each) => board[each] !== stage.solution[each]);
  const twin = stage.peers[cell].find((peer) => board[peer] === board[cell]);
  const cluster = stage.clustersOf(cell).find((each) => stage.clustersOf(twin).includes(each));
  const first = `The ${symbolName(stage, board[cell])} is in ${clusterName(cluster)} twice.`;
  return { cluster, cell, symbol: 0, words: [first, "This one is in the way.", "Take it away."] };
}

function wrongMoveHint({ stage, board, marked }) {
  const earlier = stage.givens.slice();
  const cell = marked.find((each) => {
    earlier[each] = board[each];
    return !stage.complete(earlier);
  });
  const cluster = stage.clustersOf(cell)[2];
  const words = [
    "Something here does not belong.",
    `With this ${symbolName(stage, board[cell])}, the puzzle cannot be finished.`,
    "Take it away.",
  ];
  return { cluster, cell, symbol: 0, words };
}

// All marks before the first open one have been made, so its reasoning holds on the board as it is.
function stepHint(stage, board) {
  const at = stage.steps.findIndex((step) => step.removes.length === 0 && !board[step.cells[0]]);
  let first = at;
  while (first > 0 && stage.steps[first - 1].removes.length > 0) {
    first--;
  }
  const isOpen = ({ cell, symbol }) => !board[cell] && stage.candidates(board, cell).includes(symbol);
  const step = stage.steps[at];
  const reasons = [...stage.steps.slice(first, at).filter((each) => each.removes.some(isOpen)), step];
  const answer = reasons.map((each) => sentenceOf(stage, each)).join(" ");
  return markHint(stage, step.cells[0], step.symbols[0], answer, step.clusters[0]);
}

function revealingHint(stage, board, solution) {
  const choices = (cell) => stage.candidates(board, cell).length;
  const cell = stage.cells.filter((each) => !board[each]).sort((one, other) => choices(one) - choices(other))[0];
  return markHint(stage, cell, solution[cell], `The ${symbolName(stage, solution[cell])} fits here.`);
}

function markHint(stage, cell, symbol, answer, cluster = stage.clustersOf(cell)[2]) {
  return { cluster, cell, symbol, words: [`Look at ${clusterName(cluster)}.`, "What could go here?", answer] };
}
