export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const withCommas = (count: number): string => count.toLocaleString('en');

export const counted = (count: number, noun: string): string =>
  `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;
