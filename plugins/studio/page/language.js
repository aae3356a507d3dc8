// The studio's own language. Its words come with the page, and main.js imports this before any module that has some.

import { useWords } from "./parts/words.js";

const table = JSON.parse(document.getElementById("words").textContent);
useWords(table);

export const language = table.language;
export const LANGUAGE_NAMES = table.languages;
export const OUR_LANGUAGES = Object.keys(table.languages);
export const isEnglish = table.language === "en";
export const isRightToLeft = table.dir === "rtl";
export const isTranslated = (sentence) => Object.hasOwn(table.sentences, sentence);

// Keeps an author's text, a file's name or a size such as 4×6 in its own order, inside a right-to-left sentence.
export const isolated = (text) => (isRightToLeft ? `\u2068${text}\u2069` : text);

export function languageName(tag) {
  try {
    return new Intl.DisplayNames(table.language, { type: "language" }).of(tag);
  } catch {
    return tag; // A campaign's file may have anything there.
  }
}
