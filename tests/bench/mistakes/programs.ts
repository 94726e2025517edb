// Reads the model-written programs in this folder. Each PUZZLE.LANGUAGE.txt is a right program,
// followed by the mistakes to plant in it, one at a time:
//
//   === name: What the student did.
//   - text that occurs once in the program
//   + the lines to put in its place, if any
//
// They are .txt so that the linters leave them as students write them.
import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('.', import.meta.url);

function plant(right, section) {
  const [heading, ...edits] = section.trim().split('\n- ');
  const [, name, description] = heading.match(/^(\S+): (.*)$/);
  let source = right;
  for (const edit of edits) {
    const [old, ...lines] = edit.split('\n+ ');
    const pieces = source.split(old);
    if (pieces.length !== 2) {
      throw new Error(`${name}: "${old}" occurs ${pieces.length - 1} times, not once.`);
    }
    source = pieces.join(lines.join('\n'));
  }
  return { mistake: { name, description }, source };
}

/** Each right program, then its faulty copies. Only those have a `mistake`. */
export function readPrograms() {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith('.txt'))
    .sort()
    .flatMap((file) => {
      const [puzzle, extension] = file.split('.');
      const [right, ...sections] = readFileSync(new URL(file, FOLDER), 'utf8').split('\n=== ');
      const versions = [{ source: right }, ...sections.map((section) => plant(right, section))];
      return versions.map((version) => ({ puzzle, extension, right, ...version }));
    });
}
