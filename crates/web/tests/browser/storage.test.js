// What a browser keeps: across tabs, from an earlier release, and on its way to and from a desktop.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { desktop, launch, minofall, Player, serve, site, skipTheCountdown } from "./rig.js";

const fixtures = fileURLToPath(new URL("../../../../tests/fixtures/", import.meta.url));
let browser;
let server;
let player;
let home;

before(async () => {
  [browser, server] = await Promise.all([launch(), serve()]);
});
after(async () => {
  server.stop();
  await browser.close();
});
beforeEach(async () => {
  home = mkdtempSync(join(tmpdir(), "minofall-"));
  player = await Player.open(browser, desktop, skipTheCountdown);
});
afterEach(async () => {
  await player.page.context().close();
  rmSync(home, { recursive: true });
  assert.deepEqual(player.errors, []);
});

function onDesktop(...command) {
  const options = { env: { ...process.env, MINOFALL_HOME: home }, encoding: "utf8" };
  return execFileSync(minofall, command, options);
}

async function backUp(tab) {
  await tab.visit(server.url);
  await tab.choose("Settings", "Your data");
  const download = tab.page.waitForEvent("download");
  await tab.choose("Make a backup");
  return (await download).path();
}

// As the native game lists them, once it has imported the tab's backup.
async function gamesOf(tab) {
  onDesktop("import", await backUp(tab));
  return JSON.parse(onDesktop("history", "--json"));
}

async function newTab(query) {
  const tab = await Player.inTab(player.page.context());
  await tab.visit(server.url + query);
  return tab;
}

async function playZen(tab, keys) {
  await tab.choose("More modes", "Zen");
  await tab.page.waitForFunction(() => !document.querySelector("#status").textContent);
  await tab.keys(keys);
}

const storedSettings = () => player.page.evaluate(() => localStorage["minofall/settings.toml"]);

test("IndexedDB keeps the history's contract", async () => {
  await player.page.route("**/tests/*", (route) => {
    const name = route.request().url().split("/").at(-1);
    const page = { contentType: "text/html", body: "" };
    route.fulfill(name === "page" ? page : { path: `${site}-tests/${name}` });
  });
  player.page.on("console", (message) => player.errors.push(message.text()));
  await player.page.goto(`${server.url}tests/page`);
  const checked = player.page.evaluate(async () => {
    const module = await import("./contract.js");
    await module.default({ module_or_path: "contract_bg.wasm" });
    await module.check_contract();
    return "kept";
  });
  // A panic leaves the promise unsettled.
  const panicked = new Promise((resolve) => player.page.once("pageerror", resolve));
  assert.equal(await Promise.race([checked, panicked]), "kept");
});

test("zen goes on from the tab that was played most", async () => {
  await player.visit(server.url);
  await playZen(player, "Space Escape");
  const second = await newTab("");
  await playZen(second, "Space Space Space Space");
  await second.page.goto("about:blank");
  await player.choose("Main menu");
  await playZen(player, "Space");
  const games = await gamesOf(player);
  const [furthest, resumed] = [4, 1].map((count) => games.findLast((it) => it.pieces === count));
  assert.equal(games.length, 3);
  assert.ok(resumed.score > furthest.score, JSON.stringify(games));
});

test("an older tab keeps and follows a newer one's settings, and lists its games", async () => {
  await player.visit(server.url);
  const newer = await newTab("");
  await newer.choose("Settings", "Handling");
  await newer.keys("ArrowRight");
  await newer.visit(`${server.url}?mode=ultra`);
  await newer.keys("Space Escape");
  await newer.page.close();

  await player.choose("Settings");
  await player.goTo("Music");
  await player.keys("ArrowLeft");
  assert.match(await storedSettings(), /das_ms = 133.*music = 55/s);
  await player.choose("Handling");
  await player.expect("Quick");
  await player.keys("Escape Escape");
  await player.choose("History", "Ultra");
});

