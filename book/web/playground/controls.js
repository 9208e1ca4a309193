// The controls above the mazes, and the text box below them.
/* global element, button, choice, labelled, announcer, Refusal, ORDERS, resized, cleared,
   randomMaze, AS_TYPED, readStored, writeStored */
/* exported MazeControls, FileControls */

class MazeControls {
  /** @param {Playground} playground @param {PlaygroundData["presets"]} presets */
  constructor(playground, presets) {
    this.playground = playground;
    const { engine } = playground;
    this.preset = choice([
      ["", "choose…"],
      ...presets.map(([name, text]) => /** @type {[string, string]} */ ([text, name])),
    ]);
    this.brush = choice([
      ["walls", "wall"],
      ["mud", "mud"],
    ]);
    const names = { D: "down", R: "right", U: "up", L: "left" };
    this.order = choice(
      ORDERS.map((order) => [
        order,
        [...order].map((letter) => names[/** @type {"D"} */ (letter)]).join(", "),
      ]),
    );
    this.sides = [0, 1].map(() =>
      element("input", { type: "number", min: "1", max: `${engine.maxSide}`, required: "" }),
    );
    this.undo = button("Undo", () => playground.travel("undo"));
    this.redo = button("Redo", () => playground.travel("redo"));
    this.view = element(
      "div",
      { class: "controls" },
      labelled("Brush", this.brush),
      this.undo,
      this.redo,
      button("Clear", () => playground.replace(cleared(playground.maze))),
      button("Random", () => playground.replace(randomMaze(playground.maze, engine))),
      labelled("Preset", this.preset),
      labelled("Rows", this.sides[0]),
      labelled("Columns", this.sides[1]),
      labelled("Order", this.order),
    );

    this.preset.addEventListener("change", () => {
      const text = this.preset.value;
      if (text) playground.load(text);
      // While it has the focus, the arrow keys must be able to go on down the list.
      this.preset.value = text;
    });
    this.preset.addEventListener("blur", () => (this.preset.value = ""));
    this.order.addEventListener("change", () => playground.choose());
    for (const side of this.sides) {
      side.addEventListener("input", () => this.resize());
      side.addEventListener("change", () => {
        const isValid = side.validity.valid;
        playground.save();
        playground.attempt(playground.message, () => {
          if (!isValid) throw new Refusal(`A side is a whole number from 1 to ${engine.maxSide}.`);
        });
      });
    }
  }

  /** Works from the saved maze, so that the 2 on the way to 20 cuts nothing off. */
  resize() {
    const { saved } = this.playground;
    const [rows, cols] = this.sides.map((side) => side.valueAsNumber);
    const isNew = rows !== saved.rows || cols !== saved.cols;
    const isValid = this.sides.every((side) => side.validity.valid);
    this.playground.change(isNew && isValid ? resized(saved, rows, cols) : saved);
  }

  /** @param {Maze} maze @param {Journal} journal */
  show({ rows, cols }, { state }) {
    this.sides[0].value = `${rows}`;
    this.sides[1].value = `${cols}`;
    this.preset.value = "";
    // A button that is really disabled would drop the keyboard's focus.
    this.undo.setAttribute("aria-disabled", `${state.done.length < 2}`);
    this.redo.setAttribute("aria-disabled", `${state.undone.length < 1}`);
  }
}

/** Its name in sessionStorage. The journal has the text that was loaded. */
const UNLOADED_TEXT = "playground-text";

class FileControls {
  /** @param {Playground} playground */
  constructor(playground) {
    this.text = element("textarea", { ...AS_TYPED, rows: "6", wrap: "off" });
    this.text.placeholder = "Paste a maze and press Load text.\nOr press Copy maze to see yours.";
    /** Text that was loaded or copied. Any other is the reader's only copy. */
    this.spare = "";
    this.recallText();
    this.text.addEventListener("input", () => this.keepText());
    // This page may have slept in the browser's cache while the tab typed on another.
    addEventListener("pageshow", ({ persisted }) => persisted && this.recallText());
    this.message = announcer();
    this.format = choice([
      ["maze", "the maze"],
      ["rescue", "the rescue"],
    ]);
    this.format.addEventListener("change", () => playground.save());
    /** @param {string} name @param {() => string} action */
    const command = (name, action) => button(name, () => playground.attempt(this.message, action));
    const asText = () => playground.engine.write(playground.maze, this.format.value === "rescue");
    this.view = element(
      "div",
      { class: "file" },
      labelled("Maze as text", this.text),
      element(
        "div",
        { class: "controls" },
        command("Load text", () => {
          playground.load(this.text.value);
          this.spare = this.text.value;
          this.keepText();
          return `Loaded a maze of ${playground.maze.rows} × ${playground.maze.cols}.`;
        }),
        labelled("Format to write", this.format),
        command("Copy maze", () => this.copy(asText())),
        command("Save as file", () => {
          const href = `data:text/plain,${encodeURIComponent(asText())}`;
          element("a", { href, download: "playground-maze.txt" }).click();
          return "Look for playground-maze.txt among your downloads.";
        }),
      ),
      this.message,
    );
  }

  /** Whether the box can be written over with no loss. */
  get isFree() {
    return this.text.value === this.spare || !this.text.value.trim();
  }

  keepText() {
    writeStored("sessionStorage", UNLOADED_TEXT, this.isFree ? null : this.text.value);
  }

  recallText() {
    this.text.value = readStored("sessionStorage", UNLOADED_TEXT) ?? this.text.value;
  }

  /** @param {string} text */
  copy(text) {
    const { isFree } = this;
    if (isFree) {
      this.text.value = this.spare = text;
      this.text.select();
    }
    navigator.clipboard?.writeText(text).then(
      () => (this.message.textContent = isFree ? "Copied." : "Copied. The box keeps your text."),
      () => {},
    );
    // What stays on show where the clipboard is closed to us.
    return isFree
      ? "The maze is in the box, ready to copy."
      : "The box keeps your text. Load it or empty the box, and press Copy maze again.";
  }
}
