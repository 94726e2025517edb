// Runs the examples of the README and the docs, and compares them with what the pages show.
import { execFileSync, spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scripts } from '../../package.json';
import { CLI, ROOT, scratchFolder } from './support.ts';

const PAGES = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((file) => `docs/${file}`)]
  .filter((file) => file.endsWith('.md'))
  .map((file) => ({ file, text: readFileSync(join(ROOT, file), 'utf8') }));

function blocksOf(text) {
  const fenced = text.matchAll(/^```(\w+) ?(\S*)\n(.*?)^```$/gms);
  return [...fenced].map(([, language, fileName, body]) => ({ language, fileName, body }));
}

/** A folder in which both the command and the package are installed. */
function readersFolder() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/jumpboard'));
  symlinkSync(CLI, join(folder, 'jumpboard'));
  return folder;
}

/** How many inputs `stress` gets through depends on the machine. */
const steadied = (output) =>
  output.replace(/\d+ inputs (.*) \d+ generated\)\.(\nThat is too few.*)?/, '$1');

function runSession(folder, { body }) {
  const env = { ...process.env, PATH: folder + delimiter + process.env.PATH };
  for (const [, command, shown] of body.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
    const { stdout } = spawnSync('sh', ['-c', `{ ${command}; } 2>&1`], {
      cwd: folder,
      env,
      encoding: 'utf8',
    });
    expect(steadied(stdout), command).toBe(steadied(shown));
  }
}

/** A comment after a statement gives its value. */
function runScript(folder, { body }) {
  const asserting = body.replace(/^(\S.*); \/\/ (.*)$/gm, 'assert.deepStrictEqual($1, $2);');
  expect(asserting).toContain('assert.');
  writeFileSync(join(folder, 'example.mjs'), `import assert from 'node:assert';\n${asserting}`);
  execFileSync(process.execPath, ['example.mjs'], { cwd: folder });
}

function applyDiff(folder, { fileName, body }) {
  const side = (dropped) =>
    body
      .split('\n')
      .filter((line) => !line.startsWith(dropped))
      .map((line) => line.slice(1))
      .join('\n');
  const source = readFileSync(join(folder, fileName), 'utf8');
  expect(source).toContain(side('+'));
  writeFileSync(join(folder, fileName), source.replace(side('+'), side('-')));
}

function saveFile(folder, { fileName, body }) {
  writeFileSync(join(folder, fileName), body);
}

const ACTIONS = {
  console: runSession,
  js: runScript,
  c: saveFile,
  txt: saveFile,
  diff: applyDiff,
};

function anchorsOf(file) {
  const headings = readFileSync(file, 'utf8').matchAll(/^#+ (.*)$/gm);
  return [...headings].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

describe.each(PAGES)('$file', ({ file, text }) => {
  const examples = blocksOf(text).filter(({ language }) => language in ACTIONS);
  if (examples.length > 0) {
    test('its commands use nothing that PowerShell lacks', () => {
      expect(text.match(/^\$ .*( < |\bprintf\b|\$\().*/gm)).toBeNull();
    });

    test('its examples do what it shows', () => {
      const folder = readersFolder();
      for (const example of examples) {
        ACTIONS[example.language](folder, example);
      }
    });
  }

  test('its links and npm scripts exist', () => {
    const isBroken = ([, path, anchor]) => {
      const target = path ? join(ROOT, dirname(file), path) : join(ROOT, file);
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    };
    const links = [...text.matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)];
    expect(links.filter(isBroken).map(([link]) => link)).toEqual([]);

    const named = [...text.matchAll(/npm run ([\w:]+)/g)].map(([, name]) => name);
    expect(named.filter((name) => !(name in scripts))).toEqual([]);
  });
});
