// Exits with 0 if the named folder's node_modules holds the locked packages, by npm's own record of what it installed.
import { existsSync, readFileSync } from 'node:fs';

type Packages = Record<string, { version?: string; optional?: boolean }>;

function packagesIn(file: string): Packages {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

process.chdir(process.argv[2] ?? '.');
const installed = packagesIn('node_modules/.package-lock.json');
const { '': _project, ...locked } = packagesIn('package-lock.json');
const complete = Object.entries(locked).every(([path, { version, optional }]) =>
  installed[path] ? installed[path].version === version : optional,
);
process.exit(complete ? 0 : 1);
