import { once } from 'node:events';
import { createServer } from 'node:http';
import send from 'send';

/** Serves a folder on a free loopback port, under `prefix`. */
export async function serveSite(folder, prefix = '/') {
  const server = createServer((request, response) => {
    if (!request.url.startsWith(prefix)) return response.writeHead(404).end();
    return send(request, request.url.slice(prefix.length - 1).split('?')[0], { root: folder }).pipe(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}${prefix}`, close };
}
