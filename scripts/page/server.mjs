import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/**
 * Serves a folder on loopback, read afresh for each request.
 * @param {string} folder
 * @param {{port?: number, base?: string}} options `port` is a wish: if it is taken, any free one is used
 */
export async function serve(folder, { port = 0, base = '/' } = {}) {
  const send = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    send(request, response);
  });
  /** @param {number} number */
  const listen = (number) => once(server.listen(number, '127.0.0.1'), 'listening');
  await listen(port).catch(() => listen(0));
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
