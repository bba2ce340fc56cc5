// How long searching, and a long history, keep the page's one thread from keys and frames.
// Run it with `npm run bench`.

import { setTimeout as sleep } from "node:timers/promises";
import { desktop, launch, Player, serve } from "./rig.js";

function timeTheSlices() {
  localStorage["minofall/settings.toml"] ??= `
    player.countdown_seconds = 0
    versus.first_to = 9
    versus.player_2 = { who = "bot", level = 10 }`;
  window.slices = [];
  // A slice runs after the game's own listener, and before any that is added later.
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(listener) {
      set.call(this, (message) => {
        this.began = performance.now();
        listener(message);
      });
      this.ended ??= () => window.slices.push([this.began, performance.now()]);
      this.addEventListener("message", this.ended);
    },
  });
}

async function report(name, player) {
  const slices = await player.page.evaluate(() => window.slices.splice(0));
  const lengths = slices.map(([began, ended]) => ended - began).sort((a, b) => a - b);
  const at = (share) => lengths[Math.floor(share * (lengths.length - 1))].toFixed(1);
  const seconds = ((slices.at(-1)[1] - slices[0][0]) / 1000).toFixed(1);
  console.log(
    `${name}: ${slices.length} slices in ${seconds} s; median ${at(0.5)} ms, 99th percentile ${at(0.99)}, worst ${at(1)}`,
  );
}

// All in one table, which is the hardest case for counting and ranking.
async function storeGames(count) {
  const request = indexedDB.open("minofall");
  await new Promise((resolve) => request.addEventListener("success", resolve));
  const transaction = request.result.transaction("games", "readwrite");
  const table = { mode: "sprint", goal: "40 lines", rules: "modern", variant: "", start_level: 1 };
  const counts = { score: 5000, lines: 40, level: 1, pieces: 100, keys: 350, attack: 20 };
  const game = { table, name: "Player", seed: 1, finesse_faults: 9, outcome: "finished" };
  for (let id = 1; id <= count; id++) {
    const time = 60_000_000 + ((id * 7919) % 9_999_991);
    const record = { ...game, ...counts, rank: -time, time_us: time };
    transaction.objectStore("games").put(JSON.stringify({ id, date: "2027-01-01", record }), id);
  }
  await new Promise((resolve) => transaction.addEventListener("complete", resolve));
}

// The best of three, each after its own preparation.
async function time(name, prepare, act) {
  const times = [];
  while (times.length < 3) {
    await prepare();
    const began = performance.now();
    await act();
    times.push(performance.now() - began);
  }
  console.log(`${name}: ${Math.min(...times).toFixed(0)} ms`);
}

const [browser, server] = await Promise.all([launch(), serve()]);
const player = await Player.open(browser, desktop, timeTheSlices);
const began = performance.now();
await player.visit(server.url);
console.log(`First visit: ${(performance.now() - began).toFixed(0)} ms`);

await player.choose("Versus", "Start");
await sleep(10_000);
await report("A match against level 10", player);

await player.visit(`${server.url}?mode=zen&seed=7`);
for (let piece = 0; piece < 10; piece++) {
  await player.keys("h");
  await sleep(700);
  await player.keys(`${(piece % 2 ? "ArrowLeft " : "ArrowRight ").repeat(piece % 5)}Space`);
}
await report("Ten hints", player);

await player.visit(server.url);
await player.choose("Practice", "Perfect clears");
await sleep(2_000);
await player.keys("Space");
await sleep(2_000);
await report("A perfect-clear drill", player);

for (const count of [1, 10_000, 100_000]) {
  const [leave, visit] = [() => player.page.goto("about:blank"), () => player.visit(server.url)];
  await visit();
  await player.page.evaluate(storeGames, count);
  // They are stored as 0.3.0 had them, so the next visit moves them. Nothing is timed until then.
  await visit();
  await player.choose("History");
  await player.goTo("Page");
  const pages = Math.ceil(count / 9);
  await player.page.waitForFunction(
    (least) => Number(document.querySelector("#status").textContent.split(" ").at(-1)) >= least,
    pages,
    { timeout: 150_000 },
  );
  await time(`A visit with ${count} games stored`, leave, visit);
  for (const screen of ["High scores", "History"]) {
    const reach = () => visit().then(() => player.goTo(screen));
    await time(`  ${screen}`, reach, () => player.keys("Enter").then(() => player.frames()));
  }
}

server.stop();
await browser.close();
