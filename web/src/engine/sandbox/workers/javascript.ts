import { load } from '../../../../../wasm/run/browser/javascript/runtime.ts';
import { serve } from './service.ts';

serve(load);
