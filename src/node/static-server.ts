// Serves one folder's files, and nothing else, on this machine alone.
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { extname, join, relative, sep } from 'node:path';

export const HOST = '127.0.0.1';

const TYPES: Readonly<Partial<Record<string, string>>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
};
const PLAIN_TEXT = 'text/plain; charset=utf-8';

/** All are read at the start, so that no request ever names a path on the disk. */
function filesByAddress(folder: string): Map<string, Buffer> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(
    files.map((file) => [`/${relative(folder, file).replaceAll(sep, '/')}`, readFileSync(file)]),
  );
}

/** Resolves once it is listening. Port 0 takes any that is free. */
export function serveFolder(folder: string, port: number): Promise<Server> {
  const files = filesByAddress(folder);
  const server = createServer(({ method, url = '' }, response) => {
    const send = (status: number, type: string, body: string | Buffer): void => {
      const headers = {
        'Content-Type': type,
        'Cache-Control': 'no-cache',
        'X-Content-Type-Options': 'nosniff',
        Allow: 'GET, HEAD',
      };
      response.writeHead(status, headers).end(body);
    };
    const address = url.split('?')[0].replace(/^\/$/, '/index.html');
    const file = files.get(address);
    if (method !== 'GET' && method !== 'HEAD') send(405, PLAIN_TEXT, 'Method not allowed\n');
    else if (file) send(200, TYPES[extname(address)] ?? PLAIN_TEXT, file);
    else send(404, PLAIN_TEXT, 'Not found\n');
  });
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, HOST, () => {
      resolve(server);
    });
  });
}
