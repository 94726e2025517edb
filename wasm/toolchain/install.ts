// Installing pinned tools into the cache.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inCache } from './paths.ts';
import { announce, findProgram, run, TaskError } from './shell.ts';

/** One way to get a tool. It gives undefined if it does not apply on this machine. */
export type Route<Tool> = () => Tool | undefined | Promise<Tool | undefined>;

/** Takes the first route that works, or fails with one message that says what to install. */
export async function firstRoute<Tool>(routes: Route<Tool>[], advice: string): Promise<Tool> {
  for (const route of routes) {
    try {
      const tool = await route();
      if (tool !== undefined) {
        return tool;
      }
    } catch (error) {
      announce(`That did not work (${error instanceof Error ? error.message : error})`);
    }
  }
  throw new TaskError(advice);
}

function isInstalled(name: string): boolean {
  return existsSync(inCache(name, '.complete'));
}

/** Fills a folder of the cache once. An install that was cut short is started afresh. */
export async function installOnce(
  name: string,
  fill: (folder: string) => Promise<void>,
): Promise<string> {
  const folder = inCache(name);
  if (!isInstalled(name)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(inCache(), { recursive: true });
    await fill(folder);
    writeFileSync(join(folder, '.complete'), '');
  }
  return folder;
}

/** Installs packages of one version from conda-forge. Gives their prefix, if there is a conda. */
export async function fromConda(version: string, ...names: string[]): Promise<string | undefined> {
  const name = `${names[0]}-${version}`;
  const conda = findProgram('micromamba', 'mamba', 'conda');
  if (conda === undefined) {
    return isInstalled(name) ? inCache(name) : undefined;
  }

  return installOnce(name, (prefix) => {
    announce(`Installing ${names[0]} ${version} from conda-forge into ${prefix}`);
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    const packages = names.map((each) => `${each}=${version}`);
    return run(conda, ['create', '--yes', '--prefix', prefix, ...channel, ...packages], {
      quiet: true,
    });
  });
}

export async function programFromConda(version: string, name: string): Promise<string | undefined> {
  const prefix = await fromConda(version, name);
  return prefix && join(prefix, 'bin', name);
}

/** Gives the program's path, if this is root on a system with apt. */
export async function fromApt(program: string, ...packages: string[]): Promise<string | undefined> {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) {
    return undefined;
  }
  const names = packages.length > 0 ? packages : [program];
  announce(`Installing ${names.join(' and ')} with apt`);
  const options = { quiet: true, env: { DEBIAN_FRONTEND: 'noninteractive' } };
  await run('apt-get', ['update'], options);
  await run('apt-get', ['install', '--yes', ...names], options);
  return findProgram(program);
}

export async function download(url: string, file: string): Promise<void> {
  announce(`Downloading ${url}`);
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`the server answered ${response.status}`);
  }
  mkdirSync(join(file, '..'), { recursive: true });
  writeFileSync(file, new Uint8Array(await response.arrayBuffer()));
}
