import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { TraceEvent } from "../../src/engine/answers";
import { EXAMPLES } from "../../src/search/examples";
import { HARD } from "../puzzles";
import {
  button,
  expectAccessible,
  expectInSight,
  line,
  open,
  PHONE,
  redgrid,
  status,
} from "./harness";
import { keys, saved } from "./player";

const FOUR = EXAMPLES[0].puzzle;
const SIX = "....525....6..2....1.2...6...4..1...";

const board = (page: Page) => expect.poll(() => line(page, "The node's board"));
const litLine = (page: Page) =>
  expect.poll(() => page.locator("[aria-current=step]").allTextContents());
const caption = (page: Page) => expect.poll(() => page.locator(".caption").textContent());

function events(...args: string[]): TraceEvent[] {
  return redgrid("trace", "--json", ...args)
    .split("\n")
    .map((text) => JSON.parse(text) as TraceEvent);
}

const savedSvg = async (page: Page) => String(await saved(page, "Save as SVG"));
const follow = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();
const position = (page: Page) => expect.poll(() => page.getByRole("slider").inputValue());

async function ready(hash: string, options = {}): Promise<Page> {
  const page = await open(hash, options);
  await page.getByRole("group", { name: "Playback" }).waitFor();
  return page;
}

test("the keyboard steps, scrubs and plays through a search", async () => {
  const page = await ready("#/search");
  await board(page).toBe(FOUR);
  await keys(page, "ArrowRight ArrowRight ArrowRight");
  await status(page).toBe("Branch: node 1 is node 0 with r1c1=1.");
  await board(page).toBe("1" + FOUR.slice(1));
  await keys(page, "ArrowLeft");
  await status(page).toContain("Node 0, the only live node, becomes the E-node");

  const death = events(FOUR, "--branching", "first").find((event) => event.event === "kill")!;
  await keys(page, "d");
  await status(page).toBe(`Bound: node ${death.node} dies, because ${death.reason}.`);
  await litLine(page).toEqual(["if a cell has no candidate: kill it"]);
  await page.getByRole("cell", { name: `${death.cells[0]} blank, marked no candidate` }).waitFor();
  await expectAccessible(page);

  await keys(page, "+ + + Space");
  await status(page).toContain("stops at its first solution");
  await board(page).toBe(redgrid("solve", FOUR));
  await page.getByRole("slider").fill("0");
  await board(page).toBe(FOUR);
});

test.each(["depth-first", "breadth-first", "least-cost"])(
  "%s expands the first of the listed live nodes",
  async (strategy) => {
    const page = await ready(`#/search?puzzle=${SIX}&branching=first&strategy=${strategy}`);
    const named = await page.evaluate(async () => {
      const pairs = [];
      for (let step = 0; step < 120; step++) {
        const first = document.querySelector(".live-nodes b")?.textContent;
        document.querySelector<HTMLElement>("[aria-label='Step forward']")!.click();
        await Promise.resolve();
        const expanded = /^Node (\d+), the/.exec(
          document.querySelector("[role=status]")!.textContent,
        );
        if (expanded) pairs.push([first, expanded[1]]);
      }
      return pairs;
    });
    expect(named.length).toBeGreaterThan(15);
    for (const [first, expanded] of named) expect(first).toBe(expanded);
  },
);

test("any node can be chosen, and a link restores it with the step", async () => {
  const page = await ready("#/search");
  const death = events(FOUR, "--branching", "first").find((event) => event.event === "kill")!;
  await keys(page, "End");
  await page.locator("[data-node='1']").click();
  await caption(page).toContain("every branch below it died");
  await keys(page, "Shift+ArrowRight");
  await board(page).toBe("2" + FOUR.slice(1));
  await page.getByRole("spinbutton").fill(String(death.node));
  await caption(page).toContain(`Dead: ${death.reason}.`);

  const href = await page.getByRole("link", { name: "Link to this step" }).getAttribute("href");
  await expect.poll(() => page.url()).toContain(href);
  const other = await ready(href!);
  await status(other).toContain("stops at its first solution");
  await caption(other).toContain(`Dead: ${death.reason}.`);
});

