// Runs a transcript's commands in the page, with their input and options edited.
/* global element, button, screenButton, widgetBox, isPrintPage, loadEngine, Refusal,
   Background, MOST_SECONDS, AS_TYPED, inputBox, inputControls */

const RUNNABLE = /^\$ cargo run -p (ch\d\d-\S+)(?: --(?: (listings\/\S+))?(?: (.*))?)?$/;

function playgroundAdvice() {
  const link = element("a", { href: "graph-playground.html" }, "graph playground");
  return ["For a graph of your own, with lines such as A B, use the ", link, "."];
}

/** One command, and what it prints. */
class Command {
  /** @param {string} line */
  constructor(line) {
    const [, program, file = "", options = ""] = line.match(RUNNABLE) ?? [];
    this.program = program;
    this.file = file;
    this.options = element("input", {
      ...AS_TYPED,
      value: options,
      placeholder: "options, or --help",
    });
    this.output = element("pre", { role: "status", tabindex: "0", "aria-label": "Output" });
    this.advice = element("p", { class: "note", hidden: "" }, ...playgroundAdvice());
    this.background = new Background();
    const prompt = `$ cargo run -p ${this.program} -- ${this.file}`;
    this.view = element(
      "div",
      {},
      element("label", { class: "prompt" }, prompt, this.options),
      this.output,
      this.advice,
    );
  }

  /** @param {string} input */
  async run(input) {
    const { program, file, output } = this;
    const request = { call: "run", program, file, input, options: this.options.value };
    output.setAttribute("aria-busy", "true");
    const { printed, error } = await this.background.ask(request);
    output.removeAttribute("aria-busy");
    output.dataset.kind = error ? "wrong" : "";
    output.textContent = error ?? printed;
    // A program that refuses a graph points to the terminal, and the page has a nearer way.
    this.advice.hidden = !/^error: .*cargo lab graph/m.test(printed ?? "");
  }
}

/** @param {HTMLElement} box @param {string[]} lines @param {() => void} close */
async function buildRun(box, lines, close) {
  const engine = await loadEngine();
  const commands = lines.map((line) => new Command(line));
  /** @type {Map<string, HTMLTextAreaElement>} */
  const files = new Map();
  let limits = "";
  for (const { file } of commands.filter(({ file }) => file)) {
    const { text, help } = engine.ask({ call: "file", path: file });
    files.set(file, inputBox(text));
    limits = help;
  }
  const run = () =>
    commands.forEach((command) => command.run(files.get(command.file)?.value ?? ""));
  const note = element(
    "p",
    { class: "note" },
    `It runs as you type, for up to ${MOST_SECONDS} seconds. ${limits} `,
  );
  if (/^ch0[12]/.test(commands[0].program)) note.append(...playgroundAdvice());
  box.append(
    element(
      "div",
      { class: "controls" },
      ...inputControls(
        lines.join(),
        [...files.values(), ...commands.map(({ options }) => options)],
        run,
      ),
      ...screenButton(box),
      button("Close", close),
    ),
    element(
      "div",
      { class: "terminal" },
      ...[...files].map(([path, field]) => element("label", { class: "field" }, path, field)),
      element("div", { class: "commands" }, ...commands.map(({ view }) => view)),
    ),
    note,
  );
  run();
}

/** @param {HTMLElement} transcript @param {string[]} lines Its commands. */
function offerRun(transcript, lines) {
  const box = widgetBox("run", "Run in the page");
  const fault = element("span", { role: "status", "data-kind": "wrong" });
  /** @type {Promise<void> | undefined} */
  let built;
  /** @param {boolean} isOpen */
  const show = (isOpen) => {
    if (document.fullscreenElement === box) document.exitFullscreen();
    transcript.classList.toggle("running", isOpen);
    box.hidden = !isOpen;
    bar.hidden = isOpen;
    (isOpen ? box : opener).focus();
  };
  const opener = button("Run", async () => {
    try {
      await (built ??= buildRun(box, lines, () => show(false)));
      fault.textContent = "";
      show(true);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      built = undefined;
      fault.textContent = refusal.message;
    }
  });
  const bar = element("div", { class: "widget run-bar" }, fault, opener);
  box.hidden = true;
  transcript.after(bar, box);
}

for (const code of isPrintPage() ? [] : document.querySelectorAll("main pre > .language-text")) {
  const lines = code.textContent?.match(/^\$ .*/gm);
  if (lines?.every((line) => RUNNABLE.test(line)))
    offerRun(/** @type {HTMLElement} */ (code.parentElement), lines);
}
