import { download as hand } from '../app/download';
import { server } from '../server/routes';
import { freshKey, kindOf, tableOf, textOf, type Content } from './content';

/** Hands the browser a file's TOML to keep. Throws a `Failure` if the file is not sound. */
export async function exportFile(content: Content): Promise<void> {
  if (kindOf(content) === 'game') return downloadRule(textOf(content['name']), textOf(content['game_file']));
  const names = [content['name'], tableOf(content['army'])['name'], content['game']];
  download(names.map((name) => textOf(name).trim()).find(Boolean) ?? '', await server.writeFile(content));
}

/** Hands the browser some TOML to keep, in a file that is called after `name`. */
export function download(name: string, toml: string): void {
  hand(`${stem(name)}.toml`, new Blob([toml], { type: 'application/toml' }));
}

/** The same for the text of a special rule or a game, sound or not. */
export function downloadRule(name: string, source: string): void {
  hand(`${stem(name)}.md`, new Blob([source], { type: 'text/markdown' }));
}

const stem = (name: string): string => freshKey(name, []).replaceAll('_', '-');
