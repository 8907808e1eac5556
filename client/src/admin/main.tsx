import { render } from 'preact';
import { AdminLink } from './admin-link.ts';
import { AdminPage } from './admin-page.tsx';
import '#client/hud/styles/base.css';
import '#client/hud/styles/widgets.css';
import 'uplot/dist/uPlot.min.css';
import './admin.css';

const root = document.getElementById('hud');
if (!root) throw new Error('The page has no root');
root.replaceChildren();
render(<AdminPage link={new AdminLink()} />, root);
