// The way to test a program that the page cannot run.
import { mdiContentCopy, mdiDownload } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { copy } from '../../controls/clipboard.ts';
import { download } from '../../controls/files.ts';
import type { Language } from '../../engine/api.ts';
import type { DebugContext } from './context.ts';
import type { ProgramUnderTest } from './testing.ts';

const FILE_NAMES: Record<Language, string> = {
  c: 'main.c',
  'c++': 'main.cpp',
  python: 'main.py',
  javascript: 'main.js',
  java: 'Main.java',
};

interface CommandLineProps {
  readonly context: DebugContext;
  readonly program: ProgramUnderTest;
}

export function CommandLine({ context, program }: CommandLineProps): JSX.Element {
  const { notices, downloadTarget } = context;
  const file = FILE_NAMES[program.language];
  const target = context.commandTarget(program.rules);
  const command = `jumpboard stress ${target} ${file}`;

  return (
    <>
      <p>
        With Jumpboard's command line installed (its README says how), this command does the same
        search:
      </p>
      <code class="command">{command}</code>
      <div class="toolbar">
        <Button
          label="Copy command"
          icon={mdiContentCopy}
          onClick={() => copy(command, notices, 'Command copied.')}
        />
        <Button
          label={`Download ${file}`}
          icon={mdiDownload}
          onClick={() => download(file, program.source)}
        />
        {downloadTarget && (
          <Button label={`Download ${target}`} icon={mdiDownload} onClick={downloadTarget} />
        )}
      </div>
    </>
  );
}
