// The controls over the picture: the search's settings, and every edit for a keyboard.
/* global element, button, choice, labelled */
/* exported GraphTools */

/** @typedef {{vertex?: number, edge?: number}} GraphSelection */

/** @type {[sign: string, way: string, dx: number, dy: number][]} */
const NUDGES = [
  ["←", "left", -30, 0],
  ["↑", "up", 0, -30],
  ["↓", "down", 0, 30],
  ["→", "right", 30, 0],
];

class GraphTools {
  /** @param {GraphPlayground} playground @param {GraphData["searches"]} searches */
  constructor(playground, searches) {
    this.playground = playground;
    /** @type {GraphSelection} */
    this.selected = {};
    this.search = choice(searches);
    this.start = choice([]);
    this.order = choice([
      ["", "alphabetical"],
      ["listed", "as listed"],
    ]);
    this.direction = choice([
      ["null", "as written"],
      ["true", "directed"],
      ["false", "undirected"],
    ]);
    this.undo = button("Undo", () => playground.travel("undo"));
    this.redo = button("Redo", () => playground.travel("redo"));
    this.chosen = choice([]);
    this.field = element("input", { type: "text", spellcheck: "false", autocapitalize: "off" });
    this.fieldLabel = labelled("Name", this.field);
    this.partner = choice([]);
    this.join = button("Join", () => this.edit("addEdge", this.partner.selectedIndex));
    this.nudges = NUDGES.map(([sign, way, dx, dy]) => {
      const nudge = button(sign, () => {
        const [x, y] = playground.view?.places[this.selected.vertex ?? 0] ?? [0, 0];
        this.edit("move", [x + dx, y + dy]);
      });
      nudge.setAttribute("aria-label", `Move ${way}`);
      return nudge;
    });
    this.remove = button("Delete", () => this.deleteSelected());
    const add = button("Add vertex", () => {
      const [x, y] = playground.view?.places.at(-1) ?? [0, 120];
      playground.edit({ addVertex: [x + 90, y] }, true);
    });
    this.view = element(
      "div",
      { class: "tools" },
      element(
        "div",
        { class: "controls" },
        labelled("Search", this.search),
        labelled("Start", this.start),
        labelled("Neighbours", this.order),
        labelled("Edges", this.direction),
        this.undo,
        this.redo,
        add,
        button("Tidy", () => playground.change({ places: [] })),
      ),
      element(
        "div",
        { class: "controls edits" },
        labelled("Selected", this.chosen),
        this.fieldLabel,
        labelled("Join to", this.partner),
        this.join,
        element("span", { class: "nudges" }, ...this.nudges),
        this.remove,
      ),
    );

    this.search.onchange = () => playground.adjust({ search: this.search.value });
    this.start.onchange = () => playground.adjust({ start: this.start.value });
    this.order.onchange = () => playground.adjust({ listed: this.order.value === "listed" });
    this.direction.onchange = () =>
      playground.change({
        choices: { ...playground.drawing.choices, directed: JSON.parse(this.direction.value) },
      });
    this.chosen.onchange = () => playground.select(JSON.parse(this.chosen.value));
    this.field.onchange = () =>
      this.edit(this.selected.edge === undefined ? "rename" : "weigh", this.field.value);
  }

  /** Changes what is selected. @param {string} kind @param {unknown} value */
  edit(kind, value) {
    this.playground.edit({ [kind]: [this.selected.vertex ?? this.selected.edge, value] });
  }

  deleteSelected() {
    const { vertex, edge } = this.selected;
    if (vertex !== undefined) this.playground.edit({ deleteVertex: vertex });
    if (edge !== undefined) this.playground.edit({ deleteEdge: edge });
  }

  /** @param {GraphDrawing} drawing @param {GraphView | null} view */
  show({ search, listed, choices }, view) {
    const { names = [], edges = [] } = view ?? {};
    this.search.value = search;
    this.order.value = listed ? "listed" : "";
    this.direction.value = `${choices.directed ?? null}`;
    for (const list of [this.start, this.partner])
      list.replaceChildren(...names.map((name) => new Option(name, name)));
    this.start.selectedIndex = view?.start ?? 0;
    this.start.disabled = !view?.hasStart;
    const link = view?.isDirected ? " → " : " – ";
    this.chosen.replaceChildren(
      new Option("nothing", "{}"),
      ...names.map((name, vertex) => new Option(name, JSON.stringify({ vertex }))),
      ...edges.map(
        ({ ends }, edge) =>
          new Option(ends.map((end) => names[end]).join(link), JSON.stringify({ edge })),
      ),
    );
  }

  /** @param {GraphSelection} selected @param {GraphView | null} view */
  select(selected, view) {
    const { vertex = -1, edge = -1 } = (this.selected = selected);
    const hadFocus = this.view.contains(document.activeElement) && document.activeElement;
    this.chosen.value = JSON.stringify(selected);
    this.field.value = `${view?.names[vertex] ?? view?.edges[edge]?.weight ?? ""}`;
    this.field.inputMode = edge < 0 ? "text" : "decimal";
    this.field.ariaLabel = this.fieldLabel.childNodes[0].textContent = edge < 0 ? "Name" : "Weight";
    this.field.disabled = this.remove.disabled = vertex < 0 && edge < 0;
    for (const control of [this.partner, this.join, ...this.nudges]) control.disabled = vertex < 0;
    if (hadFocus && hadFocus.matches(":disabled")) this.chosen.focus({ preventScroll: true });
  }
}
