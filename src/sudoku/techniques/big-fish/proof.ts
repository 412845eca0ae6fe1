import { listed } from '../../../core/text/wording.js';
import { cellName } from '../../grid.js';
import { cellNames, houseName } from '../phrases.js';
import type { Proof } from '../technique.js';
import type { Fish } from './search.js';

const houseNames = (houses: readonly number[]): string => listed(houses.map(houseName));

function argument({ digit, bases, covers, body, fins, victims }: Fish): string {
  const finCells = fins.cells;
  const inside = victims.and(body).cells;
  const supply =
    `the first ${bases.length} houses supply all the ${digit}s of the other ${bases.length}` +
    (inside.length > 0 ? ` (a ${digit} in ${cellNames(inside, 'or')} would leave them one short)` : '');
  const places = `the ${digit}s of ${houseNames(bases)} can only go in ${houseNames(covers)}.`;
  if (finCells.length === 0) return `All ${places} So ${supply}.`;
  const fin = finCells.length === 1 ? `the fin ${cellName(finCells[0])}` : `the fins ${cellNames(finCells)}`;
  return (
    `Apart from ${fin}, ${places} Either ${finCells.length === 1 ? 'the' : 'a'} fin is ${digit}, or ${supply}. ` +
    `Both rule out ${digit} in ${cellNames(victims.cells)}.`
  );
}

/** The proof of one fish, or of a Siamese pair on the same base houses. */
export function fishProof(school: readonly Fish[]): Proof {
  const [{ digit, bases, body, fins }] = school;
  const allFins = school.reduce((all, fish) => all.or(fish.fins), fins);
  return {
    text: school.map(argument).join(' '),
    cells: body.or(fins).cells,
    houses: [...bases, ...new Set(school.flatMap((fish) => fish.covers))],
    on: body.without(allFins).candidates(digit),
    off: allFins.candidates(digit),
  };
}
