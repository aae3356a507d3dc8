// The pupils of a class. They stay in this tab, and are written down only from `keep` on.

import { upload } from "./api.js";

const lists = new Map();

export function classListOf(campaign) {
  const list = lists.get(campaign.id) ?? new ClassList();
  lists.set(campaign.id, Object.assign(list, { campaign }));
  return list;
}

export const hasUnkeptPupils = () => [...lists.values()].some((list) => list.hasNews);

class ClassList {
  pupils = [];
  problems = [];
  typed = "";
  chapter = "";
  kept = { version: "", text: "[]" };
  // Whether these pupils are the kept list, whose file follows each change, and not a new one beside it.
  isKept = false;

  get named() {
    return this.pupils.filter(({ name }) => name.trim());
  }

  get isAsKept() {
    return JSON.stringify(this.named) === this.kept.text;
  }

  get hasNews() {
    return this.named.length > 0 && !this.isAsKept;
  }

  // The kept list takes the place of this one, unless that would lose changes.
  async load() {
    await this.campaign.allSaved();
    const { pupils, problems, version, file } = await this.campaign.get("class");
    if (this.isAsKept) {
      Object.assign(this, { pupils, problems });
    }
    this.isKept = pupils.length > 0 && this.pupils === pupils;
    this.kept = { version, file, text: JSON.stringify(pupils) };
  }

  async add(file) {
    const { pupils, problems } = await upload(`campaigns/${this.campaign.id}/class/read`, file);
    this.pupils.push(...pupils);
    this.problems = problems;
  }

  // Keeping nobody deletes the file.
  keep(pupils) {
    const text = JSON.stringify(pupils);
    this.isKept = pupils.length > 0;
    return this.campaign.inTurn(async () => {
      try {
        const { version } = await this.campaign.post("class", { pupils: JSON.parse(text), seen: this.kept.version });
        this.kept = { ...this.kept, version, text };
      } catch (cause) {
        this.isKept = false;
        throw cause;
      }
    });
  }
}
