import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { press, withPage } from "./book.mjs";

/** The playground appears when the engine has loaded. */
const ready = (page) => page.locator("canvas").first().waitFor();
const answers = (page) => ready(page).then(() => page.locator(".track .say").allTextContents());

async function load(page, text) {
  await page.getByLabel("Maze as text").fill(text);
  await press(page, "Load text");
}

async function asText(page) {
  await press(page, "Copy maze");
  return page.getByLabel("Maze as text").inputValue();
}

/** The middle of a cell of the first maze, counted from 1. */
async function point(page, [row, col]) {
  const canvas = page.locator("canvas").first();
  await canvas.evaluate((canvas) => canvas.scrollIntoView({ block: "center" }));
  const box = await canvas.boundingBox();
  const side = box.width / Number(await page.getByLabel("Columns").inputValue());
  return { x: box.x + (col - 0.5) * side, y: box.y + (row - 0.5) * side };
}

async function drag(page, from, to = from) {
  const [first, last] = [await point(page, from), await point(page, to)];
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  await page.mouse.move(last.x, last.y);
  await page.mouse.up();
}

const bare = (page) => page.url().split("#")[0];
const shows = async (page, text) => assert.equal(await asText(page), text);
const isOff = (page, name) => page.getByRole("button", { name }).isDisabled();

/** Arrives as from another page. */
async function visit(page, hash = "") {
  const address = bare(page);
  await page.goto(address.replace("playground.html", "glossary.html"));
  await page.goto(address + hash);
  await ready(page);
}

const ROOM = "3 3\nS.G\n...\n...\n";
const ONE_WALL = "3 3\nS.G\n.#.\n...\n";
const LINK = "#maze=2.3.0.5.RDLU.M";
const LINKED = "2 3\nS.#\n#.G\n";
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

test("drawing changes the answers, and a reload loses nothing", () =>
  withPage("playground", async (page) => {
    await load(page, "3 3\nS.G\n...\n...");
    assert.deepEqual(await answers(page), ["BFS: 2 steps", "DFS: 6 steps"]);
    await drag(page, [1, 2], [3, 2]);
    assert.deepEqual(await answers(page), ["BFS: No Way!", "DFS: No Way!"]);
    await drag(page, [2, 2], [2, 2]);
    await drag(page, [1, 3], [3, 3]);
    await page.getByLabel("Order").selectOption("ULDR");
    await page.reload();
    assert.equal(await asText(page), "3 3\nS#.\n...\n.#G\n");
    assert.equal(await page.getByLabel("Order").inputValue(), "ULDR");

    await press(page, "Clear");
    await press(page, "Undo");
    await page.goto(page.url().split("#")[0]);
    assert.equal(await asText(page), "3 3\nS#.\n...\n.#G\n");
  }));

test("the keyboard edits the maze and doesn't turn the page", () =>
  withPage("playground", async (page) => {
    await load(page, "2 3\nS.G\n...");
    await page.locator("canvas").first().focus();
    for (const key of ["ArrowRight", "Space", "ArrowDown", "g", "ArrowRight", "s"])
      await page.keyboard.press(key);
    assert.equal(await asText(page), "2 3\n.#.\n.GS\n");
  }));

test("resizing, random mazes, presets and saving work", () =>
  withPage("playground", async (page) => {
    for (const [side, value] of [
      ["Rows", "100"],
      ["Columns", "100"],
      ["Rows", "101"],
    ]) {
      await page.getByLabel(side).fill(value);
      await page.getByLabel(side).press("Enter");
    }
    await page.getByText("from 1 to 100").waitFor();
    await press(page, "Random");
    assert.match(await asText(page), /^100 100\n/);
    assert.match((await answers(page))[0], /\d steps/);

    await page.getByLabel("Preset").selectOption({ label: "chapter 4's rescue" });
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Save as file"),
    ]);
    const sample = new URL("../../../listings/mazes/rescue.txt", import.meta.url);
    assert.equal(readFileSync(await download.path(), "utf8"), readFileSync(sample, "utf8"));
  }));

