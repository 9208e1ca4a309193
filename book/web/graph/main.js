// Puts the graph playground together. The engine reads, edits, lays out and searches.
/* global element, button, choice, labelled, announcer, startWidgets, loadEngine, Refusal,
   buildStepper, Journal, AddressBar, GraphTools, GraphPointer, readGraphAddress,
   writeGraphAddress, onUndoKeys, withLink, TEXT_FIELDS */

/**
 * @typedef {object} GraphData
 * @property {[name: string, title: string][]} searches
 * @property {[name: string, title: string][]} forms
 * @property {[name: string, text: string, search: string][]} presets
 *
 * @typedef {{label: string, lists: string[], choices: {}}} GraphAnswer
 *
 * @typedef {object} GraphView The engine's answer. A text that it can't read gets only a refusal.
 * @property {{message: string, options: GraphAnswer[]} | null} refusal
 * @property {GraphDrawing} drawing After the edit, if there was one.
 * @property {WidgetData} stepper
 * @property {string} summary
 * @property {string[]} lists The first lists of neighbours.
 * @property {GraphAnswer[]} offers What else the text may have meant.
 * @property {string} key What the numbers and the heavy arrows mean.
 * @property {boolean} isDirected
 * @property {boolean} hasStart
 * @property {number} start
 * @property {string[]} names
 * @property {Place[]} places
 * @property {{ends: [number, number], weight: string | null, path: string}[]} edges
 */

/** A longer address would push the others out of the journal. */
const LONGEST_ADDRESS = 100_000;
/** In milliseconds. Typing becomes a step for Undo after a pause this long. */
const TYPING_PAUSE = 700;

/** @param {string} message */
const asSentence = (message) =>
  message[0].toUpperCase() + message.slice(1).replace(/[^.?]$/, "$&.");

class GraphPlayground {
  /** @param {HTMLElement} box @param {GraphData} data @param {Engine} engine */
  constructor(box, { searches, forms, presets }, engine) {
    this.engine = engine;
    const known = searches.map(([name]) => name);
    this.read = (/** @type {string} */ address) => readGraphAddress(address, known);
    /** @param {string} text @param {string} search @returns {GraphDrawing} */
    const fresh = (text, search) => ({ ...this.read(`#search=${search}`), text });
    this.drawing = fresh(presets[0][1], presets[0][2]);
    /** Null while the text can't be read. @type {GraphView | null} */
    this.view = null;
    /** @type {GraphPointer | undefined} */
    this.pointer = undefined;
    this.typing = 0;
    this.journal = new Journal("graph-playground-journal", writeGraphAddress(this.drawing));
    this.addressBar = new AddressBar(this.journal, "#graph=");

    this.text = element("textarea", { rows: "6", spellcheck: "false", autocapitalize: "off" });
    this.text.placeholder = "A B\nB C";
    this.isReplaced = false;
    this.text.onbeforeinput = () => {
      const { selectionStart, selectionEnd, value } = this.text;
      this.isReplaced = value.slice(selectionStart, selectionEnd).trim() === value.trim();
    };
    this.text.oninput = (event) => this.type(/** @type {InputEvent} */ (event));
    const preset = choice([["", "choose…"]]);
    preset.append(...presets.map(([name]) => new Option(name)));
    preset.onblur = () => (preset.value = "");
    preset.onchange = () => {
      const [, text, search] = presets[preset.selectedIndex - 1] ?? [];
      if (text) this.change(fresh(text, search));
    };
    this.form = choice([["", "whichever form fits"], ...forms]);
    this.form.onchange = () => {
      const { directed } = this.drawing.choices;
      this.change({ choices: { directed, form: this.form.value || null } });
    };
    this.summary = announcer();
    this.lists = element("div", { class: "lists" });
    this.question = element("div", { class: "question" });
    this.message = announcer();
    this.tools = new GraphTools(this, searches);
    this.tools.view.append(this.message);
    this.stage = element("div");
    const clear = button("Clear", () => this.change(fresh("", this.drawing.search)));
    const settings = [labelled("Preset", preset), clear, labelled("Read as", this.form)];
    box.replaceChildren(
      element(
        "div",
        { class: "source" },
        labelled("Graph as text", this.text),
        element("div", {}, element("div", { class: "controls" }, ...settings), this.summary),
      ),
      element("div", { class: "reading" }, this.lists, this.question),
      this.tools.view,
      this.stage,
    );
    // After Back, a browser would put old values into the fields.
    for (const field of box.querySelectorAll("select, input, textarea"))
      field.setAttribute("autocomplete", "off");

    // This listens before the stepper does, which then fits itself around the tools.
    this.stage.addEventListener("fullscreenchange", () => this.placeTools());
    addEventListener("popstate", () => this.arrive());
    addEventListener("pageshow", ({ persisted }) => persisted && this.arrive());
    // What is stored as a page closes may come too late for the next one.
    this.text.addEventListener("blur", () => this.finishTyping());
    addEventListener("pagehide", () => this.finishTyping());
    onUndoKeys((way) => this.travel(way));
    box.addEventListener("keydown", (event) => this.onKey(event), { capture: true });
    this.arrive();
  }

