import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeBrowser, launchBrowser } from '../support/browser.ts';
import { Player } from '../support/player.ts';
import { startServer } from '../support/server.ts';
import { button, DESKTOP, joinRoom, newVisitor } from './pages.ts';

describeBrowser('nothing typed is lost', () => {
  let server;
  let browser;
  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.stop();
  });

  test('to a deal, a reload, a slow link or a tab that is not open', async ({ onTestFinished }) => {
    const [host, other] = await Promise.all(
      ['Host', 'Other'].map((name) => new Player(name).connect(server.url)),
    );
    onTestFinished(() => [host, other].forEach((player) => void player.close()));
    await host.create('secrets-shall-hang');
    await other.join(host.view.code);
    const ana = await newVisitor(browser, 'Ana', { viewport: DESKTOP });
    const { page } = ana;
    let held = /^$/;
    await page.routeWebSocket(/socket/, (socket) => {
      const real = socket.connectToServer();
      socket.onMessage((text) => held.test(String(text)) || real.send(text));
    });
    await joinRoom(ana, `${server.url}/#/join/${host.view.code}`);
    const [message, notepad] = [
      page.getByLabel('Message', { exact: true }),
      page.locator('.notepad textarea'),
    ];

    await message.fill('half a thou');
    await host.until(() => host.offer('start'));
    await host.take('start');
    await page.locator('[data-status="playing"] .prompt').waitFor();
    await page.keyboard.type('ght');
    expect(await message.inputValue()).toBe('half a thought');

    await button(ana, 'Notepad').click();
    held = /"type":"note"/;
    await notepad.fill('Host has an E');
    held = /^$/;
    await page.reload();
    await button(ana, 'Notepad').click();
    await page.getByText('Saved', { exact: true }).waitFor();
    expect(await notepad.inputValue()).toBe('Host has an E');

    held = /"action":"history"/;
    await page.reload();
    await button(ana, 'Notepad').click();
    await notepad.press('x');
    expect(await notepad.inputValue()).toBe('');
    held = /^$/;
    await expect.poll(() => notepad.inputValue()).toBe('Host has an E');

    await host.take('whisper', { target: 2, text: 'Psst' });
    await page.locator('.tabs .unread').waitFor();
    expect([...ana.problems, ...server.errors]).toEqual([]);
  });
});
