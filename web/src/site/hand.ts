/** One of the crew. It is sent the compiled module, and then one piece of work after another. */

import init, { work } from '$module/sandtable.js';

let started: Promise<unknown> | undefined;

onmessage = ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  if (typeof data === 'string') started?.then(() => postMessage(work(data))).catch(reportError);
  else started = init({ module_or_path: data });
};
