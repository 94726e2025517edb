// Hands what harness/steps.py tells of a run to the recorder.
import type { FunctionHead, Recording, RecordRequest } from '../../../judge/steps/recording.ts';
import type { Value } from '../../../judge/steps/value.ts';
import { KEPT } from '../steps/excerpts.ts';
import type { Seen } from '../steps/history.ts';
import { CALLS_READ, type Frame, type Leaving, Recorder } from '../steps/recorder.ts';

/** A number is a line that is about to run. The depth 0 stands for the global variables. */
export type StepEvent =
  | number
  | readonly ['enter', head: number, resumedAt: number | null]
  | readonly ['leave', how: Leaving, returned: Value]
  | readonly ['variables', depth: number, names: string[], changed: [string, Value][]]
  | readonly ['read', bytes: number]
  /** One character for each byte. */
  | readonly ['printed', text: string]
  | readonly ['outline', linesWithCode: number[], heads: FunctionHead[]];

class Scope {
  #values = new Map<string, Value>();

  variables(): Seen[] {
    return Array.from(this.#values, ([name, value]) => ({ name, value }));
  }

  update(names: readonly string[], changed: readonly [string, Value][]): void {
    const known = new Map([...this.#values, ...changed]);
    this.#values = new Map(names.map((name) => [name, known.get(name) ?? null]));
  }
}

export class Steps {
  readonly recorder: Recorder<Scope & Frame>;
  /** For the harness. */
  readonly settings: object;
  readonly #globals = new Scope();
  #linesWithCode: readonly number[] = [];
  #heads: readonly FunctionHead[] = [];
  #read = 0;
  #printed = '';

  constructor(request: RecordRequest) {
    this.settings = { skip: request.skip, kept: KEPT, callsRead: CALLS_READ };
    this.recorder = new Recorder(request, {
      globals: () => this.#globals.variables(),
      read: () => this.#read,
      printed: () => this.#printed.length,
    });
  }

  take(event: StepEvent): void {
    const { recorder } = this;
    if (typeof event === 'number') {
      recorder.beginStep(recorder.depth, event);
      return;
    }
    switch (event[0]) {
      case 'enter':
        recorder.enter(
          Object.assign(new Scope(), { head: this.#heads[event[1]] as FunctionHead }),
          event[2] ?? undefined,
        );
        break;
      case 'leave':
        recorder.leave(recorder.depth, event[1], () => event[2] ?? undefined);
        break;
      case 'variables':
        (recorder.frameAt(event[1]) ?? this.#globals).update(event[2], event[3]);
        break;
      case 'read':
        this.#read = Math.max(this.#read, event[1]);
        break;
      case 'printed':
        this.#printed += event[1];
        break;
      case 'outline':
        [, this.#linesWithCode, this.#heads] = event;
    }
  }

  /** `output` is what came out of the program's buffers. */
  finish(output: Uint8Array): Recording {
    const printed = Uint8Array.from(this.#printed, (character) => character.charCodeAt(0));
    const isInOrder = output.every((byte, index) => byte === printed[index]);
    return this.recorder.finish(this.#linesWithCode, isInOrder ? printed : undefined);
  }
}
