import './admin.css';

import { render } from 'preact';

import { interceptLinks, visit } from '../common/router';
import { App } from './app';

interceptLinks(/^\/admin(\/|$)/, visit);
render(<App />, document.body);
