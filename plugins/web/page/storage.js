// Progress, kept by stage id. docs/formats.md describes what is stored, which later pages must still read.

const STORAGE_PREFIX = "kidsudoku.1.";
// Where the browser refuses storage, progress lasts as long as the page is open.
const unsaved = new Map();

function load(key) {
  try {
    return unsaved.has(key) ? unsaved.get(key) : JSON.parse(localStorage.getItem(STORAGE_PREFIX + key));
  } catch {
    return null;
  }
}

function save(key, value) {
  try {
    localStorage.setItem(STORAGE_PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

// Pages opened from disk share one storage, and two campaigns may both have a stage 1. A record is
// this stage's if the puzzle or the campaign is the same, so that changing either loses nothing.
function isRecordOf(stage, record) {
  const isSameCampaign = campaign.id && record.campaign ? record.campaign === campaign.id : record.title === campaign.title;
  return isSameCampaign || record.puzzle === stage.fingerprint;
}

function recordsWithIdOf(stage) {
  const records = load(`stage.${stage.id}`);
  return Array.isArray(records) ? records.filter(Boolean) : [];
}

function loadProgress(stage) {
  const record = recordsWithIdOf(stage).find((each) => isRecordOf(stage, each)) || {};
  const isSamePuzzle = record.puzzle === stage.fingerprint;
  return { done: Boolean(record.done), past: isSamePuzzle && record.past, future: isSamePuzzle && record.future };
}

function saveProgress(stage, progress) {
  const others = recordsWithIdOf(stage).filter((each) => !isRecordOf(stage, each));
  const record = { title: campaign.title, campaign: campaign.id, puzzle: stage.fingerprint, ...progress };
  save(`stage.${stage.id}`, [...others, record]);
}