test("bad text and a bad address leave the drawing alone", () =>
  withPage("playground", async (page) => {
    await load(page, "1 3\nS.G");
    await load(page, "1 3\n<img src=x>");
    await page.getByText("Line 2, column 1: the character '<' is not one of").waitFor();
    await page.evaluate(() => (location.hash = "#maze=<img src=x>"));
    await page.getByText("That address holds no maze").waitFor();
    assert.equal(await page.locator("main img").count(), 0);
    await page.reload();
    const box = page.getByLabel("Maze as text");
    assert.equal(await box.inputValue(), "1 3\n<img src=x>");
    assert.equal(await page.locator("main img").count(), 0);
    await box.clear();
    assert.equal(await asText(page), "1 3\nS.G\n");
  }));

test("Undo and Redo survive a reload and leaving the page, and have their keys", () =>
  withPage("playground", async (page) => {
    await load(page, ROOM);
    await drag(page, [2, 2]);
    await page.getByLabel("Preset").selectOption({ label: "corridors" });
    await page.reload();
    await ready(page);
    await page.keyboard.press("Control+z");
    await shows(page, ONE_WALL);
    await press(page, "Undo");
    await visit(page);
    await shows(page, ROOM);
    await press(page, "Redo");
    await shows(page, ONE_WALL);

    await page.locator("canvas").first().focus();
    for (const key of ["Meta+z", "Control+y", "Control+Shift+Z"]) await page.keyboard.press(key);
    assert.match(await asText(page), /^31 31/);
    assert.ok(await isOff(page, "Redo"));
    await page.getByLabel("Maze as text").press("Control+z");
    assert.match(await asText(page), /^31 31/);
  }));

test("a heading link leaves the maze in the address, and Back and Forward keep new walls", () =>
  withPage("playground", async (page) => {
    await load(page, ROOM);
    await page.locator("main").getByRole("link", { name: "Things to try" }).click();
    await page.waitForFunction(() => {
      const { top } = document.getElementById("things-to-try").getBoundingClientRect();
      return location.hash === "#maze=3.3.0.2.DRUL.AA" && top >= 0 && top < innerHeight / 3;
    });
    await drag(page, [2, 2]);
    for (const move of ["goBack", "reload", "goForward"]) {
      await page[move]();
      await shows(page, ONE_WALL);
      assert.equal(page.url(), `${bare(page)}#maze=3.3.0.2.DRUL.QA`);
    }
  }));

test("an address with a heading lands on that heading", () =>
  withPage(
    "playground",
    async (page) => {
      await visit(page, "#things-to-try");
      await page.waitForFunction(() => {
        const { top } = document.getElementById("things-to-try").getBoundingClientRect();
        return top >= 0 && top < innerHeight / 3;
      });
    },
    { viewport: { width: 1200, height: 600 } },
  ));

test("a shared link has nothing to undo, unless it covers the reader's own drawing", () =>
  withPage("playground", async (page) => {
    await visit(page, LINK);
    assert.ok(await isOff(page, "Undo"));
    await page.keyboard.press("Control+z");
    await shows(page, LINKED);

    await load(page, ONE_WALL);
    await page.goto(bare(page) + LINK);
    await shows(page, LINKED);
    await page.goBack();
    await shows(page, ONE_WALL);
    await visit(page, LINK);
    await press(page, "Undo");
    await shows(page, ONE_WALL);
  }));

