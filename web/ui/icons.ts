const ring = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Z';
const sheet = 'M14 3H7a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V8l-5-5Zm0 0v5h5';
const tray = 'M4 15v3a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-3';

/** Strokes on a grid of 24. */
export const ICONS = {
  alert: 'M12 4 2.5 20h19L12 4Zm0 6v4m0 3v.01',
  back: 'M19 12H5m6-6-6 6 6 6',
  book: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1Zm0 0v14',
  box: 'm12 3 8 4v10l-8 4-8-4V7l8-4ZM4 7l8 4 8-4m-8 4v10',
  chart: 'M4 4v16h16M9 16v-5m4.5 5V7M18 16v-3',
  check: 'm5 12.5 4.5 4.5L19 7',
  clock: `${ring}m0 4v5l3 2`,
  close: 'm6 6 12 12M18 6 6 18',
  copy: 'M9 9h11v11H9V9Zm-4 6H4V4h11v1',
  download: `${tray}M12 4v11m-4-4 4 4 4-4`,
  file: sheet,
  filter: 'M4 5h16l-6 8v6l-4-2v-4L4 5Z',
  globe: `${ring}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18Z`,
  heart: 'M12 20C1 13 2 5 8 5c2 0 3 1 4 2.5C13 6 14 5 16 5c6 0 7 8-4 15Z',
  home: 'm4 11 8-7 8 7v9h-5v-6H9v6H4v-9Z',
  info: `${ring}m0 8v5m0-8v.01`,
  key: 'M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9Zm3.5 1.5L20 4m-4 4 3 3',
  keyboard: 'M3 6h18v12H3V6Zm4 4h.01M10.3 10h.01m3.3 0h.01M17 10h.01M8 14h8',
  link: 'M10 14a4 4 0 0 0 6 0l3-3a4.2 4.2 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4.2 4.2 0 0 0 6 6l1-1',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01',
  menu: 'M4 7h16M4 12h16M4 17h16',
  next: 'M5 12h14m-6-6 6 6-6 6',
  offline: 'M7 18a4.5 4.5 0 0 1-.5-9M10 5.5a6 6 0 0 1 8 5 4 4 0 0 1 2.5 6M7 18h10M4 4l16 17',
  pen: 'm4 20 1-5L16 4l4 4L9 19l-5 1Zm9-13 4 4',
  people: 'M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7ZM3 20c0-6 12-6 12 0m1-15c4 1 4 6 0 7m2 4c2 .5 3 2 3 4',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM5 21c0-7 14-7 14 0',
  plus: 'M12 5v14M5 12h14',
  review: `${ring}m-4 9.5 3 3 5-6`,
  scales: 'M12 4v16m-4 0h8M5 7h14M5 7l-3 7c1 2 5 2 6 0L5 7Zm14 0-3 7c1 2 5 2 6 0l-3-7Z',
  search: 'M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14Zm5 12 4 4',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4ZM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z',
  shift: 'm12 4 8 9h-4.5v7h-7v-7H4l8-9Z',
  signOut: 'M10 4H5v16h5m0-8h10m-4-4 4 4-4 4',
  skip: 'm6 6 8 6-8 6V6Zm12 0v12',
  sparkle: 'M12 3c1 6 3 8 9 9-6 1-8 3-9 9-1-6-3-8-9-9 6-1 8-3 9-9Z',
  table: 'M4 5h16v14H4V5Zm0 5h16M4 14.5h16M10 5v14',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  trophy: 'M7 4h10v5a5 5 0 0 1-10 0V4Zm0 2H3c0 3 1 5 4.5 5M17 6h4c0 3-1 5-4.5 5M12 14v6m-4 0h8',
  undo: 'M9 5 4 10l5 5m-5-5h11a5 5 0 0 1 0 10h-3',
  upload: `${tray}M12 15V4M8 8l4-4 4 4`,
};

export type IconName = keyof typeof ICONS;

/** Those that point along the line of writing. */
export const MIRRORED: IconName[] = ['back', 'list', 'next', 'signOut', 'skip', 'undo'];
