// Times each page that starts with the engine, from asking for it to its first painted
// frame, in a new browser each time. It is no test: run it by itself on a quiet machine.
// BOOK may name any built book.
import { statSync } from "node:fs";
import { chromium } from "playwright-core";
import { addressOf, program } from "./book.mjs";

const FIRST_FRAMES = {
  playground: ".playground canvas",
  "graph-playground": ".graph-playground svg",
  practice: ".drill svg",
};
const VISITS = 5;

/** Runs in the page, before its own scripts. */
function watchFor(selector) {
  window.firstFrame = new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector)
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

async function visit(name, selector) {
  const browser = await chromium.launch({ executablePath: program("chromium", "CHROMIUM") });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(watchFor, selector);
    // The page's own processor time, which other programs disturb far less than the clock.
    const tools = await page.context().newCDPSession(page);
    await tools.send("Performance.enable", { timeDomain: "threadTicks" });
    await page.goto(addressOf(name));
    await page.locator(selector).first().waitFor();
    const clock = await page.evaluate(() => window.firstFrame);
    const { metrics } = await tools.send("Performance.getMetrics");
    return { clock, work: 1000 * metrics.find(({ name }) => name === "TaskDuration").value };
  } finally {
    await browser.close();
  }
}

const median = (times) => Math.round(times.sort((a, b) => a - b)[times.length >> 1]);

const results = {};
for (const [name, selector] of Object.entries(FIRST_FRAMES)) {
  const visits = [];
  while (visits.length < VISITS) visits.push(await visit(name, selector));
  results[name] = {
    "median ms": median(visits.map(({ clock }) => clock)),
    "median processor ms": median(visits.map(({ work }) => work)),
  };
}
console.table(results);
const { size } = statSync(new URL("engine-module.js", addressOf("index")));
console.log(`The engine's file is ${size} bytes.`);
