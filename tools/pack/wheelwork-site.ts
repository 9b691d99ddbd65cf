#!/usr/bin/env node
// Serves the built site. It runs from wasm/dist.
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { extname, join, relative, sep } from 'node:path';
import { parseArgs } from 'node:util';

const SITE = join(import.meta.dirname, '../../site/dist');
const USAGE = `usage: wheelwork-site [--port N] [--host ADDRESS]
Serves Wheelwork's pages, which are the static files in ${SITE}
  --port N         4173 by default; 0 takes any free port
  --host ADDRESS   127.0.0.1 by default; 0.0.0.0 lets other computers in`;

const MEDIA_TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.md': 'text/plain; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webp': 'image/webp',
};

function quit(message: string, status: number): never {
  console.error(`wheelwork-site: ${message}`);
  process.exit(status);
}

function readOptions(): { host: string; port: number; help: boolean } {
  try {
    const { values } = parseArgs({
      options: { host: { type: 'string' }, port: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
    });
    const { host = '127.0.0.1', port = '4173', help = false } = values;
    if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`--port: "${port}" is not from 0 to 65535.`);
    if (host === '') throw new Error('--host: it is empty.');
    return { host, port: Number(port), help };
  } catch (error) {
    return quit(`${(error as Error).message}\n${USAGE}`, 2);
  }
}

/** By address. A request only ever picks from this list, so it cannot name a file outside the folder. */
function listFiles(): Map<string, string> {
  const files = readdirSync(SITE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(files.map((file) => [encodeURI(`/${relative(SITE, file).replaceAll(sep, '/')}`), file]));
}

async function answer(files: Map<string, string>, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const address = request.url ?? '/';
  const [path = ''] = address.split('?');
  const file = files.get(path.endsWith('/') ? `${path}index.html` : path);
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { allow: 'GET, HEAD' }).end();
  } else if (file) {
    const body = await readFile(file);
    const type = MEDIA_TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'content-length': body.length }).end(body);
  } else if (files.has(`${path}/index.html`)) {
    // A page's relative links need the slash.
    response.writeHead(302, { location: `${path}/${address.slice(path.length)}` }).end();
  } else {
    response.writeHead(404, { 'content-type': 'text/plain' }).end('There is no such page.\n');
  }
}

function serve(host: string, port: number): void {
  const files = listFiles();
  const server = createServer((request, response) => {
    answer(files, request, response).catch(() => response.writeHead(500).end());
  });
  // It takes no other port by itself, since a browser keeps the workbench's drafts by port.
  server.on('error', (error: NodeJS.ErrnoException) =>
    quit(error.code === 'EADDRINUSE' ? `port ${port} is in use. Choose another with --port.` : error.message, 1),
  );
  server.listen(port, host, () => {
    const bound = server.address() as AddressInfo;
    console.log(
      `Wheelwork is at http://${isIPv6(bound.address) ? `[${bound.address}]` : bound.address}:${bound.port}/`,
    );
  });
}

const { host, port, help } = readOptions();
if (help) console.log(USAGE);
else serve(host, port);
