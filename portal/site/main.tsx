import './site.css';

import { render } from 'preact';

import { interceptLinks } from '../common/router';
import { sitePaths } from './paths';
import { App } from './app';
import { keepForOffline } from './offline';
import { refresh, refreshEverything } from './state';
import { follow, startDesktop } from './windows/desktop';

startDesktop();
interceptLinks(sitePaths, follow);
void refresh();
addEventListener('online', refreshEverything);
addEventListener('offline', refresh);
render(<App />, document.body);
keepForOffline().catch((cause) => console.warn('Games will not play offline:', cause));
