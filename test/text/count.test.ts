import { expect, it } from 'vitest';
import { count } from '../../text/count.js';

it.each([0, 999, 1000, -123456, 1234567, 1234.56789, 0.5])('writes %d as English does', (number) => {
  expect(count(number)).toBe(number.toLocaleString('en-US'));
});
