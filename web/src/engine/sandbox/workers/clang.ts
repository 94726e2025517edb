import { load } from '../../../../../wasm/run/clang/runtime.ts';
import { serve } from './service.ts';

serve(load);
