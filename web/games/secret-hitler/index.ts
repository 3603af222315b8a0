import stylesheet from './table.css?url';

export { latestMoment } from './moment.ts';
export { whySilent } from './play/sentence.ts';
export { Table } from './Table.tsx';
export { applyTheme, retell } from './theme/apply-theme.ts';
export { stylesheet };
