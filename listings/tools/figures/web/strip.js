// A queue, stack or array. It has equal slots, as many as its longest frame needs,
// so that a push moves nothing else.
/* global element */
/* exported StripView */

/** Roughly, in em. @param {string} text */
function textWidth(text) {
  return 0.6 * text.length - 0.29 * (text.match(/[(),. il]/g)?.length ?? 0);
}

class StripView {
  /** @param {string} title @param {Change[]} frames */
  constructor(title, frames) {
    /** @type {StripItem[]} */
    const items = [];
    this.frames = frames.map(({ strip = [] }) => {
      for (const [index, item] of strip) {
        if (item) items.splice(index, 0, item);
        else items.splice(index, 1);
      }
      return [...items];
    });
    this.slots = Math.max(1, ...this.frames.map((items) => items.length));
    const all = [...new Set(this.frames.flat())];
    const widths = all.map(([, above, name, below]) =>
      Math.max(textWidth(above), textWidth(name) + 0.8, textWidth(below)),
    );
    const [above, below] = [1, 3].map((part) => Number(all.some((item) => item[part])));
    this.list = element("ol", {
      style: `--slot: ${Math.max(2.2, ...widths)}em; --above: ${above}; --below: ${below}`,
    });
    this.view = element("div", { class: "strip" }, element("p", {}, title), this.list);
  }

  /** @param {number} step */
  show(step) {
    const slots = this.frames[step].map(([role, above, name, below]) =>
      element(
        "li",
        { class: role },
        element("small", {}, above),
        element("b", {}, name),
        element("small", {}, below),
      ),
    );
    if (!slots.length) slots.push(element("li", {}, element("span", {}, "(empty)")));
    const busiest = slots.find((slot) => slot.matches(".current")) ?? slots[slots.length - 1];
    while (slots.length < this.slots) slots.push(element("li", { "aria-hidden": "true" }));
    this.list.replaceChildren(...slots);
    // Only a tight layout scrolls its frontier.
    if (this.list.closest(".tight"))
      this.list.scrollTop = busiest.offsetTop - (this.list.clientHeight - busiest.offsetHeight) / 2;
  }
}
