// <bits/stdc++.h> is most of a contest program's build, so a class's programs share one build of it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { SourceCode } from '../../judge/runner.ts';
import { Cleanup } from './cleanup.ts';
import type { Sandbox } from './sandbox/sandbox.ts';
import { runTool } from './tool.ts';

const HEADER = 'bits/stdc++.h';

/** With fewer, building it costs more than it saves. */
export const LEAST_USERS = 6;

function usesHeader({ language, source }: SourceCode): boolean {
  return language === 'c++' && source.includes(HEADER);
}

async function precompile(
  compiler: string,
  flags: readonly string[],
  sandbox?: Sandbox,
): Promise<string | undefined> {
  const folder = new Cleanup().temporaryFolder();
  const header = join(folder, HEADER);
  mkdirSync(dirname(header));
  writeFileSync(header, `#include_next <${HEADER}>\n`);

  const args = [...flags, '-x', 'c++-header', header, '-o', `${header}.gch`];
  const run = await runTool(compiler, args, { folder, sandbox }).catch(() => undefined);
  return run?.succeeded ? folder : undefined;
}

/**
 * One build of the header, made when it is first needed. GCC reads the header's text instead where
 * that build does not fit, as after a macro that would change it.
 */
export class PrecompiledHeader {
  #isToBeBuilt: boolean;
  #folder: string | undefined;

  /** All of `programs` are to be built with the same compiler and flags. */
  constructor(programs: readonly SourceCode[]) {
    this.#isToBeBuilt = programs.filter(usesHeader).length >= LEAST_USERS;
  }

  /** A folder of headers. The first program waits for it, and the others do without meanwhile. */
  async folderFor(
    program: SourceCode,
    compiler: string,
    flags: readonly string[],
    sandbox?: Sandbox,
  ): Promise<string | undefined> {
    if (!usesHeader(program)) {
      return undefined;
    }
    if (this.#isToBeBuilt) {
      this.#isToBeBuilt = false;
      this.#folder = await precompile(compiler, flags, sandbox);
    }
    return this.#folder;
  }
}
