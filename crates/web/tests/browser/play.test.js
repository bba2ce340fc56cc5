import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { after, afterEach, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { desktop, launch, minofall, Player, phone, serve, skipTheCountdown } from "./rig.js";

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
  const errors = player?.errors ?? [];
  await player?.page.context().close();
  player = undefined;
  assert.deepEqual(errors, []);
});

async function loseAndWatch() {
  await player.keys("Space ".repeat(16).trim());
  await player.expect("Play again");
  // The results ignore game keys for a moment.
  await sleep(1_000);
  await player.choose("Watch replay");
}

const left = (lock) => Math.min(...lock.cells.map(([x]) => x));
const width = (lock) => new Set(lock.cells.map(([x]) => x)).size;

test("the download is under 4 MB", async () => {
  player = await Player.open(browser, desktop);
  await player.visit(server.url);
  const files = await player.page.evaluate(() =>
    performance.getEntriesByType("resource").map((entry) => entry.toJSON()),
  );
  assert.ok(files.some(({ name, transferSize }) => name.includes(".wasm") && transferSize > 0));
  const bytes = files.reduce((sum, file) => sum + file.transferSize, 0);
  assert.ok(bytes < 4_000_000, `${bytes}`);
});

test("a game by keys deals the link's seed, verifies natively, and survives a reload", async () => {
  player = await Player.open(browser, desktop, skipTheCountdown);
  await player.visit(`${server.url}?mode=sprint&seed=7`);
  await player.keys("ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space");
  await loseAndWatch();
  const game = await player.exportAndVerify();
  assert.equal(game.over, "block_out");
  assert.equal(left(game.locks[0]), 0);

  const options = { input: "0 end", encoding: "utf8" };
  const dealt = JSON.parse(execFileSync(minofall, ["simulate", "--seed", "7", "-"], options));
  const kinds = game.locks.map((lock) => lock.kind).join("");
  assert.equal(kinds.slice(0, 6), dealt.piece.kind + dealt.next);

  await player.keys("h");
  await player.expect("Moment");
  await sleep(3_000);
  await player.visit(server.url);
  await player.choose("Practice");
  await player.goTo("Puzzles (");
  await player.keys("Escape");
  await player.choose("History", "Sprint");
  assert.deepEqual(await player.exportAndVerify(), game);
});

test("a game in progress is kept when the page closes", async () => {
  player = await Player.open(browser, desktop, skipTheCountdown);
  await player.visit(`${server.url}?mode=ultra`);
  await player.keys("Space Space");
  await player.visit(server.url);
  await player.choose("History", "Ultra");
  assert.equal((await player.exportAndVerify()).pieces, 2);
});

test("a key counts from its own stamp, though the page stalls while it is down", async () => {
  player = await Player.open(browser, desktop, skipTheCountdown);
  await player.visit(`${server.url}?mode=sprint&seed=7`);
  await player.page.evaluate(() => {
    const stall = () => {
      for (const until = performance.now() + 800; performance.now() < until; );
    };
    addEventListener("keydown", stall, { once: true });
  });
  const key = { code: "ArrowLeft", key: "ArrowLeft" };
  const send = (type, at) =>
    player.devtools.send("Input.dispatchKeyEvent", { type, ...key, timestamp: at / 1000 });
  const began = Date.now();
  await Promise.all([send("rawKeyDown", began), send("keyUp", began + 60)]);
  await loseAndWatch();
  const [first] = (await player.exportAndVerify()).locks;
  // A tap moves one column. Held for 800 ms, it would have reached the wall.
  assert.equal(left(first), first.kind === "O" ? 3 : 2);
});

test("a game by buttons and gestures on a phone verifies natively", async () => {
  player = await Player.open(browser, phone, skipTheCountdown);
  await player.visit(`${server.url}?mode=sprint&seed=7`);
  const flick = () => player.stroke(16, [200, 200], [200, 250], [200, 300], [200, 350]);
  await player.stroke(16, [300, 300]);
  await player.stroke(30, [300, 300], [200, 300], [100, 300], [20, 300]);
  await flick();
  const [right, drop] = [
    [145, 720],
    [335, 640],
  ];
  for (let step = 0; step < 5; step++) await player.stroke(16, right);
  await player.stroke(16, drop);
  for (let piece = 0; piece < 16 && !(await player.status()); piece++) await flick();

  await player.expect("Play again");
  await player.stroke(16, [195, 625]);
  await player.expect("Replay");
  const [first, second] = (await player.exportAndVerify()).locks;
  assert.deepEqual([left(first), width(first) <= 2], [0, true]);
  assert.equal(left(second) + width(second), 10);
});

test("the first visit offers the lesson in the browser's language, and then works offline", async () => {
  const own = await serve();
  player = await Player.open(browser, { ...desktop, locale: "de-DE" });
  await player.visit(own.url);
  assert.match(await player.status(), /Lektion/);
  await player.page.evaluate(() => navigator.serviceWorker.ready);
  await player.keys("Escape");
  await player.choose("Einstellungen", "Sprache");
  own.stop();

  await player.devtools.send("Network.clearBrowserCache");
  await player.visit(`${own.url}?from=elsewhere`);
  assert.equal(await player.status(), "Marathon");
  await player.goTo("Settings");
});

test("a link's fumen opens in the sandbox, and is a game only once it is played on", async () => {
  player = await Player.open(browser, desktop);
  const link = `${server.url}?fumen=v115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH`;
  await player.visit(link);
  await player.visit(link);
  await player.keys("Space Escape");
  await player.choose("Main menu", "History", "Sandbox");
  assert.match((await player.exportAndVerify()).board.at(-1), /^JJJ....ZZT$/);
  await player.keys("Escape ArrowDown");
  await player.expect("Insights");
});

test("a pad works the menus, and a key starts the sound", async () => {
  player = await Player.open(browser, desktop, () => {
    localStorage["minofall/visited"] = "";
    const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
    window.pad = { index: 0, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [null, window.pad];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.peak = Math.max(window.peak ?? 0, ...this.buffer.getChannelData(0));
      start.apply(this, when);
    };
  });
  await player.visit(server.url);
  await player.page.evaluate(async () => {
    for (const lean of [1, 0]) {
      Object.assign(window.pad, { axes: [0, lean, 0, 0], timestamp: performance.now() });
      await new Promise(requestAnimationFrame);
    }
  });
  assert.equal(await player.status(), "Sprint");
  await player.keys("Enter");
  await player.page.waitForFunction(() => window.peak > 0.05);
});

test("a browser joins the room of the host that served it, and plays a match", async () => {
  const rival = spawn(minofall, ["join", server.address, "ROOM", "--bot", "3", "--name", "Rival"]);
  try {
    player = await Player.open(browser, desktop);
    await player.visit(`${server.url}?room=ROOM`);
    await player.expect("What is your name?");
    await player.keys("A n n Enter");
    await player.expect("Ready");
    await player.keys("Enter");
    await player.page.waitForFunction(() => !document.querySelector("#status").textContent);
    for (let drops = 0; drops < 2000 && !(await player.status()); drops++) {
      await player.keys("Space");
    }
    assert.match(await server.next("Won by "), /^Rival/);
    await player.choose("Watch replay");
    assert.equal((await player.exportAndVerify()).players.length, 2);
  } finally {
    rival.kill();
  }
});
