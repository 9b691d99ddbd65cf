import type { Plugin } from 'vite';

/** On import, uPlot gives `navigator.language` to Intl, which throws at a tag such as "C". The pages are in English. */
export const plotsInEnglish: Plugin = {
  name: 'plots-in-english',
  transform: {
    filter: { id: /node_modules\/uplot\/.*\.js$/ },
    handler: (code) => code.replace('nav.language', "'en'"),
  },
};