test("the drawings that the first release stored open unchanged", () =>
  withPage("playground", async (page) => {
    const MUDDY = "#maze=2.3.0.5.DRUL.M.C.dijkstra.astar";
    /** @param {Record<string, string>} stores */
    const arriveWith = async (stores) => {
      const address = bare(page);
      await page.goto(address.replace("playground.html", "glossary.html"));
      await page.evaluate((stores) => {
        sessionStorage.clear();
        for (const [store, text] of Object.entries(stores))
          window[store].setItem("playground-journal", text);
      }, stores);
      await page.goto(address);
    };
    await arriveWith({ localStorage: `["${LINK}","${MUDDY}"]` });
    await shows(page, "2 3\nS~#\n#.G\n");
    assert.deepEqual(await answers(page), ["Dijkstra: 3 steps, cost 7", "A*: 3 steps, cost 7"]);
    await press(page, "Undo");
    await shows(page, LINKED);

    await arriveWith({
      sessionStorage: `{"done":["${LINK}"],"undone":["${MUDDY}"],"visit":0.5,"format":"rescue"}`,
    });
    await shows(page, "2 3\n0 0 1\n1 0 0\n1 1 2 3\n");
    assert.equal(await page.getByLabel("Order").inputValue(), "RDLU");
    await press(page, "Redo");
    await shows(page, "2 3\nS~#\n#.G\n");
  }));

test("an address that someone has shared keeps its meaning", () =>
  withPage("playground", async (page) => {
    for (const [address, text, searches] of [
      [LINK, LINKED, ["BFS", "DFS"]],
      ["#maze=2.3.0.5.DRUL.M..dfs.astar", LINKED, ["DFS", "A*"]],
      ["#maze=2.3.0.5.DRUL.M.C.dijkstra.astar", "2 3\nS~#\n#.G\n", ["Dijkstra", "A*"]],
    ]) {
      await visit(page, address);
      await shows(page, text);
      assert.deepEqual(
        (await answers(page)).map((answer) => answer.split(":")[0]),
        searches,
      );
      assert.equal(page.url(), bare(page) + address);
    }
    await visit(page, "#maze=2.3.0.5.DRUL.M._.bfs.dfs");
    await shows(page, "2 3\nS~#\n#~G\n");
  }));

test("a damaged address gets its cause", () =>
  withPage("playground", async (page) => {
    for (const [address, cause] of [
      ["#maze=2.3.0.5.DRUL.M.C", "not in the playground's form"],
      ["#maze=2.3.0.5.DRUL.M.CC.bfs.dfs", "cut short, or added to"],
      ["#maze=2.3.0.5.DRUL.M.C.bfs.constructor", "names a search"],
      ["#maze=2.3.2.5.DRUL.M", "out of place"],
      ["#maze=101.1.0.5.DRUL.M", "1 to 100 cells"],
    ]) {
      await visit(page, address);
      await page.getByText(cause).waitFor();
    }
  }));

test("another search or order spares Redo, and Redo spares that choice", () =>
  withPage("playground", async (page) => {
    await load(page, ROOM);
    await drag(page, [2, 2]);
    await press(page, "Undo");
    await page.getByLabel("Second search").selectOption("astar");
    await page.getByLabel("Order").selectOption("ULDR");
    await press(page, "Redo");
    await page.waitForURL(/#maze=3.3.0.2.ULDR.QA..bfs.astar$/);
    await shows(page, ONE_WALL);

    await press(page, "Undo");
    await drag(page, [3, 3]);
    assert.ok(await isOff(page, "Redo"));
  }));

test("Copy maze spares text that isn't loaded, in a monospaced box", () =>
  withPage(
    "playground",
    async (page) => {
      const box = page.getByLabel("Maze as text");
      await load(page, ROOM);
      await box.fill("2 3\nS.");
      await press(page, "Copy maze");
      await page.getByText("Copied. The box keeps your text.").waitFor();
      assert.equal(await box.inputValue(), "2 3\nS.");
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), ROOM);

      const widths = [];
      for (const sign of "#.") {
        await box.fill(sign.repeat(500));
        widths.push(await box.evaluate((box) => box.scrollWidth));
      }
      assert.equal(widths[0], widths[1]);
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  ));

