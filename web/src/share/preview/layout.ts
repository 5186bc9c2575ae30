import type { Opening } from '../../wire/protocol';
import { kindOf, overlay, tableOf, textOf, without, type Content } from '../../workshop/content';
import { loadKit, type Kit, type Thing } from '../../workshop/kit';
import { drawable } from '../../workshop/schema';
import { files } from '../../workshop/shelf';

/** All that a game's kit needs to draw a scenario or an army. */
export interface Layout {
  kit: Kit;
  scenario: never;
  entries: never[];
  things: Thing[];
  /** Null for an army, which has no table. */
  opening: Opening | null;
}

/** Null for a game that has no kit. An army is laid out as the only side of a scenario. */
export async function layOut(content: Content): Promise<Layout | null> {
  const [game, isArmy] = [textOf(content['game']), kindOf(content) === 'army'];
  const [kit, plain, form, entries, opening] = await Promise.all([
    loadKit(game),
    files.schema(game),
    files.form(content),
    (isArmy ? [] : files.entries(content)) as never[] | Promise<never[]>,
    isArmy ? null : files.opening({ scenario: content }),
  ]);
  if (!kit) return null;
  const file = isArmy ? { ...without(content, ['army']), sides: [content['army']] } : content;
  const schema = { ...plain, properties: { ...plain.properties, rules: form.schema } };
  const whole = tableOf(drawable({ ...file, rules: overlay(form.usual, content['rules']) }, schema)) as never;
  const scenario = kit.unspoilt?.(whole) ?? whole;
  return { kit, scenario, entries, things: kit.things(scenario, entries), opening };
}
