// The open campaign: its state as the server last told it, and the queue of edits on their way there.

import { address, get, post, upload } from "./api.js";
import { DIGITS } from "./parts/board.js";
import { follow } from "./parts/follow.js";

export class Campaign extends EventTarget {
  state = null;
  isInContact = true;
  #queue = [];
  #last = Promise.resolve();
  #themes = new Map();
  #looks = new Map();
  #textLanguage = null;

  constructor(id) {
    super();
    this.id = id;
    this.close = follow(
      this.address("state"),
      (state) => this.#accept(state),
      (isInContact) => this.#noteContact(isInContact),
    );
  }

  get isSaving() {
    return this.#queue.length > 0;
  }

  get stages() {
    return this.state.entries.flatMap((entry) => entry.stages);
  }

  // The language in which the author's texts are shown and edited.
  get textLanguage() {
    const { languages } = this.state;
    return languages.includes(this.#textLanguage) ? this.#textLanguage : languages[0];
  }

  set textLanguage(language) {
    this.#textLanguage = language;
    this.dispatchEvent(new Event("change"));
  }

  numberAt = (position) => this.state.entries.slice(0, position).reduce((sum, { stages }) => sum + stages.length, 1);
  allSaved = () => this.#last;
  link = (screen) => `#/${this.id}/${screen}`;
  address = (path, query) => address(`campaigns/${this.id}/${path}`, query);
  get = (path, query) => get(`campaigns/${this.id}/${path}`, query);
  post = (path, value) => post(`campaigns/${this.id}/${path}`, value);

  // Digits stand in until a theme's pictures have arrived, which is then announced as a change.
  themeOf(stage) {
    const name = stage?.theme || this.state.theme;
    const version = this.state.themes[name];
    if (version === undefined) {
      return DIGITS;
    }
    if (this.#themes.get(name)?.version !== version) {
      const known = { version, art: this.#themes.get(name)?.art ?? DIGITS };
      this.#themes.set(name, known);
      this.get("theme", { theme: name }).then((art) => {
        known.art = art;
        this.dispatchEvent(new Event("change"));
      });
    }
    return this.#themes.get(name).art;
  }

  // Returns how a stage's board is drawn, or until that has arrived a promise of it. Each is asked for once.
  lookOf({ look: name }) {
    if (!this.#looks.has(name)) {
      const keep = (look) => {
        look ? this.#looks.set(name, look) : this.#looks.delete(name);
        return look;
      };
      const arriving = this.get("look", { name }).catch(() => null);
      this.#looks.set(name, arriving.then(keep));
    }
    return this.#looks.get(name);
  }

  // `files` are those that the author was looking at: the edit is refused if one has changed since.
  // An edit that is `inPlace` moves no entry, so those queued behind it still mean what they meant.
  edit(edit, values, { label, files = [], field = "", inPlace = false, seen = this.#versionsOf(files) }) {
    return this.#enqueue(seen, async () => {
      const answer = await this.post("edit", { edit, arguments: values, seen, label, field });
      for (const [file, version] of inPlace ? Object.entries(seen) : []) {
        const behind = this.#queue.filter((other) => other[file] === version);
        behind.forEach((other) => (other[file] = answer.state.versions[file]));
      }
      return answer;
    });
  }

  editEntry(edit, { file, index }, values, options) {
    return this.edit(edit, { file, index, ...values }, { files: [file], ...options });
  }

  addPhoto(theme, file, label) {
    return this.#enqueue({}, () => upload(`campaigns/${this.id}/theme/photo`, file, { theme, label }));
  }

  // For what changes the state and needs no file to be as it was seen.
  act(path, value) {
    return this.#enqueue({}, () => this.post(path, value));
  }

  // For saving what is no part of the state.
  inTurn(save) {
    return this.#enqueue({}, async () => ({ result: await save(), state: this.state }));
  }

  #versionsOf(files) {
    const { versions } = this.state;
    return Object.fromEntries(files.filter((file) => file in versions).map((file) => [file, versions[file]]));
  }

  #enqueue(seen, send) {
    this.#queue.push(seen);
    this.dispatchEvent(new Event("status"));
    const turn = this.#last.then(async () => {
      try {
        const { result, state } = await send();
        this.#accept(state);
        return result;
      } finally {
        this.#queue.shift();
        this.dispatchEvent(new Event("status"));
      }
    });
    this.#last = turn.catch(() => {});
    return turn;
  }

  #accept(state) {
    if (state.entries && !(state.version <= this.state?.version)) {
      this.state = state;
      this.dispatchEvent(new Event("change"));
    }
  }

  #noteContact(isInContact) {
    if (isInContact !== this.isInContact) {
      this.isInContact = isInContact;
      this.dispatchEvent(new Event("status"));
    }
  }
}
