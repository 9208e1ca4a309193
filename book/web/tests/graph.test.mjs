// The graph playground, as a reader uses it.
import assert from "node:assert/strict";
import test from "node:test";
import { addressOf, press, withPage } from "./book.mjs";

/** Gives `use` the page once its engine has loaded. */
const withGraph = (hash, use, options = {}) =>
  withPage(
    `graph-playground${hash}`,
    async (page) => {
      await page.locator(".stepper").waitFor();
      await use(page);
    },
    { viewport: { width: 1000, height: 1400 }, reducedMotion: "reduce", ...options },
  );

const field = (page, name) => page.locator(`.graph-playground [aria-label="${name}"]`).first();
const text = (page) => field(page, "Graph as text").inputValue();
const summary = (page) => page.locator(".source .say").textContent();
const column = (page, number) =>
  page.locator(`.exam tbody td:nth-child(${number})`).allTextContents();
const reload = (page) => page.reload().then(() => page.locator(".source").waitFor());

/** Where a vertex is on the screen. */
async function centre(page, name) {
  const vertex = page.locator(".stepper g", { has: page.locator(`.tag:text-is("${name}")`) });
  const { x, y, width, height } = await vertex.locator("circle, rect").boundingBox();
  return [x + width / 2, y + height / 2];
}

test("a typed graph is read, asked about and searched", () =>
  withGraph("", async (page) => {
    await field(page, "Graph as text").fill("A C\nA B\nB D\nC D\nE");
    assert.match(await summary(page), /5 vertices .* 4 undirected edges/);
    assert.deepEqual((await column(page, 2)).slice(0, 4), ["0", "1", "1", "2"]);
    assert.equal((await column(page, 3))[3], "B");
    assert.match(await page.locator(".foot").textContent(), /its distance .* heavy arrow/);
    await field(page, "Neighbours").selectOption("listed");
    assert.equal((await column(page, 3))[3], "C");
    await field(page, "Start").selectOption("D");
    assert.deepEqual((await column(page, 2)).slice(0, 4), ["2", "1", "1", "0"]);

    const searches = await field(page, "Search").locator("option").allTextContents();
    assert.equal(searches.length, 9);
    for (const label of searches) {
      await field(page, "Search").selectOption({ label });
      const offer = page.locator(".question button");
      if (await page.locator('.source [data-kind="wrong"]').count()) await offer.click();
      assert.deepEqual(await column(page, 1), [..."ABCDE"], label);
    }

    await field(page, "Edges").selectOption("as written");
    await field(page, "Graph as text").fill("A B\nB A\nB C\nC B");
    await page.locator(".question button").first().click();
    assert.match(await summary(page), /^Read 3 vertices/);
    assert.equal(await text(page), "A B\nB A\nB C\nC B");
  }));

/** Puts `pasted` in the place of the whole text, as the clipboard would. */
const paste = (page, pasted) =>
  field(page, "Graph as text").evaluate((box, value) => {
    box.value = value;
    box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
  }, pasted);

test("a question shows each graph, and its answer lasts until the next text", () =>
  withGraph("", async (page) => {
    await paste(page, "1 -> 2 -> 3\n2 -> 1\n3 -> 1");
    const linked = page.locator(".question button", { hasText: "linked list" });
    assert.deepEqual(await linked.locator("span").allTextContents(), ["1: 2, 3", "2: 1", "3: 1"]);
    await linked.click();
    await reload(page);
    assert.match(await summary(page), /2 undirected edges, as a linked list/);
    assert.match(page.url(), /form=linked/);

    const box = field(page, "Graph as text");
    for (const replace of [(text) => paste(page, text), (text) => box.fill(text)]) {
      await replace("A B\nB C");
      assert.equal(await page.locator(".lists").textContent(), "A: BB: A, CC: B");
      await press(page, "Make it directed");
      await box.press("End");
      await box.pressSequentially("\nC D");
      assert.match(await summary(page), /3 directed edges/);
      await replace("A B\nB D");
      assert.match(await summary(page), /2 undirected edges/);
    }
  }));

test("a paste keeps the places of the vertices that it keeps", () =>
  withGraph("#graph=A+B&at=0_0_A&at=200_-10_B&search=bfs", async (page) => {
    await paste(page, "B C\nB A");
    assert.equal(await page.locator('.stepper g[transform="translate(200 -10)"]').count(), 1);
  }));

