// A drill: one question after another. The engine sets them, marks them and gives the reasons.
/* global element, button, choice, labelled, announcer, screenButton, startWidgets, widgetBox,
   readStored, writeStored, loadEngine, Refusal, buildStepper, buildQuiz, newSeed, progress,
   AnswerForm, path_to_root */
/* exported Drill */

/**
 * @typedef {{name: string, size: string, seed: number}} Question
 * @typedef {{drills: {name: string, title: string, chapter: number, page: string}[],
 *   sizes: string[]}} DrillList
 * @typedef {{prompt: string, picture: string, text: string,
 *   fields: FieldData[], quiz: WidgetData | null}} Asked
 */

/** As it stands in an address, which practice/address.js describes. @param {Question} question */
function questionId({ name, size, seed }) {
  return `${name}.${size}.${seed}`;
}

/** One question, with its picture, its answer and its working. */
class Sheet {
  life = new AbortController();

  /** @param {Engine} engine @param {Question} question @param {() => void} onProgress */
  constructor(engine, question, onProgress) {
    this.question = question;
    this.id = questionId(question);
    this.onProgress = onProgress;
    /** @param {string} action @param {object} more */
    this.call = (action, more = {}) => engine.ask({ call: "drill", action, ...question, ...more });
    /** @type {Asked} */
    const { prompt, picture, text, fields, quiz } = this.call("ask");

    const asText = element("pre", { tabindex: "0" }, text);
    this.form = new AnswerForm(this.id, picture, fields, {
      read: (request) => this.call("read", request),
      submit: () => this.check(),
    });
    this.verdict = announcer();
    this.verdict.classList.add("marking");
    this.working = widgetBox("working", "The working");
    this.working.hidden = true;
    this.quizBox = widgetBox("quiz", "Pick the next vertex");
    this.picker = button("Pick step by step", () => quiz && this.toggleQuiz(quiz));
    this.picker.hidden = !quiz;
    this.showQuiz(false);
    this.task = element("p", { class: "task", tabindex: "-1" }, prompt);
    const reply = element(
      "div",
      { class: "reply" },
      element("details", {}, element("summary", {}, "The picture as text"), asText),
      ...this.form.fields.map((field) => field.view),
      element(
        "div",
        { class: "controls" },
        button("Check", () => this.check()),
        button("Show the answer", () => this.showKey()),
        this.picker,
      ),
      this.verdict,
    );
    const desk = element("div", { class: "desk" }, this.form.picture.view, reply);
    this.view = element("div", { class: "sheet" }, this.task, this.quizBox, desk, this.working);
  }

  /** @param {WidgetData} quiz */
  toggleQuiz(quiz) {
    if (!this.quizBox.hasChildNodes()) buildQuiz(this.quizBox, quiz, this.life.signal);
    this.showQuiz(this.picker.ariaPressed !== "true");
    if (this.quizBox.hidden) return;
    this.closeWorking();
    this.giveAway();
    this.quizBox.focus();
  }

  /** @param {boolean} isShown */
  showQuiz(isShown) {
    this.quizBox.hidden = !isShown;
    this.picker.ariaPressed = `${isShown}`;
  }

  check() {
    const { verdict, say, field, place, mistake, stepper, step } = this.call("check", {
      answers: this.form.answers(),
    });
    this.form.blame(field, place);
    if (verdict === "unread") {
      this.tell("", say, "Nothing has been marked.");
      this.form.fields[field].boxes[place].focus();
      return;
    }
    const mark = { name: this.question.name, isRight: verdict === "right" };
    const counts = progress.spend(this.id, mark);
    this.onProgress();
    if (verdict === "wrong") this.openWorking(stepper, step);
    else this.closeWorking();
    const note = counts ? "" : "Only a first answer, given without help, counts.";
    this.tell(verdict, verdict === "wrong" ? `That is wrong. ${say}` : say, mistake, note);
  }

  showKey() {
    const { answers, stepper } = this.call("key");
    this.giveAway();
    this.form.showKey(answers);
    this.openWorking(stepper, Infinity);
    this.tell("", "The answer is under each box, and the stepper has the working.");
  }

  giveAway() {
    progress.spend(this.id);
    this.onProgress();
  }

