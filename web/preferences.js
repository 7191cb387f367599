const prefersLight = matchMedia('(prefers-color-scheme: light)');
const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)');

/** Sets the document's language and theme before the app has loaded, so that the splash has them too. */
export function applyPreferences() {
  const known = navigator.languages.find((tag) => /^(ko|en)\b/i.test(tag)) ?? 'en';
  document.documentElement.lang = known.slice(0, 2).toLowerCase();
  document.documentElement.dataset.theme = prefersLight.matches ? 'light' : 'dark';
}

/** @param {import('./engine.js').Engine} engine */
export function connectPreferences(engine) {
  engine.command('language', document.documentElement.lang);
  engine.command('theme', document.documentElement.dataset.theme);
  const sendMotion = () => engine.command('reduced-motion', String(prefersStillness.matches));
  sendMotion();
  prefersStillness.addEventListener('change', sendMotion);
  prefersLight.addEventListener('change', () => engine.command('theme', prefersLight.matches ? 'light' : 'dark'));
}
