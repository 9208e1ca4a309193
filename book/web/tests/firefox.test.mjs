// A short run in a second browser. Playwright can't drive a stock Firefox, and Puppeteer can.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test, { after, before } from "node:test";
import puppeteer from "puppeteer-core";
import { addressOf, program } from "./book.mjs";
import { RUNS, failedRuns } from "./deepest.mjs";

let firefox;
before(async () => {
  firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: program("firefox-esr", "FIREFOX"),
    defaultViewport: { width: 1280, height: 720 },
    // Puppeteer's profile turns off updates and telemetry. With no names, nothing else connects.
    extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0 },
    timeout: 120_000,
  });
});
after(() => firefox?.close());

/** Gives `use` a page of the book. An error in a script fails the test. */
async function withPage(name, use) {
  const page = await firefox.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  try {
    await page.goto(addressOf(name));
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}

const press = async (within, name) =>
  (await within.waitForSelector(`::-p-aria(${name}[role="button"])`)).click();
const spoken = (within) =>
  within.$$eval("[role=status]", (all) => all.map((line) => line.textContent).join("\n"));

test("Firefox lands on a stepper, and steps by button and by key", () =>
  withPage("ch01-breadth-first#bfs-stepper", async (page) => {
    const stepper = await page.$("#bfs-stepper");
    const { y } = await stepper.boundingBox();
    assert.ok(0 < y && y < 100, `the stepper is ${y} px down`);
    const first = await spoken(stepper);
    await press(stepper, "Forward");
    assert.notEqual(await spoken(stepper), first);
    await page.keyboard.press("ArrowLeft");
    assert.equal(await spoken(stepper), first);
  }));

test("Firefox has the stack for every Run's deepest input", () =>
  withPage("ch17-weak-points", async (page) =>
    assert.deepEqual(await page.evaluate(failedRuns, RUNS), []),
  ));

test("Firefox plays a quiz", () =>
  withPage("ch01-breadth-first#bfs-quiz", async (page) => {
    const quiz = await page.$("#bfs-quiz");
    const pick = async (state) => (await quiz.$(`[aria-label^="${state},"]`)).click();
    await pick("F");
    assert.match(await spoken(quiz), /not discovered/);
    await pick("A");
    assert.match(await spoken(quiz), /Yes/);
  }));

test("Firefox searches a maze in the playground, and keeps it over a reload", () =>
  withPage("playground", async (page) => {
    await page.locator('::-p-aria(Maze as text[role="textbox"])').fill("3 3\nS.G\n...\n...");
    await press(page, "Load text");
    const answers = /BFS: 2 steps[^]*DFS: 6 steps/;
    assert.match(await spoken(page), answers);
    await page.reload();
    await page.waitForSelector(".playground canvas");
    assert.match(await spoken(page), answers);
  }));

test("Firefox prints the folded answers", () =>
  withPage("ch01-breadth-first", async (page) => {
    const answers = await page.$$eval("main details:not([open]) > p:first-of-type", (all) =>
      all.map((answer) => answer.textContent),
    );
    assert.ok(answers.length >= 3);
    const paper = execFileSync("pdftotext", ["-raw", "-", "-"], { input: await page.pdf() });
    const letters = (text) => text.normalize("NFKC").replace(/\W/g, "");
    // A page may end inside an answer, which leaves one of its ends whole.
    const ends = (text) => [text.slice(0, 25), text.slice(-25)];
    const isPrinted = (answer) =>
      ends(letters(answer)).some((end) => letters(`${paper}`).includes(end));
    assert.deepEqual(
      answers.filter((answer) => !isPrinted(answer)),
      [],
    );
  }));

test("Firefox runs a transcript, with other options", () =>
  withPage("ch03-maze", async (page) => {
    await (await page.$(".run-bar button")).click();
    await (await page.waitForSelector(".run input", { visible: true })).type("--help");
    await page.waitForSelector(".run pre::-p-text(Prints the fewest steps)");
  }));
