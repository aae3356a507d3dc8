// What each player has solved, as a table on the screen and as CSV.

import { titleOf } from "../language.js";
import { h } from "../parts/dom.js";
import { t } from "../parts/words.js";
import { isFor } from "../puzzle/groups.js";
import { players } from "../saving/players.js";
import { filledShare, loadProgress } from "../saving/progress.js";
import { settingsOf } from "../saving/settings.js";
import { playerName } from "./chooser.js";
import { chapters } from "./map.js";

// What was played outside a player's group still counts.
export function rowsOf(player) {
  const { group } = settingsOf(player);
  const rows = chapters(() => true).flatMap(({ name, own }) =>
    own.map((stage) => {
      const progress = loadProgress(stage, player.id);
      const { done, hints } = progress;
      const isStarted = filledShare(stage, progress) > 0 || hints > 0;
      const how = done ? t("solved") : isStarted ? t("started") : "";
      const row = {
        chapter: name,
        number: stage.index + 1,
        title: titleOf(stage),
        done,
        how,
        hints: how ? hints : null,
      };
      return (how || isFor(group, stage)) && row;
    }),
  );
  return rows.filter(Boolean);
}

export function table(rows) {
  const line = ({ number, title, how, hints }) =>
    h("tr", {}, h("td", {}, `${number}. `, h("bdi", {}, title)), h("td", {}, how), h("td", {}, hints ?? "–"));
  const head = [t("Stage"), t("Result"), t("Hints")].map((words) => h("th", { scope: "col" }, words));
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows.map(line)));
}

// A spreadsheet would run a name that starts like a formula.
const csvField = (value) =>
  `"${String(value ?? "")
    .replace(/^\s*[-=+@]/, "'$&")
    .replace(/"/g, '""')}"`;

export function csv() {
  // Where the comma is the decimal mark, spreadsheets part their columns with a semicolon.
  const separator = (0.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";
  const head = [t("Player"), t("Chapter"), t("Stage"), t("Title"), t("Result"), t("Hints")];
  const lines = players().flatMap((player) => {
    const name = `${player.picture} ${playerName(player)}`;
    return rowsOf(player).map(({ chapter, number, title, how, hints }) => [name, chapter, number, title, how, hints]);
  });
  // Without the byte order mark, Excel takes the file for a legacy encoding.
  return `\ufeff${[head, ...lines].map((line) => `${line.map(csvField).join(separator)}\r\n`).join("")}`;
}
