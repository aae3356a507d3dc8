// The pipeline's diagnostics, which are English. Those of ordinary work have words of the studio's own.

import { isEnglish, isTranslated } from "../language.js";
import { h } from "../parts/dom.js";
import { t } from "../parts/words.js";
import { adviceFor } from "./advice.js";
import { icon } from "./buttons.js";

// These speak of no file or key, so they take the place of the diagnostic in English too.
function ownWords({ code, severity, keys }) {
  const words = {
    "several-solutions":
      severity === "error"
        ? t("This board has more than one solution.")
        : t("A puzzle has more than one solution, and any of them wins."),
    "no-solution": t("This board has no solution."),
    clash: t("Two cells that must differ are the same."),
    "bad-rule": t("A rule of this board is unfinished, or has a mistake."),
    "breaks-rule": t("A given breaks one of this board's rules."),
    "box-turned": t("This board has no solution with its boxes this way round."),
    "duplicate-puzzle": t("This is the same puzzle as an earlier stage."),
    "shared-stream": t(
      "These puzzles can trade places with others that are asked for in the same way. Roll again to give them their own.",
    ),
    "no-stages": t("There are no stages yet."),
    "changed-elsewhere": t("That was changed somewhere else in the meantime, so nothing was saved."),
    "other-difficulty": t("This board has another level than it is meant to have."),
    lookalike: t("Two pictures look so alike that a child could not tell them apart."),
    "bad-font": t("This computer has no such font for the book. Leave the font empty to get the usual one."),
    "book-digits": t("The book prints digits for this set. Choose another for pictures on paper."),
  };
  const isShortOfPictures = code === "missing-frame" && keys[0] === "theme";
  return isShortOfPictures
    ? t("This board needs more pictures than its set has. Add them under Pictures.")
    : words[code];
}

// In another language, these stand before the diagnostic, which says more and is folded away.
function summary({ code, severity }) {
  const kinds = [
    [["bad-value", "missing-key"], t("This value cannot be used.")],
    [["bad-yaml", "bad-encoding", "duplicate-key", "unknown-key"], t("There is a mistake in this file.")],
    [["unknown-format", "empty-file"], t("No puzzle was found in this.")],
    [
      ["bad-shape", "ragged-row", "bad-symbol", "bad-puzzle-file"],
      t("This cannot be read as a board. Give each row a line, with a dot for each empty cell."),
    ],
    [
      ["left-out", "unfinished-stage", severity !== "note" && "variant"],
      t("Something in this was left out, since it is no puzzle that we can use."),
    ],
    [["full-board"], t("A board has no empty cell.")],
    [["unknown-rule"], t("This campaign has no rule of that name.")],
    [["rules-not-understood"], t("A plugin cannot use boards with rules. Turn it off under Settings.")],
    [["bad-paper"], t("The book does not fit on this paper with these margins.")],
    [["bad-pack"], t("This pack is damaged.")],
    [["bad-picture"], t("This file is damaged, or is not a picture.")],
    [["blank-picture"], t("A picture is so pale or empty that a child could not see it.")],
    [["unknown-theme", "bad-theme"], t("This set of pictures is missing or empty. Choose another under Pictures.")],
    [["too-large"], t("This is too large.")],
    [["no-project"], t("There is no campaign in that folder.")],
    [["cannot-write"], t("This could not be saved. The disk may be full, or another program may have the file open.")],
    [["duplicate-id"], t("Two stages have the same number for players' progress.")],
    [["missing-glyph"], t("The book cannot print some of your letters. Choose a font that has them, under Settings.")],
    [["unknown-language"], t("Kid Sudoku does not have this language, so its own words will be in English.")],
    [["bad-class-list"], t("The class list is empty or unclear. Check the names below.")],
    [["no-worksheet"], t("None of these stages is for a pupil's group, so that pupil gets no sheet.")],
    [["few-puzzles"], t("A board is so small that some pupils get the same puzzle.")],
    [["few-solutions"], t("A board is so small that some pupils' puzzles have the same solution.")],
    [["server-failed"], t("The server could not be used. Check its address, and your connection.")],
    [["refused"], t("The server has refused this.")],
  ];
  return kinds.find(([codes]) => codes.includes(code))?.[1];
}

// Backticks set a name off.
const marked = (text) => text.split("`").map((part, at) => (at % 2 ? h("b", {}, part) : part));
const sentence = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.?!]$/.test(text) ? "" : "."}`;

function inEnglish(problem) {
  const hint = problem.code === "missing-glyph" ? "The game shows it as you wrote it." : problem.hint;
  return h("p", { lang: "en", dir: "ltr" }, marked(sentence(problem.message)), hint && [" ", marked(sentence(hint))]);
}

function wordsFor(problem) {
  const { code, message, hint } = problem;
  if (code === "cannot-generate") {
    return adviceFor(problem).map((line) => h("p", {}, line));
  }
  // One without a code is the page's own, and in the author's language already.
  const own = code ? (isTranslated(message) ? t(message) : ownWords(problem)) : message;
  if (own) {
    return h("p", {}, own, !code && hint && [" ", hint]);
  }
  if (isEnglish) {
    return inEnglish(problem);
  }
  const short = summary(problem);
  const heading = h("summary", {}, t("Details, in English"));
  return [short && h("p", {}, short), h("details", { open: !short }, heading, inEnglish(problem))];
}

// A problem may have a `heading`, which says what it is about.
export const problemText = (problem) =>
  h("div.problem", {}, problem.heading && h("p", {}, problem.heading), wordsFor(problem));

export const problemNotice = (problem, ...more) =>
  h(`div.notice.${problem.severity}`, {}, icon("warning"), problemText(problem), more);

export const isError = (problem) => problem.severity === "error";

// Notes on the original game, on building elsewhere, and on texts kept for later mean nothing to most authors.
export const worthShowing = (problems) =>
  problems.filter(({ code }) => !["game-theme", "game-rules", "system-font", "unoffered-language"].includes(code));

export const problemsAt = (problems, path) =>
  problems.filter(({ keys }) => keys.length >= path.length && path.every((key, at) => keys[at] === key));