test("the tree saves as an SVG that stands alone", async () => {
  const page = await ready("#/search?step=999");
  await page.getByLabel("Fold").uncheck();
  const svg = await savedSvg(page);
  const made = events(FOUR, "--branching", "first").filter(({ event }) => event === "branch");
  expect(svg.match(/data-node=/g)).toHaveLength(made.length + 1);
  expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg".*stroke="rgb/);
  expect(svg).not.toContain("var(");
});

test("a large tree shrinks to a silhouette that can be clicked, and saves as one", async () => {
  const page = await ready(`#/search?puzzle=${SIX}&branching=first&all=1&step=9999`);
  const slide = /^<svg[^>]* class="silhouette"[^>]* width="1280" height="720"/;
  await page.getByLabel("Fold").uncheck();
  expect(await savedSvg(page)).toMatch(slide);

  await page.getByLabel("Fit", { exact: true }).check();
  const tree = page.locator(".silhouette");
  await tree.click({ position: { x: (await tree.boundingBox())!.width / 2, y: 0 } });
  await caption(page).toMatch(/Depth [01],/);
  expect(await savedSvg(page)).toMatch(slide);
});

test("no label of a saved tree touches a node, even in a wide font", async () => {
  const page = await ready("#/search?view=generate&size=6&seed=1&step=999");
  const svg = (await savedSvg(page)).replace(/font-family="[^"]*"/g, 'font-family="monospace"');
  await page.goto("about:blank");
  await page.setContent(svg);
  const gaps = await page.evaluate(() => {
    const boxes = (selector: string) =>
      Array.from(document.querySelectorAll(selector), (each) => each.getBoundingClientRect());
    return boxes(".choice:not(:empty)").flatMap((label) =>
      boxes(".glyph")
        .filter(({ top, bottom }) => top < label.bottom && label.top < bottom)
        .map(({ left, right }) => Math.max(left - label.right, label.left - right)),
    );
  });
  expect(gaps.length).toBeGreaterThan(10);
  expect(Math.min(...gaps)).toBeGreaterThan(0);
});

test("the box shows no board for a node that is not made yet, and leads to its step", async () => {
  const page = await ready("#/search?step=9");
  const box = page.getByRole("spinbutton");
  await box.clear();
  await box.pressSequentially("15");
  await caption(page).toContain("is not made yet");
  await board(page).toBe(".".repeat(16));
  await page.getByRole("button", { name: /^Go to step/ }).click();
  await status(page).toContain("Branch: node 15 is");
  expect(await box.inputValue()).toBe("15");

  await box.fill("29");
  await caption(page).toContain("from 0 to 28");
  await box.fill("1");
  await board(page).toBe("1" + FOUR.slice(1));
});

test("Space plays after a click on any control, but presses one that Tab has reached", async () => {
  const page = await ready("#/search");
  await page.getByLabel("Speed").selectOption("5000");
  for (const control of [button(page, "Step forward"), page.getByText("Fold")]) {
    await keys(page, "Home");
    await control.click();
    await keys(page, "Space");
    await status(page).toContain("stops at its first solution");
  }
  expect(await page.getByLabel("Fold").isChecked()).toBe(false);

  await button(page, "To the start").click();
  await keys(page, "Tab Tab Tab Space");
  await position(page).toBe("1");
  await button(page, "Play").waitFor();
});

test("the arrow keys step again once a menu has been set with the mouse", async () => {
  const page = await ready("#/search");
  const menu = page.getByLabel("Strategy");
  await menu.focus();
  await menu.dispatchEvent("pointerdown");
  await menu.selectOption("Breadth first");
  await page.getByText("take the oldest live node").waitFor();
  await keys(page, "ArrowRight");
  await status(page).toContain("node 0 survives");
});