test("text that isn't loaded outlives a reload, a link and Copy maze, until it is loaded", () =>
  withPage("playground", async (page) => {
    const box = page.getByLabel("Maze as text");
    await load(page, ROOM);
    await box.fill("1 3\nS.");
    for (const leave of [() => page.reload(), () => visit(page), () => visit(page, LINK)]) {
      await leave();
      await press(page, "Copy maze");
      assert.equal(await box.inputValue(), "1 3\nS.");
    }
    await box.press("Control+End");
    await page.keyboard.type("G");
    await press(page, "Load text");
    await page.reload();
    assert.equal(await box.inputValue(), "");
    await shows(page, "1 3\nS.G\n");
  }));

test("fewer rows or columns and then more loses nothing", () =>
  withPage("playground", async (page) => {
    const resize = async (side, value) => {
      await page.getByLabel(side).fill(value);
      await page.getByLabel(side).press("Enter");
    };
    const WHOLE = "3 3\nS.~\n.##\n#~G\n";
    await load(page, WHOLE);
    await resize("Rows", "2");
    await resize("Columns", "2");
    await shows(page, "2 2\nS.\n.G\n");
    await resize("Rows", "4");
    await shows(page, "4 2\nS.\n.#\n#G\n..\n");
    await resize("Columns", "3");
    await resize("Rows", "3");
    await shows(page, WHOLE);

    await resize("Rows", "2");
    await drag(page, [1, 2]);
    await resize("Rows", "3");
    await shows(page, "3 3\nS#~\n.#G\n...\n");
  }));

test("if the engine can't start, the playground says so", () =>
  withPage("playground", async (page) => {
    await page.addInitScript(() => (WebAssembly.compile = () => Promise.reject(new Error())));
    await page.reload();
    await page.getByRole("alert").getByText("could not be loaded").waitFor();
  }));

test("a link opens with punctuation after it", () =>
  withPage("playground", async (page) => {
    for (const tail of [".", ",", ").", "!", '"', ">", "”", "…"]) {
      await load(page, ROOM);
      await visit(page, LINK + tail);
      await shows(page, LINKED);
      assert.equal(page.url(), bare(page) + LINK);
    }
  }));

test("a refused link stays in the address, and after an edit Back leads to it", () =>
  withPage("playground", async (page) => {
    const broken = `${bare(page)}${LINK}M`;
    await load(page, ROOM);
    await page.goto(broken);
    await page.keyboard.press("Shift");
    await page.reload();
    await page.getByText("cut short, or added to").waitFor();
    assert.equal(page.url(), broken);
    await drag(page, [2, 2]);
    await page.waitForURL(/#maze=3.3.0.2.DRUL.QA$/);
    await page.goBack();
    await page.getByText("cut short, or added to").waitFor();
    assert.equal(page.url(), broken);
    await shows(page, ONE_WALL);
  }));

test("two tabs keep their own drawings, and a new tab can reach both", () =>
  withPage("playground", async (page) => {
    const newTab = async () => {
      const tab = await page.context().newPage();
      await tab.goto(bare(page));
      await ready(tab);
      return tab;
    };
    const second = await newTab();
    await load(page, ONE_WALL);
    await load(second, LINKED);
    await second.close();
    const third = await newTab();
    await shows(third, LINKED);
    await press(third, "Undo");
    await shows(third, ONE_WALL);

    await load(third, ROOM);
    await visit(page);
    await shows(page, ONE_WALL);
  }));

for (const [name, spoil] of Object.entries({
  refused: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      const store = window[name];
      // mdBook's sidebar would throw too, so only the playground is refused.
      const get = () => {
        if (!new Error().stack.includes("Stored")) return store;
        throw new DOMException("", "SecurityError");
      };
      Object.defineProperty(window, name, { get });
    }
  },
  full: () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.startsWith("playground")) throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  },
})) {
  test(`with storage ${name}, a reload keeps the drawing and Undo`, () =>
    withPage("playground", async (page) => {
      await load(page, LINKED);
      await page.addInitScript(spoil);
      await page.reload();
      await load(page, ROOM);
      await drag(page, [2, 2]);
      await page.locator("main").getByRole("link", { name: "Things to try" }).click();
      await page.reload();
      await shows(page, ONE_WALL);
      await press(page, "Undo");
      await shows(page, ROOM);
    }));
}

