// A friend from one link: through a real Caddy with TLS, as docs/hosting.md sets it up.

import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { launch, minofall, Player, phone, serve } from "./rig.js";

// Small pages are quick to draw in software, so that two of them keep up with a match.
const secure = {
  viewport: { width: 640, height: 480 },
  ignoreHTTPSErrors: true,
  permissions: ["clipboard-read", "clipboard-write"],
};
const folder = mkdtempSync(join(tmpdir(), "minofall-"));
const authority = join(folder, "caddy/pki/authorities/local/root.crt");

let browser;
let server;
let caddy;
let front;
let players = [];

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  return port;
}

function statusOf(url) {
  return new Promise((resolve) => {
    const ca = existsSync(authority) ? readFileSync(authority) : undefined;
    get(url, { ca }, (answer) => resolve(answer.resume().statusCode)).on("error", () => resolve(0));
  });
}

// The shipped Caddyfile, with a local name and a certificate from Caddy's own authority.
async function startCaddy() {
  const name = `localhost:${await freePort()}`;
  const shipped = new URL("../../../../packaging/server/Caddyfile", import.meta.url);
  const site = readFileSync(shipped, "utf8")
    .replace("play.example.org {", `${name} {\ntls internal`)
    .replace("127.0.0.1:47411", server.address);
  const options =
    "admin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1";
  writeFileSync(join(folder, "Caddyfile"), `{\n${options}\n}\n${site}`);
  const env = { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  caddy = spawn("caddy", ["run"], { cwd: folder, env, stdio: "ignore" });
  front = `https://${name}/games/fall/`;
  for (let tries = 0; (await statusOf(`${front}healthz`)) !== 200; tries++) {
    assert.ok(tries < 300, "Caddy never answered");
    await sleep(100);
  }
}

async function open(device, url) {
  const player = await Player.open(browser, device);
  players.push(player);
  await player.visit(url);
  return player;
}

async function giveName(player, name) {
  await player.expect("What is your name?");
  await player.page.keyboard.type(`${name}\n`);
}

const untilPlaying = (player) =>
  player.page.waitForFunction(() => !document.querySelector("#status").textContent);

async function topOut(player) {
  for (let drops = 0; drops < 40 && !(await player.status()); drops++) await player.keys("Space");
}

before(async () => {
  const database = join(folder, "server.sqlite");
  server = await serve("--public", "--trusted-proxy", "127.0.0.1", "--database", database);
  // A name that is not localhost makes a page insecure, as on a home network.
  const rules = "--host-resolver-rules=MAP den.test 127.0.0.1";
  browser = await launch(rules, "--no-proxy-server", "--ignore-certificate-errors");
  await startCaddy();
});
after(async () => {
  server.stop();
  caddy.kill();
  await Promise.all([browser.close(), once(caddy, "exit")]);
  rmSync(folder, { recursive: true, force: true });
});
afterEach(async () => {
  const errors = players.flatMap((player) => player.errors);
  await Promise.all(players.map((player) => player.page.context().close()));
  players = [];
  assert.deepEqual(errors, []);
});

test("the server names its site, and keeps its figures from the proxy", async () => {
  assert.equal(await server.next("Site: "), server.url);
  assert.equal((await fetch(`${server.url}metrics`)).status, 200);
  assert.equal(await statusOf(new URL("/metrics", front)), 404);
  assert.match(
    await (await fetch(`${server.url}licences.txt`)).text(),
    /The Inter Project Authors/,
  );
});

test("the desktop refuses a certificate that no authority of its own has signed", async () => {
  const joining = promisify(execFile)(minofall, ["join", `${front}?room=ROOM`, "--record"]);
  await assert.rejects(joining, ({ stderr }) => /certificate/.test(stderr));
});

test("two browsers and a desktop meet by a link, one reloads, and all agree", async () => {
  const ann = await open(secure, front);
  await ann.keys("Escape");
  await ann.choose("Online", "Create a room");
  await giveName(ann, "Ann");
  await ann.expect("Ready");
  await ann.choose("Rules and bots");
  await ann.goTo("First to");
  await ann.keys("ArrowLeft Escape");
  await ann.choose("Copy the link", "Link and QR code");
  const link = await ann.page.evaluate(() => navigator.clipboard.readText());
  assert.match(link, new RegExp(`^${front}\\?room=\\w{6}$`));
  await ann.expect("Link and QR code\nCopy");
  await ann.page.screenshot({ path: join(folder, "qr.png") });
  const scan = ["--quiet", "--raw", "--nodbus", join(folder, "qr.png")];
  assert.equal(execFileSync("zbarimg", scan, { encoding: "utf8" }).trim(), link);
  await ann.keys("Escape");

  const bo = await open(secure, link);
  await giveName(bo, "Bo");
  await bo.expect("Ready");
  const env = { ...process.env, SSL_CERT_FILE: authority };
  const options = ["--bot", "2", "--name", "Desktop", "--players", "3"];
  const desktop = promisify(execFile)(minofall, ["join", link, ...options], { env });
  try {
    await ann.choose("People");
    for (let tries = 0; !(await ann.status()).includes("Desktop"); tries++) {
      assert.ok(tries < 500, "the desktop never came");
      await ann.keys("ArrowRight");
    }
    await ann.keys("Escape");
    for (const player of [ann, bo]) await player.choose("Ready");
    await Promise.all([ann, bo].map(untilPlaying));
    await sleep(3_500);
    await bo.keys("Space Space");
    await sleep(500);

    await bo.page.reload();
    await bo.page.locator("main").waitFor({ state: "detached" });
    await sleep(1_500);
    await topOut(bo);
    await topOut(ann);
    assert.equal(await server.next("Won by "), "Desktop: Ann 0, Bo 0, Desktop 1");
    const result = JSON.parse((await desktop).stdout);
    assert.ok(result.players.every((player) => player.retirement === null));
    assert.ok(result.rounds[0].boards[1].pieces > 6, "Bo never played on");
    for (const player of [ann, bo]) {
      await player.expect("Rematch");
      await player.choose("Watch replay");
      assert.deepEqual(await player.exportAndVerify(), result);
    }
  } finally {
    desktop.child.kill();
  }
});

test("a phone with no clipboard selects the link, and keeps its room while it is away", async () => {
  const home = server.url.replace("127.0.0.1", "den.test");
  const ann = await open(phone, `${home}?room=ROOM`);
  const box = ann.page.locator("dialog input");
  await box.fill("Ann");
  await box.press("Enter");
  await ann.expect("Ready");
  await ann.choose("Copy the link");
  await box.waitFor();
  const selected = (field) => field.value.slice(field.selectionStart, field.selectionEnd);
  assert.equal(await box.evaluate(selected), `${home}?room=ROOM`);
  await box.press("Enter");
  await ann.choose("Only watch");
  await ann.expect("Only watch: On");

  // A phone stops a page that is out of sight, and the server drops its silent connection.
  await ann.devtools.send("Debugger.enable");
  await ann.devtools.send("Debugger.pause");
  await sleep(25_000);
  await ann.devtools.send("Debugger.resume");
  await sleep(1_500);
  await ann.expect("Room\n");
  await ann.goTo("Only watch: On");
  await ann.keys("Enter");
  await ann.expect("Only watch: Off");
});
