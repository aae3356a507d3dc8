// All progress on this device as one file, and back. docs/formats.md describes it.

import { stages } from "../puzzle/stage.js";
import { adoptCard, identity, isCard, loadCards } from "./identity.js";
import {
  FIRST,
  LONGEST_NAME,
  PICTURES,
  addPlayer,
  changePlayer,
  freePictures,
  newId,
  players,
  recordsPrefix,
} from "./players.js";
import { progressKey, recordOf } from "./progress.js";
import { settingsOf } from "./settings.js";
import { keysUnder, load, save } from "./storage.js";

const FORMAT = "kidsudoku-progress";
const VERSION = 1;
export const MAX_BACKUP_BYTES = 20 * 1024 * 1024;

const isMapping = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);
const isRecord = (each) => isMapping(each) && /^\d+$/.test(each.stage) && isMapping(each.record);
const isPlayer = (each) => typeof each?.uid === "string" && Array.isArray(each.played) && each.played.every(isRecord);

const ownSettings = ({ digits, candidates, language, group }) => ({ digits, candidates, language, group });

function playedBy({ id }) {
  const prefix = recordsPrefix(id);
  const elsewhere = keysUnder(prefix).map((key) => {
    const [stage, ...name] = key.slice(prefix.length).split(".");
    return { campaign: name.join("."), stage, record: load(key) };
  });
  // This campaign's may still be as release 0.1 left them.
  const early = stages
    .filter((stage) => !load(progressKey(id, stage.id)))
    .map((stage) => ({ campaign: identity.name, stage: String(stage.id), record: recordOf(stage, id) }));
  return [...elsewhere, ...early].filter(isRecord);
}

export function backup() {
  // Every device has a first player, who needs a name of their own before they can be told from another's.
  players().forEach((player) => player.uid || changePlayer(player.id, { uid: newId() }));
  const described = players().map((player) => {
    const { uid, picture, name, id } = player;
    const early = id === FIRST ? keysUnder("1.stage.").map((key) => [key.split(".")[2], load(key)]) : [];
    const settings = ownSettings(settingsOf(player));
    return { uid, picture, name, settings, played: playedBy(player), early: Object.fromEntries(early) };
  });
  return JSON.stringify({ format: FORMAT, version: VERSION, campaigns: loadCards(), players: described });
}

// Returns the file's contents, or else why it cannot be used: "newer" or "other".
export function readBackup(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return "other";
  }
  if (file?.format === FORMAT && file.version > VERSION) {
    return "newer";
  }
  const areAll = (list, isSound) => Array.isArray(list) && list.every(isSound);
  return file?.format === FORMAT && areAll(file.campaigns, isCard) && areAll(file.players, isPlayer) ? file : "other";
}

// The same child if this device knows them, or else a first player who has not played yet, or else a new one.
// `wanted` has the pictures of all in the file: a child who got one of those would be taken for its owner.
function placeFor({ uid, picture, name, settings }, wanted) {
  const known = players().find((player) => player.uid === uid);
  if (known) {
    if (name && !known.name) {
      changePlayer(known.id, { name });
    }
    return known.id;
  }
  const [first, second] = players();
  if (first.id === FIRST && !second && !first.uid && !first.name && playedBy(first).length === 0) {
    changePlayer(FIRST, { uid, picture, name });
    save("1.settings", { ...load("1.settings"), ...settings });
    return FIRST;
  }
  const free = freePictures();
  const given = free.includes(picture) ? picture : (free.find((each) => !wanted.includes(each)) ?? picture);
  return addPlayer({ uid, name, settings, picture: given }).id;
}

// The file may have been edited by hand.
const tidied = (player) => ({
  ...player,
  name: typeof player.name === "string" ? player.name.trim().slice(0, LONGEST_NAME) : "",
  picture: PICTURES.includes(player.picture) ? player.picture : PICTURES[0],
  settings: ownSettings(player.settings ?? {}),
  early: isMapping(player.early) ? player.early : {},
});

// Moves count for nothing where the stage has another puzzle by now.
function reach(record, stage) {
  if (!record || record.done) {
    return record ? Infinity : -1;
  }
  return stage && record.puzzle !== stage.fingerprint ? 0 : (record.past?.length ?? 0);
}

// Nothing is lost by it: of two records of a stage, the one that has come further stays.
// Returns those who have another picture here than in the file.
export function restore(file) {
  const names = new Map(file.campaigns.map((card) => [card.name, adoptCard(card)]));
  const ownStages = new Map(stages.map((stage) => [String(stage.id), stage]));
  const arriving = file.players.map(tidied);
  const wanted = arriving.map((player) => player.picture);
  const changes = [];
  for (const player of arriving) {
    const id = placeFor(player, wanted);
    const { name, picture } = players().find((each) => each.id === id);
    changes.push({ name, from: player.picture, to: picture });
    for (const { campaign, stage, record } of player.played.filter((each) => names.has(each.campaign))) {
      const key = progressKey(id, stage, names.get(campaign));
      const own = names.get(campaign) === identity.name && ownStages.get(String(stage));
      if (reach(record, own) > reach(own ? recordOf(own, id) : load(key), own)) {
        save(key, record);
      }
    }
    for (const [stage, records] of Object.entries(id === FIRST ? player.early : {})) {
      save(`1.stage.${stage}`, load(`1.stage.${stage}`) ?? records);
    }
  }
  return changes.filter(({ from, to }) => from !== to);
}
