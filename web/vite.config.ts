import { defineConfig, mergeConfig, type UserConfig } from 'vite';
import { budget } from './plugins/budget.ts';
import { generatedFiles } from './plugins/generated.ts';
import { icons } from './plugins/icons.ts';
import { offline } from './plugins/offline.ts';
import { policy } from './plugins/policy.ts';
import { singleFile } from './plugins/single-file.ts';

const common: UserConfig = {
  // Relative addresses let the site work from any sub-path.
  base: './',
  server: { host: '127.0.0.1' },
  // The module's loader imports this only when it runs under Node.
  worker: { rolldownOptions: { external: ['module'] } },
  build: { emptyOutDir: true, modulePreload: { polyfill: false } },
};

const SINGLE_FILE_FOLDER = '../dist/single-file';

/** Small files pack badly. What the page starts with is one file, and so is what most pictures use. */
const CHUNKS = [
  { name: 'index', tags: ['$initial' as const] },
  { name: 'shapes', test: /(picture.board.(scene|shapes|SvgShapes)|StillStage|optimistic-text)\./ },
];

const site: UserConfig = {
  publicDir: SINGLE_FILE_FOLDER,
  plugins: [icons, policy, budget, generatedFiles, offline],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/site',
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
};

/** Built first, so that the site can hold it and keep it for use offline. */
const oneFile: UserConfig = {
  plugins: [singleFile],
  // A page opened from a disk may start only a classic worker, and only from its own text.
  worker: {
    format: 'iife',
    rolldownOptions: { transform: { define: { 'import.meta': '{ url: "file:///" }' } } },
  },
  resolve: {
    alias: [{ find: /\?worker$/, replacement: '?worker&inline' }],
  },
  build: { outDir: SINGLE_FILE_FOLDER },
};

export default defineConfig(({ mode }) =>
  mergeConfig(common, mode === 'single-file' ? oneFile : site),
);
