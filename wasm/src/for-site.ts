// What the site imports as 'wheelwork': the package's names, and those that only its own pages need. These are no promise.
export * from './index.js';
export { headingsOf } from './tables.js';
