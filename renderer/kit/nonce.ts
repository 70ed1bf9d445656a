/** Lets a style element past the content security policy. CodeMirror takes it as `EditorView.cspNonce.of(STYLE_NONCE)`. */
export const STYLE_NONCE = document.querySelector<HTMLMetaElement>('meta[name="style-nonce"]')?.nonce ?? '';
