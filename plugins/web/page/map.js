// The map of all stages.

const addressOf = (stage) => `#stage-${stage.id}`;

function stageLink(stage, isDone, isUpcoming) {
  const link = element("a", `stage${isDone ? " done" : ""}${isUpcoming ? " upcoming" : ""}`);
  link.href = addressOf(stage);
  link.setAttribute("aria-label", [`Stage ${stage.index + 1}`, stage.title, isDone && "done"].filter(Boolean).join(", "));
  const outline = element("span", "outline");
  const { rows, cols, boxRows, boxCols } = stage;
  setVariables(outline, { rows, cols, "box-rows": boxRows, "box-cols": boxCols, span: Math.max(rows, cols, 3) });
  const thumbnail = element("span", "thumbnail");
  thumbnail.append(outline);
  link.append(thumbnail, element("b", "", stage.index + 1), element("bdi", "", stage.title));
  const item = element("li");
  item.append(link);
  return item;
}

function showMap() {
  const done = stages.map((stage) => loadProgress(stage).done);
  const upcoming = done.indexOf(false);
  const list = document.createDocumentFragment();
  stages.forEach((stage, index) => list.append(stageLink(stage, done[index], index === upcoming)));
  byId("stages").replaceChildren(list);
  const [first] = stages;
  byId("parade").replaceChildren(...range(first ? first.symbols : 0).slice(0, 5).map((at) => symbolElement(first, at + 1)));
  byId("description").textContent = campaign.description;
  byId("credits").textContent = campaign.credits.join("\n");
  if (upcoming > 0) {
    byId("stages").children[upcoming].scrollIntoView({ block: "nearest" });
  }
}
