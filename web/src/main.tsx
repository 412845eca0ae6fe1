import { render } from 'preact';
import { App } from './shell/app.js';
import { followAddress } from './shell/route.js';

await followAddress();
addEventListener('hashchange', () => void followAddress());
render(<App />, document.getElementById('app') ?? document.body);