test("every example has dead ends and a solution", async () => {
  const page = await ready("#/search");
  for (const { title, puzzle } of EXAMPLES.filter(({ maximise }) => !maximise)) {
    await page.getByLabel("Puzzle").selectOption(title);
    await board(page).toBe(puzzle);
    await button(page, "Next dead end").click();
    await status(page).toContain("dies, because");
    await button(page, "To the end").click();
    await board(page).toBe(redgrid("solve", puzzle));
  }
});

test("a pasted puzzle is searched, and nonsense is refused", async () => {
  const page = await ready("#/search");
  const paste = async (text: string) => {
    await button(page, "Paste…").click();
    await page.getByRole("textbox").fill(text);
    await button(page, "Use it").click();
  };
  await paste("123");
  await page.getByRole("alert").waitFor();
  await button(page, "Cancel").click();
  await board(page).toBe(FOUR);
  await paste("0".repeat(16));
  await board(page).toBe(".".repeat(16));
  await page.getByLabel("All solutions").check();
  await button(page, "To the end").click();
  await status(page).toContain("exactly 288 solutions");
});

test("predict mode asks, waits and keeps the score", async () => {
  const page = await ready("#/search?predict=1");
  const panel = page.getByRole("region", { name: "Predict" });
  const says = () => expect.poll(() => panel.textContent());
  await page.getByLabel("Speed").selectOption("200");
  for (const [node, key] of [
    [1, "n"],
    [2, "y"],
    [3, "n"],
  ] as const) {
    await button(page, "Play").click();
    await says().toContain(`Does node ${node} die?`);
    await keys(page, key);
    await says().toContain(key === "n" ? "Right." : "Not so.");
  }
  await says().toContain("Which node is expanded next?");
  await expectAccessible(page);
  await panel.getByRole("button").first().click();
  await says().toContain("3 of 4 right");

  await button(page, "Step back").click();
  await panel.getByRole("button").last().click();
  await follow(page, "History");
  await page.getByRole("link", { name: /^Predict.*3 of 4 right/ }).click();
  await page.getByText("Does node 4 die?").waitFor();
});

test.each(["depth-first", "breadth-first", "least-cost"])(
  "%s, when maximising, keeps an incumbent, and the engine gives Predict the same score",
  async (strategy) => {
    const page = await ready("#/search?predict=1");
    const { title, puzzle, maximise = [] } = EXAMPLES.find((example) => example.maximise)!;
    await page.getByLabel("Puzzle").selectOption(title);
    await board(page).toBe(puzzle);
    await page.getByLabel("Strategy").selectOption(strategy);
    await expect.poll(() => page.url()).toMatch(new RegExp(`${strategy}.*step=0`));
    const told = await page.evaluate(async () => {
      const said = [];
      const slider = document.querySelector<HTMLInputElement>("[type=range]")!;
      while (slider.value !== slider.max) {
        const answer = document.querySelector<HTMLElement>(".predict button");
        (answer ?? document.querySelector<HTMLElement>("[aria-label='Step forward']")!).click();
        await Promise.resolve();
        said.push(document.querySelector("[role=status]")!.textContent);
      }
      return said;
    });
    const args = ["--branching", "first", "--strategy", strategy, "--maximise", maximise.join()];
    const trace = events(puzzle, ...args);
    const sums = trace.flatMap((event) => (event.event === "solution" ? [event.sum] : []));
    expect(told.filter((text) => text.includes("the new incumbent"))).toHaveLength(sums.length);
    expect(told.filter((text) => text.includes("cannot beat"))).toHaveLength(
      trace.filter(({ cause }) => cause === "bound").length,
    );
    await status(page).toContain(`the greatest sum is ${sums.at(-1)}.`);
    await page.getByText("0 live nodes").waitFor();

    const score = await page.locator(".predict > .aside").textContent();
    await follow(page, "History");
    await page.getByText(score!, { exact: true }).waitFor();
  },
);

