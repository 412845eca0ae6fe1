import type { JSX } from 'preact';
import { Button } from '../ui/button.js';
import { activity } from './background.js';

/** Progress and a cancel button for the call that is running. The style keeps it unseen for a quick one. */
export function Busy(): JSX.Element | null {
  if (!activity.value) return null;
  const { label, progress, cancel } = activity.value;
  return (
    <div class="busy" role="group" aria-label="Work in progress">
      <div>
        <p role="status">{label}…</p>
        {progress && <p class="muted">{progress.task}</p>}
        {progress?.total ? (
          <progress key="known" aria-label={label} max={progress.total} value={progress.done} />
        ) : (
          <progress key="unknown" aria-label={label} />
        )}
      </div>
      <Button label="Cancel" onClick={cancel} />
    </div>
  );
}
