import { options as english } from './search.mjs';

export { default } from './search.mjs';
export const options = { ...english, locale: 'ko-KR' };