test("decimals add up exactly, and a negative weight gets a link to why it is refused", () =>
  withGraph("#graph=A+B+0.1%0AB+C+0.2&search=dijkstra", async (page) => {
    assert.deepEqual(await column(page, 2), ["0", "0.1", "0.3"]);
    await paste(page, "A B -1");
    const link = await page.locator(".source .say a").getAttribute("href");
    assert.equal(link, "ch21-dijkstra.html#negative-weights");
    assert.equal(await page.locator(".question button").count(), 0);
  }));

test("text that can't be drawn is kept, and the page says why", () =>
  withGraph("", async (page) => {
    const large = Array.from({ length: 40 }, (_, leaf) => `hub v${leaf}`).join("\n");
    await field(page, "Graph as text").fill(large);
    assert.match(await summary(page), /room for 40 vertices, and this graph has 41/);
    await press(page, "Add vertex");
    await reload(page);
    assert.equal(await text(page), large);

    const typed = '# homework\n"<img src=x>" B';
    await field(page, "Graph as text").fill(typed);
    assert.deepEqual(await column(page, 1), ["<img src=x>", "B"]);
    await press(page, "Add vertex");
    assert.match(await summary(page), /Undo brings back yours/);
    await press(page, "Undo");
    assert.equal(await text(page), typed);
  }));

test("a mouse adds, joins, drags and deletes, and Undo outlives a reload", () =>
  withGraph("", async (page) => {
    await press(page, "Clear");
    const { x, y } = await page.locator(".stepper svg").boundingBox();
    await page.mouse.click(x + 150, y + 120);
    await page.mouse.click(x + 350, y + 120);
    for (const name of "AB") await page.mouse.click(...(await centre(page, name)));
    assert.equal(await text(page), "A B\n");

    const [a, b] = [await centre(page, "A"), await centre(page, "B")];
    await page.mouse.move(...b);
    await page.mouse.down();
    await page.mouse.move(b[0], b[1] + 100, { steps: 3 });
    await page.mouse.up();
    const [nowX, nowY] = await centre(page, "A");
    assert.ok(Math.hypot(nowX - a[0], nowY - a[1]) < 0.01);
    assert.ok(Math.abs((await centre(page, "B"))[1] - b[1] - 100) < 2);

    await page.keyboard.press("Escape");
    await page.mouse.click((a[0] + b[0]) / 2, a[1] + 50);
    await page.keyboard.press("Delete");
    assert.equal(await text(page), "A\nB\n");
    await page.keyboard.press("Control+z");
    await reload(page);
    assert.equal(await text(page), "A B\n");
    await field(page, "Search").selectOption("dfs");
    await press(page, "Redo");
    assert.equal(await text(page), "A\nB\n");
  }));

for (const isFull of [false, true])
  test(`a keyboard makes every edit${isFull ? ", in full screen" : ""}`, () =>
    withGraph(
      "#graph=A+B&search=dijkstra",
      async (page) => {
        if (isFull) await press(page, "Full screen");
        if (isFull) await page.locator(":fullscreen .tools").waitFor();
        const enter = (name) => page.getByRole("button", { name, exact: true }).press("Enter");
        const write = async (name, value) => {
          await field(page, name).fill(value);
          await page.keyboard.press("Enter");
        };
        await enter("Add vertex");
        await write("Name", "New York");
        await enter("Move down");
        const moved = page.url();
        await page.keyboard.press("Enter");
        assert.notEqual(page.url(), moved, "the button keeps the focus");
        await enter("Join");
        await write("Weight", "7");
        assert.equal(await text(page), 'A B 1\n"New York" A 7\n');
        assert.deepEqual(await column(page, 2), ["0", "1", "7"]);
        await field(page, "Selected").selectOption({ label: "B" });
        await write("Name", "A");
        assert.match(await page.locator(".tools .say").textContent(), /already a vertex A/);
        await enter("Delete");
        assert.equal(await text(page), '"New York" A 7\n');
        const overflow = (box) => box.scrollHeight - box.clientHeight;
        if (isFull) assert.equal(await page.locator(":fullscreen").evaluate(overflow), 0);
      },
      { viewport: { width: 1280, height: 720 } },
    ));

test("a finger joins and drags on a phone", () =>
  withGraph(
    "#graph=A+B%0AB+C&search=bfs",
    async (page) => {
      await page.locator(".stepper svg").evaluate((svg) => svg.scrollIntoView());
      for (const name of "AC") await page.touchscreen.tap(...(await centre(page, name)));
      assert.equal(await text(page), "A B\nB C\nA C\n");
      const [before, [x, y]] = [page.url(), await centre(page, "B")];
      const session = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", { x, y });
      for (const step of [20, 40, 60]) await touch("touchMove", { x: x + step, y: y + step / 2 });
      await touch("touchEnd");
      await page.waitForURL((address) => address.href !== before);
      assert.ok((await centre(page, "B"))[0] > (await centre(page, "A"))[0] + 40);
    },
    { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
  ));

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 375, height: 700 } };

