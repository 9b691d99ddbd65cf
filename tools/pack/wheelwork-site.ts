#!/usr/bin/env node
// Serves the built site. It runs from wasm/dist.
import { createServer, STATUS_CODES } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import serveStatic from 'serve-static';

const SITE = join(import.meta.dirname, '../../site/dist');
const USAGE = `usage: wheelwork-site [--port N] [--host ADDRESS]
Serves Wheelwork's pages, which are the static files in ${SITE}
  --port N         4173 by default; 0 takes any free port
  --host ADDRESS   127.0.0.1 by default; 0.0.0.0 lets other computers in`;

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

function serve(host: string, port: number): void {
  // npm packs every file with one fixed date, so dates cannot tell a browser that a page has changed.
  const sendFile = serveStatic(SITE, { fallthrough: false, etag: false, lastModified: false });
  const server = createServer((request, response) => {
    // A page elsewhere may load the element, as the tag that Share offers does. The files are all public.
    response.setHeader('access-control-allow-origin', '*');
    sendFile(request, response, (error) => {
      const status = error?.status ?? 500;
      response.writeHead(status, { 'content-type': 'text/plain' }).end(`${STATUS_CODES[status]}\n`);
    });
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