test("quick changes stay within Safari's limit, and the address catches up", () =>
  withPage("playground", async (page) => {
    await load(page, "1 3\nS.G");
    const writes = await page.evaluate(() => {
      let writes = 0;
      const replaceState = history.replaceState.bind(history);
      history.replaceState = (...args) => ((writes += 1), replaceState(...args));
      const type = (key) =>
        document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", { key }));
      ["ArrowRight", ...Array(150).fill(" "), "g"].forEach(type);
      return writes;
    });
    assert.ok(writes <= 50, `${writes} writes`);
    await page.waitForFunction(() => location.hash === "#maze=1.3.0.1.DRUL.A");
  }));

test("a typed size needs no Enter, and its first digit cuts nothing off", () =>
  withPage("playground", async (page) => {
    await load(page, ONE_WALL);
    await page.getByLabel("Columns").selectText();
    await page.keyboard.type("10");
    await drag(page, [3, 10]);
    await shows(page, "3 10\nS.G.......\n.#........\n.........#\n");
    await page.getByLabel("Rows").fill("4");
    await page.reload();
    assert.match(await asText(page), /^4 10\n/);
  }));

test("in the largest maze, cells beside an end can be clicked, and G drags alone", () =>
  withPage("playground", async (page) => {
    await load(page, `100 100\n${`${"0".repeat(100)}\n`.repeat(100)}50 50 50 51`);
    await drag(page, [49, 50]);
    await drag(page, [50, 51], [80, 80]);
    const lines = (await asText(page)).split("\n");
    assert.equal(lines[49].split(" ").indexOf("1") + 1, 50);
    assert.equal(lines[101], "50 50 80 80");
  }));

test("Copy maze writes the format that was loaded", () =>
  withPage("playground", async (page) => {
    for (const text of ["1 3\n0 1 0\n1 1 1 3\n", "1 3\nS~G\n"]) {
      await load(page, text);
      await shows(page, text);
      await page.reload();
      await shows(page, text);
    }
    await page.getByLabel("Format").selectOption("rescue");
    await press(page, "Copy maze");
    await page.getByText("no sign for mud").waitFor();
    await page.goto(`${bare(page)}#maze=1.2.0.1.DRUL.C`);
    await shows(page, "1 2\n0 1\n1 1 1 2\n");
  }));

test("a finger draws by a tap, a rest or sideways, and never by a scroll or a pinch", () =>
  withPage(
    "playground",
    async (page) => {
      const device = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) =>
        device.send("Input.dispatchTouchEvent", { type, touchPoints });
      /** Each finger is a cell, and how far it goes across and down. */
      const gesture = async (fingers, whenDown = async () => {}) => {
        const starts = [];
        for (const [cell] of fingers) starts.push(await point(page, cell));
        const at = (share) =>
          starts.map(({ x, y }, id) => ({
            id,
            x: x + fingers[id][1] * share,
            y: y + fingers[id][2] * share,
          }));
        await Promise.all([touch("touchStart", ...at(0)), whenDown()]);
        await Promise.all([0.25, 0.5, 0.75, 1].map((share) => touch("touchMove", ...at(share))));
        await touch("touchEnd");
      };
      const walls = () => page.url().split(".").at(-1);
      await load(page, ROOM);
      // The test says when a finger has rested, however busy the computer is.
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60_000);

      await gesture([[[2, 1], 0, 0]]);
      await gesture([[[3, 1], 96, 0]]);
      await gesture([[[2, 3], 0, 96]], () =>
        page.waitForTimeout(200).then(() => page.clock.runFor(500)),
      );
      await shows(page, "3 3\nS.G\n#.#\n###\n");

      const before = walls();
      await point(page, [2, 2]);
      const top = await page.evaluate(() => scrollY);
      await gesture([[[2, 2], 0, 90]]);
      assert.ok((await page.evaluate(() => scrollY)) < top);
      await gesture([
        [[2, 2], -60, 0],
        [[2, 3], 30, 0],
      ]);
      assert.equal(walls(), before);
    },
    PHONE,
  ));

