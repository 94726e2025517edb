// Node's readline and readline/promises, for an input that is no terminal. They have no port.
import type { Readable, Writable } from 'node:stream';
import { taken } from './files.ts';
import { partial } from './lacking.ts';
import { EventEmitter, ports } from './ports.ts';
import type { Chunk } from './printed.ts';

interface Options {
  readonly input: Readable;
  readonly output?: Writable;
  readonly prompt?: string;
}

type Answer = (line: string) => void;

function countLines(count: number): void {
  taken.lines = (taken.lines ?? 0) + count;
}

class Interface extends EventEmitter {
  readonly input: Readable;
  readonly output?: Writable;
  readonly terminal = false;
  closed = false;
  #prompt: string;
  #answer: Answer | undefined;
  #unfinished = '';
  #endedInReturn = false;
  #lines: AsyncGenerator<string> | undefined;

  constructor(first: Options | Readable, second?: Writable) {
    super();
    const options: Options = 'input' in first ? first : { input: first, output: second };
    const { input, output, prompt = '> ' } = options;
    this.input = input;
    this.output = output;
    this.#prompt = prompt;
    countLines(0);

    const decoder = new (ports.stringDecoder().StringDecoder)('utf8');
    const onData = (chunk: Chunk): void => this.#take(decoder.write(chunk));
    const onEnd = (): void => {
      // As in Node, a last line with no end does not answer a question.
      if (this.#unfinished !== '') {
        countLines(this.#lines ? 0 : 1);
        this.emit('line', this.#unfinished);
      }
      this.close();
    };
    input.on('data', onData).on('end', onEnd).resume();
    this.once('close', () => input.off('data', onData).off('end', onEnd));
  }

  /** As in Node, the lines of one chunk all arrive at once, even after close(). */
  #take(chunk: string): void {
    const text = this.#endedInReturn ? chunk.replace(/^\n/, '') : chunk;
    this.#endedInReturn = chunk.endsWith('\r');
    const lines = text.split(/\r\n|\r|\n/);
    lines[0] = this.#unfinished + lines[0];
    this.#unfinished = lines.pop() ?? '';

    for (const line of lines) {
      const answer = this.#answer;
      this.#answer = undefined;
      // An iterator hands its lines over later.
      countLines(this.#lines ? 0 : 1);
      if (answer === undefined) {
        this.emit('line', line);
      } else {
        answer(line);
      }
    }
  }

  question(query: string, ...rest: unknown[]): unknown {
    if (this.closed) {
      throw Object.assign(new Error('readline was closed'), { code: 'ERR_USE_AFTER_CLOSE' });
    }
    this.#answer ??= rest.at(-1) as Answer;
    this.resume().output?.write(query);
    return undefined;
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  getPrompt(): string {
    return this.#prompt;
  }

  prompt(): void {
    this.resume().output?.write(this.#prompt);
  }

  write(text: string): void {
    this.#take(text);
  }

  pause(): this {
    this.input.pause();
    return this;
  }

  resume(): this {
    this.input.resume();
    return this;
  }

  close(): void {
    if (!this.closed) {
      this.pause();
      this.closed = true;
      this.emit('close');
    }
  }

  /** Lines are kept from this call on, whether or not the program is waiting for one. */
  [Symbol.asyncIterator](): AsyncGenerator<string> {
    this.#lines ??= linesOf(this);
    return this.#lines;
  }
}

function linesOf(reader: Interface): AsyncGenerator<string> {
  const waiting: string[] = [];
  let isClosed = false;
  let wake = (): void => {};
  reader.on('line', (line) => {
    waiting.push(line);
    wake();
  });
  reader.on('close', () => {
    isClosed = true;
    wake();
  });

  return (async function* () {
    while (waiting.length > 0 || !isClosed) {
      if (waiting.length === 0) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
      for (const line of waiting.splice(0)) {
        countLines(1);
        yield line;
      }
    }
  })();
}

class PromisingInterface extends Interface {
  override question(query: string): Promise<string> {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

function membersFor(Reader: typeof Interface): object {
  return {
    Interface: Reader,
    createInterface: (first: Options | Readable, second?: Writable) => new Reader(first, second),
  };
}

export const promises = partial('readline', membersFor(PromisingInterface));
export const readline = partial('readline', { ...membersFor(Interface), promises });
