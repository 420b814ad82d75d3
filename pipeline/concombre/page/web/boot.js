// A classic script, which any browser can read: it starts the page, or says why it cannot.
/* biome-ignore-all lint/complexity/useArrowFunction: old browsers must reach their message. */

(function () {
  function explain(id) {
    document.documentElement.className = "";
    document.getElementById("app").hidden = true;
    document.getElementById(id).hidden = false;
  }

  document.getElementById("no-script").hidden = true;
  // The page needs Chrome 93, which cannot be asked about import maps until 96: there, its version tells.
  const canAsk = "supports" in HTMLScriptElement;
  const importMaps = canAsk
    ? HTMLScriptElement.supports("importmap")
    : /Chrome\/9[3-9]\./.test(navigator.userAgent);
  if (!(importMaps && window.DecompressionStream)) {
    explain("old-browser");
    return;
  }

  // A script may call these at once: they wait for the modules, which announce themselves.
  const started = new Promise(function (resolve) {
    document.addEventListener("concombre-started", function (event) {
      resolve(event.detail);
    });
  });
  function onceStarted(name) {
    return function (...values) {
      return started.then(function (functions) {
        return functions[name](...values);
      });
    };
  }
  window.concombre = { check: onceStarted("check"), newGame: onceStarted("newGame") };
  document.addEventListener("concombre-damaged", function () {
    explain("damaged");
  });

  // Naming the modules loads them side by side, rather than each once its importer has been read.
  const modules = document.querySelector("[type=importmap]").dataset.first.split(" ");
  const starter = document.createElement("script");
  starter.type = "module";
  starter.textContent = `import "${modules.join('"; import "')}";`;
  document.head.appendChild(starter);
})();
