// Asking for puzzles. The form offers only what a board has, and shows the puzzles before they are taken.

import { Refusal, newestOnly } from "../../api.js";
import { fill, h } from "../../parts/dom.js";
import { LEVELS, levelName, t } from "../../parts/words.js";
import { patternNames } from "../../widgets/advice.js";
import { button } from "../../widgets/buttons.js";
import { openDialog } from "../../widgets/dialog.js";
import { labelled, tiles } from "../../widgets/fields.js";
import { groupsField } from "../../widgets/groups.js";
import { SWITCH, boardChooser } from "../../widgets/rules.js";
import { symbolCount } from "../../widgets/shapes.js";
import { shownText, textOf } from "../../widgets/texts.js";
import { smallBoard } from "../../widgets/thumbnail.js";

const newSeed = () => 100000 + Math.floor(Math.random() * 900000);
const numberOrNull = (text) => (text === undefined || text === null || text === "" ? null : Number(text));

// An author mostly wants more of what the campaign ends with.
function freshStart(campaign) {
  const shape = campaign.stages.findLast((stage) => stage.rules.length === 0)?.shape ?? [2, 2, 4, 4];
  const plain = { title: "", shape, rules: {}, difficulty: "easy", count: 5, from: null, to: null, symmetry: null };
  const { asked, stages } = campaign.state.entries.at(-1) ?? {};
  const isLikeIt = asked && stages.length > 0 && Object.values(asked.rules).every(({ tool }) => tool === SWITCH.tool);
  const alike = isLikeIt && { ...asked, difficulty: stages.at(-1).level ?? "easy", count: stages.length };
  return { ...plain, ...alike, seed: newSeed() };
}

function startOf(campaign, entry) {
  const { difficulty, count, seed, clues, symmetry } = entry.keys.generate ?? {};
  return {
    title: textOf(campaign, entry.keys.title),
    ...entry.asked,
    difficulty: difficulty?.toLowerCase() ?? null,
    count: numberOrNull(count) ?? 1,
    seed: numberOrNull(seed),
    from: numberOrNull(clues?.from ?? clues),
    to: numberOrNull(clues?.to ?? clues),
    symmetry: symmetry?.toLowerCase() ?? null,
  };
}

function requestOf({ difficulty, count, seed, from, to, symmetry }) {
  const isRamp = from !== null && to !== null && from !== to;
  return { count, difficulty, clues: isRamp ? { from, to } : (from ?? to), symmetry, seed };
}

function levelOptions(levels, allowsAny) {
  const needs = {
    // Translators: this and the next four say briefly what a child must do at each level.
    starter: t("Fill the last gap"),
    easy: t("Look inside a box"),
    normal: t("Look along lines"),
    hard: t("Rule things out"),
    evil: t("For experts"),
  };
  const option = (level) => {
    const isOffered = level in levels;
    const content = [
      h(`span.chip.level-${level}`, {}, levelName(level)),
      h("small", {}, isOffered ? needs[level] : t("Not on this board")),
    ];
    return { value: level, disabled: !isOffered, content };
  };
  return [
    ...LEVELS.map(option),
    ...(allowsAny ? [{ value: null, content: [t("Any level"), h("small", {}, t("As easy as can be"))] }] : []),
  ];
}

