// A computer player for War of the Hominids, in another process: `node player.js LINK`.
// It knows no rules. It asks the server what each piece could do, and takes the best odds on offer.

import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

/** @import { Action, Preview, Scene } from '../src/wire/hominids' */
/** @import { Problem, Side, Sitting, Update } from '../src/wire/protocol' */

if (!URL.canParse(process.argv[2] ?? '')) throw new Error('Give the link of a seat: node player.js LINK');
const link = new URL(process.argv[2] ?? '');
let key = link.searchParams.get('key');

/** @type {<Answer>(route: string, body?: object) => Promise<Answer>} */
async function ask(route, body) {
  const response = await fetch(`${link.origin}/api${link.pathname}${route}`, {
    method: body ? 'POST' : 'GET',
    headers: { Authorization: `Bearer ${key}`, 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (response.status === 429) return sleep(500).then(() => ask(route, body));
  const answer = await response.json();
  // A stale action only means that the game has moved on, which the next update will show.
  if (response.ok || answer.kind === 'stale') return answer;
  throw new Error(/** @type {Problem} */ (answer).error);
}

/** @type {(seat: Side, scene: Scene) => Promise<Action>} */
async function choose(seat, { pieces, ask: asked }) {
  if (asked?.type === 'deploy') return { type: 'deploy_all' };
  const piece = pieces.find(({ ready }) => ready);
  if (!piece) return { type: 'pass' };
  if (piece.tap) return piece.tap;
  /** @type {Preview} */
  const { targets, moves } = await ask('/preview', { seat, query: { type: 'select', piece: piece.id } });
  const chance = (/** @type {Preview['targets'][0]} */ { odds }) => odds[0]?.chance.value ?? 0;
  const [target] = targets.filter(({ action }) => action).sort((one, other) => chance(other) - chance(one));
  const move = moves.find(({ contacts }) => contacts.length) ?? moves[0];
  return target?.action ?? move?.action ?? { type: 'pass' };
}

/** @type {Sitting} */
const { company, summary, has_secrets: hasSecrets } = await ask('');
if (summary.game !== 'hominids') throw new Error('This player knows only War of the Hominids.');
const me = company && 'player' in company.you ? company.players[company.you.player] : undefined;
if (!me) throw new Error('That link is for watching.');

const ownKey = hasSecrets && !me.joined ? randomBytes(16).toString('hex') : undefined;
await ask('/join', { name: 'Example player', key: ownKey });
if (ownKey) console.log(`To go on after a break, use ${link.origin}${link.pathname}?key=${(key = ownKey)}`);

for (let after = 0; ;) {
  /** @type {Update} */
  const { now, through } = await ask(`/updates?seat=${me.side}&after=${after}`);
  after = through;
  if (now.due.type === 'over') {
    console.log(now.due.winner === null ? 'A draw.' : now.due.winner === me.side ? 'I won.' : 'I lost.');
    break;
  } else if (now.due.type === 'decide' && now.due.side === me.side) {
    const action = await choose(me.side, /** @type {Scene} */ (now.scene));
    await ask('/actions', { seat: me.side, entry: now.entry, action });
  } else await sleep(200);
}
