import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { SKILLS } from "../../src/lab/skills";
import { EASY } from "../puzzles";
import { button, expectAccessible, open, openBlank, PHONE, status } from "./harness";

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const textOf = (page: Page, name: string) => expect.poll(() => region(page, name).textContent());
const exactRows = (page: Page) =>
  expect.poll(() => page.locator(".slice tr:has(b) th").allTextContents());

async function train(page: Page): Promise<void> {
  await button(page, "Train").click();
  await status(page).toContain("Finished");
}

test("a network learns hidden pairs, and follows the candidates as they are switched", async () => {
  const page = await open("#/lab");
  await page.getByLabel("Skill", { exact: true }).selectOption("Hidden Pair");
  await page.getByLabel("Model").selectOption("tuple");
  await status(page).toContain("Untrained");
  await button(page, "One epoch").click();
  await status(page).toBe("Epoch 1.");
  await train(page);

  const curves = await region(page, "Training").getByRole("img").getAttribute("aria-label");
  const [, before, after] = /Test from (\S+) to (\S+)/.exec(curves!)!;
  expect(Number(after)).toBeLessThan(Number(before) / 5);

  await textOf(page, "Probe").toContain("The network says digits 1 and 4. That is right.");
  await button(page, "digit 1, cell 2").focus();
  for (const key of ["ArrowLeft", "Space"]) await page.keyboard.press(key);
  await textOf(page, "Probe").toContain("The network says nothing. That is right.");
  await expectAccessible(page);
});

test("a detector answers yes or no, and cannot enter the solver", async () => {
  const page = await open("#/lab?skill=naked-single&model=tuple&task=detection");
  await train(page);
  await textOf(page, "Probe").toContain("The network says yes. That is right.");
  await button(page, "Near miss").click();
  await textOf(page, "Probe").toContain("The network says no. That is right.");
  expect(await button(page, "Enter my network").isDisabled()).toBe(true);
});

test("each skill's example holds its pattern, and its near miss does not", async () => {
  const page = await open("#/lab?model=tuple");
  for (const { title, size } of Object.values(SKILLS)) {
    await page.getByLabel("Skill", { exact: true }).selectOption(title);
    await exactRows(page).toEqual(["1", "4", "7"].slice(0, size));
    await button(page, "Near miss").click();
    await exactRows(page).toEqual([]);
  }
});

test("trained networks solve what untrained ones cannot", async () => {
  const page = await open("#/lab?skill=naked-single&model=tuple");
  await textOf(page, "Trained").toContain("Solved in");
  await textOf(page, "Untrained").toMatch(/Stuck|Broke/);
  const mistakes = (name: string) => region(page, name).getByLabel("marked wrong").count();
  expect(await mistakes("Trained")).toBe(0);
  expect(await mistakes("Untrained")).toBeGreaterThan(0);
  const plot = await region(page, "Solver").getByRole("img").getAttribute("aria-label");
  expect(plot).toMatch(/Trained from (\d+) to 0, Untrained from \1 to/);

  await train(page);
  await button(page, "Enter my network").click();
  await textOf(page, "With my Naked Single, epoch 40").toContain("Solved in");
  await page.getByLabel("Puzzle").selectOption("Beyond the four skills");
  await textOf(page, "Trained").toContain("Stuck");
});

test("training pauses and carries on, on a phone", async () => {
  const page = await open("#/lab", PHONE);
  await status(page).toContain("Untrained");
  // The first epoch never answers, so the pause is sure to come during it.
  let asked = false;
  await page.route("**/skills-train", async (route) => {
    if (asked) await route.continue();
    asked = true;
  });
  await button(page, "Train").tap();
  await expect.poll(() => asked).toBe(true);
  await button(page, "Pause").click(); // A second tap so soon would be half of a double one.
  await button(page, "One epoch").tap();
  await status(page).toBe("Epoch 1.");
  await button(page, "Train").waitFor();
  await textOf(page, "Trained").toContain("Solved in");
  await expectAccessible(page);
});

test("the first network is wrong about the pattern and its near miss, and others are only lucky", async () => {
  const page = await open("#/lab");
  await textOf(page, "Probe").toContain("That is wrong: the answer is cells 1 and 4.");
  await button(page, "Near miss").click();
  await textOf(page, "Probe").toContain("That is wrong: the answer is nothing.");
  await page.goto("#/lab?seed=1");
  await button(page, "Pattern").click();
  await textOf(page, "Probe").toContain("The network says cells 1 and 4. That is only luck");
});

