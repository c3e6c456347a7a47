import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  expectInSight,
  killServer,
  line,
  open,
  PHONE,
  redgrid,
  SMALL_PHONE,
  startServer,
} from "./harness";
import { cell, more } from "./player";

const FOUR = "..3434122143432.";
const NAME = "<b>Ayu</b> & co";

const dialog = (page: Page) => page.getByRole("dialog");
const row = (page: Page, name: string) =>
  expect.poll(() => page.getByRole("row").filter({ hasText: name }).innerText());

async function newClass() {
  const teacher = await open("#/class", PHONE);
  await button(teacher, "Make a class").click();
  await teacher.getByLabel("Name of the class").fill("7B");
  await button(teacher, "Make it").click();
  const invitation = await teacher.getByRole("textbox", { name: "Link to join" }).inputValue();
  return { teacher, invitation };
}

async function giveName(page: Page, name: string): Promise<Page> {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  await page.getByText(`You are ${name}.`).waitFor();
  return page;
}

const join = async (invitation: string, name: string) =>
  giveName(await open(invitation, PHONE), name);

async function setWork(teacher: Page, kind: string, fill?: () => Promise<unknown>) {
  await button(teacher, "Set work").click();
  await teacher.getByLabel(kind, { exact: true }).click();
  await fill?.();
  await button(teacher, "Set it").click();
  await teacher.getByLabel("Assignment", { exact: true }).waitFor();
}

const setOwn = (teacher: Page, puzzles: string, ...locks: string[]) =>
  setWork(teacher, "Puzzles", async () => {
    await teacher.getByLabel("My own").click();
    await teacher.getByLabel("Your puzzles").fill(puzzles);
    for (const lock of locks) await teacher.getByLabel(lock).click();
  });

async function start(student: Page) {
  await student.reload();
  await student.getByRole("button", { name: /^Start/ }).click();
}

async function replayFirstTask(teacher: Page, name: string) {
  await teacher.getByLabel("Progress").click();
  await teacher.getByRole("link", { name }).click();
  await teacher.getByRole("link", { name: "Replay task 1" }).click();
}

async function write(page: Page, ...placements: string[]) {
  for (const placement of placements) {
    await cell(page, placement.slice(0, 4)).click();
    await page.keyboard.press(placement.slice(5));
  }
}

async function saved(page: Page, press: () => Promise<void>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  return download.path();
}

