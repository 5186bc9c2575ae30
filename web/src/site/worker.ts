/** A tab's own worker, which holds the application. Whatever goes wrong here ends it, and the page starts another. */

import boldUrl from '$module/bold.bin?url';
import plainUrl from '$module/plain.bin?url';
import init, { Program, supply_fonts } from '$module/sandtable.js';
import moduleUrl from '$module/sandtable_bg.bin?url';
import titleUrl from '$module/title.bin?url';
import { decompress } from 'fzstd';
import { Crew } from './crew';
import type { Order, Tidings } from './messages';
import { canKeepFiles, Turns } from './turns';

/** Each has its own copy of the module's memory. */
const MOST_CORES = 8;
const STORAGE_FAILED = 503;

const tell = (tidings: Tidings) => postMessage(tidings);
/** Carries the id of each game that a tab changes. */
const changes = new BroadcastChannel('sandtable.changes');

async function unpacked(url: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return decompress(new Uint8Array(await (await fetch(url)).arrayBuffer())) as Uint8Array<ArrayBuffer>;
  } catch {
    throw new Error('Part of Sandtable could not be fetched. Check the connection, and reload the page.');
  }
}

async function start(site: string, cores: number): Promise<[Program, Turns]> {
  if (typeof WebAssembly === 'undefined')
    throw new Error('This browser cannot run Sandtable. Update it, or allow this site to use WebAssembly.');
  const module = await WebAssembly.compile(await unpacked(moduleUrl));
  const [isKept] = await Promise.all([canKeepFiles(), init({ module_or_path: module })]);
  const crew = new Crew(module, Math.min(cores || 1, MOST_CORES));
  let hasFonts = false;
  const program = new Program(
    {
      answer(id, status, headers, body) {
        tell({ type: 'answer', id, status, headers: JSON.parse(headers), body });
        if (status === STORAGE_FAILED) turns.giveWay();
      },
      notice: (id, text) => tell({ type: 'notice', id, text }),
      closed: (id) => tell({ type: 'closed', id }),
      changed: (game) => changes.postMessage(game),
      turn: () => turns.take(),
      async fonts() {
        if (!hasFonts)
          supply_fonts(...(await Promise.all([unpacked(plainUrl), unpacked(boldUrl), unpacked(titleUrl)])));
        hasFonts = true;
      },
      cores: () => crew.size,
      work: (job, work, isErrand) => crew.work(job, work, isErrand),
      cancel: (job) => crew.cancel(job),
    },
    site,
    isKept,
  );
  const turns: Turns = new Turns(program, isKept);
  // A hidden page follows its game afresh when it is shown.
  changes.onmessage = ({ data }: MessageEvent<string>) => turns.isHidden || program.look_again(data);
  return [program, turns];
}

async function obey(order: Order, program: Program, turns: Turns): Promise<void> {
  if (order.type === 'visibility') turns.setHidden(order.hidden);
  if (order.type === 'drop') program.forget(order.id);
  if (order.type === 'follow') await program.follow(order.id, order.route);
  if (order.type === 'ask') {
    const { id, method, route, body } = order;
    // Reading text takes no wait, so a request that is sent later cannot overtake a move.
    const bytes =
      body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : new TextEncoder().encode(body);
    await program.ask(id, method, route, bytes);
  }
}

let started: Promise<[Program, Turns] | undefined> | undefined;

onmessage = async ({ data: order }: MessageEvent<Order>) => {
  if (order.type === 'start')
    started = start(order.site, order.cores).catch(
      (error: Error) => void tell({ type: 'dead', why: error.message }),
    );
  const running = await started;
  if (running) await obey(order, ...running);
};

// Unlike an error, a rejection does not reach the page by itself.
addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  throw event.reason;
});
