// Inputs that save as one types, and choices that are drawn as tiles.

import { h } from "../parts/dom.js";

const PAUSE_MS = 450;
const unsaved = new Set();
let groups = 0;

export const flushTyping = () => [...unsaved].forEach((flush) => flush());

// Returns a function to call at each keystroke. `save` follows at the next pause, or when typing is flushed.
export function afterTyping(save) {
  let timer;
  function flush() {
    clearTimeout(timer);
    unsaved.delete(flush);
    save();
  }
  return () => {
    unsaved.add(flush);
    clearTimeout(timer);
    timer = setTimeout(flush, PAUSE_MS);
  };
}

// Returns a function that is told each stored value. What is being typed stays, unless that value is somebody else's.
export function savingInput(input, save) {
  let timer, known;
  let inFlight = 0;
  let stored = "";

  async function flush() {
    clearTimeout(timer);
    if (!unsaved.delete(flush) || !input.checkValidity()) {
      return;
    }
    known = input.value.trim();
    inFlight += 1;
    try {
      await save(known);
    } finally {
      inFlight -= 1;
      show(stored);
    }
  }

  function show(value) {
    stored = value;
    if (inFlight === 0 && value !== known) {
      unsaved.delete(flush);
      input.value = known = value;
    }
  }

  input.addEventListener("input", () => {
    unsaved.add(flush);
    clearTimeout(timer);
    timer = setTimeout(flush, PAUSE_MS);
  });
  input.addEventListener("change", () => {
    input.reportValidity();
    flush();
  });
  return show;
}

export const labelled = (label, input, help) =>
  h("label.field", {}, h("span.label", {}, label), input, help && h("small", {}, help));

// Each option is { value, content, disabled }. They are radio buttons, so the arrow keys go through them.
export function tiles(legend, options, chosen, onChoose, kind = "") {
  const name = `tiles-${(groups += 1)}`;
  const tile = ({ value, content, disabled }) =>
    h(
      "label.tile",
      {},
      h("input", { type: "radio", name, disabled, checked: value === chosen, onchange: () => onChoose(value) }),
      content,
    );
  return h(`fieldset.tiles${kind && "."}${kind}`, {}, h("legend", {}, legend), h("div", {}, options.map(tile)));
}