  /** @param {string} kind @param {...(string | null)} sentences */
  tell(kind, ...sentences) {
    this.verdict.dataset.kind = kind;
    this.verdict.replaceChildren(
      ...sentences.flatMap((sentence) => (sentence ? [element("span", {}, sentence), " "] : [])),
    );
    this.verdict.scrollIntoView({ block: "nearest" });
  }

  /** @param {WidgetData} stepper @param {number} step */
  openWorking(stepper, step) {
    this.showQuiz(false);
    this.working.hidden = false;
    this.transport = buildStepper(this.working, stepper).transport;
    this.transport.seek(step);
  }

  closeWorking() {
    this.transport?.pause();
    this.working.hidden = true;
  }

  end() {
    this.closeWorking();
    this.life.abort();
  }
}

class Drill {
  /** The questions so far, so that a slip of the finger can be taken back. @type {Question[]} */
  trail = [];
  /** @type {Sheet | undefined} */
  sheet;

  /**
   * @param {HTMLElement} box @param {Engine} engine
   * @param {object} host
   * @param {() => string} host.next The name of the drill to set next.
   * @param {(question: Question) => void} host.onChange For a new question, or new progress.
   */
  constructor(box, engine, host) {
    this.engine = engine;
    this.host = host;
    /** @type {DrillList} */
    this.list = engine.ask({ call: "drill", action: "list" });
    this.size = choice(this.list.sizes.map((size) => [size, size]));
    this.size.autocomplete = "off";
    this.size.selectedIndex = Math.max(0, this.list.sizes.indexOf(progress.read().size));
    this.size.addEventListener("change", () => {
      progress.change({ size: this.size.value });
      this.another(this.sheet?.question.name);
    });
    this.back = button("The one before", () => {
      const [before] = this.trail.splice(-2);
      this.open(before);
      this.sheet?.task.focus();
    });
    const another = button("Another one", () => {
      this.another();
      this.sheet?.task.focus();
    });
    this.heading = element("p", { class: "standing" });
    this.link = element("a", {}, "Link to this question");
    this.holder = element("div", { class: "holder" });
    box.classList.add("drill");
    box.replaceChildren(
      element(
        "div",
        { class: "bar" },
        this.heading,
        element(
          "div",
          { class: "controls" },
          labelled("Size", this.size),
          this.back,
          another,
          ...screenButton(box),
        ),
      ),
      this.holder,
      this.link,
    );
  }

  another(name = this.host.next()) {
    this.open({ name, size: this.size.value, seed: newSeed() });
  }

  /** @param {Question} question */
  open(question) {
    const sheet = new Sheet(this.engine, question, () => this.refresh());
    this.sheet?.end();
    this.sheet = sheet;
    this.holder.replaceChildren(sheet.view);
    this.trail.push(question);
    this.back.disabled = this.trail.length < 2;
    this.size.value = question.size;
    this.link.href = `${path_to_root}practice.html#drill=${sheet.id}`;
    this.refresh();
  }

  refresh() {
    if (!this.sheet) return;
    const { question } = this.sheet;
    const title = this.list.drills.find(({ name }) => name === question.name)?.title ?? "";
    this.heading.replaceChildren(element("b", {}, title), ` · ${progress.standing(question.name)}`);
    this.host.onChange(question);
  }
}

startWidgets("drill", (box, /** @type {{drill: string}} */ { drill: name }) => {
  // After a reload, the reader gets back the question that they were answering.
  const key = `question of ${name}`;
  const fault = element("span", { role: "status", "data-kind": "wrong" });
  const start = button("Start the drill", async () => {
    try {
      const engine = await loadEngine();
      // A second click, while the engine was loading.
      if (!start.isConnected) return;
      const drill = new Drill(box, engine, {
        next: () => name,
        onChange: (question) => writeStored("sessionStorage", key, question),
      });
      const kept = readStored("sessionStorage", key);
      if (kept) drill.open(kept);
      else drill.another();
      drill.sheet?.task.focus();
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      fault.textContent = refusal.message;
      box.replaceChildren(opening);
    }
  });
  const opening = element("div", { class: "controls" }, start, fault);
  box.append(opening);
});
