// Skips a step of the build while its files are as it left them.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Each path is a file, or a folder with all that is in it. */
export interface Step {
  /** The file in which the step's last success is recorded. */
  readonly stamp: string;
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  /** Whatever else the outputs depend on. */
  readonly setting?: string;
}

function describe(path: string): string[] {
  const file = statSync(path, { throwIfNoEntry: false });
  if (file?.isDirectory()) {
    return readdirSync(path).flatMap((name) => describe(join(path, name)));
  }
  return [`${path} ${file?.size} ${file?.mtimeMs}`];
}

function fingerprint(paths: readonly string[]): string {
  return createHash('sha256').update(paths.flatMap(describe).join('\n')).digest('hex');
}

export async function unlessDone(step: Step, make: () => unknown): Promise<void> {
  // Read before the step runs, so that an edit made during it is not taken as built.
  const inputs = fingerprint(step.inputs);
  const state = (): string => JSON.stringify([inputs, fingerprint(step.outputs), step.setting]);
  if (existsSync(step.stamp) && readFileSync(step.stamp, 'utf8') === state()) {
    return;
  }

  await make();
  mkdirSync(dirname(step.stamp), { recursive: true });
  writeFileSync(step.stamp, state());
}
