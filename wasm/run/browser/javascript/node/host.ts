// The run that this worker is for, and its end.
import type { Recording } from '../../../../judge/steps/recording.ts';
import { lacks, type RunEnd, reportIn } from '../../runtime.ts';
import type { Job, Reply } from '../job.ts';
import { Printed } from './printed.ts';

// These are taken now, since a program may use the names for its own.
const { href } = location;
export const { now } = Date;

export const printed = new Printed();
export let job: Job;
export let hasEnded = false;
let post: (reply: Reply) => void;
let finishRecording: (() => Recording) | undefined;

export function begin(given: Job, replies: MessagePort): void {
  post = replies.postMessage.bind(replies);
  job = given;
}

export function recordWith(finish: () => Recording): void {
  finishRecording = finish;
}

/** Throws, to leave the program. One that catches this can no longer change the result. */
export function reply(result: Reply): never {
  if (!hasEnded) {
    post(result);
    hasEnded = true;
  }
  throw new Error('The run has ended.');
}

export function end(how: RunEnd): never {
  const report = job.reportFile && reportIn(printed.read(job.reportFile));
  const { output, errorText } = printed;
  return reply({ output, errorText, report, recording: finishRecording?.(), ...how });
}

/** Using what Node has and this folder lacks is no fault of the program. */
export function lack(what: string): never {
  return end(lacks(what));
}

/** The innermost line of the program in the error's stack. */
export function lineOf({ stack }: Error): number | null {
  const [, ...places] = String(stack).split(`${href}:`);
  const lines = places.map((place) => Number.parseInt(place, 10));
  return lines.find((line) => line <= job.lines) ?? null;
}
