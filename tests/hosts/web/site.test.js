import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFile, readFile, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { site } from "./server.js";
import { desktop, phone, until, visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

const megabyte = 1e6;
/** Three moves from solved. */
const shortGame = "play/1,2,3/0,5,6/4,7,8";

/** With two moves wasted. @param {Visitor} user */
async function playShortGame(user) {
  await user.tapCells("play.board", [0, 3, 6, 7, 8]);
  await user.reach("play.review-now");
}

/** @param {Visitor} user */
async function gamesListed(user) {
  await user.follow("review");
  await user.reach("history.game.");
  return (await user.screen()).controls.filter(({ id }) => id.startsWith("history.game.")).length;
}

/** @param {Visitor} user */
async function finishWarmUp(user) {
  const steps = [
    [5, 2, 1, 4, 3, 0, 1],
    [1, 2, 5, 4, 7, 8, 5, 4, 1, 2, 5],
    [4],
    [3, 4, 7, 8, 5, 4, 7, 6, 3, 4],
    [5, 4, 7, 8],
  ];
  for (const cells of steps) {
    await user.tapCells("lesson.board", cells);
    await user.tap("lesson.continue");
  }
  // The last board is random, and the lesson counts as finished without it.
  if (user.device.hasTouch) await user.tap("title.menu");
  await user.tap("lesson.skip");
  await user.sees("Lesson finished");
}

for (const [name, device] of Object.entries({ desktop, phone })) {
  await test(`${name}: a lesson and a reviewed game outlive a reload, a closed tab and the connection`, async (t) => {
    const { host, open } = await visit(t, device);
    let user = await open("lesson/warm-up");
    await user.reach("lesson.board");
    await user.photograph(`${name}-lesson`);
    await finishWarmUp(user);
    await user.follow(shortGame);
    await playShortGame(user);
    await user.tap("play.review-now");
    await user.reach("review.finding.");
    await user.photograph(`${name}-review`);
    assert.equal(host.asked.filter((file) => file === "app.wasm").length, 1);

    const findBoth = async () => {
      await user.tap("history.game.");
      await user.reach("review.finding.");
      await user.follow("learn");
      await user.sees("1 of ");
    };
    await user.page.reload();
    await findBoth();
    await user.page.close();
    host.close();
    user = await open("review");
    await findBoth();
  });
}

await test("the site is small, shows its progress, can be installed and is replaced by the next release", async (t) => {
  let size = 0;
  for (const file of await readdir(site)) size += gzipSync(await readFile(join(site, file))).length;
  t.diagnostic(`${(size / megabyte).toFixed(2)} MB gzipped`);
  assert.ok(size < 3 * megabyte);

  const { host, browser, open } = await visit(t, { ...phone, locale: "ru-RU" });
  let letGo = () => undefined;
  const held = new Promise(
    (resolve) =>
      (letGo = () => {
        resolve(undefined);
      }),
  );
  host.alter = async (file, bytes) => (file === "app.wasm" ? held.then(() => bytes) : bytes);
  const user = await open();
  await user.sees("Загрузка");
  assert.ok(await user.page.isVisible("progress"));
  await user.photograph("loading");
  letGo();
  await user.sees("Первые ходы");
  assert.equal(await user.page.getAttribute("canvas", "width"), "780");
  await user.page.setViewportSize({ width: 844, height: 390 });
  await user.page.waitForSelector("canvas[width='1688']");
  const devTools = await browser.newCDPSession(user.page);
  assert.deepEqual((await devTools.send("Page.getInstallabilityErrors")).installabilityErrors, []);

  const version = (await user.page.getAttribute("html", "data-version")) ?? "";
  host.alter = (file, bytes) => (/html|worker/.test(file) ? bytes.toString().replace(version, "next") : bytes);
  await user.page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await until(
    () => user.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null),
    () => "the next release was not fetched",
  );
  await user.page.reload();
  await user.page.waitForSelector("html[data-version=next]");
  await user.sees("Первые ходы");
  assert.equal((await user.page.evaluate(() => caches.keys())).length, 1);
});

