// All that Debug is given: by its tab, and by the page as a whole. It knows nothing of puzzles, so
// the same views serve the six and the user's own problems.
import type { ReadonlySignal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import type { LinkedStep } from '../../../../wasm/api/link.ts';
import type { FailureLinker } from '../../../../wasm/judge/class/failure-links.ts';
import type { Problem } from '../../../../wasm/judge/problem.ts';
import type { Caller } from '../../../../wasm/judge/problems/caller.ts';
import type { SourceCode } from '../../../../wasm/judge/runner.ts';
import type { Evidence } from '../../../../wasm/judge/verdict.ts';
import type { HowEdited } from '../../document/document.ts';
import type { Store } from '../../document/store.ts';
import type { Language } from '../../engine/api.ts';
import type { EngineClient } from '../../engine/client.ts';
import type { CompileProgress } from '../../engine/sandbox/runtime-worker.ts';
import type { Sandbox } from '../../engine/sandbox/sandbox.ts';
import type { Notices } from '../../session/notices.ts';

/** A program in an editor. */
export interface EditedProgram {
  readonly source: ReadonlySignal<string>;
  /** Edits keep it. It is another object once another program has taken this one's place. */
  readonly origin: ReadonlySignal<object>;
  /** As the user has chosen it, or as the ending of the program's file gives it. */
  readonly statedLanguage: ReadonlySignal<Language | undefined>;
  /** False until the user has entered or changed it. */
  readonly isEntered: boolean;
  chooseLanguage(language: Language): void;
  write(source: string, how: HowEdited): void;
}

/** What goes on before the first run. A problem may have programs of its own, in any language. */
export type Preparation =
  | (CompileProgress & { readonly language?: Language })
  | { readonly phase: 'preparing'; readonly step: string };

export interface OpenOptions {
  readonly engine: Caller;
  readonly signal?: AbortSignal;
  onProgress?(progress: Preparation): void;
}

export type ShownRun = Pick<Evidence, 'input' | 'output' | 'caseIndex'>;

export type { LinkedStep };

export interface DebugContext {
  readonly client: EngineClient;
  readonly notices: Notices;
  readonly program: EditedProgram;

  /** Names the problem in storage. */
  readonly id: string;
  readonly title: string;
  /** What its fixed tests are called, such as "trap". */
  readonly fixedTest: string;
  /** What Run's box starts with, and the label of the button that returns to it. */
  readonly firstInput: { readonly text: ReadonlySignal<string>; readonly label: string };

  /** Names the rules that apply now: a judge, or one version of the user's own problem. */
  readonly rules: ReadonlySignal<string>;
  /** False for rules that can no longer be opened. */
  hasRules(rules: string): boolean;
  /** What a person calls these rules, where there is a choice. */
  describeRules(rules: string): string | undefined;
  openProblem(rules: string, options: OpenOptions): Promise<Problem>;
  /** The command line's PUZZLE for these rules. */
  commandTarget(rules: string): string;
  /** Set if that is a file, which the user must download first. */
  readonly downloadTarget?: () => void;
  /** Gives the link's fragment, or null if a link cannot hold it all. */
  linkToStep(
    program: SourceCode & { readonly rules: string },
    step: LinkedStep,
  ): Promise<string | null>;
  /** What the reader of such a link gets. */
  readonly stepLinkHolds: string;
  /** Set if the program came in such a link. */
  readonly linkedStep: ReadonlySignal<LinkedStep | null>;
  /** For the sheets that a class gets back. */
  failureLinker(rules: string): Promise<FailureLinker>;
  /** Saves the user's work at once. */
  save(): void;

  readonly Drawing: FunctionComponent<{ readonly evidence: Evidence }>;
  /** Buttons that take an input somewhere else. */
  readonly OpenButtons?: FunctionComponent<{ readonly run: ShownRun }>;
  readonly RulesChoice?: FunctionComponent;
}

/** What all tabs share. */
export interface DebugTools {
  readonly sandbox: Pick<Sandbox, 'compile' | 'prepare'>;
  /** New sandboxes, one for each program of a class that may be tested at once. */
  newSandboxes(): readonly Pick<Sandbox, 'compile' | 'close'>[];
  readonly searchSeconds: number;
  readonly store: () => Store;
}
