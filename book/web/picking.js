// A question's picture, whose vertices or edges can be picked.
/* global element */
/* exported PickingPicture */

/** @typedef {{item: number, name: string, path?: string}} Target An edge has a path. */

class PickingPicture {
  /** @type {Target[]} */
  targets = [];
  /** One for each target. @type {SVGElement[]} */
  shapes = [];

  /** @param {string} html The engine's. @param {(item: number) => void} onPick */
  constructor(html, onPick) {
    this.html = html;
    this.onPick = onPick;
    this.view = element("div", { class: "drawing" });
  }

  /** @param {Target[]} targets Vertices are in the order of the picture's. */
  offer(targets) {
    this.targets = targets;
    this.view.innerHTML = this.html;
    // What is inside an image is hidden from screen readers.
    this.view.firstElementChild?.setAttribute("role", "group");
    const vertices = this.view.querySelectorAll("svg > g > :first-child");
    this.shapes = targets.map(({ item, name, path }, at) => {
      const shape = path ? this.grip(path) : /** @type {SVGElement} */ (vertices[at]);
      shape.setAttribute("role", "button");
      shape.setAttribute("aria-label", name);
      shape.tabIndex = at ? -1 : 0;
      // A double click, or a key held down, is one pick.
      shape.addEventListener("click", (event) => {
        if (event.detail < 2 || item !== this.last) this.onPick(item);
        this.last = item;
      });
      shape.addEventListener("keydown", (event) => {
        const way = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
        if (way) this.shapes.at((at + way) % targets.length)?.focus();
        else if (event.key !== "Enter" && event.key !== " ") return;
        else if (!event.repeat) this.onPick(item);
        event.preventDefault();
      });
      return shape;
    });
  }

  /** An edge is too thin to hit. @param {string} data */
  grip(data) {
    const grip = document.createElementNS("http://www.w3.org/2000/svg", "path");
    grip.setAttribute("class", "grip");
    grip.setAttribute("d", data);
    this.view.querySelector(".edge")?.before(grip);
    return grip;
  }

  /** @param {[item: number, label: string][]} marks */
  mark(marks) {
    this.targets.forEach(({ item, path }, at) => {
      const mark = marks.find(([marked]) => marked === item);
      const shape = this.shapes[at];
      shape.classList.toggle("picked", Boolean(mark));
      shape.ariaPressed = `${Boolean(mark)}`;
      if (!path) shape.nextElementSibling?.replaceChildren(mark?.[1] ?? "");
    });
  }
}
