// Gets any tool of tools.ts, by the first of its routes that works on this machine.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inCache } from './paths.ts';
import { downloadRelease, type Platform, type Release, thisPlatform } from './release.ts';
import { announce, findProgram, run, TaskError } from './shell.ts';

/** A tool is known by its main file: a program, or a library's header. */
export type Tool = PinnedTool | SystemTool;

export interface PinnedTool {
  readonly name: string;
  readonly version: string;
  /** Finds a suitable copy that the machine already has. */
  readonly installed?: () => string | undefined;
  /** The packages on conda-forge, and the main file's path in their prefix. */
  readonly conda: { readonly packages: readonly string[]; readonly file: string };
  readonly release?: (version: string, platform: Platform) => Release;
}

/** Browsers need the system's libraries, so they come from apt, at the version that it has. */
export interface SystemTool {
  readonly name: string;
  readonly installed: () => string | undefined;
  readonly apt: readonly string[];
}

interface Route {
  readonly source: string;
  /** The main file, if this route has already provided it. */
  find(): string | undefined;
  /** Absent if this machine cannot take the route. */
  readonly install?: () => Promise<void>;
}

/** Creates the folder, and puts the tool in it. */
type Fill = (folder: string) => Promise<void>;

/** A route into a folder of the cache. An install that was cut short has no marker, and is redone. */
function cachedRoute(source: string, folderName: string, file: string, fill?: Fill): Route {
  const folder = inCache(folderName);
  const marker = join(folder, '.complete');
  const path = join(folder, file);

  async function installWith(fillFolder: Fill): Promise<void> {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(inCache(), { recursive: true });
    await fillFolder(folder);
    if (!existsSync(path)) {
      throw new TaskError(`${path} is missing.`);
    }
    writeFileSync(marker, '');
  }

  return {
    source,
    find: () => (existsSync(marker) ? path : undefined),
    install: fill && (() => installWith(fill)),
  };
}

export function condaRoute({ version, conda }: PinnedTool): Route {
  const client = findProgram('micromamba', 'mamba', 'conda');
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  const packages = conda.packages.map((name) => `${name}=${version}`);

  let create: Fill | undefined;
  if (client !== undefined) {
    create = (prefix) =>
      run(client, ['create', '--yes', '--prefix', prefix, ...channel, ...packages], {
        quiet: true,
      });
  }
  return cachedRoute('conda-forge', `${conda.packages[0]}-${version}`, conda.file, create);
}

function releaseRoute({ name, version }: PinnedTool, release: Release): Route {
  const folderName = `${name.toLowerCase()}-${version}-release`;
  return cachedRoute(release.url, folderName, release.file, (folder) =>
    downloadRelease(release, folder),
  );
}

function aptRoute({ installed, apt }: SystemTool): Route {
  async function install(): Promise<void> {
    const options = { quiet: true, env: { DEBIAN_FRONTEND: 'noninteractive' } };
    await run('apt-get', ['update'], options);
    await run('apt-get', ['install', '--yes', ...apt], options);
  }

  const canInstall = process.getuid?.() === 0 && findProgram('apt-get') !== undefined;
  return { source: 'apt', find: installed, install: canInstall ? install : undefined };
}

function routesOf(tool: Tool): Route[] {
  if ('apt' in tool) {
    return [aptRoute(tool)];
  }
  const release = tool.release?.(tool.version, thisPlatform());
  return release ? [condaRoute(tool), releaseRoute(tool, release)] : [condaRoute(tool)];
}

function titleOf(tool: Tool): string {
  return 'version' in tool ? `${tool.name} ${tool.version}` : tool.name;
}

/** Gives the path of the tool's main file, or undefined if no route works. */
export async function tryToGet(tool: Tool): Promise<string | undefined> {
  const routes = routesOf(tool);
  const present = tool.installed?.() ?? routes.map((route) => route.find()).find(Boolean);
  if (present !== undefined) {
    return present;
  }

  for (const { source, install, find } of routes) {
    if (install === undefined) {
      continue;
    }
    announce(`Installing ${titleOf(tool)} from ${source}`);
    try {
      await install();
      return find();
    } catch (error) {
      announce(`That did not work. ${error instanceof Error ? error.message : error}`);
    }
  }
  return undefined;
}

/** Gives the path of the tool's main file, or fails with a message that says what to install. */
export async function getTool(tool: Tool): Promise<string> {
  const path = await tryToGet(tool);
  if (path !== undefined) {
    return path;
  }
  const advice =
    'apt' in tool
      ? `Install it (on Debian: apt install ${tool.apt.join(' ')})`
      : 'Install it, or install micromamba (https://mamba.readthedocs.io)';
  throw new TaskError(`Could not get ${titleOf(tool)}. ${advice}, and run this command again.`);
}