test("cells are marked on a board, and a link restores them", async () => {
  const page = await ready(`#/search?puzzle=${".".repeat(16)}`, PHONE);
  await button(page, "Maximise…").tap();
  for (const cell of ["r1c1", "r1c2"]) await page.getByRole("gridcell", { name: cell }).tap();
  await expectAccessible(page);
  await button(page, "Use it").tap();
  await expect.poll(() => page.url()).toContain("maximise=r1c1%2Cr1c2");
  await page.reload();
  await button(page, "To the end").tap();
  await status(page).toContain("the greatest sum is 7.");

  await page.goto("#/search?maximise=r9c9");
  expect(await page.getByRole("alert").textContent()).toContain("r1c1 to r4c4");
});

test("two settings are compared by the engine's own figures", async () => {
  const page = await ready(`#/search?view=compare&puzzle=${SIX}&branching=first`);
  await page
    .getByRole("group", { name: "Second settings" })
    .getByLabel("Strategy")
    .selectOption("Breadth first");
  for (const [name, strategy] of [
    ["First search", "depth-first"],
    ["Second search", "breadth-first"],
  ]) {
    const response = await page.request.post("api/v1/trace", {
      data: { puzzle: SIX, branching: "first", strategy, limit: 0 },
    });
    const summary = (await response.json()) as Record<string, number>;
    await expect
      .poll(() => page.getByRole("region", { name }).getByRole("definition").allTextContents())
      .toEqual([summary.nodes, summary.killed, summary.peak_live, summary.depth].map(String));
  }
  await expectAccessible(page);
});

test("an exploding search ends at its budget, with a small drawing", async () => {
  const page = await ready(`#/search?puzzle=${HARD}&branching=first&bounding=clashes`);
  await keys(page, "End");
  await status(page).toContain("budget of 100,000 nodes");
  expect(await page.locator("[data-node]").count()).toBeLessThan(1000);
});

test("the generator fills, digs, shows two solutions, and hands over a proper puzzle", async () => {
  const page = await ready("#/search?view=generate&size=9&seed=3");
  await keys(page, "ArrowRight");
  await status(page).toMatch(/^1 goes to r1c\d, drawn from the 9 free cells/);
  await keys(page, "d");
  await status(page).toContain("Dead end");
  await button(page, "Full grid").click();
  await board(page).toMatch(/^\d{81}$/);
  const full = await line(page, "The node's board");

  await keys(page, "d");
  await litLine(page).toEqual(["else: put it back"]);
  const second = await line(page, "Solution 2");
  expect([await line(page, "Solution 1"), redgrid("check", second)]).toEqual([full, "unique"]);
  expect(second).not.toBe(full);
  await expectAccessible(page);

  await keys(page, "End");
  await follow(page, "Play it");
  expect(redgrid("solve", await line(page))).toBe(full);
});

test.each(["predict=1", "view=compare", "view=generate"])(
  "#/search?%s fits a projector without scrolling",
  async (query) => {
    const page = await ready(`#/search?${query}`, { viewport: { width: 1280, height: 720 } });
    await page.evaluate(() => document.fonts.ready);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  },
);

test.each(["en", "id"])("in %s, the views cover none of the masthead's links", async (locale) => {
  const page = await open("#/search", { locale });
  await page.locator(".views").waitFor();
  await page.evaluate(() => document.fonts.ready);
  for (const width of [1024, 1152, 1248]) {
    await page.setViewportSize({ width, height: 768 });
    for (const link of await page.locator("header nav :is(a, button)").all())
      await link.click({ trial: true, timeout: 5000, position: { x: 1, y: 8 } });
  }
});

test.each(["", "view=compare", "view=generate"])("#/search?%s fits a phone", async (query) => {
  const page = await ready(`#/search?${query}`, PHONE);
  await button(page, "Step forward").tap();
  await expectAccessible(page);
});

