import { recall, remember } from '../app/storage';
import { request } from '../server/request';
import { server } from '../server/routes';
import type { FileLabel, Shared } from '../wire/protocol';
import { copyName, kindOf, same, without, type Content } from '../workshop/content';
import { shelf } from '../workshop/shelf';
import { links } from './routes';

/** Puts a file on the shelf, unless it is there already. Beside another of the same name, it is called a copy. */
export async function keep(
  { game, name }: Shared,
  content: Content,
): Promise<{ label: FileLabel; isNew: boolean }> {
  // The shelf holds files tidied, so that is the form to compare.
  const tidy = await request<Content>('POST', '/files/check', content);
  const fellows = (await shelf.list()).filter((label) => label.game === game && label.kind === kindOf(tidy));
  // The shelf keeps a game's text apart from the other files for it.
  const apart = kindOf(tidy) === 'game' ? [] : ['name', 'game_file'];
  const stem = copyName(name, []).slice(0, -1);
  for (const label of fellows.filter((label) => label.name === name || label.name.startsWith(stem))) {
    const saved = await shelf.fetch(label.id);
    if (same(without(saved.content, apart), without(tidy, apart))) return { label, isNew: false };
  }
  const taken = fellows.map((label) => label.name);
  const named = name && taken.includes(name) ? { ...tidy, name: copyName(name, taken) } : tidy;
  return { label: (await shelf.add(named)).label, isNew: true };
}

/** Stores a link's game, unless this browser has done so and it is still there. Returns its id. */
export async function keepGame(link: string): Promise<string> {
  // A link ends in a checksum of what it holds.
  const key = `watched.${link.slice(-16)}`;
  const known = recall(key);
  if (known && (await server.games()).some(({ id }) => id === known)) return known;
  const { id } = await links.storeGame(link);
  remember(key, id);
  return id;
}
