import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import open from 'open';
import send from 'send';
import { UsageError } from '../library/errors';
import { printLine } from './output';

const HOST = '127.0.0.1';

const addressAt = (port: number) => `http://${HOST}:${port}/`;

const servesLimitlab = (port: number) =>
  fetch(addressAt(port), { redirect: 'manual', signal: AbortSignal.timeout(5000) })
    .then(async (response) => (await response.text()).includes('<title>Limitlab</title>'))
    .catch(() => false);

/** A browser keeps drafts by address, so a busy port never gives way to another. */
async function start(site: string, port: number): Promise<{ address: string; already?: boolean }> {
  const server = createServer((request, response) =>
    send(request, request.url!.split('?')[0], { root: site }).pipe(response),
  );
  try {
    await once(server.listen(port, HOST), 'listening');
    return { address: addressAt((server.address() as AddressInfo).port) };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE') throw new UsageError(`--port ${port}: ${message}`);
    if (await servesLimitlab(port)) return { address: addressAt(port), already: true };
    throw new UsageError(
      `Port ${port} is in use by another program. Stop that, or choose another with --port. Drafts and progress stay with the port at which they were made.`,
    );
  }
}

/** Serves the built app on loopback, unless it is served there already. */
export async function serve(site: string, options: { port: number; open?: boolean }): Promise<void> {
  const { address, already } = await start(site, options.port);
  printLine(`Limitlab is ${already ? 'already running ' : ''}at ${address}`);
  // Where there is no browser to open, the address above is enough.
  if (options.open)
    await open(address).then(
      (opener) => opener.on('error', () => undefined),
      () => undefined,
    );
}
