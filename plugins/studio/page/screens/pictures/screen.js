// The campaign's pictures: the set in use, to change, and the others to choose from.

import { getChoices, newestOnly } from "../../api.js";
import { isolated } from "../../language.js";
import { fill, h, range } from "../../parts/dom.js";
import { t, tn } from "../../parts/words.js";
import { button, fileButton, iconButton, linkButton } from "../../widgets/buttons.js";
import { problemNotice } from "../../widgets/problems.js";
import { schemaForm } from "../../widgets/schema_form.js";
import { setName } from "../../widgets/sets.js";
import { symbolCount } from "../../widgets/shapes.js";
import { grip, sortable } from "../../widgets/sortable.js";
import { textInput } from "../../widgets/texts.js";
import { clearToast, showProblems, toast, toastWithUndo } from "../../widgets/toast.js";
import { askForCrop } from "./crop.js";
import { askForEmoji } from "./emoji_search.js";
import { setChooser } from "./set_chooser.js";

const MOST = 9;
const FILLERS = ["⭐", "🌈", "🍎", "🎈", "🐸", "🚗", "🌻", "🐳", "🦋"];

export function picturesScreen(campaign) {
  const [heading, advice] = [h("h2"), h("p.faint")];
  const [notices, credit] = [h("div.notices"), h("div")];
  const list = h("ol.picture-list", { "aria-label": t("Pictures") });
  const gaps = h("div.picture-gaps");
  const sets = setChooser(campaign);
  const node = h("div.screen");
  const askFolder = newestOnly(() =>
    Promise.all([campaign.get("theme/folder", { theme: campaign.state.theme }), getChoices()]),
  );
  const slots = [];
  // Photos may be dropped before the folder has been heard of.
  let folder = { name: campaign.state.theme, pictures: [] };
  let creditForm;

  const edit = (name, values, label, options) =>
    campaign.edit(name, { theme: folder.name, ...values }, { label, files: [folder.description], ...options });
  const addEmoji = (chars, theme) => campaign.edit("add_emoji", { theme, chars }, { label: t("adding a picture") });

  // The first may start a new set, so each waits to hear which set the one before it went into.
  function findEmoji() {
    let theme = Promise.resolve(folder.name);
    function add(chars) {
      const before = theme;
      const added = before.then((name) => addEmoji(chars, name));
      theme = added.catch(() => before);
      return added;
    }
    askForEmoji(add, MOST - (folder.pictures.length % MOST));
  }

  async function addPhotos(files) {
    const problems = [];
    const [before, hadPictures] = [campaign.state.theme, folder.pictures.length > 0];
    let theme = before;
    files.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
    gaps.hidden = true;
    for (const [at, file] of files.entries()) {
      toast(t("Adding photo {number} of {total}…", { number: at + 1, total: files.length }));
      try {
        theme = await campaign.addPhoto(theme, file, t("adding a photo"));
      } catch (refusal) {
        problems.push({
          ...refusal.problems[0],
          heading: t("{name} was not added.", { name: isolated(file.name) }),
        });
      }
    }
    gaps.hidden = false;
    const isNewSet = hadPictures && theme !== before;
    clearToast();
    if (isNewSet) {
      toast(t("Your photos have a set of their own. “{name}” is still there to choose.", { name: setName(before) }));
    }
    showProblems(problems);
  }

  // A slot stays at its position, and shows whichever picture is there.
  function slot(position) {
    const picture = () => folder.pictures[position];
    const source = (more) => campaign.address("theme/picture", { theme: folder.name, file: picture().file, ...more });
    const image = h("img", { alt: "", onload: () => image.classList.remove("stale") });
    const name = h("input.plain-input", {
      dir: "auto",
      // Translators: give the picture a name.
      placeholder: t("Name it"),
      "aria-label": t("Name of picture {number}", { number: position + 1 }),
    });
    const showName = textInput(campaign, name, (value, language) =>
      edit("name_picture", { key: picture().key, name: value, language }, t("naming a picture"), {
        field: `${picture().key} ${language}`,
        inPlace: true,
      }),
    );
    const crop = iconButton("crop", t("Crop"), () => {
      const { key } = picture();
      return askForCrop(source({ whole: 1 }), (square) =>
        edit("crop_picture", { key, square }, t("cropping a picture")),
      );
    });
    const remove = iconButton("bin", t("Remove"), async () => {
      await edit("remove_picture", { key: picture().key }, t("removing a picture"));
      toastWithUndo(campaign, t("Removed the picture."));
      await new Promise((resume) => setTimeout(resume, 400));
    });
    const tools = h("div.card-tools", {}, grip(t("Move picture {number}", { number: position + 1 })), crop, remove);
    const item = h("li.item.picture", {}, h("div.face", {}, image, h("span.number", {}, position + 1)), name, tools);

    function update(problems) {
      const path = `themes/${folder.name}/${picture().file}`;
      const src = source({ version: [campaign.state.versions[path], folder.keys.fit] });
      if (image.getAttribute("src") !== src) {
        image.classList.add("stale");
        image.src = src;
      }
      showName(picture().name);
      crop.hidden = /\.svg$/i.test(picture().file);
      item.classList.toggle(
        "faulty",
        problems.some(({ file }) => file === path),
      );
    }

    return { node: item, update };
  }

  function showGaps(needed) {
    const have = folder.pictures.length;
    const missing = have > 0 ? Math.max(0, needed - have) : 0;
    const spare = FILLERS.slice(have, have + missing);
    const message = tn(
      "Your largest board needs {count} more picture.",
      "Your largest board needs {count} more pictures.",
      missing,
    );
    fill(
      gaps,
      missing > 0 &&
        problemNotice(
          { severity: "error", message },
          button(t("Fill up with emoji"), () => addEmoji(spare, folder.name)),
        ),
    );
  }

  async function draw() {
    const [answer, { sets: ready }] = await askFolder();
    folder = { ...answer, pictures: answer.is_editable ? answer.pictures : [] };
    const problems = campaign.state.problems.filter(({ file }) => file.startsWith("themes/"));
    const shown = campaign.stages.filter((stage) => !stage.theme || stage.theme === folder.name);
    const needed = Math.max(0, ...shown.map((stage) => symbolCount(stage.shape)));
    const isFixed = !folder.is_editable && folder.name && folder.name !== "numbers";
    heading.textContent = folder.name ? setName(folder.name) : t("Your own pictures");
    advice.textContent =
      folder.pictures.length > 0
        ? tn(
            "Your boards use the first {count} picture. Its name can be read aloud.",
            "Your boards use the first {count} pictures. Their names can be read aloud.",
            needed,
          )
        : isFixed
          ? t("This set is not a folder of pictures in the campaign, so it cannot be changed here.")
          : tn(
              "Drop {count} photo here, to take the place of the digits. Where a photo was taken is not kept.",
              "Drop {count} photos here, to take the place of the digits. Where a photo was taken is not kept.",
              needed || 4,
            );
    slots.splice(folder.pictures.length).forEach((each) => each.node.remove());
    for (const position of range(folder.pictures.length)) {
      if (!slots[position]) {
        slots[position] = slot(position);
        list.append(slots[position].node);
      }
      slots[position].update(problems);
    }
    mine.classList.toggle("bare", folder.pictures.length === 0);
    emoji.lastChild.data = folder.pictures.length === MOST ? t("New set of emoji") : t("Find an emoji");
    fill(
      notices,
      problems.map((problem) => problemNotice(problem)),
    );
    showGaps(needed);
    sets.update(folder, ready);
    details.hidden = !folder.is_editable;
    creditForm?.update(folder.keys, problems);
  }

  sortable(list, async (from, position) => {
    await edit("move_picture", { key: folder.pictures[from].key, position }, t("moving a picture"));
  });
  campaign.get("forms").then(({ schemas }) => {
    const { fit, author, license } = schemas.theme.properties;
    const keys = {
      fit: {
        ...fit,
        title: t("Pictures that are not square"),
        description: "",
        names: { contain: t("Show whole"), cover: t("Fill the cell") },
      },
      // Translators: "them" are the pictures.
      author: { ...author, title: t("Who made them"), description: "" },
      license: { ...license, title: t("Licence"), description: t("Leave it empty for photos of people.") },
    };
    creditForm = schemaForm(campaign, keys, [], (change, label) =>
      edit("set_theme_key", change, t("changing “{label}”", { label }), {
        field: `${change.path} ${change.language}`,
        inPlace: true,
      }),
    );
    fill(credit, creditForm.node);
    draw();
  });

  const emoji = button(t("Find an emoji"), findEmoji, { picture: "search" });
  const photos = fileButton(t("Add photos"), addPhotos, {
    zone: node,
    accept: "image/*,.heic,.heif",
    multiple: true,
    kind: "primary",
    picture: "camera",
  });
  // Translators: who made the pictures, and how they fit into a cell.
  const details = h("details", {}, h("summary", {}, t("Credit and fit")), credit);
  const mine = h(
    "section.card.my-set",
    {},
    h("div.row.spread", {}, h("div", {}, heading, advice), h("div.row", {}, photos, emoji)),
    list,
    gaps,
    notices,
    details,
  );
  const others = h(
    "section.card",
    {},
    h("h2", {}, t("Or choose a set")),
    sets.node,
    h("small", {}, t("Emoji by OpenMoji, under the licence CC BY-SA 4.0.")),
  );
  fill(
    node,
    h(
      "div.screen-head",
      {},
      h("h1", {}, t("Pictures")),
      linkButton(t("Next: play it"), { href: campaign.link("try") }, { picture: "try" }),
    ),
    mine,
    others,
  );
  return { node, update: draw };
}
