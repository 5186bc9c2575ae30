/** A smoke test of each game in Firefox and WebKitGTK, which Playwright cannot drive as they come, so by WebDriver. */

import { expect, test } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { Site } from '../e2e/site';

const BROWSERS = {
  Firefox: { driver: 'geckodriver', wishes: { 'moz:firefoxOptions': { args: ['-headless'] } } },
  WebKitGTK: { driver: 'WebKitWebDriver', wishes: {} },
};

/** What a person presses to get on with any game, the most wanted first. */
const ONWARD = [
  'dialog[open] .primary',
  'main[data-state=yours] .primary:enabled',
  'button[title*=int]:enabled',
];

async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function command(address: string, body?: object, method = body ? 'POST' : 'GET') {
  const response = await fetch(address, {
    method,
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

for (const [name, { driver, wishes }] of Object.entries(BROWSERS))
  test(`each game is played in ${name}`, async () => {
    const [site, port] = [new Site(), await freePort()];
    await site.start();
    const child = spawn(driver, [`--port=${port}`], { stdio: 'ignore' });
    const root = `http://127.0.0.1:${port}`;
    await expect(() => command(`${root}/status`)).toPass({ timeout: 20_000 });
    const { sessionId, capabilities } = await command(`${root}/session`, {
      capabilities: { alwaysMatch: wishes },
    });
    const session = `${root}/session/${sessionId}`;
    const run = (script: string, ...args: unknown[]) => command(`${session}/execute/sync`, { script, args });
    const read = (selector: string, what: string) =>
      run(`return document.querySelector(arguments[0])?.${what}`, selector);
    const entry = async () => Number(await read('main', 'dataset.entry'));
    const press = async (selector: string) => {
      const [element] = Object.values(
        await command(`${session}/element`, { using: 'css selector', value: selector }),
      );
      await command(`${session}/element/${element}/click`, {});
    };
    const soon = { timeout: 120_000, intervals: [600] };

    try {
      for (const title of ['War of the Hominids', 'One Hour Fantasy', 'Wooden Wars']) {
        await command(`${session}/url`, { url: site.url });
        await expect(() => press(`[aria-label="Play ${title}"]`)).toPass(soon);
        // By then the computer has had a go of its own.
        await expect(async () => {
          const next = await run('return arguments[0].find((it) => document.querySelector(it))', ONWARD);
          if (next) await press(next);
          expect(await read('[role=log]', 'textContent')).toContain('Turn 2');
          expect(await read('main', 'dataset.state')).toBe('yours');
        }).toPass(soon);
        writeFileSync(
          test.info().outputPath(`${title}.png`),
          await command(`${session}/screenshot`),
          'base64',
        );
        const reached = await entry();
        const isKept = !(await read('body', 'textContent')).includes('This window keeps no games');
        console.log(
          `${name} ${capabilities.browserVersion}: ${title} reached entry ${reached}, ${isKept ? 'stored' : 'in memory'}`,
        );
        if (!isKept) continue;
        await command(`${session}/refresh`, {});
        await expect.poll(entry, soon).toBe(reached);
      }
    } finally {
      writeFileSync(test.info().outputPath('last.png'), await command(`${session}/screenshot`), 'base64');
      await command(session, undefined, 'DELETE');
      child.kill();
      await site.stop();
    }
  });
