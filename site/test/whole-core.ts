// Tests that run outside a browser have both of the core's modules from the start.
import { loadSecondModule } from 'wheelwork/second-module';

await loadSecondModule();
