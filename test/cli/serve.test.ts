import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { builtInto } from './command';

const SITE = '.cache/site-under-test';
const COMMAND = builtInto(SITE);

const start = (port) => spawn(process.execPath, [COMMAND, '--port', String(port)]);

async function outcomeOf(child) {
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { status, stdout, stderr };
}

let server, port;
beforeAll(async () => {
  copyFileSync('index.html', `${SITE}/index.html`);
  server = start(0);
  port = /127\.0\.0\.1:(\d+)/.exec(String(await once(server.stdout, 'data')))[1];
});
afterAll(() => server.kill());

async function ask(path, headers = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
  return [response.statusCode, await text(response)];
}

it.each([
  ['/', { range: 'bytes=5-2' }, 416],
  ['/', { range: 'bytes=99999999-' }, 416],
  ['/', { range: 'pages' }, 200],
  ['/', { range: 'bytes=0-1' }, 206],
  ['/%E0%A4%A', {}, 400],
  ['/index.html%00', {}, 400],
  ['/../../package.json', {}, 403],
  ['/absent.js', {}, 404],
  [`/${'long'.repeat(500)}`, {}, 404],
])('answers bad request %#, and goes on serving', async (path, headers, status) => {
  expect((await ask(path, headers))[0]).toBe(status);
  expect(await ask('/?embed')).toEqual([200, readFileSync('index.html', 'utf8')]);
});

it('sends a second start to the address of the first', async () => {
  expect(await outcomeOf(start(port))).toEqual({
    status: 0,
    stdout: `Limitlab is already running at http://127.0.0.1:${port}/\n`,
    stderr: '',
  });
});

it('refuses a port that another program holds', async () => {
  const other = createServer((_, response) => response.end('<title>Notes</title>'));
  onTestFinished(() => void other.close());
  await once(other.listen(0, '127.0.0.1'), 'listening');
  expect(await outcomeOf(start(other.address().port))).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/in use by another program.*--port/),
  });
});