test("mud shows what each search's path costs, and the address keeps it", () =>
  withPage("playground", async (page) => {
    await load(page, ROOM);
    await page.getByLabel("Brush").selectOption("mud");
    await drag(page, [1, 2]);
    assert.deepEqual(await answers(page), ["BFS: 2 steps, cost 6", "DFS: 6 steps, cost 6"]);
    await page.getByLabel("First search").selectOption("dijkstra");
    await page.getByLabel("Second search").selectOption("astar");
    await page.waitForURL(/#maze=3.3.0.2.DRUL.AA.CA.dijkstra.astar$/);
    await page.reload();
    assert.deepEqual(await answers(page), ["Dijkstra: 4 steps, cost 4", "A*: 4 steps, cost 4"]);
    // An end never stands in mud.
    await drag(page, [1, 3], [1, 2]);
    await shows(page, "3 3\nSG.\n...\n...\n");
  }));

test("each pane lists its frontier in order, and numbers the rows and columns", () =>
  withPage("playground", async (page) => {
    const frontiers = () =>
      page
        .locator(".waiting ol")
        .evaluateAll((lists) =>
          lists.map((list) => [...list.children].map((item) => item.textContent).join(" | ")),
        );
    await load(page, "2 3\nS~G\n...");
    await page.getByLabel("Step").fill("2");
    assert.deepEqual(await frontiers(), ["(1,2) | (2,2)", "(1,1) | (2,1) | (2,2)"]);
    await page.getByLabel("Second search").selectOption("astar");
    await page.getByLabel("Step").fill("2");
    assert.equal((await frontiers())[1], "(2,1) 1+3 | (1,3) 6+0 | (2,2) 6+2");
    assert.deepEqual(await page.locator(".ruler").allTextContents(), ["12", "123", "12", "123"]);
  }));

/** The smallest text in the widget, and what sticks out of its box. */
const layout = (page) =>
  page.locator(".widget").evaluate((box) => {
    const parts = [...box.querySelectorAll(":not([type=range])")].filter((part) =>
      part.checkVisibility(),
    );
    const spills = [box, ...box.querySelectorAll(".waiting li")].filter(
      (part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight,
    );
    return {
      smallest: Math.min(...parts.map((part) => parseFloat(getComputedStyle(part).fontSize))),
      spills: spills.map((part) => part.textContent),
      mazeHeight: box.querySelector("canvas").clientHeight,
    };
  });

for (const [width, height, smallest] of [
  [1280, 720, 14],
  [1024, 768, 14],
  [375, 667, 10],
]) {
  test(`at ${width} x ${height} the playground fits, with no text under ${smallest} px`, () =>
    withPage(
      "playground",
      async (page) => {
        if (width > 700) await press(page, "Full screen");
        await page.getByLabel("First search").selectOption("astar");
        for (const side of ["7", "100"]) {
          for (const name of ["Rows", "Columns"]) await page.getByLabel(name).fill(side);
          await press(page, "Random");
          const found = await layout(page);
          assert.ok(found.smallest >= smallest && found.mazeHeight >= 280, JSON.stringify(found));
          assert.deepEqual(found.spills, []);
        }
      },
      { viewport: { width, height } },
    ));
}

test("on a phone, a link to a maze opens with that maze in view", () =>
  withPage(
    "playground#maze=2.3.0.5.DRUL.M.C.dijkstra.astar",
    async (page) => {
      await ready(page);
      await page.waitForFunction(() => {
        const { top, bottom } = document.querySelector("canvas").getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight;
      });
      assert.equal(await page.locator(".waiting li").first().innerText(), "(2,3) cost 7");
    },
    { viewport: { width: 375, height: 667 } },
  ));