async function fillScreen(page) {
  await press(page, "Full screen");
  await page.locator(":fullscreen .tools").waitFor();
}

for (const [where, options] of Object.entries({ projector: PROJECTOR, phone: PHONE }))
  for (const isFull of [false, true])
    test(`vertices stay where they are put, on a ${where}${isFull ? " in full screen" : ""}`, () =>
      withGraph(
        "#graph=&search=dfs",
        async (page) => {
          if (isFull) await fillScreen(page);
          const svg = page.locator(".stepper svg");
          await svg.evaluate((svg) => svg.scrollIntoView({ block: "center" }));
          const { x, y, width, height } = await svg.boundingBox();
          const shares = { A: [0.9, 0.3], B: [0.08, 0.25], C: [0.5, 0.5] };
          const clicks = {};
          for (const [name, [across, down]] of Object.entries(shares)) {
            clicks[name] = [x + across * width, y + down * height];
            await page.mouse.click(...clicks[name]);
            for (const [drawn, click] of Object.entries(clicks)) {
              const at = await centre(page, drawn);
              const drift = Math.hypot(at[0] - click[0], at[1] - click[1]);
              assert.ok(drift < 3, `after ${name}, ${drawn} is ${drift} px away`);
            }
          }
        },
        options,
      ));

const TEXTBOOK = "u -> v\nu -> x\nv -> y\nx -> v\ny -> x\nw -> y\nw -> z\nz -> z";

test("full screen has room for a textbook's table, and doesn't shrink its graph", () =>
  withGraph(
    `#graph=${encodeURIComponent(TEXTBOOK)}&search=dfs`,
    async (page) => {
      const scale = () => page.locator(".stepper svg").evaluate((svg) => svg.getScreenCTM().a);
      const inPage = await scale();
      await fillScreen(page);
      assert.equal(await page.locator(".exam").evaluate((t) => t.scrollWidth - t.clientWidth), 0);
      assert.ok((await scale()) >= inPage);
    },
    PROJECTOR,
  ));

test("on a phone, full screen keeps the tools' labels, and a wide table keeps its names", () =>
  withGraph(
    `#graph=${encodeURIComponent(TEXTBOOK.replaceAll("x", "Crossroads_by_the_mill"))}&search=dfs`,
    async (page) => {
      await fillScreen(page);
      assert.ok((await field(page, "Name").boundingBox()).width > 60);
      for (const label of await page.locator(".tools label").all())
        assert.notEqual(await label.evaluate((it) => getComputedStyle(it).fontSize), "0px");
      const table = page.locator(".exam");
      assert.ok(await table.evaluate((it) => (it.scrollBy(999, 0), it.scrollLeft)));
      const [room, name] = [
        await table.boundingBox(),
        await table.locator("td").first().boundingBox(),
      ];
      assert.ok(name.x >= room.x - 1);
    },
    PHONE,
  ));

// Never change this address: people have kept others like it.
const RELEASED =
  "#graph=A+B+4%0AB+C+1%0AC+A+2&from=B&neighbours=listed" +
  "&at=0_0_A&at=200_-10_B&at=100_150_C&directed=1&search=dijkstra";

test("a released address opens, and a bad one changes nothing", () =>
  withGraph(`${RELEASED}.`, async (page) => {
    const check = async () => {
      assert.equal(await text(page), "A B 4\nB C 1\nC A 2");
      assert.deepEqual(await column(page, 2), ["3", "0", "1"]);
      assert.equal(await page.locator('.stepper g[transform="translate(200 -10)"]').count(), 1);
    };
    await check();
    assert.equal(new URL(page.url()).hash, RELEASED);
    for (const bad of [RELEASED.slice(0, 20), "#graph=X&at=1_X&search=bfs", "#graph=%&search=a"]) {
      await page.goto(addressOf(`graph-playground${bad}`));
      assert.match(await page.locator(".tools .say").textContent(), /holds no graph/);
      await check();
    }

    await page.emulateMedia({ media: "print" });
    assert.ok(await page.locator(".exam").isVisible());
    assert.equal(await page.locator("#your-graph :is(svg, button):visible").count(), 1);
  }));
