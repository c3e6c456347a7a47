// From a picture of a half-done puzzle to a hint on it.

import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { EASY, PAIRED } from "../puzzles";
import {
  button,
  expectAccessible,
  expectInSight,
  line,
  open,
  SHORT_PHONE,
  SMALL_PHONE,
  status,
} from "./harness";
import { choose, drawn, hand, MINE, MISTAKEN, together } from "./pictures";
import { board, cell, cells, heard, keys, play, selection } from "./player";

const LAY = "Lay the picture over the board";

const draft = (page: Page) => expect.poll(() => line(page, "Your puzzle"));
const alert = (page: Page) => expect.poll(() => page.getByRole("alert").textContent());

async function opened(options = {}): Promise<Page> {
  const page = await open("#/enter", options);
  await status(page).toContain("Scan a picture");
  return page;
}

/** The cells of the straightened picture that have ink in their middle, as a line. */
const inked = (page: Page) =>
  expect.poll(() =>
    button(page, LAY)
      .locator("canvas")
      .evaluate((canvas: HTMLCanvasElement) => {
        const side = canvas.width / 9;
        return Array.from({ length: 81 }, (_, at) => {
          const [x, y] = [((at % 9) + 0.25) * side, (Math.floor(at / 9) + 0.25) * side];
          const { data } = canvas.getContext("2d")!.getImageData(x, y, side / 2 + 1, side / 2 + 1);
          return data.some((value) => value < 100) ? "#" : ".";
        }).join("");
      }),
  );

test("two taps lead from a game to the camera, and giving up there leaves the dialog open", async () => {
  const page = await play(PAIRED, SMALL_PHONE);
  const photo = await drawn(page, {});
  await button(page, "New game").tap();
  await page.getByLabel("Kind").waitFor();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByText("Scan a puzzle").tap(),
  ]);
  expect(await chooser.element().getAttribute("capture")).toBe("environment");
  await chooser.element().dispatchEvent("cancel", { bubbles: true });
  expect(await page.getByRole("dialog").isVisible()).toBe(true);
  await chooser.setFiles(photo);
  await draft(page).toBe(together(MINE));
});

test.each([SMALL_PHONE, SHORT_PHONE])(
  "on a phone $viewport.height high, two taps lead from a large, turned photo to a hint",
  async (phone) => {
    const page = await opened(phone);
    const camera = { width: 4000, height: 3000, side: 2000, grain: 12, type: "image/jpeg" };
    const photo = await drawn(page, { ...camera, degrees: 97 });
    await expectInSight(button(page, "Take a photo"));
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, "Take a photo").tap(),
    ]);
    expect(await chooser.element().getAttribute("capture")).toBe("environment");
    const [sent] = await Promise.all([page.waitForRequest("**/scan"), chooser.setFiles(photo)]);
    expect(photo.buffer.length).toBeGreaterThan(4_000_000);
    expect(sent.postData()!.length).toBeLessThan(1_100_000);

    await draft(page).toBe(together(MINE));
    await heard(page, "r1c1").toBe("4 entered");
    await heard(page, "r1c3").toBe("3 given");
    await inked(page).toBe(together(MINE).replace(/\d/g, "#"));
    await status(page).toBe("Your digits are right so far.");
    for (const name of ["My digits", "9", "Erase", LAY, "Get a hint"]) {
      await expectInSight(button(page, name));
    }
    expect(await page.locator("button.primary").allTextContents()).toEqual([" Get a hint"]);
    await expectAccessible(page);

    await button(page, "Get a hint").tap();
    await board(page).toBe(together(MINE));
    await button(page, "Show where").waitFor();
  },
);

test("a wrong digit in a pasted screenshot stays, as the player's, and only it is taken back", async () => {
  const page = await opened();
  await hand(page, "paste", await drawn(page, { mine: MISTAKEN }));
  await status(page).toContain("Your digit in r1c2 is wrong.");
  await heard(page, "r1c2").toBe("5 entered, marked wrong");

  await button(page, "Get a hint").click();
  await board(page).toBe(together(MISTAKEN));
  await button(page, "Take me back").click();
  await board(page).toBe(together(`4.${MINE.slice(2)}`));
});

test("the pad goes from one doubtful cell to the next, and a reload and Back lose nothing", async () => {
  const page = await opened(SMALL_PHONE);
  await page.route("**/scan", async (route) => {
    const found = (await (await route.fetch()).json()) as object;
    await route.fulfill({ json: { ...found, uncertain: ["r1c2", "r3c3", "r9c9"] } });
  });
  await hand(page, "drop", await drawn(page, { mine: MISTAKEN }));
  await status(page).toBe(
    "Your digit in r1c2 is wrong. Compare r1c2, r3c3 and r9c9 with the picture.",
  );
  await cells(page, "[data-mark=doubtful]").toBe("r3c3 r9c9");
  await expectInSight(button(page, "Get a hint"));
  await expectAccessible(page);

  await button(page, "8").tap();
  await selection(page).toBe("r3c3");
  await page.reload();
  await button(page, "1").tap();
  await heard(page, "r3c3").toBe("1 given");
  await button(page, "2").tap();
  await heard(page, "r9c9").toBe("2 entered");
  await status(page).toBe("Your digits are right so far.");

  await button(page, "Get a hint").tap();
  await button(page, "Show where").waitFor();
  await page.goBack();
  await page.reload();
  await heard(page, "r9c9").toBe("2 entered");
  await inked(page).toBe(together(MINE).replace(/\d/g, "#"));
  await button(page, LAY).tap();
  await page.locator(".board canvas").waitFor();
});

