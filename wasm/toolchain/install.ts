// Finds a tool of tools.ts on this machine, or installs it.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getMicromamba } from './micromamba.ts';
import { inCache } from './paths.ts';
import { announce, findProgram, run, TaskError } from './shell.ts';

/** A tool is known by its main file: a program, or a library's header. */
export interface PinnedTool {
  readonly name: string;
  readonly version: string;
  /** Finds a suitable copy that the machine already has. */
  readonly installed?: () => string | undefined;
  /** The packages on conda-forge, and the main file's path in their prefix. */
  readonly conda: { readonly packages: readonly string[]; readonly file: string };
}

/** Browsers need the system's libraries, so they come from apt, at the version that it has. */
export interface SystemTool {
  readonly name: string;
  readonly installed: () => string | undefined;
  readonly apt: readonly string[];
}

function prefixOf({ version, conda }: PinnedTool): string {
  return inCache(`${conda.packages[0]}-${version}`);
}

export function placeInCache(tool: PinnedTool): string {
  return join(prefixOf(tool), tool.conda.file);
}

async function installFromCondaForge(tool: PinnedTool): Promise<void> {
  const micromamba = await getMicromamba();
  const prefix = prefixOf(tool);
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  const packages = tool.conda.packages.map((name) => `${name}=${tool.version}`);

  announce(`Installing ${tool.name} ${tool.version} from conda-forge`);
  rmSync(prefix, { recursive: true, force: true });
  const args = ['create', '--yes', '--prefix', prefix, ...channel, ...packages];
  await run(micromamba, args, { quiet: true });
  if (!existsSync(placeInCache(tool))) {
    throw new TaskError(`${tool.name} was installed, but ${placeInCache(tool)} is missing.`);
  }
}

/** Gives the path of the tool's main file. */
export async function getTool(tool: PinnedTool): Promise<string> {
  const installed = tool.installed?.();
  if (installed !== undefined) {
    return installed;
  }

  // An install that was cut short has no marker, and is redone.
  const marker = join(prefixOf(tool), '.complete');
  if (!existsSync(marker)) {
    await installFromCondaForge(tool);
    writeFileSync(marker, '');
  }
  return placeInCache(tool);
}

/** Gives undefined if the tool is missing and this user cannot run apt. */
export async function trySystemTool(tool: SystemTool): Promise<string | undefined> {
  const canInstall = process.getuid?.() === 0 && findProgram('apt-get') !== undefined;
  if (tool.installed() === undefined && canInstall) {
    announce(`Installing ${tool.name} from apt`);
    const options = { quiet: true, env: { DEBIAN_FRONTEND: 'noninteractive' } };
    await run('apt-get', ['update'], options);
    await run('apt-get', ['install', '--yes', ...tool.apt], options);
  }
  return tool.installed();
}

export async function getSystemTool(tool: SystemTool): Promise<string> {
  const path = await trySystemTool(tool);
  if (path === undefined) {
    const command = `apt install ${tool.apt.join(' ')}`;
    throw new TaskError(`Install ${tool.name} (on Debian: ${command}), and try again.`);
  }
  return path;
}