  placeTools() {
    if (document.fullscreenElement === this.stage) this.stage.prepend(this.tools.view);
    else if (this.stage.previousSibling !== this.tools.view) this.stage.before(this.tools.view);
  }

  /** Shows the drawing. @param {GraphView} [view] The engine's answer, if it has been asked. */
  show(view) {
    const isEdit = Boolean(view);
    this.say("");
    try {
      view ??= /** @type {GraphView} */ (this.engine.ask({ call: "graph", drawing: this.drawing }));
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      view = /** @type {GraphView} */ (/** @type {{}} */ ({ refusal: { message, options: [] } }));
    }
    const { refusal, stepper, summary } = view;
    this.view = stepper ? view : null;
    if (this.text.value !== this.drawing.text) this.text.value = this.drawing.text;
    this.form.value = `${this.drawing.choices.form ?? ""}`;
    this.summary.replaceChildren(...(refusal ? withLink(asSentence(refusal.message)) : [summary]));
    this.summary.dataset.kind = refusal ? "wrong" : "";
    this.lists.replaceChildren(...(view.lists ?? []).map((list) => element("span", {}, list)));
    const answers = (refusal?.options ?? view.offers).map(({ label, lists, choices }) => {
      const answer = button(label, () => {
        this.change({ choices });
        this.tools.search.focus({ preventScroll: true });
      });
      // With no picture to look at, each answer shows the graph that it gives.
      if (!stepper) answer.append(...lists.map((list) => element("span", {}, list)));
      return answer;
    });
    this.question.replaceChildren(...answers);
    if (refusal && document.fullscreenElement) this.say(refusal.message);
    this.tools.show(this.drawing, this.view);
    // The last picture stays, faintly, so that the page holds still while a line is half typed.
    this.stage.classList.toggle("stale", !stepper);
    if (stepper) this.draw(view);
    if (!isEdit) this.select({});
  }

  /** @param {GraphView} view */
  draw(view) {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    this.stage.classList.toggle("large", view.names.length > 14);
    const { transport, tracks } = buildStepper(this.stage, view.stepper);
    this.stage.querySelector(".foot")?.append(element("span", { class: "key" }, view.key));
    if (document.fullscreenElement === this.stage) {
      this.stage.dispatchEvent(new Event("fullscreenchange"));
      if (this.tools.view.contains(focused)) focused?.focus({ preventScroll: true });
    }
    transport.seek(transport.last);
    this.pointer = new GraphPointer(this, view, tracks[0]);
  }

  /** @param {GraphSelection} selected */
  select(selected) {
    this.tools.select(selected, this.view);
    this.pointer?.mark(selected);
  }

  /** @param {string} message */
  say(message) {
    this.message.textContent = message && asSentence(message);
  }

  /** @param {InputEvent} event */
  type({ inputType }) {
    const text = this.text.value;
    const { choices } = this.drawing;
    // An answer belongs to the text that it was given for.
    const isNew = this.isReplaced || /^insertFrom(Paste|Drop)/.test(inputType) || !text.trim();
    const isSame = text.split("\n", 1)[0] === this.drawing.text.split("\n", 1)[0];
    const kept = isSame ? choices : { directed: choices.directed };
    this.isReplaced = false;
    if (isNew) this.finishTyping();
    this.drawing = { ...this.drawing, text, choices: isNew ? {} : kept };
    this.show();
    clearTimeout(this.typing);
    this.typing = setTimeout(() => this.finishTyping(), TYPING_PAUSE);
  }

