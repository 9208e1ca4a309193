// What the reader has typed in place of one of the book's examples. The tab keeps it in
// sessionStorage, under "drafts of NAME in PAGE", as {"all": [DRAFT, ...], "latest": 0}.
/* global readStored, writeStored */
/* exported Drafts */

/** @typedef {string[]} Draft The text of each field. */

/** @param {Draft} one @param {Draft} other */
const isSameDraft = (one, other) => one.every((text, at) => text === other[at]);

class Drafts {
  /** @param {string} name Unique in its page. @param {Draft} example */
  constructor(name, example) {
    // One page may have several addresses, but it has one title.
    this.key = `drafts of ${name} in ${document.title}`;
    this.example = example;
    // The first release kept one draft, and not which page it was from.
    const released = readStored("sessionStorage", `input of ${name}`);
    /** @type {{all: Draft[], latest: number}} */
    this.kept = { all: released ? [released] : [], latest: 0 };
    this.read();
  }

  /** Reads afresh, as the page may have slept in the browser's cache while the tab typed on. */
  read() {
    return (this.kept = readStored("sessionStorage", this.key) ?? this.kept);
  }

  /** An edit of the example begins a new draft. @param {Draft} before @param {Draft} after */
  edit(before, after) {
    const { all, latest } = this.read();
    const holdsBefore = (/** @type {number} */ at) => all[at] && isSameDraft(all[at], before);
    const at = [latest, ...all.keys()].find(holdsBefore) ?? all.length;
    all.splice(at, 1, ...(isSameDraft(after, this.example) ? [] : [after]));
    this.choose(Math.min(at, all.length - 1));
  }

  /** @param {number} latest */
  choose(latest) {
    this.kept.latest = latest;
    writeStored("sessionStorage", this.key, this.kept);
  }

  /** @returns {Draft | undefined} */
  get latest() {
    return this.kept.all[this.kept.latest];
  }
}
