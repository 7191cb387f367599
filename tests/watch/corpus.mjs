// The programs of tests/corpus, and what following them should give.
import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { follow } from './host.mjs';

const home = 'tests/corpus';
const languages = { '.py': 'python', '.cjs': 'javascript', '.cpp': 'cpp' };

const linesOf = (file) => (existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n').map((line) => JSON.parse(line)) : []);

function programOf(folder, { program }) {
  const file = [folder, home].map((each) => join(each, 'programs', program)).find(existsSync);
  return { language: languages[extname(program)], source: readFileSync(file, 'utf8') };
}

export const rightPrograms = (folder = home) => linesOf(join(folder, 'programs.jsonl')).map((entry) => ({ ...entry, ...programOf(folder, entry) }));

/** Each with `board`, the judge's smallest failing one, if boards.jsonl has it. */
export function mutants(folder = home) {
  const boards = new Map(linesOf(join(folder, 'boards.jsonl')).map(({ id, board }) => [id, board]));
  return linesOf(join(folder, 'mutations.jsonl')).map((entry) => {
    const { language, source } = programOf(folder, entry);
    return { ...entry, language, source: source.replace(entry.find, () => entry.replace), board: boards.get(entry.id) };
  });
}

export const mutantOf = (id) => mutants().find((each) => each.id === id);

/** A step is true when the labels have both its kind and its line. */
export async function score(mutant) {
  const { wrongStep, obstacle } = await follow(mutant, mutant.board, true, mutant.kinds.includes('repeats'));
  if (!wrongStep) return { mark: 'none', said: obstacle };
  const { kind, why, line } = wrongStep;
  return { mark: mutant.kinds.includes(kind) && mutant.lines.includes(line) ? 'true' : 'untrue', said: `${kind} (${why}) at line ${line}` };
}
