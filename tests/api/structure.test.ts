// The shape that docs/architecture.md describes.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PUZZLES, ROOT } from './support.ts';

/** A file may use its own layer and those before it. */
const LAYERS = [
  'core/text',
  'core/grid',
  'core/crack',
  'core/puzzle/',
  'core/judge',
  'core/format',
  'core/puzzles',
  'core/catalog',
  'core/api',
  'wasm/generated',
  'wasm/api',
  'wasm/judge',
  'wasm/run',
  'wasm/cli',
  'web/src/numbers',
  'web/src/lines',
  'web/src/wording',
  'web/src/engine',
  'web/src/document',
  'web/src/session',
  'web/src/offline',
  'web/src/controls',
  'web/src/picture',
  'web/src/modes',
  'web/src/shell',
  'web/src/puzzles',
  'web/src/main',
];

/** Every source of ours, with the files that it uses. */
const files = ['core', 'wasm', 'web']
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)),
  )
  .filter((file) => /\.([ch]pp|tsx?|js|css)$/.test(file) && !/generated|node_modules/.test(file))
  .map((file) => {
    const text = readFileSync(join(ROOT, file), 'utf8');
    return { file, text, uses: filesUsedBy(file, text) };
  });

/** Type-only and dynamic imports count too. A query such as `?worker` is dropped. */
function filesUsedBy(file, text) {
  const included = [...text.matchAll(/#include "(.+)"/g)].map(([, path]) => join('core', path));
  const imported = [...text.matchAll(/(?:from |import ?\(?)'(\.[^'?]+)/g)].map(([, path]) =>
    join(dirname(file), path),
  );
  return [...included, ...imported];
}

const layerOf = (file) => LAYERS.findIndex((layer) => file.startsWith(layer));
const puzzleOf = (file) => /puzzles\/([^/]+)\//.exec(file)?.[1];
const isCatalog = (file) => /\/catalog\.\w+$/.test(file);

/** The build's scripts and the bindings belong to no layer. */
const sources = files.filter(({ file }) => /^(core|web\/src)\//.test(file) || layerOf(file) >= 0);

/** Each circle as the path that closes it, such as "a > b > a". */
function circlesIn(usesOf) {
  const circles = [];
  const visited = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) {
      circles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    } else if (!visited.has(file)) {
      visited.add(file);
      for (const used of usesOf.get(file) ?? []) {
        visit(used, [...path, file]);
      }
    }
  };
  for (const file of usesOf.keys()) {
    visit(file, []);
  }
  return circles;
}

test('no file uses itself, directly or through others', () => {
  expect(circlesIn(new Map(files.map(({ file, uses }) => [file, uses])))).toEqual([]);
});

test('a circle is found through type-only, dynamic and worker imports', () => {
  const texts = {
    'a.ts': "import type { B } from './b.ts';",
    'b.ts': "const load = () => import('./c.ts');",
    'c.ts': "import A from './a.ts?worker';",
  };
  const uses = Object.entries(texts).map(([file, text]) => [file, filesUsedBy(file, text)]);
  expect(circlesIn(new Map(uses))).toEqual(['a.ts > b.ts > c.ts > a.ts']);
});

test('only the shell imports Workspace, so each mode sees no more than its context', () => {
  const users = files
    .filter(({ uses }) => uses.includes('web/src/shell/state/workspace.ts'))
    .map(({ file }) => file);
  expect(users).toContain('web/src/shell/state/session.ts');
  expect(users.filter((file) => !file.startsWith('web/src/shell/'))).toEqual([]);
});

test('imports run one way, and no puzzle uses another', () => {
  const isAllowed = (file, used) =>
    layerOf(used) <= layerOf(file) &&
    (isCatalog(file) || [undefined, puzzleOf(file)].includes(puzzleOf(used)));
  const breaches = sources.flatMap(({ file, uses }) =>
    uses.filter((used) => !isAllowed(file, used)).map((used) => `${file} uses ${used}`),
  );
  expect(breaches).toEqual([]);
});

test('only the two catalogs name a puzzle', () => {
  const names = new RegExp(`\\b(${PUZZLES.join('|').replaceAll('-', '.?')})\\b`, 'i');
  const naming = sources.filter(({ file, text }) => !puzzleOf(file) && names.test(text));
  expect(naming.map(({ file }) => file)).toEqual([
    'core/catalog.hpp',
    'web/src/puzzles/catalog.ts',
  ]);
});

test('the judge reaches the core through its problems alone', () => {
  const usesCore = ({ text, uses }) =>
    /engine\.call\(/.test(text) || uses.some((used) => /api\/engine|generated\//.test(used));
  const judge = files.filter(({ file }) => /^wasm\/(judge|run|cli\/(stress|grade))/.test(file));
  const folders = judge.filter(usesCore).map(({ file }) => dirname(file));
  expect([...new Set(folders)]).toEqual(['wasm/judge/problems']);
});
