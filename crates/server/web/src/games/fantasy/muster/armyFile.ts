import { Failure } from '../../../server/request';
import { server } from '../../../server/routes';
import type { Army, Scene } from '../wire';

export async function readArmy(file: File): Promise<Army> {
  const { game, army } = await server.readFile(file);
  if (game !== 'fantasy' || !army)
    throw new Failure(`${file.name} is not an army of One Hour Fantasy: it needs an [army] table.`);
  return { pieces: [], ...(army as Partial<Army>) };
}

/** An army that is legal only under this game's house rules takes its rows of the troop table with it. */
export async function saveArmy(army: Army, budget: number, { troops }: Scene): Promise<void> {
  const used = troops.filter(({ key }) => army.pieces.some(({ troop }) => troop === key));
  const rows = used.map(({ key, shoot, ...row }) => [key, { ...row, shoot: shoot ?? 'none' }]);
  const file = { game: 'fantasy', army: { ...army, budget } };
  const toml = await server
    .writeFile(file)
    .catch(() => server.writeFile({ ...file, rules: { troops: Object.fromEntries(rows) } }));
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([toml], { type: 'application/toml' }));
  link.download = `${
    army.name
      ?.toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'army'
  }.toml`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
