// In bytes.
export const LARGEST_FILE = 64 * 2 ** 20;
export const LARGEST_INFLATED = 128 * 2 ** 20;
export const LARGEST_CAMPAIGN = 512 * 2 ** 20;
export const LARGEST_YAML = 2 * 2 ** 20;
