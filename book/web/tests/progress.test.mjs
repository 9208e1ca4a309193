// The reader's progress, with the practice page in two tabs.
/* global progress */
import assert from "node:assert/strict";
import test from "node:test";
import { press, withPage } from "./book.mjs";

const KEY = "finding-the-way-practice";

/** @param {(first: import("playwright-core").Page, second: typeof first) => Promise<void>} use */
const withTwoTabs = (use) =>
  withPage("practice", async (first) => {
    const second = await first.context().newPage();
    await second.goto(first.url());
    for (const tab of [first, second]) await tab.locator(".syllabus").waitFor();
    await use(first, second);
  });

/** Right answers to the BFS drill, recorded as a drill does it, whatever its form. */
const answer = (tab, seeds) =>
  tab.evaluate(async (seeds) => {
    for (const seed of seeds) {
      progress.spend(`bfs.small.${seed}`, { name: "bfs", isRight: true });
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, seeds);

const seedsFrom = (first, count) => Array.from({ length: count }, (_, at) => first + at);
const standingOfBfs = (tab) => tab.locator(".syllabus li span").first();

/** Every tab comes to hold this many right answers, and still does a moment later. */
async function assertAnswers(tabs, count) {
  const counts = () => [progress.read().spent.length, progress.read().streaks.bfs ?? 0];
  for (const tab of tabs) await tab.waitForFunction(`(${counts})().every((n) => n === ${count})`);
  await tabs[0].waitForTimeout(300);
  for (const tab of tabs) assert.deepEqual(await tab.evaluate(counts), [count, count]);
}

test("a tab that is only open shows the other's progress, and never writes it", () =>
  withTwoTabs(async (first, second) => {
    await second.addInitScript((key) => {
      const { setItem } = Storage.prototype;
      window.writes = 0;
      Storage.prototype.setItem = function (name, value) {
        if (name === key) window.writes += 1;
        setItem.call(this, name, value);
      };
    }, KEY);
    await second.reload();
    await press(second, "Another one");
    await answer(first, seedsFrom(0, 20));
    await standingOfBfs(second).getByText("mastered").waitFor();
    assert.equal(await second.evaluate(() => window.writes), 0);
    await assertAnswers([first, second], 20);
  }));

test("answers given in two tabs at once all count, and each question counts once", () =>
  withTwoTabs(async (first, second) => {
    await Promise.all([answer(first, seedsFrom(0, 60)), answer(second, seedsFrom(40, 60))]);
    await assertAnswers([first, second], 100);
  }));

test("an answer comes back when a tab that had not heard of it writes over it", () =>
  withTwoTabs(async (first, second) => {
    await answer(first, [1]);
    await assertAnswers([first, second], 1);
    await second.evaluate(() => progress.change({ spent: ["bfs.small.2"], streaks: { bfs: 1 } }));
    await assertAnswers([first, second], 2);
  }));

test("progress that one tab clears is brought back by neither", () =>
  withTwoTabs(async (first, second) => {
    await Promise.all([answer(first, [1]), answer(second, [2])]);
    await assertAnswers([first, second], 2);
    second.once("dialog", (dialog) => dialog.accept());
    await press(second, "Clear my progress");
    await assertAnswers([first, second], 0);
    await answer(second, [3]);
    await answer(first, [4]);
    await assertAnswers([first, second], 2);
  }));

test("a page that comes back from the browser's cache shows the progress made meanwhile", () =>
  withPage("practice", async (page) => {
    await page.locator(".syllabus").waitFor();
    await answer(page, [1]);
    await page.evaluate(() => dispatchEvent(new Event("pageshow")));
    assert.equal(await standingOfBfs(page).textContent(), "1 of 3 in a row");
  }));
