// The controls that move through a search: back, forward, play, speed and slider.
/* global element, button, choice, labelled, screenButton */
/* exported Transport */

class Transport {
  /**
   * @param {HTMLElement} box The widget, which takes the keys and fills the screen.
   * @param {object} options
   * @param {string} options.jump The name of the button that goes to the next stop.
   * @param {number[]} options.speeds Steps a second. The second is the default.
   * @param {(step: number) => void} options.show
   * @param {AbortSignal} [options.signal] Stops it for good.
   */
  constructor(box, { jump, speeds, show, signal }) {
    this.show = show;
    this.step = 0;
    this.last = 0;
    /** @type {number[]} */
    this.stops = [];
    this.timer = 0;
    this.slider = element("input", { type: "range", min: "0", "aria-label": "Step" });
    this.counter = element("span", { class: "counter" });
    this.speed = choice(speeds.map((speed) => [`${speed}`, `${speed} a second`]));
    this.speed.selectedIndex = 1;
    // Otherwise the browser's Back restores them, and tells no script.
    this.slider.autocomplete = this.speed.autocomplete = "off";
    this.playButton = button("Play", () => (this.timer ? this.pause() : this.play()));
    this.playButton.className = "play";

    // From the end, a jump starts over, as Play does.
    const nextStop = () => this.stops.find((stop) => stop > this.step % this.last) ?? this.last;
    this.controls = element(
      "div",
      { class: "controls" },
      button("Back", () => this.seek(this.step - 1)),
      button("Forward", () => this.seek(this.step + 1)),
      button(jump, () => this.seek(nextStop())),
      this.playButton,
      labelled("Speed", this.speed),
      ...screenButton(box, signal),
      element("div", { class: "timeline" }, this.slider, this.counter),
    );

    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
    this.speed.addEventListener("change", () => this.timer && this.play());
    box.addEventListener("keydown", (event) => this.onKey(event), { signal });
    signal?.addEventListener("abort", () => this.pause());
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const action = {
      ArrowLeft: () => this.seek(this.step - 1),
      ArrowRight: () => this.seek(this.step + 1),
      PageUp: () => this.seek(this.step - 1),
      PageDown: () => this.seek(this.step + 1),
      Home: () => this.seek(0),
      End: () => this.seek(this.last),
      " ": () => event.repeat || this.playButton.click(),
    }[event.key];
    if (!action || event.altKey || event.metaKey || event.ctrlKey || this.isOwned(event)) return;
    event.preventDefault();
    action();
  }

  /** Whether the focused control needs this key for itself. @param {KeyboardEvent} event */
  isOwned({ key, target }) {
    const control = /** @type {Element} */ (target);
    // Up, Down and Enter are enough to choose a speed.
    if (control === this.slider || control === this.speed) return false;
    // A presenter's remote, which sends the page keys, must work nearly everywhere.
    if (key.startsWith("Page")) return control.matches("textarea");
    if (key === " " && control.matches("button, summary")) return true;
    return control.matches("textarea, input, select, canvas");
  }

  /** @param {number} last @param {number[]} stops @param {number} step */
  load(last, stops, step) {
    this.last = last;
    this.stops = stops;
    this.slider.max = `${last}`;
    this.counter.style.minWidth = `${2 * `${last}`.length + 2}ch`;
    this.seek(step);
  }

  /** @param {number} step */
  seek(step) {
    this.pause();
    this.moveTo(step);
  }

  /** @param {number} step */
  moveTo(step) {
    this.step = Math.max(0, Math.min(step, this.last));
    this.slider.value = `${this.step}`;
    this.counter.textContent = `${this.step} / ${this.last}`;
    this.show(this.step);
  }

  play() {
    this.seek(this.step === this.last ? 0 : this.step);
    this.playButton.textContent = "Pause";
    // Past 25 pictures a second, take several steps for each.
    const speed = Number(this.speed.value);
    const stride = Math.ceil(speed / 25);
    this.timer = setInterval(
      () => {
        this.moveTo(this.step + stride);
        if (this.step === this.last) this.pause();
      },
      (1000 * stride) / speed,
    );
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
    this.playButton.textContent = "Play";
  }
}
