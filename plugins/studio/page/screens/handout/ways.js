// A card for each way in which a campaign reaches the children.

import { isolated } from "../../language.js";
import { h } from "../../parts/dom.js";
import { t } from "../../parts/words.js";
import { button, icon, linkButton } from "../../widgets/buttons.js";
import { groupsOf } from "../../widgets/groups.js";
import { thumbnail } from "../../widgets/thumbnail.js";
import { askToPublish } from "./publish.js";

const [BOOK, PAGE, PACK] = ["book.pdf", "web/index.html", "campaign.pcd"];

const card = (picture, title, words, ...rest) =>
  h(
    `section.card.way.way-${picture}`,
    {},
    h("h2", {}, h("span.badge", {}, icon(picture)), title),
    h("p", {}, words),
    rest,
  );

function sheets(campaign) {
  const { stages } = campaign;
  const some = new Set([stages[0], stages[stages.length >> 1], stages.at(-1)].filter(Boolean));
  return h(
    "div.sheets",
    {},
    [...some].map((stage) => thumbnail(campaign, stage)),
  );
}

function tabletsCard(campaign, isReady) {
  const [first, ...others] = campaign.state.tablets;
  const share = (isOn) => () => campaign.act("tablets", { isOn });
  if (!first) {
    const start = button(t("Start sharing"), share(true), { kind: "primary", id: "share", disabled: !isReady });
    return card(
      "tablet",
      t("Play on tablets"),
      t("Tablets on the same Wi-Fi scan a code, and play. Anyone on that network can see the pictures."),
      h("div.row", {}, start),
    );
  }
  const code = h("img.code", {
    src: campaign.address("tablets/code", { address: first }),
    alt: t("QR code for {address}", { address: first }),
  });
  return card(
    "tablet",
    t("Play on tablets"),
    t("Point a tablet's camera at this code, or type the address. It works until you stop it or close the studio."),
    h(
      "div.code-row",
      {},
      code,
      h(
        "div",
        {},
        h("b.address", { dir: "ltr" }, first),
        others.length > 0 &&
          h("small", {}, t("If that fails, try {addresses}", { addresses: isolated(others.join(", ")) })),
      ),
    ),
    groupsOf(campaign.state.entries).length > 0 &&
      h("p.faint", {}, t("To show a child only their group's stages, tap the lock in the game and choose the group.")),
    h("div.row", {}, button(t("Stop sharing"), share(false), { id: "share" })),
  );
}

export function cardsFor(campaign, sizes) {
  const download = (path, label, kind) =>
    linkButton(
      label,
      { href: campaign.address(`outputs/${encodeURI(path)}`), download: "" },
      { picture: "download", kind },
    );
  const turnOn = (name) =>
    // Translators: "it" is the book, the web page or the pack.
    button(t("Turn it on"), () =>
      campaign.edit("set_campaign_key", { path: ["plugins", name], value: {} }, { label: t("turning an output on") }),
    );
  const offer = (path, name, ...ways) =>
    h("div.row", {}, !sizes ? h("span.faint", {}, t("Not ready yet")) : path in sizes ? ways : turnOn(name));
  const open = linkButton(
    t("Open to print"),
    { href: campaign.address(`outputs/${BOOK}`, { show: 1 }), target: "_blank" },
    { kind: "primary", picture: "print" },
  );
  const webFolder = linkButton(
    t("Download the web folder"),
    { href: campaign.address("web-folder"), download: "" },
    { picture: "download" },
  );
  const options = linkButton(t("Options"), { href: campaign.link("settings") }, { kind: "quiet" });
  const others = Object.keys(sizes ?? {}).filter(
    (path) => ![BOOK, PAGE, PACK].includes(path) && !/^(game|web)\//.test(path),
  );
  return [
    card(
      "print",
      t("Print a book"),
      t("Every puzzle on paper, as a PDF."),
      sheets(campaign),
      offer(BOOK, "book", open, download(BOOK, t("Download the book")), options),
    ),
    tabletsCard(campaign, PAGE in (sizes ?? {})),
    card(
      "pencil",
      t("Worksheets for a class"),
      t("A sheet for each pupil, with their name and puzzles of their own, and the answers for you."),
      h("div.row", {}, linkButton(t("Make worksheets"), { href: campaign.link("worksheets") })),
    ),
    card(
      "download",
      t("Send the game"),
      t("One file that plays in a computer's browser, with no internet."),
      h("p", {}, t("An iPad cannot play that file. It needs a web address: unzip the web folder onto a web host.")),
      offer(PAGE, "web", download(PAGE, t("Download the page")), webFolder),
    ),
    card(
      "box",
      t("Keep or pass on"),
      t("The pack holds the puzzles and pictures. Another studio can open it."),
      offer(PACK, "pack", download(PACK, t("Download the pack"))),
    ),
    card(
      "globe",
      t("Publish"),
      t("Put it on a sharing server, where other teachers can find it."),
      h(
        "div.row",
        {},
        button(t("Publish…"), () => askToPublish(campaign), { disabled: !sizes }),
      ),
    ),
    others.length > 0 &&
      card(
        "folder",
        t("From your plugins"),
        t("More files that this campaign makes."),
        h(
          "div.row",
          {},
          others.slice(0, 20).map((path) => download(path, isolated(path))),
        ),
      ),
  ];
}
