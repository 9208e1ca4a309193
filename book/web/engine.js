// Runs the chapters' own Rust, as WebAssembly. Nothing is loaded until it is needed.
/* global element, path_to_root, ENGINE_MODULE */
/* exported loadEngine, Refusal, Background */

/** The engine's message about an input that it can't take. */
class Refusal extends Error {}

/**
 * @typedef {object} EngineExports listings/tools/pages/src/wasm.rs
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer
 * @property {() => number} answer
 * @property {() => number} length
 */

class Engine {
  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.module = module;
    this.exports = this.start();
  }

  start() {
    return /** @type {EngineExports} */ (new WebAssembly.Instance(this.module).exports);
  }

  /** @param {number} length */
  bytes(length) {
    // The memory may grow, and move, as the buffer does.
    const place = this.exports.buffer(length);
    return new Uint8Array(this.exports.memory.buffer, place, length);
  }

  /**
   * listings/tools/engine/src/page lists the calls.
   * @param {{call: string} & Record<string, unknown>} request
   * @returns {any}
   * @throws {Refusal}
   */
  ask(request) {
    const sent = new TextEncoder().encode(JSON.stringify(request));
    let written;
    try {
      this.bytes(sent.length).set(sent);
      written = this.text(this.exports.answer());
    } catch {
      // A trap may leave an answer, but it leaves the memory in no state to go on.
      written = this.lastWords();
      this.exports = this.start();
    }
    if (!written)
      throw new Refusal("The page could not finish with that input. Try a smaller one.");
    const answer = JSON.parse(written);
    if (answer.error) throw new Refusal(answer.error);
    return answer.again ? this.ask({ ...request, ...answer.again }) : answer;
  }

  /** @param {number} length */
  text(length) {
    return new TextDecoder().decode(this.bytes(length));
  }

  lastWords() {
    try {
      return this.text(this.exports.length());
    } catch {
      // Its stack is used up.
      return "";
    }
  }
}

const MOST_SECONDS = 20;

/** An engine on another thread, for what may be slow. The page goes on, and can stop it. */
class Background {
  /** @type {string | undefined} */
  static address;
  /** @type {Worker | undefined} */
  worker;
  timer = 0;

  /** The worker's own program. Its first message is the module, and the rest are requests. */
  static serve = () => {
    /** @type {Engine | undefined} */
    let engine;
    onmessage = ({ data }) => {
      try {
        if (engine) postMessage(engine.ask(data));
        else engine = new Engine(new WebAssembly.Module(data));
      } catch (refusal) {
        postMessage({ error: /** @type {Error} */ (refusal).message });
      }
    };
  };

  /**
   * Call `loadEngine` first. A request that is still running is dropped, and never answered.
   * @param {object} request
   * @returns {Promise<any>} A refusal is `{error}`.
   */
  ask(request) {
    if (this.timer) this.stop();
    const worker = (this.worker ??= this.start());
    return new Promise((resolve) => {
      /** @param {string} why */
      const giveUp = (why) => {
        this.stop();
        resolve({ error: `${why} Run the program in a terminal.` });
      };
      const slow = `The page stopped it after ${MOST_SECONDS} seconds.`;
      this.timer = setTimeout(() => giveUp(slow), 1000 * MOST_SECONDS);
      worker.onerror = () => giveUp("This browser would not run it.");
      worker.onmessage = ({ data }) => {
        clearTimeout(this.timer);
        this.timer = 0;
        resolve(data);
      };
      worker.postMessage(request);
    });
  }

  start() {
    // Over file://, a worker can't be loaded from a file.
    Background.address ??= URL.createObjectURL(
      new Blob([`${Refusal}; ${Engine}; (${Background.serve})();`], { type: "text/javascript" }),
    );
    const worker = new Worker(Background.address);
    worker.postMessage(engineBytes);
    return worker;
  }

  stop() {
    this.worker?.terminate();
    this.worker = undefined;
    clearTimeout(this.timer);
    this.timer = 0;
  }
}

function unpackEngine() {
  const letters = atob(ENGINE_MODULE);
  const gzipped = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/** @type {ArrayBuffer | undefined} Kept for workers. */
let engineBytes;

/** @type {Promise<Engine> | undefined} */
let engineLoading;

async function startEngine() {
  const sign = element("p", { class: "widget loading", role: "status" }, "Loading the searches…");
  (document.fullscreenElement ?? document.body).append(sign);
  try {
    await new Promise((onload, onerror) => {
      const script = element("script", { src: `${path_to_root}engine-module.js` });
      document.head.append(Object.assign(script, { onload, onerror }));
    });
    engineBytes = await unpackEngine();
    return new Engine(await WebAssembly.compile(engineBytes));
  } catch {
    engineLoading = undefined;
    throw new Refusal("The book's searches could not be loaded. Reload the page, and try again.");
  } finally {
    sign.remove();
  }
}

function loadEngine() {
  return (engineLoading ??= startEngine());
}
