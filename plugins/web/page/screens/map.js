// The map: one path that winds through the chapters, from side to side.

import { byId } from "../campaign.js";
import { language } from "../language.js";
import { fill, h, range } from "../parts/dom.js";
import { t } from "../parts/words.js";
import { isFor } from "../puzzle/groups.js";
import { stages } from "../puzzle/stage.js";
import { currentPlayer } from "../saving/players.js";
import { loadProgress } from "../saving/progress.js";
import { settings } from "../saving/settings.js";
import { setVariables, symbolElement } from "../symbols.js";
import { markStone, mascot, paintStone, stone } from "./stone.js";

const ROOM_FOR_A_STONE = 150;
const MOST_ACROSS = 5;
const CHAPTER_HUES = [195, 110, 35, 290, 350, 165, 240];

const map = { links: [], chapters: [], builtFor: "", across: 0, scroll: 0 };

const comingIntoView = new IntersectionObserver(
  (sightings) => {
    for (const { target } of sightings.filter((each) => each.isIntersecting)) {
      comingIntoView.unobserve(target);
      paintStone(target.firstChild, stages[target.dataset.index]);
    }
  },
  { rootMargin: "600px" },
);

// Stages before the first chapter make one without a name.
export function chapters(isShown) {
  const starts = [...new Set([0, ...Object.keys(language.chapters).map(Number)])];
  return starts
    .map((start, at) => ({
      name: language.chapters[start] ?? "",
      own: stages.slice(start, starts[at + 1]).filter(isShown),
    }))
    .filter(({ own }) => own.length > 0);
}

function buildChapter({ name, own }, number) {
  const items = own.map((stage) => h("li", { "data-index": stage.index }, map.links[stage.index]));
  const count = h("span.count", { dir: "ltr" });
  const banner = name && h("h2", {}, h("span.sign", {}, mascot(own[0], number), h("bdi", {}, name), count));
  const style = { "--hue": CHAPTER_HUES[number % CHAPTER_HUES.length] };
  items.forEach((item) => comingIntoView.observe(item));
  return {
    own,
    items,
    count,
    section: h("section", { style }, banner, h("ol", { "aria-label": name || t("Stages") }, items)),
  };
}

function buildMap() {
  const [first] = stages;
  comingIntoView.disconnect();
  map.links = stages.map(stone);
  map.chapters = chapters((stage) => isFor(settings.group, stage)).map(buildChapter);
  map.across = 0;
  fill(
    byId("stages"),
    map.chapters.map((chapter) => chapter.section),
  );
  fill(
    byId("parade"),
    range(first?.symbols ?? 0)
      .slice(0, 5)
      .map((at) => symbolElement(first, at + 1)),
  );
  fill(byId("title"), language.title);
  fill(byId("description"), language.description);
  const pictures = [...new Set(language.pictureCredits)].map((credit) => t("Pictures: {credit}", { credit }));
  const credits = [language.credit && t("Puzzles: {credit}", { credit: language.credit }), ...pictures];
  fill(
    byId("credits"),
    credits.filter(Boolean).map((line) => h("p", {}, line)),
  );
}

// Every other row runs back. A chapter's last stone takes the rest of its row, so the path goes on at the edge.
export function layOutPath() {
  const across = Math.max(2, Math.min(MOST_ACROSS, Math.floor(byId("stages").clientWidth / ROOM_FOR_A_STONE)));
  if (across === map.across) {
    return;
  }
  map.across = across;
  setVariables(byId("stages"), { across });
  let rowsBefore = 0;
  for (const { items, section } of map.chapters) {
    section.classList.toggle("back", rowsBefore % 2 === 1);
    items.forEach((item, index) => {
      const [row, step] = [Math.floor(index / across), index % across];
      const span = index === items.length - 1 ? across - step : 1;
      const isBack = (rowsBefore + row) % 2 === 1;
      item.style.gridArea = `${row + 1} / ${isBack ? across - step - span + 1 : step + 1} / auto / span ${span}`;
      setVariables(item, { span });
      item.classList.toggle("back", isBack);
      item.classList.toggle("turns-in", step === 0);
      item.classList.toggle("turns-out", step + span === across);
    });
    rowsBefore += Math.ceil(items.length / across);
  }
}

export function drawMap() {
  const wanted = `${language.tag} ${settings.digits} ${settings.group}`;
  if (map.builtFor !== wanted) {
    map.builtFor = wanted;
    buildMap();
  }
  layOutPath();
  const progress = stages.map((stage) => loadProgress(stage));
  const upcoming = progress.findIndex(({ done }, index) => !done && isFor(settings.group, stages[index]));
  stages.forEach((stage, index) => markStone(map.links[index], stage, progress[index], index === upcoming));
  for (const { own, count } of map.chapters) {
    count.textContent = `${own.filter((stage) => progress[stage.index].done).length} / ${own.length}`;
  }
  // The player's own picture stands on the stage to play next.
  map.links[upcoming]?.setAttribute("data-player", currentPlayer().picture);
}

export function leaveMap() {
  map.scroll = scrollY;
}

// `left` is the stage that the child comes from, if any.
export function showMap(left, isFirstScreen) {
  drawMap();
  // After a reload, the browser puts the map back where it was.
  const isReload = isFirstScreen && performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  if (left) {
    scrollTo(0, map.scroll);
    map.links[left.index].focus({ preventScroll: true });
    map.links[left.index].scrollIntoView({ block: "nearest" });
  } else if (!isReload) {
    scrollTo(0, 0);
    const upcoming = map.links.find((link) => link.matches(".upcoming"));
    if (!isFirstScreen) {
      upcoming?.focus({ preventScroll: true });
    }
    // A newcomer sees as much of the title as there is room for.
    upcoming?.scrollIntoView({ block: upcoming === byId("stages").querySelector(".stage") ? "nearest" : "center" });
  }
}
