// Node's readline and readline/promises, as one.
import { Emitter } from './emitter.ts';
import { readText } from './files.ts';
import { partial } from './lacking.ts';
import type { ReadStream, WriteStream } from './streams.ts';
import { later } from './timers.ts';

interface Options {
  readonly input: ReadStream;
  readonly output?: WriteStream;
}

type LineListener = (line: string) => void;

export function createInterface(first: Options | ReadStream, second?: WriteStream): Emitter {
  const { input, output } = 'input' in first ? first : { input: first, output: second };
  const lines = readText(input.path).split(/\r\n|\r|\n/);
  if (lines.at(-1) === '') {
    lines.pop();
  }

  let answer: LineListener | undefined;
  let isClosed = false;
  const reader = Object.assign(new Emitter(), {
    close(): void {
      if (!isClosed) {
        isClosed = true;
        reader.emit('close');
      }
    },
    question(prompt: string, callback?: LineListener): Promise<string> | undefined {
      output?.write(prompt);
      answer = callback;
      if (callback) {
        return undefined;
      }
      return new Promise((resolve) => {
        answer = resolve;
      });
    },
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
  });

  // As in Node, the lines of one chunk all arrive at once, even after close().
  later(() => {
    for (const line of lines) {
      const waiting = answer;
      answer = undefined;
      if (waiting) {
        waiting(line);
      } else {
        reader.emit('line', line);
      }
    }
    later(reader.close);
  });
  return partial('readline', reader);
}