test("a teacher sets locked puzzles, follows a student live, replays them and exports the marks", async () => {
  const { teacher } = await newClass();
  await expectAccessible(teacher);
  const student = await open("#/class", PHONE);
  await student.getByLabel("Class code").fill("2222222");
  await student.getByLabel("Your name").fill(NAME);
  await button(student, "Join").click();
  await student.getByText("No class has this code.").waitFor();
  await student.reload();
  await student
    .getByLabel("Class code")
    .fill((await teacher.locator(".code").innerText()).toLowerCase());
  await button(student, "Join").click();
  await student.getByText(`You are ${NAME}.`).waitFor();

  await setOwn(teacher, `${FOUR}\n${FOUR}`, "Lock hints", "Lock assists");
  await row(teacher, NAME).toContain("Not started");
  await start(student);
  expect(await line(student)).toBe(FOUR);
  await student.getByRole("heading", { name: /^Task 1 of 2/ }).waitFor();
  await button(student, "Hint").click();
  await student.getByText("Your teacher has locked hints here.").waitFor();
  await write(student, "r1c1=3", "r1c1=4", "r1c1=2");
  expect(await cell(student, "r1c1").getAttribute("aria-label")).not.toContain("clash");
  await row(teacher, NAME).toContain("Stuck");
  await expectAccessible(teacher);

  const inGame = student.url();
  for (const page of ["review", "explain", "search"]) {
    await student.goto(inGame.replace("#/play", `#/${page}`));
    await student.getByText("This puzzle is your class work.").waitFor();
    await student.goBack();
    await line(student);
  }
  await student.goBack();
  await student.getByRole("button", { name: /^Continue/ }).click();
  await write(student, "r1c1=1", "r1c2=2", "r4c4=1");
  await button(student, "Continue").click();
  await student.getByRole("heading", { name: /^Task 2 of 2/ }).waitFor();
  expect(await line(student)).toBe(FOUR);
  await write(student, "r1c1=1");
  await more(student, "Hand it in");
  await dialog(student).getByRole("button", { name: "Hand it in" }).click();
  await student.getByText("You handed it in.").waitFor();
  await button(student, "Continue").click();
  await student.getByText("Finished, with a score of 67%.").waitFor();
  await expectAccessible(student);
  await row(teacher, NAME).toMatch(/Finished\s+67%\s+3\s/);

  await teacher.getByLabel("Mistakes").click();
  await teacher.getByText("Wrote a digit that clashes").waitFor();
  await replayFirstTask(teacher, NAME);
  await expect.poll(() => line(teacher)).toBe(redgrid("solve", FOUR));
  await button(teacher, "To the start").click();
  await button(teacher, "Step forward").click({ clickCount: 2 });
  await teacher.getByText("Wrote 3 in r1c1.").waitFor();
  await expectAccessible(teacher);

  await teacher.goBack();
  await teacher.goBack();
  const marks = await saved(teacher, () => more(teacher, "Export marks"));
  expect(readFileSync(marks, "utf8")).toMatch(/^\ufeffname,.*\n<b>Ayu<\/b> & co,\w+,1\.33,2,/);
  await button(teacher, "Close").click();
  await button(teacher, "Print worksheets").click();
  const sheets = await saved(teacher, () => button(teacher, "Make the PDF").click());
  expect(execFileSync("pdftotext", [sheets, "-"]).toString()).toContain(NAME);
});

test("a student goes on while the server is away, and each move reaches the teacher once", async () => {
  const { teacher, invitation } = await newClass();
  const student = await join(invitation, "Ayu");
  await setOwn(teacher, `${FOUR}\n${FOUR}`);
  await start(student);
  await write(student, "r1c1=1");
  await row(teacher, "Ayu").toContain("17%");

  // The server takes this move, but its answer is lost, so the page will send it again.
  await student.route("**/journal", (route) => route.fetch().then(() => route.abort()));
  await write(student, "r1c2=3");
  await student.getByText("Your moves are safe in this browser").waitFor();
  await student.unrouteAll({ behavior: "wait" });
  await killServer();
  await write(student, "r1c2=2", "r4c4=1");
  await button(student, "Continue").click();
  await student.getByText("Waiting for the server").waitFor();
  await teacher.getByText("Waiting for the server").waitFor();

  await startServer();
  await expect.poll(() => line(student)).toBe(FOUR);
  await row(teacher, "Ayu").toMatch(/50%\s+1\s/);
  const moves = await saved(teacher, () => more(teacher, "Export moves"));
  const placed = [...readFileSync(moves, "utf8").matchAll(/,place,(\w+),(\d),/g)];
  expect(placed.map(([, cell, digit]) => `${cell}=${digit}`).join(" ")).toBe(
    "r1c1=1 r1c2=3 r1c2=2 r4c4=1",
  );
});

test("a refused assignment keeps its form, through a reload too", async () => {
  const { teacher } = await newClass();
  await button(teacher, "Set work").click();
  await teacher.getByLabel("My own").click();
  await teacher.getByLabel("Your puzzles").fill(`${FOUR}\n${".".repeat(16)}`);
  await button(teacher, "Set it").click();
  await teacher.getByText("Line 2: the puzzle has multiple solutions.").waitFor();
  await expectAccessible(teacher);
  await teacher.reload();
  expect(await teacher.getByLabel("Your puzzles").inputValue()).toContain(FOUR);
});

