// The first screen: start a campaign, or open one.

import { get, getChoices, post, upload } from "../api.js";
import { isolated } from "../language.js";
import { fill, h } from "../parts/dom.js";
import { t } from "../parts/words.js";
import { button, fileButton, icon } from "../widgets/buttons.js";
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

function campaignLink({ id, title, folder, theme }, sets) {
  const face = theme && !sets.includes(theme) ? h("span.set-face.own", {}, icon("pictures")) : setFace(theme);
  const words = h(
    "span",
    {},
    h("b", {}, h("bdi", {}, title)),
    h("small", {}, isolated(folder.split(/[\\/]/).slice(-2).join(" › "))),
  );
  return h("li", {}, h("a.campaign-link", { href: `#/${id}/stages`, title: folder }, face, words));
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

async function quit(node) {
  await post("quit");
  fill(
    node,
    h(
      "main.empty",
      {},
      h("h1", {}, t("The studio is closed")),
      h("p", {}, t("Everything is saved. You can close this tab.")),
    ),
  );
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
    button(t("Close the studio"), () => quit(node), { kind: "quiet" }),
  );
  const node = h("div", {}, header, main);
  Promise.all([getChoices(), get("library")]).then(([choices, { campaigns, home }]) => {
    const list = h(
      "ul",
      {},
      campaigns.map((each) => campaignLink(each, choices.sets)),
    );
    fill(
      main,
      newCampaignForm(choices),
      h(
        "div.home-side",
        {},
        h(
          "section.card",
          {},
          h("h2", {}, t("Your campaigns")),
          campaigns.length > 0
            ? list
            : h("p.faint", {}, t("None yet. They will be kept in {home}.", { home: isolated(home) })),
        ),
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
