// The grown-ups' corner: what each child has solved, and all progress as a file.

import { byId } from "../campaign.js";
import { icon } from "../icons.js";
import { language, languageName, languageOptions, takeUpLanguage } from "../language.js";
import { fill, h } from "../parts/dom.js";
import { t, tn } from "../parts/words.js";
import { GROUPS, knownGroup } from "../puzzle/groups.js";
import { MAX_BACKUP_BYTES, backup, readBackup, restore } from "../saving/backup.js";
import { LONGEST_NAME, PICTURES, changePlayer, freePictures, players, removePlayer } from "../saving/players.js";
import { saveSetting, saveSettingOf, settings, settingsOf } from "../saving/settings.js";
import { isAllSaved } from "../saving/storage.js";
import { voiceFor } from "../sound/speech.js";
import { playerName } from "./chooser.js";
import { gate } from "./gate.js";
import { csv, rowsOf, table } from "./report.js";

// Safari asks before it saves a file, and needs it to be there still.
const DOWNLOAD_MS = 60000;

const button = (label, onclick) => h("button.plain", { type: "button", onclick }, label);

function languageChoice(redraw) {
  function onchange({ target }) {
    saveSetting("cornerLanguage", target.value);
    takeUpLanguage(true);
    redraw();
    byId("corner").querySelector("header select").focus();
  }
  const choice = h("select", { "aria-label": t("Language"), onchange }, languageOptions());
  choice.value = language.tag;
  return choice.length > 1 && choice;
}

function show(redraw, ...content) {
  const back = h("a.tool", { href: "#map", "aria-label": t("All stages") }, icon("back"));
  const heading = h("h1", { tabindex: -1 }, t("For grown-ups"));
  fill(byId("corner"), h("header", {}, back, heading, languageChoice(redraw)), content);
}

export function showGate() {
  show(showGate, gate(showCorner));
  byId("corner").querySelector("input").focus();
}

function showCorner(news = "") {
  const status = h("p.news", { role: "status", tabindex: -1 }, news);
  const adding = h("p.aside", {}, t("To add a player, tap the player's picture on the map."));
  show(showCorner, players().map(playerCard), adding, speechCard(), filesCard(status));
  offerFreePictures();
  (news ? status : byId("corner").querySelector("h1")).focus();
}

function playerCard(player, place) {
  const rows = rowsOf(player);
  const played = rows.filter((row) => row.how);
  const hints = played.reduce((sum, row) => sum + row.hints, 0);
  const counts = { solved: rows.filter((row) => row.done).length, total: rows.length };
  const summary = `${t("Solved: {solved} of {total}", counts)} · ${tn("{count} hint", "{count} hints", hints)}`;
  const oninput = ({ target }) => changePlayer(player.id, { name: (player.name = target.value.trim()) });
  const words = { placeholder: t("Child's name"), "aria-label": t("Child's name") };
  const name = h("input", { ...words, value: player.name, maxlength: LONGEST_NAME, dir: "auto", oninput });
  // A browser's spelling checker may send what is typed to a server.
  Object.assign(name, { spellcheck: false, autocomplete: "off" });
  const removing = players().length > 1 && button(t("Remove"), () => askToRemove(player, place));
  return h(
    "section.card",
    { tabindex: -1 },
    h("div.who", {}, pictureChoice(player), name, removing),
    GROUPS.length > 0 && groupChoice(player, place),
    played.length > 0 ? h("details", {}, h("summary", {}, summary), table(played)) : h("p", {}, summary),
  );
}

// It is chosen here, and not on the map, since a group's name may say what a child need not read.
function groupChoice(player, place) {
  function onchange({ target }) {
    saveSettingOf(player, "group", target.value);
    showCorner();
    byId("corner").querySelectorAll(".group select")[place]?.focus();
  }
  const options = [h("option", { value: "" }, t("All stages")), GROUPS.map((value) => h("option", { value }, value))];
  const choice = h("select", { onchange }, options);
  choice.value = knownGroup(settingsOf(player).group);
  return h("label.group", {}, t("Group"), choice);
}

function offerFreePictures() {
  const free = freePictures();
  for (const option of byId("corner").querySelectorAll(".who option")) {
    option.disabled = option.hidden = !option.selected && !free.includes(option.value);
  }
}

function pictureChoice(player) {
  function onchange({ target }) {
    changePlayer(player.id, { picture: (player.picture = target.value) });
    offerFreePictures();
  }
  const options = PICTURES.map((picture) => h("option", { selected: picture === player.picture }, picture));
  return h("select", { "aria-label": t("Choose your picture"), onchange }, options);
}

function askToRemove(player, place) {
  const name = `${player.picture} ${playerName(player)}`;
  if (confirm(t("Remove {name}, with all that they have played on this device, in every campaign?", { name }))) {
    removePlayer(player.id);
    showCorner();
    byId("corner").querySelectorAll(".card")[place]?.focus();
  }
}

function speechCard() {
  const onchange = ({ target }) => saveSetting("speaks", target.checked);
  const box = h("input", { type: "checkbox", checked: settings.speaks, onchange });
  const spoken = { language: languageName({ tag: language.words.language }) };
  const lacking =
    !voiceFor() && t("This device has no voice of its own for {language}. Its settings may offer one.", spoken);
  return h(
    "section.card",
    {},
    h("label", {}, box, t("Read hints and names aloud")),
    lacking && h("p.aside", {}, lacking),
  );
}

function download(ending, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  const today = new Date().toLocaleDateString("sv"); // Year, month and day, which sort well.
  h("a", { href, download: `${language.title.slice(0, LONGEST_NAME)} ${today}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

async function restoreFrom(file) {
  const contents = file.size > MAX_BACKUP_BYTES ? "other" : readBackup(await file.text().catch(() => ""));
  if (contents === "newer") {
    return t("This file comes from a newer version of the game. Nothing was changed.");
  }
  if (contents === "other") {
    return t("This is not a file of saved progress, whose name ends in .json. Nothing was changed.");
  }
  const changes = restore(contents).map(({ name, from, to }) =>
    h("span", { dir: "ltr" }, h("bdi", {}, name), ` ${from} → ${to}`),
  );
  if (!isAllSaved()) {
    return t("The browser cannot keep what was restored, so keep the file.");
  }
  const count = contents.players.length;
  return [tn("Progress is restored for {count} player.", "Progress is restored for {count} players.", count), changes];
}

function filesCard(status) {
  const onchange = async ({ target }) => target.files[0] && showCorner(await restoreFrom(target.files[0]));
  const chooser = h("input", { type: "file", hidden: true, onchange });
  return h(
    "section.card",
    {},
    h("p", {}, t("Progress stays on this device. Save it as a file to keep it safe, or to take it to another one.")),
    h("p.aside", {}, t("Safari may erase it after a week without a visit, unless the game is on the home screen.")),
    h(
      "div.buttons",
      {},
      button(t("Save progress"), () => download("json", "application/json", backup())),
      button(t("Restore progress"), () => chooser.click()),
      button(t("Save as a table (CSV)"), () => download("csv", "text/csv", csv())),
    ),
    chooser,
    status,
  );
}
