export const cubeName = (size: number): string => `${size}×${size}×${size}`;