// `entry` is the request to change, or null for a new one, whose position `onAdded` is told.
export async function editRequest(campaign, entry, onAdded) {
  const wish = entry ? startOf(campaign, entry) : freshStart(campaign);
  const groups = groupsField(campaign, entry?.groups ?? []);
  const language = campaign.textLanguage;
  let allowsAny = wish.difficulty === null;
  const seen = entry ? { [entry.file]: campaign.state.versions[entry.file] } : {};
  const board = () => ({ shape: wish.shape, rules: wish.rules });
  const askOffer = newestOnly(() => campaign.post("board/offer", board()));
  const askSample = newestOnly((values) => campaign.post("sample", values));
  const [levels, samples] = [h("div.levels-place"), h("div.samples", { "aria-hidden": true })];
  const trial = () => ({ ...board(), request: requestOf(wish), replacing: entry && [entry.file, entry.index] });
  let [offered, impossible] = [{}, []];

  function numberInput(key, attributes) {
    const input = h("input", { type: "number", value: wish[key], ...attributes });
    input.addEventListener("input", () => {
      wish[key] = numberOrNull(input.value);
      showSample();
    });
    return input;
  }

  const count = numberInput("count", { min: 1, required: true });
  const [from, to] = ["from", "to"].map((key) => numberInput(key, { min: 0, placeholder: t("Automatic") }));
  const title = h("input", {
    value: wish.title,
    placeholder: wish.title ? "" : shownText(campaign, entry?.keys.title),
    dir: "auto",
    oninput: () => (wish.title = title.value),
  });
  const symmetry = h(
    "select",
    {},
    Object.entries(patternNames()).map(([value, label]) => h("option", { value }, label)),
  );
  symmetry.addEventListener("change", () => change({ symmetry: symmetry.value === "none" ? null : symmetry.value }));

  function change(values) {
    Object.assign(wish, values);
    from.value = wish.from ?? "";
    to.value = wish.to ?? "";
    symmetry.value = wish.symmetry ?? "none";
    symmetry.lastChild.disabled = wish.shape[2] !== wish.shape[3];
    from.max = to.max = wish.shape[2] * wish.shape[3] - 1;
    count.max = Math.max(offered[wish.difficulty] ?? 50, entry?.stages.length ?? 0);
    count.value = wish.count = Math.min(wish.count ?? 1, count.max);
    showSample();
  }

  async function showLevels(values) {
    Object.assign(wish, values);
    samples.classList.add("stale");
    ({ levels: offered, impossible } = await askOffer());
    picker.refresh();
    const difficulty =
      wish.difficulty === null || wish.difficulty in offered
        ? wish.difficulty
        : (Object.keys(offered).at(-1) ?? wish.difficulty);
    const choose = (level) => change({ difficulty: level, from: null, to: null });
    // Translators: of difficulty.
    fill(levels, tiles(t("Level"), levelOptions(offered, allowsAny), difficulty, choose, "levels"));
    change({ difficulty });
  }

  async function showSample() {
    if (![count, from, to].every((input) => input.checkValidity())) {
      return;
    }
    samples.classList.add("stale");
    try {
      const stages = await askSample(trial());
      const art = campaign.themeOf(entry?.stages[0]);
      const isShort = art.pictures.length > 0 && art.pictures.length < symbolCount(wish.shape);
      fill(
        samples,
        stages.map((stage) => smallBoard(stage.givens, stage, art)),
      );
      dialog.complain(isShort ? [{ severity: "warning", code: "missing-frame", keys: ["theme"] }] : []);
      dialog.main.disabled = false;
    } catch (cause) {
      fill(samples);
      dialog.complain(cause instanceof Refusal ? cause.problems : []);
      dialog.main.disabled = true;
      if (!allowsAny && cause.problems?.[0].hint.includes("`difficulty`")) {
        allowsAny = true; // The advice is to choose it.
        showLevels({});
      }
    }
    samples.classList.remove("stale");
  }

  async function save() {
    // What is saved has been tried, however quick the author was.
    await campaign.post("board/offer", board());
    await campaign.post("sample", trial());
    const values = {
      title: wish.title.trim(),
      language,
      groups: groups.changed(),
      ...board(),
      request: requestOf(wish),
    };
    if (entry) {
      await campaign.editEntry("set_request", entry, values, { label: t("changing puzzles"), seen });
    } else {
      const position = await campaign.edit(
        "add_request",
        { ...values, position: campaign.state.entries.length },
        { label: t("adding puzzles") },
      );
      setTimeout(() => onAdded(position));
    }
  }

  const picker = await boardChooser(
    campaign,
    board(),
    (kind) => (kind.canBeMade && !impossible.includes(kind.name) ? SWITCH : null),
    (chosen) => showLevels({ ...chosen, from: null, to: null, symmetry: null }),
  );
  const fine = h(
    "div.row.fields",
    {},
    // Translators: givens are the cells that are filled from the start; here in the first of several puzzles.
    labelled(t("Givens in the first"), from),
    labelled(t("Givens in the last"), to),
    // Translators: the symmetry of the givens.
    labelled(t("Pattern"), symmetry),
  );
  const questions = [
    picker.nodes,
    levels,
    h("div.row.fields", {}, labelled(t("How many"), count), labelled(t("Title"), title), groups.nodes),
    h("details", { open: wish.from !== null }, h("summary", {}, t("Fine-tune")), fine),
  ];
  const content = [
    h("div.questions", {}, questions),
    h(
      "div.sample-row",
      {},
      samples,
      // Translators: as with dice, to get other random puzzles.
      button(t("Roll again"), () => change({ seed: newSeed() }), { picture: "dice" }),
    ),
  ];
  const dialog = openDialog(entry ? t("Change these puzzles") : t("Make puzzles"), content, {
    size: "large.request",
    confirm: entry ? t("Save") : t("Add them"),
    action: save,
  });
  showLevels({});
}