test("a tick accepts a doubtful cell as it stands, whichever digits are being typed", async () => {
  const page = await opened(SMALL_PHONE);
  await page.route("**/scan", async (route) => {
    const found = (await (await route.fetch()).json()) as object;
    await route.fulfill({ json: { ...found, uncertain: ["r1c1", "r9c9"] } });
  });
  await choose(page, await drawn(page));
  await selection(page).toBe("r1c1");
  await button(page, "Givens").tap();
  for (const name of ["r1c1", "r9c9"]) {
    await expectInSight(button(page, "Get a hint"));
    await button(page, `${name} is as in the picture`).tap();
  }
  await status(page).toBe("Your digits are right so far.");
  await heard(page, "r1c1").toBe("4 entered");
  await draft(page).toBe(together(MINE));
});

test("a screenshot that is pasted on a game is read, and a name does not go on its board", async () => {
  const page = await play(PAIRED);
  await hand(page, "paste", await drawn(page));
  await draft(page).toBe(together(MINE));
  await page.getByText("Give it a name").click();
  await page.locator("input:focus").waitFor();
  await page.keyboard.type("31 May");
  await page.getByRole("heading", { name: "31 May" }).waitFor();
  await draft(page).toBe(together(MINE));
});

type Spot = Record<"x" | "y", number>;

async function middleOf(target: Locator): Promise<Spot> {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

test("a grid that is missed is found by its corners, with finger, mouse and keys", async () => {
  const page = await opened(SMALL_PHONE);
  await page.keyboard.type("53");
  await choose(page, await drawn(page, { width: 1000, height: 1000, side: 640, hasLines: false }));
  await alert(page).toContain("No Sudoku grid was found");
  await expectAccessible(page);
  await expectInSight(button(page, "Read it"));
  await draft(page).toBe("53".padEnd(81, "."));

  const ring = (number: number) => button(page, `Corner ${number}`);
  const shown = (await page.getByRole("dialog").locator("canvas").boundingBox())!;
  const at = (x: number, y: number) => ({
    x: shown.x + (x * shown.width) / 1000,
    y: shown.y + (y * shown.height) / 1000,
  });
  const device = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Spot[]) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await middleOf(ring(1)));
  await touch("touchMove", at(180, 180));
  await touch("touchEnd");

  await ring(2).hover();
  await page.mouse.down();
  await page.mouse.move(at(820, 180).x, at(820, 180).y);
  await page.mouse.up();

  await page.reload();
  await ring(3).focus();
  await keys(page, "Shift+ArrowLeft Shift+ArrowLeft Shift+ArrowUp Shift+ArrowUp Tab");
  await keys(page, "Shift+ArrowRight Shift+ArrowRight Shift+ArrowUp Shift+ArrowUp");
  const [sent] = await Promise.all([page.waitForRequest("**/scan"), button(page, "Read it").tap()]);
  const { corners } = sent.postDataJSON() as { corners: number[][] };
  const tens = corners.flat().map((along) => Math.round(along / 10));
  expect(tens).toEqual([18, 18, 82, 18, 82, 82, 18, 82]);
  await draft(page).toBe(together(MINE));
  await button(page, "Undo").tap();
  await draft(page).toBe("53".padEnd(81, "."));
});

test("a picture that cannot be read says why, and the last one stays with what was mended", async () => {
  const page = await opened();
  const good = await drawn(page);
  await choose(page, { ...good, name: "untyped", mimeType: "application/octet-stream" });
  await draft(page).toBe(together(MINE));
  await cell(page, "r9c9").click();
  await keys(page, "2");
  const isAsItWas = async () => {
    await draft(page).toBe(together(`${MINE.slice(0, -1)}2`));
    await inked(page).toBe(together(MINE).replace(/\d/g, "#"));
    await status(page).toBe("Your digits are right so far.");
  };

  await choose(page, { ...good, buffer: good.buffer.subarray(0, 30) });
  await alert(page).toContain("This picture is damaged");
  await isAsItWas();
  const vast = Buffer.from(good.buffer);
  for (const at of [16, 20]) vast.writeUInt32BE(30_000, at);
  await choose(page, { ...good, buffer: vast });
  await alert(page).toContain("too large");
  await choose(page, await drawn(page, { givens: "", mine: "" }));
  await alert(page).toContain("No digits were found");
  await button(page, "Cancel").click();
  await page.reload();
  await isAsItWas();

  await button(page, "Move the corners").click();
  await button(page, "Corner 1").focus();
  await keys(page, Array(12).fill("Shift+ArrowRight Shift+ArrowDown").join(" "));
  await button(page, "Read it").click();
  await alert(page).toContain("The four corners must go round a grid");
  await keys(page, "Escape");
  await isAsItWas();
});

test("a picture waits for a server that is away, even over a reload", async () => {
  const page = await opened();
  await page.route("**/scan", (route) => route.abort());
  await choose(page, await drawn(page, { givens: PAIRED, mine: "" }));
  await status(page).toContain("Waiting for the server");
  await page.reload();
  await page.unrouteAll();
  await draft(page).toBe(PAIRED);
  await cells(page, ".entered").toBe("");

  await hand(page, "paste", await drawn(page, { mine: "" }));
  await draft(page).toBe(EASY.puzzle);
  await button(page, "Get a hint").click();
  await button(page, "Show where").waitFor();
});
