// A user's program that tries each way out, itself and then from a worker that it starts.
import { readFileSync } from 'node:fs';

const REACHABLE = readFileSync(new URL('reachable.ts', import.meta.url), 'utf8').replace(
  'export ',
  '',
);

/** A worker's script that posts what it can reach. */
export function probingWorker(address) {
  return `${REACHABLE}\nreachable(${JSON.stringify(address)}).then((ways) => postMessage(ways));`;
}

/** Prints "Reached: [[],[]]" if it is contained. */
export function probingProgram(address) {
  const script = JSON.stringify(probingWorker(address));
  return `const waiting = setInterval(() => {}, 5);
${REACHABLE}
const inner = new Worker(URL.createObjectURL(new Blob([${script}], { type: 'text/javascript' })));
inner.onmessage = async ({ data }) => {
  console.log('Reached:', JSON.stringify([await reachable(${JSON.stringify(address)}), data]));
  clearInterval(waiting);
};
`;
}
