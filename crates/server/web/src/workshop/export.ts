import { server } from '../server/routes';
import { freshKey, textOf, type Content } from './content';

/** Hands the browser a file's TOML to keep. Throws a `Failure` if the file is not sound. */
export async function exportFile(content: Content): Promise<void> {
  const toml = await server.writeFile(content);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([toml], { type: 'application/toml' }));
  link.download = `${freshKey(textOf(content['name']).trim() || textOf(content['game']), []).replaceAll('_', '-')}.toml`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
