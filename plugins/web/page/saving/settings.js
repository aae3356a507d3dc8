// What a player has chosen, and what holds for the whole device.

import { FIRST, changePlayer, currentPlayer } from "./players.js";
import { load, save } from "./storage.js";

const DEFAULTS = {
  digits: false,
  candidates: false,
  language: "",
  group: "",
  muted: false,
  speaks: true,
  cornerLanguage: "",
};
// A teacher who mutes the tablet means it for every child.
const OF_THE_DEVICE = ["muted", "speaks", "cornerLanguage"];

export const settings = { ...DEFAULTS };

export const settingsOf = (player) => ({ ...(player?.id === FIRST ? load("1.settings") : player?.settings) });

export function loadSettings() {
  const [own, shared] = [settingsOf(currentPlayer()), { ...load("1.settings") }];
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    const value = (OF_THE_DEVICE.includes(name) ? shared : own)[name];
    settings[name] = typeof value === typeof usual ? value : usual;
  }
}

export function saveSetting(name, value) {
  settings[name] = value;
  saveSettingOf(currentPlayer(), name, value);
}

export function saveSettingOf(player, name, value) {
  if (OF_THE_DEVICE.includes(name) || player?.id === FIRST) {
    save("1.settings", { ...load("1.settings"), [name]: value });
  } else if (player) {
    changePlayer(player.id, { settings: { ...player.settings, [name]: value } });
  }
}
