// Makes a Node process report its own CPU time and peak memory, which no portable call gives to its parent.

/** On Linux, maxRSS starts at the size of the parent process; VmHWM does not. */
const REPORTER = String.raw`import fs from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => {
    const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
    const status = fs.existsSync('/proc/self/status') ? fs.readFileSync('/proc/self/status', 'utf8') : '';
    fs.writeSync(2, '\0' + (/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? maxRSS) + ' ' + (userCPUTime + systemCPUTime));
  });`;

/** Node's flags for a run whose standard error is to be given to {@link readUsage}. */
export const REPORT_USAGE: readonly string[] = [
  '--import',
  `data:text/javascript,${encodeURIComponent(REPORTER)}`,
];

export interface Usage {
  /** Peak resident memory. */
  readonly megabytes: number;
  /** Of all threads. */
  readonly cpuSeconds: number;
  /** What the program itself wrote. */
  readonly stderr: string;
}

/** The figures are `NaN` if the process crashed or was killed. */
export function readUsage(reported: string): Usage {
  const [stderr, figures = 'NaN NaN'] = reported.split('\0');
  const [kibibytes, microseconds] = figures.split(' ').map(Number);
  return { megabytes: (kibibytes * 1024) / 1e6, cpuSeconds: microseconds / 1e6, stderr };
}
