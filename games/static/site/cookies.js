// The few choices that a browser keeps for itself.

const A_YEAR = 365 * 24 * 3600;

export const cookie = (name) => document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1];

export function setCookie(name, value) {
  document.cookie = `${name}=${value}; path=/; max-age=${A_YEAR}; samesite=lax`;
}