test.each(["", "predict=1&step=3", "view=generate", `puzzle=${HARD}&step=40`])(
  "on a phone, #/search?%s has its controls, board and tree in sight together",
  async (query) => {
    const page = await ready(`#/search?${query}`, PHONE);
    for (const part of [".transport", ".narration", ".board", ".tree"]) {
      await expectInSight(page.locator(part));
    }
    expect((await page.locator(".viewport").boundingBox())!.height).toBeGreaterThan(140);
  },
);

test("an example brings a rival that is worth comparing, whatever was chosen before", async () => {
  const page = await ready("#/search?view=compare&strategy=least-cost&all=1");
  const made = () =>
    expect.poll(() => page.locator(".measures > :first-child dd").allTextContents());
  await page.getByLabel("Puzzle").selectOption("6 × 6: strategy matters");
  await made().toEqual(["134", "264"]);
  await page.getByLabel("Puzzle").selectOption(HARD);
  await made().toEqual(["10,108", "179"]);
});

test("a node in Compare can be chosen and looked at, and a link restores it", async () => {
  const page = await ready("#/search?view=compare", { viewport: { width: 1280, height: 720 } });
  const side = page.getByRole("region", { name: "Second search" });
  await side.getByLabel("Fit", { exact: true }).uncheck();
  await side.locator("[data-node='2']").click();
  await side.getByText("Node 2. Depth 1").waitFor();
  await expect.poll(() => page.url()).toContain("other-node=2");
  await page.reload();
  await side.getByRole("button", { name: "Show its board" }).click();
  await board(page).toBe("2" + FOUR.slice(1));
  await expectAccessible(page);
});

test("a pasted grid with a slip names its row, and stays to be mended", async () => {
  const page = await ready("#/search", PHONE);
  const text = page.getByRole("textbox");
  const mended = "1.......2....3.......4.............5";
  await button(page, "Paste…").click();
  await text.fill("1.....\n..2...\n.3...\n...4..\n......\n.....5");
  await button(page, "Use it").click();
  expect(await page.getByRole("alert").textContent()).toBe(
    "Line 3, “.3...”: the row has 5 cells, but the others have 6.",
  );
  await expectAccessible(page);

  await page.reload();
  await button(page, "Paste…").click();
  await text.fill((await text.inputValue()).replace(".3.", ".3.."));
  await button(page, "Use it").click();
  await board(page).toBe(mended);
  await page.getByLabel("Puzzle").selectOption(SIX);
  await board(page).toBe(SIX);
  await page.getByLabel("Puzzle").selectOption("Your own");
  await board(page).toBe(mended);
});

test("each view is as it was left, after another view, another page, Back or a reload", async () => {
  const page = await ready("#/search?view=generate");
  await page.getByLabel("Size").selectOption("4");
  await board(page).toHaveLength(16);
  await button(page, "Full grid").click();
  await board(page).toMatch(/^\d+$/);
  const full = await line(page, "The node's board");

  await follow(page, "Compare");
  const rival = page.getByRole("group", { name: "Second settings" }).getByLabel("Bounding");
  const rivalIsKept = () => expect.poll(() => rival.inputValue()).toBe("singles");
  await rival.selectOption("singles");
  await follow(page, "Solve");
  await page.getByLabel("Predict").check();
  await page.getByLabel("Strategy").selectOption("least-cost");
  await page.getByText("take the cheapest live node").waitFor();
  await page.getByLabel("Speed").selectOption("200");
  await page.getByLabel("Fold").uncheck();
  await button(page, "Play").click();
  await button(page, "No").click();

  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Lab" }).click();
  await page.getByLabel("Model").waitFor();
  await page.reload();
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Search" }).click();
  await page.getByText("1 of 1 right").waitFor();
  await status(page).toContain("node 1 survives");
  expect(await page.getByLabel("Speed").inputValue()).toBe("200");
  expect(await page.getByLabel("Fold").isChecked()).toBe(false);

  await follow(page, "Compare");
  await rivalIsKept();
  expect(await page.getByLabel("Strategy").first().inputValue()).toBe("least-cost");
  await follow(page, "Generate");
  await board(page).toBe(full);
  await page.goBack();
  await rivalIsKept();
});
