// The built site, served by the native game and played in headless Chromium.

import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const built = (name) => fileURLToPath(new URL(`../../../../target/${name}`, import.meta.url));
export const minofall = process.env.MINOFALL ?? built("debug/minofall");
export const site = process.env.MINOFALL_SITE ?? built("site");

export const desktop = { viewport: { width: 960, height: 720 } };
export const phone = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

export function launch(...more) {
  const program = process.env.CHROMIUM ?? "chromium";
  const executablePath = execFileSync("which", [program], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", ...more] });
}

export async function serve(...more) {
  const options = ["--listen", "127.0.0.1:0", "--code", "ROOM", "--first-to", "1", "--site", site];
  const stdio = ["ignore", "pipe", "inherit"];
  const server = spawn(minofall, ["serve", "--log", "warn", ...options, ...more], { stdio });
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  const next = async (start) => {
    for (;;) {
      const { value } = await Promise.race([lines.next(), sleep(60_000, {}, { ref: false })]);
      if (value === undefined) throw new Error(`the server never said "${start}"`);
      if (value.startsWith(start)) return value.slice(start.length);
    }
  };
  const address = await next("Address: ");
  return { address, url: `http://${address}/`, next, stop: () => server.kill("SIGINT") };
}

export class Player {
  static async open(browser, device, prepare) {
    return Player.inTab(await browser.newContext({ locale: "en-GB", ...device }), prepare);
  }

  static async inTab(context, prepare) {
    const player = new Player();
    player.page = await context.newPage();
    player.page.setDefaultTimeout(60_000);
    player.errors = [];
    player.page.on("pageerror", (error) => player.errors.push(error.message));
    player.devtools = await context.newCDPSession(player.page);
    if (prepare) await player.page.addInitScript(prepare);
    return player;
  }

  async visit(url) {
    await this.page.goto(url);
    await this.page.locator("main").waitFor({ state: "detached" });
    await this.frames();
  }

  frames() {
    const frame = () => new Promise(requestAnimationFrame);
    return this.page.evaluate(frame).then(() => this.page.evaluate(frame));
  }

  // What a screen reader is told: the menu's title and its focused row.
  async status() {
    await this.frames();
    return this.page.locator("#status").textContent();
  }

  async expect(text) {
    await this.page.locator("#status", { hasText: text }).waitFor({ state: "attached" });
  }

  async keys(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  async goTo(label) {
    for (let step = 0; step < 20; step++) {
      if ((await this.status()).split("\n").at(-1).startsWith(label)) return;
      await this.keys("ArrowDown");
    }
    throw new Error(`no row ${label} on ${await this.status()}`);
  }

  async choose(...labels) {
    for (const label of labels) {
      await this.goTo(label);
      await this.keys("Enter");
    }
  }

  // One finger through these places, `wait` milliseconds apart by the browser's own stamps.
  async stroke(wait, ...places) {
    const began = Date.now();
    const send = (type, touchPoints, step) => {
      const timestamp = (began + wait * step) / 1000;
      return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    };
    for (const [step, [x, y]] of places.entries()) {
      await send(step === 0 ? "touchStart" : "touchMove", [{ x, y }], step);
      await sleep(wait);
    }
    await send("touchEnd", [], places.length);
  }

  // Plays the replay in view again with the native game.
  async exportAndVerify() {
    const download = this.page.waitForEvent("download");
    await this.choose("Export");
    const file = await (await download).path();
    return JSON.parse(execFileSync(minofall, ["verify", file], { encoding: "utf8" }));
  }
}

export function skipTheCountdown() {
  // The blank page before the game has no storage.
  if (location.protocol === "about:") return;
  localStorage["minofall/settings.toml"] ??= "player.countdown_seconds = 0";
}