await test("a link names a deal, Back retraces pages and dialogs, and the hardest deal fits in memory", async (t) => {
  const { open } = await visit(t, desktop);
  const user = await open("challenge/hard/2025");
  await user.reach("challenge.board");
  /** @param {boolean} dialog */
  const historyHas = (dialog) =>
    until(
      async () => (await user.page.evaluate(() => JSON.stringify(history.state))) === JSON.stringify({ dialog }),
      () => `the dialog ${dialog ? "never got into" : "stayed in"} the history`,
    );
  await user.tap("nav.learn");
  await user.tap("course.glossary");
  await historyHas(true);
  await user.page.goBack();
  await until(
    async () => !(await user.find("outside")),
    () => "Back left the glossary open",
  );
  await user.isAt("learn");
  await user.tap("course.glossary");
  await historyHas(true);
  await user.page.keyboard.press("Escape");
  await historyHas(false);
  await user.page.goBack();
  await user.isAt("challenge/hard/2025");
  await user.reach("challenge.board");
  await user.follow("lesson/none");
  await user.sees("This link leads nowhere");

  // The first of Korf's hundred boards, turned to our goal. Its shortest solution has 57 moves.
  await user.follow("analyse/13,6,8,12/15,14,0,10/11,7,4,5/9,1,3,2");
  await user.sees("57 moves; no way is shorter");
  const { memory } = await user.screen();
  t.diagnostic(`${(memory / megabyte).toFixed(0)} MB of WebAssembly memory`);
  assert.ok(memory < 200 * megabyte);
});

await test("text goes in by keys, the on-screen keyboard and the clipboard, and files go both ways", async (t) => {
  const { browser, scratch, open } = await visit(t, { ...desktop, permissions: ["clipboard-read", "clipboard-write"] });
  const user = await open("analyse");
  const { page } = user;
  await user.reach("analyse.browse");
  await page.keyboard.press("t");
  await page.waitForSelector("#typing:focus");
  await page.keyboard.type("1 2/0 9");
  await page.keyboard.press("Backspace");
  // An on-screen keyboard sends no keys, and changes its mind about a word.
  const devTools = await browser.newCDPSession(page);
  await devTools.send("Input.imeSetComposition", { text: "78", selectionStart: 2, selectionEnd: 2 });
  await devTools.send("Input.insertText", { text: "3" });
  await page.keyboard.press("Control+Enter");
  await user.isAt("analyse/1,2/0,3");

  await page.keyboard.press("Control+c");
  await until(
    async () => (await page.evaluate(() => navigator.clipboard.readText())) === "1 2/0 3",
    () => "nothing was copied",
  );
  await page.evaluate(() => navigator.clipboard.writeText("1 2 3\n4 0 5"));
  await page.keyboard.press("Control+v");
  await user.isAt("analyse/1,2,3/4,0,5");
  await user.tap("nav.speed");
  await user.tap("speed.paste");
  await user.sees("3×2");

  await user.tap("nav.analyse");
  const file = join(scratch, "доска.txt");
  await writeFile(file, Buffer.from("\ufeff1 2 3/4 5 6/7 0 8", "utf16le"));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), user.tap("analyse.browse")]);
  await chooser.setFiles(file);
  await user.isAt("analyse/1,2,3/4,5,6/7,0,8");
});

