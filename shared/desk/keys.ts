export const KEY_VARIABLES = {
  model: 'SHELFLIFE_MODEL_KEY',
  alpacaId: 'APCA_API_KEY_ID',
  alpacaSecret: 'APCA_API_SECRET_KEY',
} as const;

/** The keychain holds a key for each host, so changing the model's address never sends a key to another provider. */
export function keychainName(url: string): string {
  const host = new URL(url).host.toUpperCase().replace(/[^A-Z0-9]/g, (mark) => `_${mark.charCodeAt(0)}_`);
  return `${KEY_VARIABLES.model}_${host.slice(-78)}`;
}