  finishTyping() {
    if (this.typing) this.save();
  }

  /** Makes what is on show a step for Undo. */
  save() {
    clearTimeout(this.typing);
    this.typing = 0;
    const address = writeGraphAddress(this.drawing);
    if (address.length > LONGEST_ADDRESS) this.say("this text is too long for the page to keep");
    else this.journal.record(address);
    this.keep(true);
  }

  /** @param {boolean} isEdit */
  keep(isEdit) {
    this.journal.store();
    this.addressBar.write(isEdit);
    // A button that is really disabled would drop the keyboard's focus.
    this.tools.undo.ariaDisabled = `${this.journal.state.done.length < 2}`;
    this.tools.redo.ariaDisabled = `${this.journal.state.undone.length < 1}`;
  }

  /** @param {Partial<GraphDrawing>} parts @param {GraphView} [view] */
  change(parts, view) {
    this.finishTyping();
    this.drawing = { ...this.drawing, ...parts };
    this.show(view);
    this.save();
  }

  /** A setting is no edit, so it spares what Redo holds. @param {Partial<GraphDrawing>} setting */
  adjust(setting) {
    this.finishTyping();
    this.journal.adjust((address) => writeGraphAddress({ ...this.read(address), ...setting }));
    this.change(setting);
  }

  /**
   * @param {Record<string, unknown>} edit listings/tools/engine/src/page/graph/edit.rs
   * @param {boolean} selectsVertex Whether a new vertex becomes the selected one.
   */
  edit(edit, selectsVertex = false) {
    if (!this.view || !this.pointer) return this.say("mend the text first, or press Undo");
    const { x, y, width, height } = this.pointer.svg.viewBox.baseVal;
    const frame = [[x, y].map(Math.round), [x + width, y + height].map(Math.round)];
    const onScreen = this.pointer.svg.getScreenCTM();
    const { names } = this.view;
    const { vertex, edge } = this.tools.selected;
    /** @type {GraphView} */
    let view;
    try {
      view = this.engine.ask({ call: "graph", drawing: this.drawing, edit, frame });
    } catch (error) {
      return this.say(/** @type {Error} */ (error).message);
    }
    this.change(view.drawing, view);
    const newcomer = view.names.findIndex((name) => !names.includes(name));
    if (edit.addEdge) this.select({ edge: view.edges.length - 1 });
    else if (edit.move || edit.weigh) this.select({ vertex, edge });
    else if (edit.rename || selectsVertex)
      this.select({ vertex: newcomer < 0 ? vertex : newcomer });
    else this.select({});
    if (onScreen) this.pointer.holdStill(onScreen);
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    this.finishTyping();
    // A text that was too long to keep is a step beyond the journal's last.
    if (writeGraphAddress(this.drawing).length <= LONGEST_ADDRESS) this.journal[way]();
    this.recall(true);
  }

  /** Shows the journal's drawing. @param {boolean} isEdit */
  recall(isEdit) {
    this.drawing = this.read(this.journal.current);
    this.show();
    this.keep(isEdit);
  }

  /** After a load, a link, Back or Forward. A bad link leaves the drawing as it was. */
  arrive() {
    // This page may have slept in the browser's cache while the tab drew on another.
    this.journal.restore();
    if (this.typing) this.journal.record(writeGraphAddress(this.drawing));
    let fault = "";
    try {
      if (this.addressBar.follow((link) => writeGraphAddress(this.read(link))))
        requestAnimationFrame(() => this.text.scrollIntoView());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fault = error.message;
    }
    this.recall(false);
    this.say(fault);
  }

  /** @param {KeyboardEvent} event */
  onKey({ target, key, altKey }) {
    if (/** @type {Element} */ (target).matches(TEXT_FIELDS) || altKey) return;
    if (key === "Delete" || key === "Backspace") this.tools.deleteSelected();
    if (key === "Escape") this.select({});
  }
}

startWidgets("graph-playground", (box, data) => {
  loadEngine().then(
    (engine) => new GraphPlayground(box, data, engine),
    (error) => box.replaceChildren(error.message),
  );
});
