import { server } from '../server/routes';
import { freshKey, tableOf, textOf, type Content } from './content';

/** Hands the browser a file's TOML to keep. Throws a `Failure` if the file is not sound. */
export async function exportFile(content: Content): Promise<void> {
  const toml = await server.writeFile(content);
  const names = [content['name'], tableOf(content['army'])['name'], content['game']];
  const name = names.map((name) => textOf(name).trim()).find(Boolean) ?? '';
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([toml], { type: 'application/toml' }));
  link.download = `${freshKey(name, []).replaceAll('_', '-')}.toml`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
