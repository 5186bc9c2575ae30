import { Failure } from '../server/request';
import type { Rulebook } from '../wire/protocol';
import { inWords, isWithin, valueAt, withValue, type Content } from './content';
import { files } from './shelf';

/** A file's rulebook, with every value of its own that is sound. `leftOut` names the others. */
export async function rulebookOf(content: Content): Promise<{ book: Rulebook; leftOut: string[] }> {
  try {
    return { book: await files.rulebook(content), leftOut: [] };
  } catch (error) {
    const { kind, problem } = Failure.of(error);
    const rules = { game: content['game'], rules: content['rules'] };
    if (kind !== 'malformed') throw error;
    // A flaw in a piece or a name is none in the rules.
    if (Object.keys(content).some((key) => !(key in rules))) return rulebookOf(rules);
    if (rules.rules === undefined) throw error;
    const path = writtenPart(rules, problem?.path ?? '');
    const { book, leftOut } = await rulebookOf(withValue(rules, path, undefined));
    return { book, leftOut: [path.slice(1).map(inWords).join(': ') || 'All of your rules', ...leftOut] };
  }
}

/** As much of a flaw's path as the rules have written. A list is one value. */
function writtenPart(rules: Content, flawed: string): string[] {
  const path = isWithin(flawed, 'rules') ? flawed.split('.') : ['rules'];
  while (valueAt(rules, path) === undefined || Array.isArray(valueAt(rules, path.slice(0, -1)))) path.pop();
  return path;
}
