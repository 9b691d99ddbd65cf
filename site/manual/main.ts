import 'katex/dist/katex.css';
import { offerDocuments } from './examples/documents';
import { offerPrograms } from './examples/programs';
import { offerSearch } from './search';

offerSearch(document.querySelector('.search') as HTMLFormElement);
offerDocuments();
offerPrograms();

// A page far down the contents is brought into their view.
const contents = document.querySelector('.contents') as HTMLElement;
const current = contents.querySelector<HTMLElement>('[aria-current]');
if (current) contents.scrollTop = current.offsetTop - contents.clientHeight / 3;
