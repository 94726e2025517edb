// Arguments name the parts to run. By default, all.
import { mkdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { measureAnyProblem } from './any.ts';
import { measureCrack } from './crack.ts';
import { measureDebug } from './debug.ts';
import { measureFormats } from './formats.ts';
import { measureGrowth } from './growth.ts';
import { measureMemory } from './memory.ts';
import { measureKeys, measurePage } from './page.ts';
import { measureRuntimes } from './runtimes.ts';
import { compareWithBaselines } from './solvers.ts';
import { measureSteps } from './steps.ts';

const PARTS = {
  keys: measureKeys,
  debug: measureDebug,
  steps: measureSteps,
  any: measureAnyProblem,
  runtimes: measureRuntimes,
  page: measurePage,
  speed: compareWithBaselines,
  growth: measureGrowth,
  formats: measureFormats,
  memory: measureMemory,
  crack: measureCrack,
};
const wanted = process.argv.slice(2);

mkdirSync('dist/bench', { recursive: true });
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const [name, measure] of Object.entries(PARTS)) {
  if (wanted.length === 0 || wanted.includes(name)) {
    await measure();
  }
}
