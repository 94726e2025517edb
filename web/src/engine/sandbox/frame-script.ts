/** All that the sandbox's frame runs. The page's policy admits it by its hash. */
export const FRAME_SCRIPT = `
onmessage = ({ data: script, ports: [calls, failures] }) => {
  onmessage = null;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
  worker.onerror = () => failures.postMessage(null);
  worker.postMessage(null, [calls]);
};
`;