test("a setting that cannot be read costs no other, and blocks no save", async () => {
  await player.visit(server.url);
  await player.page.evaluate(() => {
    localStorage["minofall/settings.toml"] = "handling.das_ms = 'fast'\nsound.music = 20";
  });
  await player.visit(server.url);
  await player.choose("Settings");
  await player.goTo("Music");
  await player.keys("ArrowRight");
  assert.match(await storedSettings(), /music = 25/);
});

test("a backup goes from a desktop to a browser and back with no game twice", async () => {
  await player.page.addInitScript(() => {
    navigator.storage.persist = async () => {
      localStorage.asked = "to persist";
    };
  });
  await player.visit(`${server.url}?mode=ultra`);
  await player.keys("Space Escape");
  assert.equal(await player.page.evaluate(() => localStorage.asked), "to persist");

  onDesktop("import", `${fixtures}0.1.0`);
  onDesktop("backup", join(home, "mine"));
  await player.visit(server.url);
  await player.choose("Settings", "Your data", "Import games");
  for (let time = 0; time < 2; time++) {
    const picker = player.page.waitForEvent("filechooser");
    await player.choose("Choose files");
    await (await picker).setFiles(join(home, "mine"));
    await sleep(1_000);
  }
  assert.match(onDesktop("import", await backUp(player)), /1 game added, 6 already here/);
});

test("other games' replays come in by the picker, as a folder and by a drop", async () => {
  const samples = fileURLToPath(new URL("../../../importer/tests/samples", import.meta.url));
  await player.visit(server.url);
  await player.choose("History", "Import games");
  const picker = player.page.waitForEvent("filechooser");
  await player.choose("Choose files");
  await (await picker).setFiles(join(samples, "match.ttrm"));
  await player.expect("Which one is you?");
  await player.choose("player-b");
  await player.expect("Replay");

  await player.keys("Escape");
  const folderPicker = player.page.waitForEvent("filechooser");
  await player.choose("Choose a folder");
  await (await folderPicker).setFiles(samples);
  await player.expect("History");

  // A folder that holds one new game, and a file of no use.
  const sprint = readFileSync(join(samples, "sprint.ttr"), "utf8");
  const folder = join(home, "downloads", "older");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "a.ttr"), sprint.replace("2026-02", "2025-12").replace("111", "112"));
  writeFileSync(join(folder, "notes.txt"), "plain text");
  const data = { items: [], files: [join(home, "downloads")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await player.devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
  await player.expect("Replay");

  const games = (await gamesOf(player)).map((game) => `${game.rules} ${game.name}`);
  const expected = ["TETR.IO player-a", "Jstris Practice Player", "TETR.IO player-a"];
  assert.deepEqual(games, [...expected, "TETR.IO League player-b"]);
});

test("all that 0.3.0 stored opens whole", async () => {
  const stored = JSON.parse(readFileSync(`${fixtures}0.3.0/browser.json`, "utf8"));
  await player.page.route("**/blank", (route) => route.fulfill({ contentType: "text/html" }));
  await player.page.goto(`${server.url}blank`);
  await player.page.evaluate(async ({ local, database }) => {
    Object.assign(localStorage, local);
    const request = indexedDB.open("minofall", 1);
    request.onupgradeneeded = () => {
      for (const [name, entries] of Object.entries(database)) {
        const store = request.result.createObjectStore(name);
        const bytes = (base64) => Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
        for (const [key, it] of entries) store.put(name.endsWith("replays") ? bytes(it) : it, key);
      }
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
  }, stored);

  await player.visit(server.url);
  await playZen(player, "Space");
  assert.match(onDesktop("import", await backUp(player)), /5 games added, 3 puzzles added, 1 file/);
  const games = JSON.parse(onDesktop("history", "--json"));
  const [, longer, startedOver, waiting, resumed] = games;
  assert.deepEqual([games[0].ranked, waiting.mode], [true, "ultra"]);
  assert.ok(startedOver.score < resumed.score && resumed.score < longer.score);
  for (const { id, score } of games) {
    onDesktop("export", `${id}`, join(home, "game"));
    assert.equal(JSON.parse(onDesktop("verify", join(home, "game"))).score, score);
  }
  assert.match(readFileSync(join(home, "settings.toml"), "utf8"), /das_ms = 133/);
});
