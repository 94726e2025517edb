/** True in the one HTML file that holds the whole site. */
export const IS_SINGLE_FILE = import.meta.env.MODE === 'single-file';
