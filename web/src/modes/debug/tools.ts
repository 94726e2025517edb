// Debug's state is made when the mode is first shown, so that its code can load then too.
import { Queue } from '../../engine/queue.ts';
import { Sandbox } from '../../engine/sandbox/sandbox.ts';
import { type RemoteTester, startTester } from '../../engine/testing/remote-tester.ts';
import { DebugViews } from '../../session/debug-views.ts';
import type { Tools } from '../../session/trial.ts';
import type { Workspace } from '../../shell/state/workspace.ts';

/** At least two, so that an endless program holds up no other. Each loads its own compilers. */
const LANES = navigator.hardwareConcurrency >= 6 ? 3 : 2;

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
  lanes() {
    const downloads = new Queue();
    return Array.from({ length: LANES }, () => new Sandbox(downloads));
  },
};

const states = new Map<Workspace, DebugViews>();

addEventListener('beforeunload', (event) => {
  if ([...states.values()].some(({ grading }) => grading.hasUnsavedGrades.value)) {
    event.preventDefault();
  }
});

export function debugViewsOf(workspace: Workspace): DebugViews {
  const views = states.get(workspace) ?? new DebugViews(workspace, tools);
  states.set(workspace, views);
  return views;
}