test("a set Killer reaches the student and the replay with its cages", async () => {
  const { teacher, invitation } = await newClass();
  const student = await join(invitation, "Budi");
  await setWork(teacher, "Puzzles", () =>
    teacher.getByLabel("Kind", { exact: true }).selectOption("Killer"),
  );
  await student.setViewportSize(SMALL_PHONE.viewport);
  await start(student);
  await student.getByText("This cage:").waitFor();
  await expectInSight(button(student, "More"));
  await write(student, "r1c1=1");
  await row(teacher, "Budi").toMatch(/Started|Stuck/);
  await teacher.getByRole("link", { name: "Budi" }).click();
  await teacher.getByRole("link", { name: "Replay task 1" }).click();
  for (const page of [student, teacher]) {
    expect(await cell(page, "r1c1").getAttribute("aria-label")).toMatch(/1 entered.*cage at r1c1/);
  }
});

test("set drills outlast a reload, and reach the map of skills and the replay", async () => {
  const { teacher, invitation } = await newClass();
  const student = await join(invitation, "Budi");
  await setWork(teacher, "Drills");
  await start(student);
  for (let question = 1; question <= 7; question++) {
    await student.getByText(`Question ${question} of 7`).waitFor();
    await button(student, "I don’t know").click();
    await button(student, "Next").click();
    if (question === 3) await student.reload();
  }
  await button(student, "Continue").click();
  await student.getByText("Finished, with a score of 0%.").waitFor();

  await teacher.getByLabel("Skills").click();
  await row(teacher, "Budi").toContain("Blind spot");
  await expectAccessible(teacher);
  await teacher.getByRole("link", { name: "Budi" }).click();
  await teacher.getByRole("link", { name: "Replay task 1" }).click();
  await teacher.getByText("They did not know.").waitFor();
});

test("a teacher sets drills on a Killer's technique, and replays them with their cages", async () => {
  const { teacher, invitation } = await newClass();
  const student = await join(invitation, "Budi");
  await setWork(teacher, "Drills", () =>
    teacher.getByLabel("Technique").selectOption("Killer: Rule of 45"),
  );
  await student.setViewportSize(SMALL_PHONE.viewport);
  await start(student);
  await button(student, "I don’t know").click();
  const verdict = student.getByRole("status").filter({ hasText: "add up to 45" });
  const overlap = async () => {
    const { y, height } = (await verdict.boundingBox())!;
    return y + height - (await button(student, "Next").boundingBox())!.y;
  };
  await expect.poll(overlap).toBeLessThanOrEqual(0);
  await teacher.getByLabel("Mistakes").click();
  await teacher.getByText("Could not say what follows from Rule of 45").waitFor();
  await replayFirstTask(teacher, "Budi");
  await teacher.getByText("They did not know.").waitFor();
  for (const page of [student, teacher]) {
    expect(await cell(page, "r1c1").getAttribute("aria-label")).toContain("cage at r1c1");
  }
});

test("a set exercise offers no way ahead, and its answers reach the teacher", async () => {
  const { teacher, invitation } = await newClass();
  const student = await join(invitation, "Citra");
  await setWork(teacher, "Search");
  await start(student);
  await student.getByRole("link", { name: "Class", exact: true }).waitFor();
  expect(await button(student, "Show me").count()).toBe(0);
  const last = (await line(student, "The node's board")).lastIndexOf(".");
  await cell(student, `r${Math.floor(last / 4) + 1}c${(last % 4) + 1}`).click();
  await button(student, "Check").click();

  await teacher.getByLabel("Mistakes").click();
  await teacher.getByText("Branched on the wrong cell").waitFor();
  await replayFirstTask(teacher, "Citra");
  await teacher.getByText("Branched on the wrong cell").waitFor();
});

