import { load } from '../../../../../wasm/run/browser/clang/runtime.ts';
import { serve } from './service.ts';

serve(load);