test("with the server away, the probe and the training say that they wait", async () => {
  const page = await open("#/lab?skill=naked-single&model=tuple");
  await button(page, "One epoch").click();
  await status(page).toBe("Epoch 1.");
  await textOf(page, "Probe").toContain("The network says");
  await page.route("**/api/v1/skills-*", (route) => route.abort());
  await button(page, "Near miss").click();
  await textOf(page, "Probe").toContain("Waiting for the server");
  await textOf(page, "Probe").not.toMatch(/The network says|\d\.\d\d/);
  await button(page, "One epoch").click();
  await textOf(page, "Training").toContain("Waiting for the server");

  await page.unroute("**/api/v1/skills-*");
  await status(page).toBe("Epoch 2.");
  await textOf(page, "Probe").toContain("The network says");
});

test.each([
  [504, "The server is busy", false],
  [500, "It is out of sorts", true],
])("the curve stays when an epoch gets %i, and training goes on", async (code, text, asks) => {
  const page = await open("#/lab?model=tuple");
  await status(page).toContain("Untrained");
  await textOf(page, "Probe").toContain("The network says");
  await textOf(page, "Trained").toContain("Solved in");
  const json = { error: { code: "any", message: "it is out of sorts" } };
  await page.route("**/skills-train", (route) => route.fulfill({ status: code, json }));
  await button(page, "One epoch").click();
  await textOf(page, "Training").toContain(text);
  expect(await region(page, "Training").getByRole("img").count()).toBe(1);
  await page.unroute("**/skills-train");
  if (asks) await button(page, "Try again").click();
  await status(page).toBe("Epoch 1.");
});

test("a network outlasts other models, other pages and a reload, and Back undoes new weights", async () => {
  const page = await open("#/lab?skill=naked-single&model=tuple");
  await button(page, "One epoch").click();
  await status(page).toBe("Epoch 1.");
  await button(page, "Near miss").click();
  await button(page, "Enter my network").click();
  await page.getByLabel("Model").selectOption("paper");
  await status(page).toContain("Untrained");
  await button(page, "New weights").click();
  await page.getByLabel("Model").selectOption("tuple");
  await status(page).toBe("Epoch 1.");

  await page.getByRole("link", { name: "History" }).click();
  await page.reload();
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Lab" }).click();
  await button(page, "One epoch").click();
  await status(page).toBe("Epoch 2.");
  expect(await button(page, "cell 1, digit 6").getAttribute("aria-pressed")).toBe("true");
  await region(page, "With my Naked Single, epoch 1").waitFor();

  await button(page, "New weights").click();
  await status(page).toContain("Untrained");
  await page.goBack();
  await status(page).toBe("Epoch 2.");
});

test("Red's race outlasts new weights and a reload", async () => {
  const page = await open("#/lab?model=tuple");
  const plot = () => region(page, "Red against a network").getByRole("img");
  await button(page, "Race").click();
  await plot().waitFor();
  await button(page, "Pause the race").click();
  await button(page, "Race").waitFor();
  const curves = await plot().getAttribute("aria-label");
  await button(page, "New weights").click();
  await page.reload();
  expect(await plot().getAttribute("aria-label")).toBe(curves);
});

test("a pasted puzzle with a slip is refused by its cells, and once mended is kept", async () => {
  const page = await open("#/lab?model=tuple");
  const puzzle = `4${EASY.puzzle.slice(1)}`;
  await button(page, "Paste…").click();
  await page.getByRole("textbox").fill(puzzle.replace("4", "6"));
  await button(page, "Use it").click();
  expect(await page.getByRole("alert").textContent()).toContain("Look at r1c1 and r1c7.");
  await page.getByRole("textbox").fill(puzzle);
  await button(page, "Use it").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.reload();
  expect(await page.getByLabel("Puzzle").inputValue()).toBe(puzzle);
});

const LANDMARKS = {
  search: ".tree",
  booklet: ".booklet",
  enter: ".board",
  play: ".board",
  history: "main h2",
  coach: "main h2",
  techniques: ".rungs",
};

test.each([
  ["C", LANDMARKS],
  ["en_US.UTF-8@posix", {}],
])("the pages load in a browser whose language is %s", async (tag, others) => {
  const page = await openBlank();
  await page.addInitScript((value) => {
    Object.defineProperty(Navigator.prototype, "language", { value });
  }, tag);
  for (const [name, landmark] of Object.entries({ "lab?model=tuple": "canvas", ...others })) {
    await page.goto(`./#/${name}`);
    await page.locator(landmark).first().waitFor();
  }
});
