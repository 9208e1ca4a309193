import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { listing, withPage } from "./book.mjs";

const TOWNS = "--graph listings/mazelab/tests/towns.csv --drill dijkstra,bfs,clock,bridges,path";
// As long as a title may be, so it takes two lines.
const TITLE = "COMP 2010 ALGORITHMS AND DATA STRUCTURES: SUMMER EXAMINATION";

/** Puts one of the command's two files in the page. */
async function open(page, options, file) {
  const folder = mkdtempSync(join(tmpdir(), "worksheets-"));
  listing(`mazelab -- worksheet ${options} --out`, folder, "--title", TITLE);
  await page.setContent(readFileSync(join(folder, `${file}.html`), "utf8"));
  rmSync(folder, { recursive: true });
}

for (const [options, file, pages] of [
  ["--count 3 --seed B1 --size 5x6", "worksheets", 3],
  ["--count 3 --seed B1 --size 12x12", "worksheets", 3],
  ["--count 3 --seed B1 --two-sided", "worksheets", 6],
  [
    "--count 3 --seed B1 --drill astar,path,bridges,bfs,clock --size large --two-sided",
    "worksheets",
    12,
  ],
  [`--count 2 ${TOWNS} --two-sided`, "worksheets", 12],
  ["--count 30 --seed B1 --drill dijkstra", "answers", 2],
  ["--count 30 --seed B1 --drill teams,order,kahn --size small", "answers", 3],
]) {
  test(`${options} gives ${pages} pages of ${file}, on A4 and on Letter`, () =>
    withPage("teaching", async (page) => {
      await open(page, options, file);
      for (const format of ["A4", "Letter"]) {
        const pdf = await page.pdf({ format });
        assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, pages, format);
      }
    }));
}

test("a map of 20 towns has no type under 9 points", () =>
  withPage("teaching", async (page) => {
    await open(page, `--count 1 ${TOWNS}`, "worksheets");
    await page.emulateMedia({ media: "print" });
    const pixels = await page.$$eval("svg text, svg tspan", (texts) =>
      texts.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a),
    );
    assert.ok(pixels.length > 60 && Math.min(...pixels) >= 12, `${Math.min(...pixels)} pixels`);
  }));
