// Part of the app's HTML page, where it runs before Streamlit's script. `ui/routes/first_load.py` writes its data.

{
  const { files, origins } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;

  // Without these settings, Streamlit first looks for its server under the page's own path, and waits for its answer.
  const settings = {
    BACKEND_BASE_URL: new URL(".", location.href).href,
    HOST_CONFIG: { allowedOrigins: origins?.split(" "), useExternalAuthToken: false },
  };
  if (!("__streamlit" in window)) Object.assign(window, { __streamlit: settings });

  // Any sooner, and these files would hold up Streamlit's script.
  addEventListener("DOMContentLoaded", () => {
    for (const href of files?.split(" ") ?? []) {
      const kind = href.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" };
      document.head.append(Object.assign(document.createElement("link"), { href, ...kind }));
    }
  });
}
