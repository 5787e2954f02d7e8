import js from '@eslint/js';
import globals from 'globals';

const PAGE = 'src/main/resources/io/github/ferdos/app/web/page';

/** The page's files that neither ESLint nor tsc checks. No file joins this list. */
const UNCHECKED = [
  'address', 'advisor', 'analysis', 'api', 'backdrop', 'board', 'cells', 'dialogs', 'dom', 'game',
  'goal', 'invent', 'keys', 'links', 'main', 'marks', 'move-list', 'navigation', 'new-game',
  'notice', 'opening', 'panel', 'puzzles', 'record-card', 'records', 'review', 'saving', 'seats',
  'words',
];

/** Without this first line, tsc would pass a file unread. */
const typeChecked = {
  create: context => ({
    Program(node) {
      if (!context.sourceCode.text.startsWith('// @ts-check')) {
        context.report({ node, message: 'Begin the file with // @ts-check.' });
      }
    },
  }),
};

export default [
  { ignores: ['target', ...UNCHECKED.map(name => `${PAGE}/${name}.js`)] },
  js.configs.recommended,
  { rules: { curly: 'error', eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  {
    files: [`${PAGE}/*.js`],
    languageOptions: { globals: globals.browser },
    plugins: { page: { rules: { 'type-checked': typeChecked } } },
    rules: { 'page/type-checked': 'error' },
  },
  { files: ['src/test/js/*.js'], languageOptions: { globals: globals.node } },
];
