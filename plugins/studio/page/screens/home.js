// The first screen: start a campaign, or open one.

import { get, getChoices, post, upload } from "../api.js";
import { closeStudio } from "../dialogs/closing.js";
import { fill, h } from "../parts/dom.js";
import { t } from "../parts/words.js";
import { button, fileButton, icon } from "../widgets/buttons.js";
import { campaignList } from "../widgets/campaign_list.js";
import { openDialog } from "../widgets/dialog.js";
import { labelled, tiles } from "../widgets/fields.js";
import { languageChooser } from "../widgets/language_chooser.js";
import { setFace, setName } from "../widgets/sets.js";
import { showProblems } from "../widgets/toast.js";

const OWN_PHOTOS = Symbol("own photos");

function ageOption(age) {
  // Translators: which boards an age gets, here from a single row up to 4×4.
  const boards = { "4-5": t("Rows to 4×4"), "6-7": t("Up to 6×6"), "8-9": t("Up to 9×9"), "10+": t("Harder 9×9") };
  return { value: age, content: [h("b.age", { dir: "ltr" }, age.replace("-", "–")), h("small", {}, boards[age])] };
}

function newCampaignForm({ ages, sets }) {
  const wish = { age: ages[1], pictures: sets[0] };
  const title = h("input", {
    required: true,
    pattern: ".*\\S.*",
    dir: "auto",
    maxlength: 200,
    placeholder: t("For example, Class 2 puzzles"),
  });
  const own = { value: OWN_PHOTOS, content: [h("span.set-face.own", {}, icon("camera")), t("My photos")] };
  const ready = [...sets, ""].map((name) => ({ value: name, content: [setFace(name), setName(name)] }));

  const usualPromise = t("You get puzzles that start easy and grow harder. You can change all of it.");
  const promise = h("small", {}, usualPromise);

  function choosePictures(name) {
    wish.pictures = name;
    promise.textContent = name === OWN_PHOTOS ? t("You add your photos on the next screen.") : usualPromise;
  }

  async function create() {
    const isOwn = wish.pictures === OWN_PHOTOS;
    const { id } = await post("library/new", {
      title: title.value,
      age: wish.age,
      pictures: isOwn ? "" : wish.pictures,
    });
    location.hash = `#/${id}/${isOwn ? "pictures" : "stages"}`;
  }

  const make = button(t("Make my campaign"), () => form.reportValidity() && create(), {
    type: "submit",
    kind: "primary.large",
    picture: "wand",
  });
  const form = h(
    "form.card.new-campaign",
    { onsubmit: (event) => event.preventDefault() },
    h("h2", {}, t("New campaign")),
    h(
      "div.new-top",
      {},
      labelled(t("Title"), title),
      tiles(t("Age of the children"), ages.map(ageOption), wish.age, (age) => (wish.age = age), "ages"),
    ),
    tiles(t("Pictures"), [own, ...ready], wish.pictures, choosePictures, "sets"),
    h("div.row", {}, make, promise),
  );
  return form;
}

async function importFile([file]) {
  const { id, problems } = await upload("library/import", file);
  addEventListener("hashchange", () => showProblems(problems), { once: true });
  location.hash = `#/${id}/stages`;
}

function askForFolder() {
  const folder = h("input", { dir: "ltr", required: true, autofocus: true });
  const help = t("Copy the folder's path from your file manager, and paste it here.");
  openDialog(t("Open a campaign's folder"), labelled(t("Folder"), folder, help), {
    confirm: t("Open"),
    action: async () => (location.hash = `#/${(await post("library/open", { folder: folder.value })).id}/stages`),
  });
}

export function homeScreen() {
  document.title = t("Kid Sudoku Studio");
  const main = h("main.home");
  const heading = h(
    "div",
    {},
    h("h1", {}, t("Kid Sudoku Studio")),
    h("p", {}, t("Make picture sudoku for children, to play and to print.")),
  );
  const header = h(
    "header.home-head",
    {},
    h("img", { src: "logo.svg", alt: "" }),
    heading,
    languageChooser(),
    button(t("Close the studio"), () => closeStudio(), { kind: "quiet", picture: "power" }),
  );
  const node = h("div", {}, header, main);
  Promise.all([getChoices(), get("library")]).then(([choices, library]) => {
    fill(
      main,
      newCampaignForm(choices),
      h(
        "div.home-side",
        {},
        campaignList(library, choices.sets),
        h(
          "section.card",
          {},
          h("h2", {}, t("Already have puzzles?")),
          h("p.faint", {}, t("Drop a Kid Sudoku pack here, or a text file or spreadsheet of puzzles.")),
          h(
            "div.row",
            {},
            fileButton(t("Open a file"), importFile, { zone: node, picture: "download" }),
            button(t("Open a folder"), askForFolder, { picture: "folder" }),
          ),
        ),
      ),
    );
  });
  return node;
}
