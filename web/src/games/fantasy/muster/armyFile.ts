import { Failure } from '../../../server/request';
import { server } from '../../../server/routes';
import type { FileLabel } from '../../../wire/protocol';
import type { Content } from '../../../workshop/content';
import { exportFile } from '../../../workshop/export';
import { shelf } from '../../../workshop/shelf';
import type { Army, Scene } from '../wire';

function armyIn({ game, name, army }: Content, origin: string): Army {
  if (game !== 'fantasy' || !army)
    throw new Failure(`${origin} is not an army of One Hour Fantasy: it needs an [army] table.`);
  return { pieces: [], ...(army as Partial<Army>), ...(typeof name === 'string' && { name }) };
}

/** An army that is legal only under this game's house rules takes its rows of the troop table with it. */
function write<Kept>(keep: (file: Content) => Promise<Kept>, army: Army, { troops }: Scene): Promise<Kept> {
  const used = troops.filter(({ key }) => army.pieces.some(({ troop }) => troop === key));
  const rows = used.map(({ key, shoot, ...row }) => [key, { ...row, shoot: shoot ?? 'none' }]);
  const file = { game: 'fantasy', army };
  return keep(file).catch(() => keep({ ...file, rules: { troops: Object.fromEntries(rows) } }));
}

export const readArmy = async (file: File): Promise<Army> => armyIn(await server.readFile(file), file.name);

export const exportArmy = (army: Army, scene: Scene): Promise<void> => write(exportFile, army, scene);

export const shelvedArmies = async (): Promise<FileLabel[]> =>
  (await shelf.list()).filter(({ game, kind }) => game === 'fantasy' && kind === 'army');

export const fetchArmy = async ({ id, name }: FileLabel): Promise<Army> =>
  armyIn((await shelf.fetch(id)).content, name);

/** Always as a new file, since one of the same name may hold house rules or notes that the list does not. */
export const shelveArmy = async (army: Army, scene: Scene): Promise<FileLabel> =>
  (await write(shelf.add, army, scene)).label;
