// The browser's own controls and links: Back, reloading, full screen and `?rules=`.

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { desktop, launch, Player, serve, skipTheCountdown } from "./rig.js";

let browser;
let server;
let player;

before(async () => {
  [browser, server] = await Promise.all([launch(), serve()]);
});
after(async () => {
  server.stop();
  await browser.close();
});
afterEach(async () => {
  const { errors } = player;
  await player.page.context().close();
  assert.deepEqual(errors, []);
});

async function open(query = "") {
  player = await Player.open(browser, desktop, skipTheCountdown);
  await player.visit(server.url + query);
}

async function back() {
  // The page follows a screen that has just opened or closed with a step of its own.
  await sleep(500);
  // A call that leaves the page would never return, so the step is taken just after it.
  await player.page.evaluate(() => void setTimeout(() => history.back(), 50));
  await sleep(200);
}

test("Back goes back one screen or pauses, and leaves only from the title", async () => {
  await open();
  await player.choose("Settings", "Handling");
  await back();
  await player.expect("Settings");
  await back();
  await player.frames();
  await player.choose("Marathon");
  await back();
  await player.expect("Resume");
  await player.choose("Main menu");
  await player.expect("Marathon");
  await back();
  await sleep(500);
  const { currentIndex, entries } = await player.devtools.send("Page.getNavigationHistory");
  assert.equal(entries[currentIndex].url, "about:blank");
});

test("Ctrl+R is left to the browser, and does not restart the game", async () => {
  await open("?mode=sprint");
  await player.keys("Escape");
  await player.page.evaluate(() =>
    addEventListener("keydown", (event) => {
      window.wasPrevented = event.defaultPrevented;
    }),
  );
  await player.keys("Control+r");
  assert.match(await player.status(), /Resume/);
  await player.keys("Escape Control+r");
  assert.equal(await player.page.evaluate(() => window.wasPrevented), false);
});

test("leaving full screen through the browser pauses, and turns the switch off", async () => {
  await open("?mode=marathon");
  await player.keys("F11");
  await player.page.waitForFunction(() => document.fullscreenElement !== null);
  await player.page.evaluate(() => document.exitFullscreen());
  await player.expect("Resume");
  await player.choose("Settings", "Screen");
  await player.goTo("Full screen");
  assert.match(await player.status(), /Off$/);
});

test("a link's rules apply with no mode, and a saved rule set can be deleted", async () => {
  await open("?rules=2009");
  await player.choose("Game options");
  await player.expect("2009");
  await player.choose("Custom rules", "Save as");
  await player.keys("m i n e Enter Escape");
  const stored = () => player.page.evaluate(() => "minofall/rules/mine.toml" in localStorage);
  assert.equal(await stored(), true);
  await player.choose("Delete these rules", "Delete them for good");
  await player.frames();
  assert.equal(await stored(), false);
});
