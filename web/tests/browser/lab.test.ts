import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { SKILLS } from "../../src/lab/skills";
import { button, expectAccessible, open, PHONE, status } from "./harness";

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
  await button(page, "Pause").tap();
  await button(page, "One epoch").tap();
  await status(page).toBe("Epoch 1.");
  await button(page, "Train").waitFor();
  await textOf(page, "Trained").toContain("Solved in");
  await expectAccessible(page);
});
