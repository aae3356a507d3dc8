// The built-in plugins and their options, in the studio's own words.

import { t } from "../../parts/words.js";

function bookOptions() {
  return {
    paper: {
      title: t("Paper"),
      // Translators: a4, a5, letter and 152x229mm are typed just so, and stay as they are.
      description: t("Such as a4, a5 or letter, or a width and a height such as 152x229mm."),
    },
    per_page: { title: t("Puzzles on a page") },
    ink: { title: t("Ink"), names: { colour: t("Colour"), grey: t("Grey") } },
    solutions: { title: t("Solutions at the back") },
    cutouts: { title: t("Tiles to cut out and glue in") },
    certificate: { title: t("A certificate at the end") },
    // Translators: of a book.
    cover: { title: t("Cover") },
    margin: { title: t("Margin"), description: t("The empty border of each page.") },
    gutter: { title: t("Extra margin where the book is bound") },
    bleed: { title: t("Bleed"), description: t("More paper on every side, which a printing service trims off.") },
    font: { title: t("Font"), description: t("The name of one on this computer, or a file in the campaign's folder.") },
  };
}

// Returns a plugin's title, a line about it, and the schemas of its options.
export function pluginWords(name, properties = {}) {
  const known = {
    book: [t("Printed book"), t("Every puzzle on paper, as a PDF."), bookOptions()],
    web: [
      t("Web page"),
      t("The game that children play in a browser."),
      { page_only: { title: t("Leave out the files for a tablet's home screen") } },
    ],
    json: [t("For programmers"), t("The stages as a JSON file.")],
    rules: [t("Rules"), t("Jigsaw, sum cages and the other rules need this.")],
    languages: [t("Languages"), t("Uses the translations that you have put in the campaign's folder.")],
    // Translators: the one file that holds a whole campaign.
    pack: [t("Pack"), t("The file for a sharing server, and for the original Kid Sudoku game.")],
  };
  const [title, help, words = {}] = known[name] ?? [name, t("A plugin.")];
  const worded = ([key, schema]) => [key, key in words ? { ...schema, description: "", ...words[key] } : schema];
  return [title, help, Object.fromEntries(Object.entries(properties).map(worded))];
}