test("children take turns on one tablet, and no page that is left open mixes their games", async () => {
  const { teacher, invitation } = await newClass();
  await setOwn(teacher, FOUR);
  const tablet = await join(invitation, "Dewi");
  await start(tablet);
  await write(tablet, "r1c1=1");
  const leftOpen = await tablet.context().newPage();
  await leftOpen.goto(tablet.url());
  await line(leftOpen);

  await tablet.goto(invitation);
  await tablet.getByRole("link", { name: "Someone else’s turn" }).click();
  await expectAccessible(tablet);
  await button(tablet, "Someone new").click();
  await giveName(tablet, "Eko");
  await start(tablet);
  await expect.poll(() => line(tablet)).toBe(FOUR);
  await write(leftOpen, "r1c2=2");
  await row(teacher, "Dewi").toContain("67%");
  await row(teacher, "Eko").toMatch(/\s0%/);
  await tablet.goto("#/history");
  await tablet.getByText("No games yet.").waitFor();

  await tablet.getByRole("link", { name: "Not you?" }).click();
  await button(tablet, "Dewi").click();
  await tablet.getByText("You are Dewi.").waitFor();
  await tablet.goBack();
  await tablet.getByText("Whose turn is it?").waitFor();
  await button(tablet, "Dewi").click();
  await tablet.getByRole("button", { name: /^Continue/ }).click();
  await expect.poll(() => line(tablet)).toBe(`12${FOUR.slice(2)}`);
});

test("a private link brings a student back after signing out, and never takes another's place", async () => {
  const { teacher, invitation } = await newClass();
  await setOwn(teacher, FOUR);
  const student = await join(invitation, "Fajar");
  await start(student);
  await write(student, "r1c1=1");
  await student.goto("#/class?ask=who");
  await button(student, "Sign me out of this browser").click();
  const privateLink = await student.getByRole("textbox", { name: "Private link" }).inputValue();
  await button(student, "Sign out").click();
  await student.getByLabel("Class code").waitFor();
  expect((await student.context().cookies()).map(({ name }) => name)).not.toContain(
    "redgrid_player",
  );

  await student.goto(privateLink);
  await student.getByRole("button", { name: /^Continue/ }).click();
  await expect.poll(() => line(student)).toBe(`1${FOUR.slice(1)}`);

  await teacher.goto(privateLink);
  await button(teacher, "Open it separately").click();
  await teacher.getByText("You are Fajar.").waitFor();
  await teacher.getByRole("link", { name: "Not you?" }).click();
  await button(teacher, "Teacher").click();
  await row(teacher, "Fajar").toContain("Started");
});

test("after leaving, a student's unfinished puzzle is an ordinary game", async () => {
  const { teacher, invitation } = await newClass();
  await setOwn(teacher, FOUR, "Lock hints");
  const student = await join(invitation, "Indah");
  await start(student);
  await write(student, "r1c1=1");
  await student.getByRole("link", { name: "Class", exact: true }).click();
  await button(student, "Leave").click();
  await button(student, "Leave it").click();
  await student.getByLabel("Class code").waitFor();
  await student.getByRole("link", { name: "Play", exact: true }).click();
  await button(student, "Hint").click();
  await student.getByText("Look for this technique").waitFor();
});

test("a teacher renames, removes, closes and deletes, and a student leaves", async () => {
  const { teacher, invitation } = await newClass();
  const [gita, hadi] = [await join(invitation, "Gita"), await join(invitation, "xX_Hadi_Xx")];
  await teacher.getByRole("link", { name: "xX_Hadi_Xx" }).click();
  await button(teacher, "Rename").click();
  await teacher.getByLabel("Name", { exact: true }).fill("Hadi");
  await button(teacher, "Save").click();
  await teacher.getByRole("heading", { name: "Hadi", exact: true }).waitFor();
  await button(teacher, "Remove from the class").click();
  await button(teacher, "Remove").click();
  await teacher.getByLabel("New students may join").click();
  await teacher.getByText("closed to new students").waitFor();
  await hadi.reload();
  await hadi.getByText("You are not in this class").waitFor();
  await hadi.goto(invitation);
  await hadi.getByLabel("Your name").fill("Hadi");
  await button(hadi, "Join").click();
  await hadi.getByText("The teacher has closed this class").waitFor();

  await button(gita, "Leave").click();
  await button(gita, "Leave it").click();
  await teacher.getByText("0 students").waitFor();
  await more(teacher, "Delete the class");
  await button(teacher, "Delete it").click();
  await button(teacher, "Make a class").waitFor();
  expect(await teacher.getByLabel("Your classes").count()).toBe(0);
});
