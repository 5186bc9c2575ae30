import { server } from '../server/routes';
import type { Shared } from '../wire/protocol';
import { kindOf, same, textOf, valueAt, type Content } from '../workshop/content';
import { specialIn } from '../workshop/special/rows';

/** A saved game is JSON, which neither TOML nor a special rule can be taken for. */
export const isSave = async (file: File): Promise<boolean> =>
  (await file.slice(0, 64).text()).trimStart().startsWith('{');

function kindIn(content: Content): Shared['kind'] {
  if ('provinces' in content) return 'campaign';
  const [kind, special] = [kindOf(content), specialIn(content)];
  const isOneRule = Object.keys(special).length === 1 && same(content['rules'], { special });
  if (kind === 'game') return 'own_game';
  return kind === 'house_rules' && isOneRule ? 'special_rule' : kind;
}

/** Any other file, as its link would give it. It changes nothing, and throws a `Failure` if it is not sound. */
export async function sharedIn(file: File): Promise<Shared> {
  const content = await server.readFile(file);
  return {
    kind: kindIn(content),
    game: textOf(content['game']),
    name: textOf(content['name'] ?? valueAt(content, ['army', 'name'])),
    text: textOf(content['text']),
    content,
    file: await file.text(),
  };
}
