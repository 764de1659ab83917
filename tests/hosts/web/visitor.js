// Uses the site as a player would: by what the screen says, and by taps where its controls are.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";

import { serve, site } from "./server.js";

/** @typedef {import("../../../src/hosts/web/page/app.js").Description} Description */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

/** @satisfies {Device} */
export const desktop = { viewport: { width: 1280, height: 800 } };
/** @satisfies {Device} */
export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const patience = 60_000;
const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find((path) => existsSync(path));

/**
 * Tries until the answer is truthy.
 * @template T
 * @param {() => T | Promise<T>} attempt
 * @param {() => string | Promise<string>} complaint
 */
export async function until(attempt, complaint) {
  const end = Date.now() + patience;
  for (;;) {
    const answer = await attempt();
    if (answer) return answer;
    if (Date.now() > end) assert.fail(await complaint());
    await pause(50);
  }
}

export class Visitor {
  /**
   * @param {import("playwright-core").Page} page
   * @param {Device} device
   */
  constructor(page, device) {
    this.page = page;
    this.device = device;
  }

  /** Empty while the page loads, or covers the app. @returns {Promise<Description>} */
  async screen() {
    const described = this.page.evaluate(() => {
      const { describeScreen } = /** @type {{ describeScreen?: () => Description }} */ (window);
      return document.getElementById("cover")?.hidden ? describeScreen?.() : undefined;
    });
    // It fails if the page reloads meanwhile. The app's own errors reach the console.
    return (await described.catch(() => undefined)) ?? { controls: [], lines: [], memory: 0 };
  }

  async text() {
    const { lines } = await this.screen();
    return lines.length > 0 ? lines.join(" ") : await this.page.innerText("body").catch(() => "");
  }

  /** @param {string} words */
  async sees(words) {
    await until(
      async () => (await this.text()).includes(words),
      async () => `"${words}" never showed. The screen says: ${await this.text()}`,
    );
  }

  /** The first control whose id is this, or, if this ends in a dot, begins with it. @param {string} id */
  async find(id) {
    return (await this.screen()).controls.find((one) => (id.endsWith(".") ? one.id.startsWith(id) : one.id === id));
  }

  /** Waits for a control, and scrolls to it. In CSS pixels. @param {string} id */
  async reach(id) {
    const density = this.device.deviceScaleFactor ?? 1;
    const { x, y, width, height } = await until(
      async () => {
        const control = await this.find(id);
        if (!control || control.inView) return control;
        const middle = (this.page.viewportSize()?.height ?? 0) / 2;
        await this.page.mouse.move((control.x + control.width / 2) / density, middle);
        await this.page.mouse.wheel(0, Math.sign(control.y / density - middle) * 200);
        return undefined;
      },
      async () =>
        `${id} never came into view. There are: ${(await this.screen()).controls.map((one) => one.id).join(" ")}`,
    );
    return { x: x / density, y: y / density, width: width / density, height: height / density };
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  async tapAt(x, y) {
    await (this.device.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** @param {string} id */
  async tap(id) {
    const { x, y, width, height } = await this.reach(id);
    await this.tapAt(x + width / 2, y + height / 2);
  }

  /**
   * From a row of choices, which a narrow screen shows as a menu.
   * @param {string} id
   * @param {number} index
   */
  async choose(id, index) {
    await until(
      async () => (await this.find(id)) ?? (await this.find(`${id}.`)),
      async () => `there is no ${id}. The screen says: ${await this.text()}`,
    );
    if (await this.find(id)) await this.tap(id);
    await this.tap(`${id}.${index}`);
  }

  /**
   * @param {string} id Of a 3×3 board.
   * @param {number[]} cells From 0, row by row.
   */
  async tapCells(id, cells) {
    for (const cell of cells) {
      const { x, y, width, height } = await this.reach(id);
      const pitch = Math.min(width, height, 600) / 3.2;
      await this.tapAt(x + width / 2 + ((cell % 3) - 1) * pitch, y + height / 2 + (Math.floor(cell / 3) - 1) * pitch);
    }
  }

  /** As if typed in the address bar of the open tab. @param {string} link */
  async follow(link) {
    await this.page.evaluate((hash) => (location.hash = hash), link);
  }

  /** @param {string | RegExp} link */
  async isAt(link) {
    const now = () => new URL(this.page.url()).hash.slice(1);
    await until(
      () => (typeof link === "string" ? now() === link : link.test(now())),
      () => `the address has ${now()}, not ${String(link)}`,
    );
  }

  /** Leaves a picture beside the site, to look at. @param {string} name */
  async photograph(name) {
    await this.page.screenshot({ path: join(site, "../screenshots", `${name}.png`) });
  }
}

/**
 * A new browser profile and a host of its own. The test fails on any error in the console or request to another host.
 * @param {import("node:test").TestContext} test
 * @param {Device} device
 * @param {string[]} flags
 */
export async function visit(test, device, flags = []) {
  assert.ok(executablePath, "put chromium on the path, or its own path in CHROMIUM");
  const host = await serve();
  const scratch = await mkdtemp(join(tmpdir(), "fifteen-web-"));
  const browser = await chromium.launchPersistentContext(join(scratch, "profile"), {
    executablePath,
    locale: "en-GB",
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ...flags,
    ],
    ...device,
  });
  browser.setDefaultTimeout(patience);
  /** @type {string[]} */
  const errors = [];
  browser.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  browser.on("weberror", (error) => errors.push(String(error.error().stack)));
  browser.on("request", (request) => request.url().includes(new URL(host.address).host) || errors.push(request.url()));
  test.after(async () => {
    await browser.close();
    host.close();
    await rm(scratch, { recursive: true });
    assert.deepEqual(errors, []);
  });
  const open = async (link = "") => {
    const page = await browser.newPage();
    await page.goto(host.address + (link && `#${link}`), { waitUntil: "commit" });
    return new Visitor(page, device);
  };
  return { host, browser, scratch, open };
}