await test("a finger scrolls, swipes a tile and raises the keyboard", async (t) => {
  const { browser, open } = await visit(t, phone);
  const user = await open();
  const devTools = await browser.newCDPSession(user.page);
  /** @type {(x: number, y: number, down: number) => Promise<void>} */
  const drag = async (x, y, down) => {
    for (const share of [0, 0.5, 1]) {
      const touchPoints = [{ x, y: y + share * down }];
      await devTools.send("Input.dispatchTouchEvent", { type: share ? "touchMove" : "touchStart", touchPoints });
    }
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const { y: before } = await user.reach("course.next");
  await drag(195, 600, -200);
  await until(
    async () => ((await user.find("course.next"))?.y ?? -Infinity) / phone.deviceScaleFactor < before - 100,
    () => "the page did not scroll",
  );
  await user.isAt("learn");

  await user.follow("play/1,2,3/4,5,0/7,8,6");
  const board = await user.reach("play.board");
  const pitch = Math.min(board.width, board.height) / 3.2;
  await drag(board.x + board.width / 2 + pitch, board.y + board.height / 2 + pitch, -pitch);
  await user.reach("play.review-now");

  await user.follow("challenge");
  await user.tap("challenge.seed");
  await user.page.waitForSelector("#typing:focus");
  await user.page.keyboard.insertText("2025");
  await user.tap("challenge.easy");
  await user.isAt("challenge/easy/2025");
  await user.page.waitForSelector("#typing:not(:focus)");
});

await test("a backup goes from the site to the desktop, and the desktop's comes back", async (t) => {
  const { scratch, open } = await visit(t, desktop);
  const user = await open(shortGame);
  await playShortGame(user);
  await user.follow("progress");
  await user.choose("progress.tab", 3);
  const [download] = await Promise.all([user.page.waitForEvent("download"), user.tap("progress.backup")]);
  assert.match(download.suggestedFilename(), /^fifteen-coach-.*\.backup$/);
  const backup = join(scratch, "moved.backup");
  await download.saveAs(backup);
  await user.sees("to your downloads");
  await user.photograph("desktop-data");

  await user.page.close();

  const program = process.env.FIFTEEN_COACH ?? join(site, "../../build/fifteen-coach");
  const options = { env: { XDG_DATA_HOME: scratch }, encoding: /** @type {const} */ ("utf8") };
  execFileSync(program, ["restore", backup], options);
  assert.match(execFileSync(program, ["export", "--csv"], options), /finished.*1 2 3\/0 5 6\/4 7 8/);

  // A backup is a copy of the database.
  await copyFile(join(scratch, "fifteen-coach/fifteen-coach.db"), backup);
  const other = await (await visit(t, phone)).open("progress");
  await other.choose("progress.tab", 3);
  await other.reach("progress.pick");
  const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"), other.tap("progress.pick")]);
  await chooser.setFiles(backup);
  await other.sees("1 game added");
  assert.equal(await gamesListed(other), 1);
});

await test("a second tab takes over the game, even from a frozen one, and the first can take it back", async (t) => {
  const { browser, open } = await visit(t, desktop);
  const first = await open(shortGame);
  await first.tapCells("play.board", [6]);
  const second = await open();
  await first.sees("open in another tab");
  await second.tapCells("play.board", [7, 8]);
  await second.reach("play.review-now");
  await first.page.bringToFront();
  await first.page.click("#reload");
  await second.sees("open in another tab");
  await first.reach("nav.review");
  assert.equal(await gamesListed(first), 1);

  const devTools = await browser.newCDPSession(first.page);
  await devTools.send("Debugger.enable");
  await devTools.send("Debugger.pause");
  const third = await open("review");
  await third.reach("history.game.");
  await devTools.send("Debugger.disable");
  await first.sees("open in another tab");
});

await test("full storage warns, and loses nothing once there is room", async (t) => {
  const { host, browser, open } = await visit(t, desktop);
  const user = await open(shortGame);
  await user.reach("play.board");
  const devTools = await browser.newCDPSession(user.page);
  const { origin } = new URL(host.address);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await playShortGame(user);
  await user.sees("The disk is full");
  await devTools.send("Storage.overrideQuotaForOrigin", { origin });
  await until(
    async () => !(await user.find("warning.close")),
    () => "the warning stayed",
  );
  await user.page.reload();
  await user.reach("nav.review");
  assert.equal(await gamesListed(user), 1);
});

await test("refused storage warns, and play goes on", async (t) => {
  const { browser, open } = await visit(t, desktop);
  await browser.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  const user = await open(shortGame);
  await user.sees("Nothing is being saved");
  await playShortGame(user);
});

await test("a browser without WebGL 2 or threads is told so", async (t) => {
  await (await (await visit(t, desktop, ["--disable-webgl2"])).open()).sees("WebGL 2");
  await (await (await visit(t, { ...desktop, serviceWorkers: "block" })).open()).sees("needs threads");
});
