import type { JSX } from 'preact';
import { Select } from '../../ui/select.js';
import { capitalised } from '../../ui/words.js';
import { COLOURS } from '../stickers.js';
import { bottom, chooseBottom, chooseCourse, type Course, courses } from './lesson.js';

const BOTTOMS = [
  ['', 'Automatic'] as const,
  ...COLOURS.map(({ name }) => [name, capitalised(name)] as const),
];

export function MethodPanel({ chosen }: { readonly chosen: Course }): JSX.Element {
  return (
    <div class="panel">
      <div class="row even">
        <Select
          label="Method"
          options={courses.value.map((each) => [each, each.title])}
          value={chosen}
          onChange={(each) => void chooseCourse(each)}
        />
        <Select
          label="First colour"
          options={BOTTOMS}
          value={bottom.value}
          onChange={(each) => void chooseBottom(each)}
        />
      </div>
    </div>
  );
}
