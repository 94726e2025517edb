// Debug's state is made when the mode is first shown, so that its code can load then too.
import { Sandbox } from '../../engine/sandbox/sandbox.ts';
import { type RemoteTester, startTester } from '../../engine/testing/remote-tester.ts';
import { Debugging, type Tools } from '../../session/debugging.ts';
import type { Workspace } from '../../session/workspace.ts';

let tester: Promise<RemoteTester> | undefined;

const tools: Tools = {
  sandbox: new Sandbox(),
  seconds: 8,
  tester() {
    tester ??= startTester().catch((error: unknown) => {
      tester = undefined;
      throw error;
    });
    return tester;
  },
};

const states = new WeakMap<Workspace, Debugging>();

export function debuggingOf(workspace: Workspace): Debugging {
  const debugging = states.get(workspace) ?? new Debugging(workspace, tools);
  states.set(workspace, debugging);
  return debugging;
}
