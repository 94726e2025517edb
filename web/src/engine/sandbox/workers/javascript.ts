import { load } from '../../../../../wasm/run/javascript/runtime.ts';
import { serve } from './service.ts';

serve(load);
